package main

import "math"

// sunlight grazes the distant worlds, which leaves most of each one dark.
var sunlight = towards(-0.72, -0.6, 0.3)

var night = hex(0x060818)

func paintRingedPlanet(c *canvas, centre vec, radius float64) {
	const tilt, flattening = 0.33, 0.24
	bands := newRamp(0x23305e, 0x4c5c92, 0x34467c, 0x8484a8, 0x4a6a98, 0x9a8ea4, 0x3a4a80)
	haze := hex(0x3c82dc)
	globe := circle(centre.x, centre.y, radius)
	local := func(p vec) vec { return p.minus(centre).times(1 / radius) }

	paintRings := func(near bool) {
		c.wash(globe.grown(1.3*radius), func(p vec) (rgb, float64) {
			q := local(p).rotated(tilt)
			if (q.y > 0) != near {
				return black, 0
			}
			r := vec{q.x, q.y / flattening}.length()
			shaded := ease(1.05, 0.85, math.Abs(q.y/flattening+0.55*q.x)) * ease(0, 0.4, q.x)
			tint := hex(0x4a5684).mix(hex(0x8a84a0), 0.5+0.6*noise(vec{7 * r, 3.5}))
			return tint.times(0.8-0.1*q.x).mix(night, 0.85*shaded), ringDensity(r)
		})
	}

	c.visit(globe, 22, func(out *sample, p vec, distance float64) {
		out.brighten(haze.times(0.6 * falloff(distance, 22) * onSphere(local(p)).facing(sunlight)))
	})
	paintRings(false)
	c.wash(globe, func(p vec) (rgb, float64) {
		n, q := onSphere(local(p)), local(p).rotated(tilt)
		latitude := q.y - flattening*n.z
		latitude += 0.045 * fractal(vec{3 * q.x / (0.6 + n.z), 11 * latitude}, 4)
		surface := bands.at(0.5 + 0.35*latitude + 0.55*fractal(vec{0.5, 5 * latitude}, 3))
		air := haze.times(0.7 * (1 - n.z) * (1 - n.z))
		return night.mix(surface.plus(air), 0.07+0.85*ease(-0.1, 1, n.facing(sunlight))), 1
	})
	paintRings(true)
}

// ringDensity is the opacity of the rings at r planet radii from the centre.
func ringDensity(r float64) float64 {
	gap := 1 - 0.9*bell(r-1.84, 0.035)
	return ease(1.28, 1.42, r) * ease(2.2, 2.12, r) * gap * (0.68 + 0.45*fractal(vec{13 * r, 9.5}, 2))
}

func paintMoon(c *canvas, centre vec, radius float64) {
	d := newDice(int(radius))
	craters := make([]crater, 46)
	for i := range craters {
		size := d.between(0, 1)
		craters[i] = crater{polar(math.Sqrt(d.between(0, 1)), d.between(0, turn)), 0.04 + 0.13*size*size*size}
	}
	// unwrap flattens the globe, so craters foreshorten towards the limb.
	unwrap := func(p vec) vec {
		n := onSphere(p.minus(centre).times(1 / radius))
		return vec{n.x, n.y}.times(1 / (1 + 0.6*n.z))
	}
	relief := func(p vec) float64 {
		q := unwrap(p)
		height := 0.012 * fractal(q.times(9), 3)
		for _, k := range craters {
			height += k.height(q)
		}
		return 0.7 * radius * height
	}
	c.wash(circle(centre.x, centre.y, radius), func(p vec) (rgb, float64) {
		round, bump := onSphere(p.minus(centre).times(1/radius)), slope(relief, p)
		light := towards(round.x+bump.x, round.y+bump.y, round.z).facing(sunlight)
		surface := hex(0x7a7496).times(0.85 + 0.5*fractal(unwrap(p).times(2.6), 4))
		return night.mix(surface, 0.07+0.9*light*ease(0, 0.3, round.facing(sunlight))), 1
	})
}

func paintGalaxy(c *canvas, centre vec, radius float64) {
	c.shine(circle(centre.x, centre.y, radius), func(p vec) rgb {
		q := p.minus(centre).times(1 / radius).rotated(-0.3)
		bulge := bell(vec{q.x, 1.5 * q.y}.length(), 0.075)
		q.y /= 0.48
		r := q.length()
		wound := q.rotated(-2.7 * math.Log(r+0.06))
		clumps := fractal(q.times(16), 3)
		arms := ease(0.1, 1.05, math.Abs(math.Cos(wound.angle()))+0.2*clumps)
		disc := ease(1, 0.05, r) * (0.2 + 0.8*arms*arms*ease(0.02, 0.2, r)) * (1 + 0.4*clumps)
		tint := hex(0xd8a0a8).mix(hex(0x5a82e6), ease(0.05, 0.5, r))
		return tint.times(0.56 * disc).plus(hex(0xffdcb4).times(0.6*bulge + 0.25*bell(r, 0.22)))
	})
}
