package main

import "math"

func kick() track {
	var skin oscillator
	return record(0.26, func(t float64) float64 {
		return math.Tanh(1.8 * skin.sine(glide(210, 48, t, 0.022)) * decay(t, 0.1))
	})
}

func snare() track {
	var skin oscillator
	var wires filter
	d := newDice(21)
	return record(0.24, func(t float64) float64 {
		return 0.7*wires.highPass(d.hiss(), 900)*decay(t, 0.07) + 0.7*skin.sine(glide(280, 180, t, 0.02))*decay(t, 0.045)
	})
}

func cymbal(seconds float64) track {
	var thin filter
	d := newDice(22)
	return record(seconds, func(t float64) float64 { return thin.highPass(d.hiss(), 6500) * decay(t, seconds/3.5) })
}

func bass(n note, seconds float64) track {
	var body, sub oscillator
	var tone filter
	hertz := n.hertz()
	return record(seconds, func(t float64) float64 {
		return math.Tanh(1.4*tone.lowPass(body.saw(hertz), glide(2000, 380, t, 0.05)) - 0.5*sub.sine(hertz))
	})
}

// pluck has a brightness from 0 to 1.
func pluck(n note, brightness float64) track {
	var body oscillator
	var tone filter
	hertz := n.hertz()
	return record(0.18, func(t float64) float64 {
		return tone.lowPass(body.square(hertz), glide(1500+4000*brightness, 600, t, 0.05)) * decay(t, 0.08)
	})
}

func lead(n note, seconds float64) track {
	var body chorus
	var centre oscillator
	var tone filter
	hertz := n.hertz()
	return record(seconds, func(t float64) float64 {
		pitch := hertz * (1 + 0.007*ease(0.15, 0.45, t)*math.Sin(turn*5.6*t))
		wave := body.saw(pitch) + 0.3*centre.square(pitch/2)
		return tone.lowPass(wave, glide(5000, 2600, t, 0.15)) * ease(0, 0.012, t) * glide(1, 0.75, t, 0.1)
	})
}

func pad(harmony chord, seconds float64) track {
	out := silence(seconds)
	for _, n := range harmony.tones {
		var body chorus
		var tone filter
		hertz := n.hertz()
		out.add(record(seconds, func(t float64) float64 {
			return tone.lowPass(body.saw(hertz), 1400) * ease(0, 0.2, t)
		}), 0, 1)
	}
	return out
}
