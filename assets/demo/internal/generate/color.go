package main

// An rgb is a colour whose channels display from 0 to 1.
type rgb struct{ r, g, b float64 }

var (
	black   = rgb{}
	white   = rgb{1, 1, 1}
	ink     = hex(0x070812)
	cyan    = hex(0x28d8ff)
	orange  = hex(0xff8a1e)
	amber   = hex(0xffb81e)
	red     = hex(0xff3434)
	pink    = hex(0xff2a6a)
	magenta = hex(0xff32d2)
	lime    = hex(0xb4ff2a)
	green   = hex(0x38f06a)
)

func hex(code uint32) rgb {
	return rgb{float64(code >> 16), float64(code >> 8 & 0xff), float64(code & 0xff)}.times(1.0 / 255)
}

func (c rgb) plus(d rgb) rgb           { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) times(k float64) rgb      { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) mix(d rgb, t float64) rgb { return c.times(1 - t).plus(d.times(t)) }
func (c rgb) clamped() rgb             { return rgb{clamp01(c.r), clamp01(c.g), clamp01(c.b)} }

// A ramp is a gradient through evenly spaced colours.
type ramp []rgb

func newRamp(codes ...uint32) ramp {
	colors := make(ramp, len(codes))
	for i, code := range codes {
		colors[i] = hex(code)
	}
	return colors
}

func (r ramp) at(t float64) rgb {
	position := clamp01(t) * float64(len(r)-1)
	i := min(int(position), len(r)-2)
	return r[i].mix(r[i+1], position-float64(i))
}

// heated is the colour of something that emits tint: dark at a heat of 0,
// tint at one half and white at 1.
func heated(tint rgb, heat float64) rgb {
	return ramp{tint.times(0.12), tint, white}.at(heat)
}
