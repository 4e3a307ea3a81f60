package main

import "math"

const sampleRate = 22050

// An oscillator makes one wave; each call advances it by a sample, so the
// pitch may change freely.
type oscillator struct{ phase float64 }

func (o *oscillator) advance(hertz float64) {
	o.phase += hertz / sampleRate
	o.phase -= math.Floor(o.phase)
}

func (o *oscillator) sine(hertz float64) float64 {
	o.advance(hertz)
	return math.Sin(turn * o.phase)
}

func (o *oscillator) saw(hertz float64) float64 {
	o.advance(hertz)
	return smoothSaw(o.phase, hertz)
}

func (o *oscillator) square(hertz float64) float64 {
	o.advance(hertz)
	return smoothSaw(o.phase, hertz) - smoothSaw(math.Mod(o.phase+0.5, 1), hertz)
}

// smoothSaw spreads a sawtooth's jump over two samples to limit aliasing.
func smoothSaw(phase, hertz float64) float64 {
	step := hertz / sampleRate
	after, before := max(1-phase/step, 0), max(1-(1-phase)/step, 0)
	return 2*phase - 1 + after*after - before*before
}

// A chorus is three saws tuned slightly apart.
type chorus [3]oscillator

func (c *chorus) saw(hertz float64) float64 {
	return (c[0].saw(hertz*0.994) + c[1].saw(hertz) + c[2].saw(hertz*1.007)) / 3
}

// A filter is a slightly resonant two-pole state-variable filter.
type filter struct{ band, low float64 }

func (f *filter) lowPass(input, cutoff float64) float64 {
	const damping = 0.9
	gain := math.Tan(math.Pi * min(cutoff/sampleRate, 0.45))
	band := (f.band + gain*(input-f.low)) / (1 + gain*(gain+damping))
	low := f.low + gain*band
	f.band, f.low = 2*band-f.band, 2*low-f.low
	return low
}

func (f *filter) highPass(input, cutoff float64) float64 { return input - f.lowPass(input, cutoff) }

// hiss is the next sample of white noise.
func (d dice) hiss() float64 { return d.between(-1, 1) }

// decay falls from 1 to 1/e in the given time.
func decay(t, seconds float64) float64 { return math.Exp(-t / seconds) }

// glide slides from one value towards another.
func glide(from, to, t, seconds float64) float64 { return lerp(to, from, decay(t, seconds)) }

// A note is a MIDI note number: 60 is middle C and each step is a semitone.
type note int

const octave note = 12

func (n note) hertz() float64 { return 440 * math.Exp2(float64(n-69)/12) }
