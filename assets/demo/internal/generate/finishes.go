package main

import "math"

func (c rgb) filtered(by rgb) rgb { return rgb{c.r * by.r, c.g * by.g, c.b * by.b} }

// gradient fills s with colours that run from the height top to the height bottom.
func (c *canvas) gradient(s shape, top, bottom float64, colors ramp) {
	c.wash(s, func(p vec) (rgb, float64) { return colors.at((p.y - top) / (bottom - top)), 1 })
}

// haze covers s, and fades out around it as far as reach. Unlike a shadow, it
// shows where nothing is painted yet.
func (c *canvas) haze(s shape, tint rgb, opacity, reach float64) {
	c.visit(s, reach, func(out *sample, _ vec, distance float64) {
		out.cover(tint, opacity*falloff(distance, reach))
	})
}

// rounded is the height, at a depth inside it, of an edge rounded off with radius.
func rounded(depth, radius float64) float64 {
	return radius * math.Sin(min(depth/radius, 1)*turn/4)
}

// polished paints a rounded part that looks the same all along each edge, so
// that a nine-slice can stretch it.
func (c *canvas) polished(s shape, m material, radius float64) {
	c.fill(s.grown(0.6), ink, 0.9)
	height := func(p vec) float64 { return rounded(-s(p), radius) }
	c.wash(s, func(p vec) (rgb, float64) { return m.lit(slope(height, p)), 1 })
}

// carved paints a rounded part whose surface has the relief of texture.
func (c *canvas) carved(s shape, m material, radius float64, texture func(vec) float64) {
	c.shadow(s.moved(0.5, 1.5), 0.75, 4)
	c.fill(s.grown(0.5), ink, 0.9)
	height := func(p vec) float64 { return rounded(-s(p), radius) + texture(p) }
	c.wash(s, func(p vec) (rgb, float64) {
		return m.lit(slope(height, p)).times(1 + 0.22*fractal(p.times(0.2), 3)), 1
	})
}

// forged paints hammered metal, or anything else with small dents.
func (c *canvas) forged(s shape, m material, radius float64) {
	c.carved(s, m, radius, func(p vec) float64 { return 0.16 * fractal(p.times(0.4), 2) })
}

// draped paints cloth or hair, whose folds fan out from a point high above.
func (c *canvas) draped(s shape, m material, radius, fold float64) {
	c.carved(s, m, radius, func(p vec) float64 {
		return 0.45 * fold * noise(vec{p.x / fold * 90 / (p.y + 90), p.y / 30})
	})
}

// gem paints a polished stone that is lit from within.
func (c *canvas) gem(x, y, radius float64, tint rgb) {
	stone := circle(x, y, radius)
	c.fill(stone.grown(0.6), ink, 1)
	c.wash(stone, func(p vec) (rgb, float64) {
		q := p.minus(vec{x, y}).times(1 / radius)
		return heated(tint, 0.15+0.5*bell(q.minus(vec{0.2, 0.4}).length(), 0.7)+0.9*bell(q.minus(vec{-0.3, -0.45}).length(), 0.25)), 1
	})
}

// blaze paints s as a light that is white at a depth inside its edge.
func (c *canvas) blaze(s shape, tint rgb, depth, reach float64) {
	c.glow(s, tint.times(0.8), reach)
	c.wash(s, func(p vec) (rgb, float64) { return heated(tint, 0.55+0.45*ease(0, -depth, s(p))), 1 })
}
