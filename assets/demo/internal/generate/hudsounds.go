package main

import "math"

// interfaceSounds are the sounds that the showcase HUDs share.
func interfaceSounds() []hudFile {
	return []hudFile{
		soundFile("move.wav", 0.22, woodTick()),
		soundFile("confirm.wav", 0.4, chime(0.06, e5, a5, e5+octave)),
		soundFile("back.wav", 0.32, chime(0.06, e5, a5-octave)),
		soundFile("hit.wav", 0.4, hitMarkerSound()),
		soundFile("pickup.wav", 0.4, coinSound()),
		soundFile("blip.wav", 0.16, beep(d5, 0.035)),
	}
}

func racerSounds() []hudFile {
	start := beep(a5, 0.7)
	start.add(beep(a5-octave, 0.7), 0, 0.4)
	return []hudFile{
		soundFile("countdown.wav", 0.45, beep(a5-octave, 0.22)),
		soundFile("go.wav", 0.55, start),
		soundFile("lap.wav", 0.5, chime(0.08, a5, d5+octave, e5+octave, a5+octave).echoed(samplesIn(0.09), 0.3)),
		soundFile("overtake.wav", 0.45, overtakeSound()),
	}
}

func beep(n note, seconds float64) track {
	var tone oscillator
	var muffle filter
	return record(seconds, func(float64) float64 { return muffle.lowPass(tone.square(n.hertz()), 4*n.hertz()) })
}

func woodTick() track {
	var body, overtone oscillator
	return record(0.06, func(t float64) float64 {
		return body.sine(880)*decay(t, 0.014) + 0.3*overtone.sine(2350)*decay(t, 0.005)
	})
}

func hitMarkerSound() track {
	var ping oscillator
	var thin filter
	d := newDice(31)
	return record(0.07, func(t float64) float64 {
		return thin.highPass(d.hiss(), 2600)*decay(t, 0.008) + 0.7*ping.sine(glide(2600, 1900, t, 0.01))*decay(t, 0.018)
	})
}

func coinSound() track {
	out := silence(0.32)
	out.add(beep(a5, 0.05), 0, 0.5)
	out.add(pluck(e5+octave, 1), samplesIn(0.05), 1)
	out.add(pluck(a5+octave, 1), samplesIn(0.11), 0.7)
	return out
}

// overtakeSound is an engine that drops in pitch as it passes, in a rush of air.
func overtakeSound() track {
	var engine chorus
	var air filter
	d := newDice(32)
	return record(0.6, func(t float64) float64 {
		near := bell(t-0.24, 0.16)
		pitch := lerp(300, 190, ease(0.15, 0.35, t))
		return math.Tanh(1.5*air.lowPass(engine.saw(pitch)+0.8*d.hiss(), 500+3200*near)) * near
	})
}
