package main

import "math"

func shotSound() track {
	var body, edge oscillator
	return record(0.1, func(t float64) float64 {
		pitch := glide(1700, 420, t, 0.028)
		return (body.sine(pitch) + 0.2*edge.saw(pitch/2)) * decay(t, 0.035)
	})
}

func enemyShotSound() track {
	var tone oscillator
	var muffle filter
	return record(0.2, func(t float64) float64 {
		pitch := glide(680, 150, t, 0.06) * (1 + 0.08*math.Sin(turn*55*t))
		return muffle.lowPass(tone.square(pitch), 4*pitch) * decay(t, 0.08)
	})
}

func hitSound() track {
	var knock oscillator
	var muffle filter
	d := newDice(11)
	return record(0.08, func(t float64) float64 {
		return muffle.lowPass(d.hiss(), 4200)*decay(t, 0.012) + 0.7*knock.sine(glide(760, 260, t, 0.015))*decay(t, 0.022)
	})
}

// blast is a thump under a roar that grows duller as it dies away.
func blast(seconds, thumpHertz float64) track {
	var thump oscillator
	var roar, flutter filter
	d := newDice(int(thumpHertz))
	return record(seconds, func(t float64) float64 {
		crackle := 1 + 7*flutter.lowPass(d.hiss(), 45)
		rumble := roar.lowPass(d.hiss(), glide(5200, 260, t, seconds/7)) * crackle
		boom := thump.sine(glide(3*thumpHertz, thumpHertz, t, 0.04)) * decay(t, seconds/6)
		return math.Tanh(3*rumble*decay(t, seconds/3) + boom)
	})
}

func explosionSound() track { return blast(0.65, 62) }

func bigExplosionSound() track {
	out := silence(2.4)
	out.add(blast(0.5, 72), 0, 0.7)
	out.add(blast(0.6, 58), samplesIn(0.14), 0.6)
	out.add(blast(2.05, 40), samplesIn(0.32), 1)
	return out
}

func hurtSound() track {
	var buzz, ring oscillator
	var muffle filter
	d := newDice(12)
	return record(0.42, func(t float64) float64 {
		clang := buzz.saw(glide(420, 90, t, 0.12)) * (0.6 + ring.sine(glide(1300, 600, t, 0.2)))
		return math.Tanh(2*muffle.lowPass(clang+d.hiss()*decay(t, 0.05), 3400)) * decay(t, 0.16)
	})
}

func bombSound() track {
	var siren chorus
	var sweep filter
	d := newDice(13)
	wave := record(1.7, func(t float64) float64 {
		cutoff := 250 + 6000*bell(t-0.2, 0.45)
		return sweep.lowPass(siren.saw(glide(1100, 45, t, 0.25))+0.6*d.hiss(), cutoff) * decay(t, 0.7)
	})
	out := blast(1.9, 36)
	out.add(wave, 0, 0.9)
	return out
}

func alarmSound() track {
	var low, high oscillator
	var horn filter
	whoop := record(0.56, func(t float64) float64 {
		pitch := glide(280, 500, t, 0.16)
		// Two horns a tritone apart sound like trouble.
		return horn.lowPass(low.square(pitch)+0.6*high.saw(pitch*math.Sqrt2), 2200)
	})
	out := silence(1.8)
	for i := range 3 {
		out.add(whoop, i*samplesIn(0.61), 1)
	}
	return out.echoed(samplesIn(0.08), 0.25)
}

func beamSound() track {
	var drone chorus
	var whine oscillator
	var throat filter
	d := newDice(14)
	return record(1.5, func(t float64) float64 {
		throb := math.Sin(turn * 22 * t)
		hum := throat.lowPass(drone.saw(glide(220, 82, t, 0.08))+0.3*d.hiss(), 1900+800*throb)
		return (math.Tanh(2.5*hum) + 0.2*whine.sine(glide(400, 1320, t, 0.15)+40*throb)) * ease(0, 0.05, t)
	})
}

// chime rings the notes one after another.
func chime(gap float64, notes ...note) track {
	const ring = 0.16
	out := silence(gap*float64(len(notes)) + ring)
	for i, n := range notes {
		out.add(record(ring, func(t float64) float64 {
			angle := turn * n.hertz() * t
			return math.Sin(angle+1.2*decay(t, 0.05)*math.Sin(2*angle)) * decay(t, 0.06)
		}), i*samplesIn(gap), 1)
	}
	return out
}

func pickupSound() track {
	return chime(0.05, d5, a5, d5+octave, a5+octave).echoed(samplesIn(0.07), 0.3)
}

func selectSound() track { return chime(0.05, a5, d5+octave) }

func gameOverSound() track {
	out := silence(2.8)
	for i, n := range []note{a5, f5, e5} {
		out.add(lead(n-octave, 0.34), i*samplesIn(0.3), 1)
	}
	last := samplesIn(0.9)
	out.add(lead(d5-octave, 1.5), last, 1)
	out.add(pad(dMinor, 1.85), last, 0.5)
	out.add(bass(dMinor.root, 1.6), last, 0.6)
	return out.echoed(samplesIn(0.15), 0.3)
}
