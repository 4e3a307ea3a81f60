package main

import "math"

const explosionFrames = 12

var fire = newRamp(0x26222c, 0x4a2a2a, 0xa82810, 0xf0600e, 0xffa826, 0xffe47a, 0xffffff)

func paintExplosion(c *canvas, frame int) {
	age := (float64(frame) + 0.6) / explosionFrames
	// The blast grows at once and then drifts.
	spread := 0.82*(1-math.Exp(-7*age)) + 0.18*age
	c.glow(circle(0, 0, 16*spread), hex(0xff5a14).times(ease(0.75, 0.1, age)), 46)

	d := newDice(7)
	const puffs = 17
	for i := range puffs {
		// Outer puffs go first, so the hot centre lies on top.
		outward := math.Sqrt(1 - float64(i+1)/puffs)
		paintPuff(c, puff{
			at:     polar(outward*spread*d.between(35, 44), 2.4*float64(i)),
			radius: spread * d.between(23, 28) * (1.15 - 0.42*outward),
			heat:   1.34 - 1.4*age - 0.26*outward + d.between(-0.08, 0.08),
			decay:  ease(0.4, 1.2, age+0.08*(1-outward)),
			grain:  vec{d.between(0, noisePeriod), 1.2 * age},
		})
	}
	for i := range 14 {
		distance, angle := d.between(48, 61)*math.Sqrt(spread), 2.4*float64(i)+d.between(0, 0.5)
		ember := line(0, distance*(0.84+0.16*spread), 0, distance, 0).rotated(angle)
		c.glow(ember, fire.at(1-0.5*age).times(ease(0.85, 0.3, age)), 2.4)
	}
	flash := ease(0.28, 0.03, age)
	c.shine(everywhere, func(p vec) rgb {
		rays := math.Pow(math.Cos(4*p.angle()), 8)
		return hex(0xffe6b4).times(1.8 * flash * falloff(p.length(), 48+14*rays))
	})
}

// A puff is one billow of the fireball.
type puff struct {
	at     vec
	radius float64
	heat   float64 // 1 is white hot, 0 is smoke
	decay  float64 // 0 is whole, 1 is gone
	grain  vec     // where it reads the noise
}

func paintPuff(c *canvas, f puff) {
	c.wash(circle(f.at.x, f.at.y, 1.35*f.radius), func(p vec) (rgb, float64) {
		q := p.minus(f.at).times(1 / f.radius)
		churn := fractal(q.times(1.25).plus(f.grain), 4)
		r := q.length() + 0.3*churn
		tint := fire.at(f.heat - 0.42*r*r - 0.24*churn)
		smoke := hex(0x4c4652).times(ease(0.35, 0, f.heat) * onSphere(q.times(0.8)).facing(keyLight))
		density := ease(1, 0.78-0.7*f.decay, r) * ease(-0.3, 0.9, 1-1.3*f.decay-churn*f.decay)
		return tint.plus(smoke), density * (1 - 0.5*f.decay)
	})
}
