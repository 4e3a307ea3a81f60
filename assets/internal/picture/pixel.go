package picture

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
)

// masks say which bits of a pixel are red, green, blue and alpha. Without bits
// for alpha it is opaque.
type masks struct{ r, g, b, a uint32 }

func masks555() masks  { return masks{r: 0x7c00, g: 0x3e0, b: 0x1f} }
func masks565() masks  { return masks{r: 0xf800, g: 0x7e0, b: 0x1f} }
func masks8888() masks { return masks{r: 0xff0000, g: 0xff00, b: 0xff, a: 0xff000000} }

func (m masks) opaque() masks {
	m.a = 0
	return m
}

func (m masks) color(pixel uint32) color.NRGBA {
	c := color.NRGBA{R: channel(pixel, m.r), G: channel(pixel, m.g), B: channel(pixel, m.b), A: 255}
	if m.a != 0 {
		c.A = channel(pixel, m.a)
	}
	return c
}

func channel(pixel, mask uint32) uint8 {
	shift := bits.TrailingZeros32(mask)
	value, largest := uint64(pixel&mask)>>shift, uint64(mask)>>shift
	if largest == 255 || largest == 0 {
		return uint8(value)
	}
	return uint8((value*255 + largest/2) / largest)
}

// number reads a little-endian number of up to four bytes.
func number(data []byte) (n uint32) {
	for i, b := range data {
		n |= uint32(b) << (8 * i)
	}
	return n
}

func u16(data []byte, at int) int    { return int(binary.LittleEndian.Uint16(data[at:])) }
func u32(data []byte, at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }

// ignoreUnusedAlpha makes an image opaque if no pixel of it has any alpha: many
// programs write a fourth byte and leave it 0.
func ignoreUnusedAlpha(img *image.NRGBA) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 255
	}
}
