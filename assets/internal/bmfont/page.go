package bmfont

import (
	"image"
	"image/color"
	"math/bits"
)

// What a channel holds when it is not the glyph or its outline.
const holdsZero, holdsOne = 3, 4

// channels says how a font uses the colours of its pages.
type channels struct {
	packed     bool // each channel has glyphs of its own
	alpha, red int  // what they hold
}

// A channel is numbered as its bit in a glyph's chnl.
type channel int

const (
	blue channel = iota
	green
	red
	alpha
	colors // all four, as they are
)

type page struct {
	err    error // why it has no image
	image  image.Image
	packed bool
	shape  channel // where the glyphs are, unless they are packed
}

func (b *builder) newPage(img image.Image) page {
	if known, ok := b.known[img]; ok {
		return known
	}
	p := page{image: img, packed: b.channels.packed, shape: colors}
	switch {
	case b.channels.red == holdsZero:
		p.shape = alpha // black glyphs could not be tinted
	case b.channels.alpha == holdsZero || b.channels.alpha == holdsOne || isOpaqueGray(img):
		p.shape = red
	}
	b.known[img] = p
	return p
}

// isOpaqueGray finds pages with white glyphs on black, as 8-bit exports are.
func isOpaqueGray(img image.Image) bool {
	bounds := img.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if r, g, b, a := img.At(x, y).RGBA(); a != 0xffff || r != g || g != b {
				return false
			}
		}
	}
	return true
}

// ink returns a glyph that was cut from the page in the colours to draw it with.
func (p page) ink(glyph image.Image, chnl int) image.Image {
	shape := p.shape
	if p.packed && bits.OnesCount(uint(chnl)) == 1 {
		shape = min(channel(bits.TrailingZeros(uint(chnl))), colors)
	}
	if shape == colors {
		return glyph
	}
	mask := image.NewAlpha(glyph.Bounds())
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			c := color.NRGBAModel.Convert(glyph.At(x, y)).(color.NRGBA)
			mask.SetAlpha(x, y, color.Alpha{A: [...]uint8{c.B, c.G, c.R, c.A}[shape]})
		}
	}
	return mask
}
