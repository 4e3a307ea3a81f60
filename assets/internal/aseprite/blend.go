package aseprite

import (
	"image/color"
	"math"
)

type blendMode int

// The modes, as a file numbers them.
const (
	normal blendMode = iota
	multiply
	screen
	overlay
	darken
	lighten
	dodge
	burn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	colorize
	luminosity
	addition
	subtract
	divide
)

// blend paints top over back. Where back is opaque the modes are the W3C's.
// Elsewhere Aseprite mixes the plain result towards the blended one, twice.
func (m blendMode) blend(back, top color.NRGBA, opacity int) color.NRGBA {
	alpha := product(int(top.A), opacity)
	plain := over(back, top, alpha)
	if m == normal || back.A == 0 {
		return plain
	}
	blended := over(back, m.color(back, top), alpha)
	return mix(mix(plain, blended, int(back.A)), blended, product(int(back.A), alpha))
}

// over paints the colour of top with another alpha.
func over(back, top color.NRGBA, alpha int) color.NRGBA {
	if back.A == 0 || alpha == 255 {
		top.A = uint8(alpha)
		return top
	}
	total := alpha + int(back.A) - product(int(back.A), alpha)
	channel := func(b, t uint8) uint8 { return uint8(int(b) + (int(t)-int(b))*alpha/total) }
	return color.NRGBA{R: channel(back.R, top.R), G: channel(back.G, top.G), B: channel(back.B, top.B), A: uint8(total)}
}

// mix is for colours with the same alpha.
func mix(from, to color.NRGBA, amount int) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(255-amount) + int(b)*amount + 127) / 255) }
	return color.NRGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: from.A}
}

// product multiplies levels, of which 255 stands for 1.
func product(a, b int) int { return (a*b + 127) / 255 }

// quotient divides levels, up to 255. Nothing divided by nothing is nothing.
func quotient(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return 255
	}
	return (a*255 + b/2) / b
}

func (m blendMode) color(back, top color.NRGBA) color.NRGBA {
	if m < hue || m > luminosity {
		channel := func(b, t uint8) uint8 { return uint8(m.level(int(b), int(t))) }
		return color.NRGBA{R: channel(back.R, top.R), G: channel(back.G, top.G), B: channel(back.B, top.B)}
	}
	b, t := shadeOf(back), shadeOf(top)
	switch m {
	case hue:
		return t.withSaturation(b.saturation()).withLuminosity(b.luminosity())
	case saturation:
		return b.withSaturation(t.saturation()).withLuminosity(b.luminosity())
	case colorize:
		return t.withLuminosity(b.luminosity())
	}
	return b.withLuminosity(t.luminosity())
}

// level is for the modes that take each channel on its own.
func (m blendMode) level(back, top int) int {
	switch m {
	case multiply:
		return product(back, top)
	case screen:
		return back + top - product(back, top)
	case overlay:
		return hardLight.level(top, back)
	case darken:
		return min(back, top)
	case lighten:
		return max(back, top)
	case dodge:
		return quotient(back, 255-top)
	case burn:
		return 255 - quotient(255-back, top)
	case hardLight:
		if top < 128 {
			return product(back, 2*top)
		}
		return screen.level(back, 2*top-255)
	case softLight:
		return int(255*soften(float64(back)/255, float64(top)/255) + 0.5)
	case difference:
		return max(back-top, top-back)
	case exclusion:
		return back + top - 2*product(back, top)
	case addition:
		return min(back+top, 255)
	case subtract:
		return max(back-top, 0)
	case divide:
		return quotient(back, top)
	}
	return top
}

func soften(back, top float64) float64 {
	target := math.Sqrt(back)
	switch {
	case top <= 0.5:
		return back - (1-2*top)*back*(1-back)
	case back <= 0.25:
		target = ((16*back-12)*back + 4) * back
	}
	return back + (2*top-1)*(target-back)
}

// A shade is red, green and blue, each from 0 to 255.
type shade [3]float64

func shadeOf(c color.NRGBA) shade { return shade{float64(c.R), float64(c.G), float64(c.B)} }

func (s shade) least() float64      { return min(s[0], s[1], s[2]) }
func (s shade) most() float64       { return max(s[0], s[1], s[2]) }
func (s shade) saturation() float64 { return s.most() - s.least() }
func (s shade) luminosity() float64 { return 0.3*s[0] + 0.59*s[1] + 0.11*s[2] }

func (s shade) withSaturation(saturation float64) (result shade) {
	if s.saturation() == 0 {
		return shade{}
	}
	for i, level := range s {
		result[i] = (level - s.least()) * saturation / s.saturation()
	}
	return result
}

// withLuminosity gives up saturation where a channel would leave its range.
func (s shade) withLuminosity(luminosity float64) color.NRGBA {
	own, kept := s.luminosity(), 1.0
	if below := own - s.least(); below > luminosity {
		kept = luminosity / below
	}
	if above := s.most() - own; above > 0 && above > 255-luminosity {
		kept = min(kept, (255-luminosity)/above)
	}
	channel := func(level float64) uint8 { return uint8(min(max(luminosity+(level-own)*kept+0.5, 0), 255)) }
	return color.NRGBA{R: channel(s[0]), G: channel(s[1]), B: channel(s[2])}
}
