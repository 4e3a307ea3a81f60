package main

import "math"

func paintShot(c *canvas) {
	bolt := hull(-18, 0, 7, 2.6, 12, 2, 15, 0).grown(0.4)
	c.glow(line(0, -10, 0, 11, 0), hex(0x1490ff), 7.5)
	c.wash(bolt.grown(0.8), func(p vec) (rgb, float64) {
		return heated(cyan, 0.5+0.5*ease(0.6, -1.4, bolt(p))), ease(-19, -4, p.x)
	})
}

func paintBullet(c *canvas) {
	c.glow(circle(0, 0, 6), pink, 7.5)
	// The dark rim keeps the orb visible in front of explosions.
	c.fill(circle(0, 0, 8.6), hex(0x70001e), 0.75)
	c.wash(circle(0, 0, 7.7), func(p vec) (rgb, float64) {
		return heated(pink, 0.5+0.5*ease(6.8, 3.2, p.length())), 1
	})
}

func paintBeam(c *canvas) {
	c.wash(everywhere, func(p vec) (rgb, float64) {
		offset := math.Abs(p.y)
		return heated(magenta, 0.48+0.52*ease(16, 4, offset)), falloff(offset-11, 20.5)
	})
}

func paintGlow(c *canvas) {
	c.wash(everywhere, func(p vec) (rgb, float64) {
		return white, bell(p.length(), 9) * ease(15.5, 8, p.length())
	})
}

func paintSpark(c *canvas) {
	c.wash(everywhere, func(p vec) (rgb, float64) {
		return white, 1.3 * ease(11.3, 0, math.Abs(p.x)) * ease(3, 0, math.Abs(p.y))
	})
}

func paintRing(c *canvas) {
	const radius = 120
	c.wash(everywhere, func(p vec) (rgb, float64) {
		outside := p.length() - radius
		wake := 0.5 * falloff(-outside, 46) * ease(5, 0, outside)
		return white, wake + bell(outside, 2)
	})
}

func paintShield(c *canvas) {
	const radius = 57
	bubble := circle(0, 0, radius)
	c.wash(bubble, func(p vec) (rgb, float64) {
		n := onSphere(p.times(1.0 / radius))
		grazing := (1 - n.z) * (1 - n.z)
		// A stereographic projection wraps the cells around the bubble.
		mesh := ease(0.07, 0.01, hexagonEdge(vec{n.x, n.y}.times(5.5/(1+n.z))))
		gleam := ease(0.93, 1, n.facing(towards(-0.5, -0.7, 0.5)))
		opacity := 0.05 + 0.6*grazing + mesh*(0.06+0.4*(1-n.z)) + 0.25*gleam
		return heated(cyan, 0.5+0.2*grazing+0.3*gleam), opacity
	})
	c.glow(bubble.outline(0.5), cyan.times(0.7), 6)
	c.fill(bubble.outline(1), heated(cyan, 0.85), 0.85)
}

// hexagonEdge is the distance to the nearest wall in a honeycomb of unit cells.
func hexagonEdge(p vec) float64 {
	rowPair := math.Sqrt(3)
	wall := func(q vec) float64 {
		x, y := math.Abs(math.Remainder(q.x, 1)), math.Abs(math.Remainder(q.y, rowPair))
		return 0.5 - max(x, (x+y*rowPair)/2)
	}
	return max(wall(p), wall(p.plus(vec{0.5, rowPair / 2})))
}
