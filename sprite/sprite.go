package sprite

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// DefaultOrder is the draw order that constructors give.
const DefaultOrder = 100

// Blend says how a colour joins what is under it.
type Blend uint8

// The blends. Additive only brightens, as fire and light do. Multiply only darkens, as
// shadows and stains do, and takes a draw call of its own.
const (
	Normal Blend = iota
	Additive
	Multiply
)

// Paint is how, and how early, something is drawn. Its zero value is
// transparent, so start from [Tint] or [Plain].
type Paint struct {
	// Order sorts the drawing: higher is later, so on top, and ties keep the
	// order of adding. It counts within the range of an int32.
	Order int
	// Tint multiplies the texture. Its alpha fades it.
	Tint  color.NRGBA
	Blend Blend
}

// Tint returns the paint with that tint, at the default order.
func Tint(c color.NRGBA) Paint { return Paint{Tint: c, Order: DefaultOrder} }

// Plain returns the paint that leaves a texture as it is, at the default order.
func Plain() Paint { return Tint(color.NRGBA{R: 255, G: 255, B: 255, A: 255}) }

// Sprite is a texture with a place. Make one with [New].
type Sprite struct {
	Texture *Texture
	Pos     mgl32.Vec2
	Scale   mgl32.Vec2
	// Pivot is the point of the texture that lies at Pos, and about which it
	// turns, scales and flips: (0, 0) is the top left and (1, 1) the bottom right.
	Pivot        mgl32.Vec2
	Angle        float32
	FlipX, FlipY bool
	// YSort draws the sprite after the unsorted ones of its order, and among
	// the sorted ones by the y of its pivot on the screen.
	YSort bool
	// OutlineWidth is in the texture's pixels, up to 16. 0 means 1.
	OutlineWidth uint8
	Paint
	// Flash turns the picture to a solid colour, as far as its alpha says. Outline, unless it is
	// transparent, draws a line around the picture. The tint's alpha fades both. A canvas or a
	// wrapped texture has no pixels to work from, so it only brightens, and has no outline.
	Flash, Outline color.NRGBA
}

// New returns an untinted, unscaled sprite that is centred on its position.
func New(texture *Texture) Sprite {
	return Sprite{Texture: texture, Scale: mgl32.Vec2{1, 1}, Pivot: mgl32.Vec2{0.5, 0.5}, Paint: Plain()}
}

// centered compares bits, as numbers would each take a second test for NaN.
func (s *Sprite) centered() bool {
	const half = 0x3f000000
	return uint64(math.Float32bits(s.Pivot[0]))|uint64(math.Float32bits(s.Pivot[1]))<<32 == half|half<<32
}

// Vertex is a corner of a free triangle.
type Vertex struct {
	Pos mgl32.Vec2
	// UV is the point of the texture, each coordinate from 0 to 1.
	UV    mgl32.Vec2
	Color color.NRGBA
}

// blended returns the page to draw from with a blend.
func blended(page *batch.Page, blend Blend) *batch.Page {
	if blend == Multiply {
		return page.Multiplying()
	}
	return page
}

func premultiply(c color.NRGBA, blend Blend) color.RGBA {
	out := color.RGBA(c)
	if c.A != 255 {
		out = color.RGBA{R: scale8(c.R, c.A), G: scale8(c.G, c.A), B: scale8(c.B, c.A), A: c.A}
	}
	if blend == Additive {
		out.A = 0
	}
	return out
}

func modulate(a, b color.RGBA) color.RGBA {
	return color.RGBA{R: scale8(a.R, b.R), G: scale8(a.G, b.G), B: scale8(a.B, b.B), A: scale8(a.A, b.A)}
}

// scale8 is a×b/255, rounded.
func scale8(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b)*0x101 + 0x8080) >> 16) }
