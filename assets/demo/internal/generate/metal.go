package main

import "math"

// Every solid thing shares these lights, which is what makes them one style.
var (
	keyLight  = towards(-0.35, -0.75, 0.62)
	highlight = towards(keyLight.x, keyLight.y, keyLight.z+1)
	rimLight  = towards(0.35, 0.93, -0.1)
)

// A material says how a surface answers the lights.
type material struct {
	tones ramp // from unlit to facing the key light
	rim   rgb
	gloss float64
}

var (
	steel    = material{newRamp(0x0e1626, 0x283a56, 0x587294, 0xb4cce6), cyan, 0.45}
	gunmetal = material{newRamp(0x08080f, 0x1c1c2a, 0x3c3c52, 0x8a8aa6), hex(0x6a7ad0), 0.35}
	chrome   = material{newRamp(0x14141e, 0x46485c, 0x9094aa, 0xf0f2ff), hex(0x8a9ae0), 0.6}
)

// enamel is glossy paint whose shadows turn cool and whose highlights turn warm.
func enamel(shade, body, light uint32, rim rgb) material {
	return material{ramp{hex(shade), hex(shade).mix(hex(body), 0.5), hex(body), hex(light)}, rim, 0.45}
}

func (m material) lit(n normal) rgb {
	diffuse, glint := n.facing(keyLight), n.facing(highlight)
	for range 5 {
		glint *= glint
	}
	rim := ease(0.25, 0.95, n.facing(rimLight))
	return m.tones.at(diffuse).plus(white.times(m.gloss * glint)).plus(m.rim.times(0.45 * rim))
}

// slope is the normal of a height field at p.
func slope(height func(vec) float64, p vec) normal {
	const step = 0.25
	here := height(p)
	return towards(here-height(vec{p.x + step, p.y}), here-height(vec{p.x, p.y + step}), step)
}

// solid paints an outlined part that casts a shadow on those below it. The
// profile gives its height at each depth inside the edge.
func (c *canvas) solid(s shape, m material, profile func(depth float64) float64) {
	c.shadow(s.moved(0.5, 1.2), 0.7, 3.5)
	c.fill(s.grown(0.6), ink, 0.9)
	// A gentle arch across the frame keeps flat plates from looking flat.
	arch := 0.3 / float64(c.height)
	height := func(p vec) float64 { return profile(-s(p)) - arch*(p.y*p.y+0.3*p.x*p.x) }
	c.wash(s, func(p vec) (rgb, float64) {
		brushed := 1 + 0.07*noise(vec{p.x / 7, p.y * 0.9}) + 0.06*noise(p.times(0.17))
		return m.lit(slope(height, p)).times(brushed), 1
	})
}

// plate paints armour with a chamfered edge.
func (c *canvas) plate(s shape, m material, bevel float64) {
	c.solid(s, m, func(depth float64) float64 { return 0.85 * min(depth, bevel) })
}

// dome paints a part whose edge is rounded off with the given radius.
func (c *canvas) dome(s shape, m material, radius float64) {
	c.solid(s, m, func(depth float64) float64 {
		return radius * math.Sin(min(depth/radius, 1)*turn/4)
	})
}

// groove cuts a panel line, whose lower lip catches the light.
func (c *canvas) groove(s shape) {
	c.fill(s.moved(0.25, 0.6), white, 0.2)
	c.fill(s, ink, 0.7)
}
