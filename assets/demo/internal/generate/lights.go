package main

import "math"

// loopFrames is the length of every looping animation.
const loopFrames = 4

// phase is how far a frame is through its loop, from 0 to 1.
func phase(frame int) float64 { return float64(frame) / loopFrames }

// pulse swells from 0 to 1 and back over a loop.
func pulse(frame int) float64 { return 0.5 - 0.5*math.Cos(turn*phase(frame)) }

// lamp paints a recessed light of a brightness from 0 to 1.
func (c *canvas) lamp(s shape, tint rgb, brightness float64) {
	c.fill(s.grown(0.6), ink, 0.8)
	c.wash(s, func(p vec) (rgb, float64) {
		return heated(tint, 0.42+0.12*brightness+0.32*ease(0, -1.2, s(p))), 1
	})
	c.glow(s, tint.times(0.3+0.3*brightness), 3.5)
}

// core paints a ball of plasma in a dark socket.
func (c *canvas) core(at vec, radius float64, tint rgb, brightness float64) {
	ball := circle(at.x, at.y, radius)
	c.fill(ball.grown(0.9), ink, 1)
	c.wash(ball, func(p vec) (rgb, float64) {
		q := p.minus(at).times(1 / radius)
		swirl := fractal(q.rotated(2*q.length()+0.5*brightness).times(2.5), 3)
		return heated(tint, 0.2+(0.7+0.4*brightness)*bell(q.length(), 0.68)+0.2*swirl), 1
	})
	c.glow(ball.grown(-radius/3), tint.times(0.4+0.45*brightness), radius*(1.3+0.5*brightness))
}

// flame paints an exhaust that points right if length is positive, else left.
func (c *canvas) flame(nozzle vec, length, radius float64, tint rgb, frame int) {
	length *= [loopFrames]float64{1, 0.8, 0.94, 0.72}[frame]
	c.glow(line(0, nozzle.x, nozzle.y, nozzle.x+0.55*length, nozzle.y), tint.times(0.55), 2.2*radius)
	bounds := box(nozzle.x+length/2, nozzle.y, math.Abs(length), 4*radius, 0)
	c.wash(bounds, func(p vec) (rgb, float64) {
		along := clamp01((p.x - nozzle.x) / length)
		width := radius * (1.02 - along*along)
		diamonds := 1 + 0.13*math.Cos(turn*(3*along-phase(frame)))
		heat := bell(p.y-nozzle.y, width) * (1 - along*along) * diamonds
		return heated(tint, 0.45+0.65*heat*heat), 1.8 * heat
	})
}

// flare paints a point of light with four rays.
func (c *canvas) flare(at vec, reach float64, tint rgb) {
	c.shine(circle(at.x, at.y, reach), func(p vec) rgb {
		q := p.minus(at)
		fade := falloff(q.length(), reach)
		rays := fade * (bell(q.x, 0.8) + bell(q.y, 0.8))
		halo := 0.5 * fade * fade * fade
		return tint.times(0.7*rays + halo).plus(white.times(bell(q.length(), 0.11*reach)))
	})
}
