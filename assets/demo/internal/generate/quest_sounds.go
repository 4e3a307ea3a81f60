package main

import "math"

var questSounds = []sound{
	{"music/meadow.ogg", 0.4, meadowMusic},
	{"music/cave.ogg", 0.35, caveMusic},
	{"music/shrine.ogg", 0.45, shrineMusic},
	{"effects/swing.ogg", 0.35, func() track { return rush(0.16, 3200) }},
	{"effects/fire.ogg", 0.55, func() track { return rush(0.6, 1100) }},
	{"effects/hit.ogg", 0.5, func() track { return blast(0.18, 140) }},
	{"effects/hurt.ogg", 0.55, hurtSound},
	{"effects/chime.ogg", 0.45, func() track { return chime(0.08, c5, e5, g5, c6) }},
}

// rush is moving air, which swells up to a brightness in hertz.
func rush(seconds, brightness float64) track {
	var air filter
	d := newDice(51)
	return record(seconds, func(t float64) float64 {
		swell := math.Sin(math.Pi * math.Sqrt(t/seconds))
		return air.lowPass(d.hiss(), 200+brightness*swell) * swell
	})
}

func flute(n note, seconds float64) track {
	var body, overtone oscillator
	return record(seconds, func(t float64) float64 {
		pitch := n.hertz() * (1 + 0.005*ease(0.15, 0.4, t)*math.Sin(turn*5*t))
		return (body.sine(pitch) + 0.2*overtone.sine(2*pitch)) * ease(0, 0.03, t)
	})
}

func waterBell(n note, _ float64) track {
	var body, overtone oscillator
	return record(1.6, func(t float64) float64 {
		return body.sine(n.hertz())*decay(t, 0.5) + 0.25*overtone.sine(2.76*n.hertz())*decay(t, 0.12)
	})
}

// A tune is a loop: bars with a voice for the melody, over chords and what beat adds at each step.
type tune struct {
	step  int // samples to a sixteenth note
	bars  []bar
	voice func(n note, seconds float64) track
	beat  func(mix track, start, step int, harmony chord)
}

func (t tune) play() track {
	mix := make(track, len(t.bars)*barSteps*t.step)
	seconds := float64(t.step) / sampleRate
	for i, b := range t.bars {
		start := i * barSteps * t.step
		mix.add(pad(b.chord, (barSteps+2)*seconds), start, 0.09)
		for step := range barSteps {
			t.beat(mix, start+step*t.step, step, b.chord)
		}
		for _, h := range b.melody {
			mix.add(t.voice(h.note, float64(h.steps)*seconds).echoed(3*t.step, 0.3), start, 0.3)
			start += h.steps * t.step
		}
	}
	return mix
}

func meadowMusic() track {
	return tune{3000, []bar{
		{fMajor, []held{{a4, 4}, {c5, 4}, {f5, 6}, {g5, 2}}},
		{cMajor, []held{{e5, 6}, {d5, 2}, {c5, 8}}},
		{bFlatMajor, []held{{d5, 4}, {f5, 4}, {bFlat5, 6}, {a5, 2}}},
		{cMajor, []held{{g5, 12}, {c5, 4}}},
		{dMinor, []held{{a5, 6}, {g5, 2}, {f5, 4}, {d5, 4}}},
		{bFlatMajor, []held{{f5, 6}, {d5, 2}, {bFlat4, 8}}},
		{cMajor, []held{{c5, 4}, {e5, 4}, {g5, 4}, {e5, 4}}},
		{fMajor, []held{{f5, 16}}},
	}, flute, func(mix track, start, step int, harmony chord) {
		if step%2 == 0 {
			mix.add(pluck(harmony.tones[[]int{0, 1, 2, 1}[step/2%4]], 0.4), start, 0.22)
		}
		if step%8 == 0 {
			mix.add(flute(harmony.root+octave, 0.8), start, 0.25)
		}
	}}.play()
}

func caveMusic() track {
	return tune{5600, []bar{
		{dMinor, []held{{d5, 6}, {a5, 4}, {f5, 6}}},
		{gMinor, []held{{bFlat4, 6}, {g5, 4}, {d5, 6}}},
		{bFlatMajor, []held{{f5, 6}, {e5, 2}, {d5, 8}}},
		{aMajor, []held{{cSharp5, 6}, {e5, 4}, {a4, 6}}},
	}, waterBell, func(mix track, start, step int, harmony chord) {
		if step%8 < 2 {
			mix.add(flute(harmony.root+octave, 0.25), start, 0.25)
		}
	}}.play()
}

func shrineMusic() track {
	return tune{2300, []bar{
		{dMinor, []held{{d5, 3}, {d5, 3}, {a5, 6}, {g5, 2}, {f5, 2}}},
		{cMajor, []held{{e5, 3}, {e5, 3}, {g5, 10}}},
		{bFlatMajor, []held{{d5, 3}, {d5, 3}, {f5, 6}, {e5, 2}, {d5, 2}}},
		{aMajor, []held{{cSharp5, 6}, {e5, 6}, {a4, 4}}},
		{gMinor, []held{{bFlat4, 3}, {d5, 3}, {bFlat5, 6}, {a5, 2}, {g5, 2}}},
		{dMinor, []held{{a5, 6}, {f5, 6}, {d5, 4}}},
		{bFlatMajor, []held{{f5, 4}, {g5, 4}, {a5, 4}, {bFlat5, 4}}},
		{aMajor, []held{{a5, 12}, {cSharp5, 4}}},
	}, lead, func(mix track, start, step int, harmony chord) {
		if step%2 == 0 {
			mix.add(bass(harmony.root+octave*note(step/2%2), 0.18), start, 0.25)
		}
		switch step {
		case 0, 6, 8:
			mix.add(kick(), start, 0.4)
		case 4, 12:
			mix.add(snare(), start, 0.25)
		}
	}}.play()
}
