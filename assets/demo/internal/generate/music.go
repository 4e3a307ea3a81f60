package main

import "math"

const (
	stepSamples = 2584 // a sixteenth note at 128 beats a minute
	stepSeconds = float64(stepSamples) / sampleRate
	beatSteps   = 4
	barSteps    = 4 * beatSteps
	phraseBars  = 4
	echoSamples = 3 * stepSamples
)

// The notes of the melody, in D minor.
const (
	a4      note = 69
	bFlat4  note = 70
	c5      note = 72
	cSharp5 note = 73
	d5      note = 74
	e5      note = 76
	f5      note = 77
	g5      note = 79
	a5      note = 81
	bFlat5  note = 82
	c6      note = 84
	d6      note = 86
)

type chord struct {
	root  note    // in the bass
	tones [3]note // voiced to move little from chord to chord
}

var (
	dMinor     = chord{38, [3]note{57, 62, 65}}
	bFlatMajor = chord{34, [3]note{58, 62, 65}}
	fMajor     = chord{41, [3]note{57, 60, 65}}
	cMajor     = chord{36, [3]note{55, 60, 64}}
	gMinor     = chord{43, [3]note{58, 62, 67}}
	aMajor     = chord{33, [3]note{57, 61, 64}}
)

// A held note lasts for a number of steps.
type held struct {
	note  note
	steps int
}

type bar struct {
	chord  chord
	melody []held
}

// score is a verse and a higher chorus, whose last chord leads back to the first.
var score = []bar{
	{dMinor, []held{{d5, 6}, {a4, 2}, {d5, 2}, {e5, 2}, {f5, 4}}},
	{bFlatMajor, []held{{f5, 3}, {e5, 3}, {d5, 10}}},
	{fMajor, []held{{c5, 6}, {a4, 2}, {c5, 2}, {f5, 2}, {a5, 4}}},
	{cMajor, []held{{g5, 3}, {f5, 3}, {e5, 10}}},

	{dMinor, []held{{d5, 6}, {a4, 2}, {d5, 2}, {e5, 2}, {f5, 4}}},
	{bFlatMajor, []held{{f5, 3}, {g5, 3}, {f5, 6}, {d5, 4}}},
	{gMinor, []held{{bFlat4, 3}, {d5, 3}, {g5, 6}, {f5, 4}}},
	{aMajor, []held{{e5, 8}, {cSharp5, 4}, {e5, 4}}},

	{bFlatMajor, []held{{f5, 3}, {bFlat5, 3}, {a5, 2}, {bFlat5, 4}, {f5, 4}}},
	{cMajor, []held{{g5, 3}, {c6, 3}, {bFlat5, 2}, {c6, 4}, {g5, 4}}},
	{dMinor, []held{{a5, 3}, {d6, 3}, {c6, 2}, {d6, 8}}},
	{fMajor, []held{{c6, 6}, {a5, 6}, {f5, 4}}},

	{gMinor, []held{{g5, 3}, {a5, 3}, {bFlat5, 6}, {g5, 4}}},
	{bFlatMajor, []held{{f5, 3}, {g5, 3}, {f5, 2}, {d5, 4}, {f5, 4}}},
	{aMajor, []held{{e5, 6}, {a5, 10}}},
	{aMajor, []held{{g5, 4}, {f5, 4}, {e5, 4}, {cSharp5, 4}}},
}

func music() track {
	mix := make(track, len(score)*barSteps*stepSamples)
	for i := range score {
		playBacking(mix, i)
	}
	duck(mix)
	for i := range score {
		playMelody(mix, i)
		playDrums(mix, i)
	}
	for i, v := range mix {
		// Soft saturation rounds off the moments when everything strikes at once.
		mix[i] = math.Tanh(0.8 * v)
	}
	return mix
}

// onset is the sample at which a step of a bar begins.
func onset(barIndex, step int) int { return (barIndex*barSteps + step) * stepSamples }

func playBacking(mix track, barIndex int) {
	harmony := score[barIndex].chord
	mix.add(pad(harmony, (barSteps+2)*stepSeconds), onset(barIndex, 0), 0.13)

	low, middle, high := harmony.tones[0], harmony.tones[1], harmony.tones[2]
	arpeggio := []note{low, middle, high, low + octave, middle + octave, low + octave, high, middle}
	gallop := [beatSteps]note{0, 0, octave, 0}
	for step := range barSteps {
		start := onset(barIndex, step)
		brightness := 0.5 - 0.5*math.Cos(2*turn*float64(start)/float64(len(mix)))
		mix.add(pluck(arpeggio[step%len(arpeggio)]+octave, brightness).echoed(echoSamples, 0.35), start, 0.13)
		mix.add(bass(harmony.root+gallop[step%beatSteps], stepSeconds), start, 0.3)
	}
}

// duck dips the backing on each beat to make room for the kick.
func duck(mix track) {
	const beatSamples = beatSteps * stepSamples
	for i := range mix {
		t := float64(i%beatSamples) / sampleRate
		mix[i] *= 1 - 0.6*ease(0, 0.005, t)*ease(0.22, 0.03, t)
	}
}

func playMelody(mix track, barIndex int) {
	step := 0
	for _, h := range score[barIndex].melody {
		voice := lead(h.note, (float64(h.steps)+0.3)*stepSeconds)
		mix.add(voice.echoed(echoSamples, 0.28), onset(barIndex, step), 0.34)
		step += h.steps
	}
}

func playDrums(mix track, barIndex int) {
	// A pattern has a digit per step: how hard the drum is struck, in ninths.
	play := func(drum track, gain float64, pattern string) {
		for step, force := range pattern {
			mix.add(drum, onset(barIndex, step), gain*float64(force-'0')/9)
		}
	}
	play(kick(), 0.6, "9000900090009000")
	play(cymbal(0.05), 0.12, "6406640664066406")
	play(cymbal(0.17), 0.12, "0090009000900090")
	snares := "0000900000009000"
	switch barIndex % phraseBars {
	case 0:
		play(cymbal(1.5), 0.16, "9")
	case phraseBars - 1:
		snares = "0000900000509568"
	}
	play(snare(), 0.42, snares)
}
