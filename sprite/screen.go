package sprite

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Screen is an output, and the logical field that is shown on it: as large as
// fits, centred, and with bars where the shapes differ.
type Screen struct {
	// Pixels is the size of the output.
	Pixels image.Point
	// Logical is the size of the field. Zero means that of the output.
	Logical mgl32.Vec2
	// Whole makes a logical unit a whole number of pixels, for pixel art, unless
	// the output is smaller than the field.
	Whole bool
}

// Size returns the size of the logical field.
func (s Screen) Size() mgl32.Vec2 {
	if s.Logical[0] > 0 && s.Logical[1] > 0 {
		return s.Logical
	}
	return vec(s.Pixels)
}

// Viewport returns the pixels that show the field.
func (s Screen) Viewport() image.Rectangle {
	// Rounding down leaves no pixel half covered; the slack forgives float error.
	const slack = 0.01
	shown := s.Size().Mul(s.scale())
	size := image.Pt(int(shown[0]+slack), int(shown[1]+slack))
	return image.Rectangle{Max: size}.Add(s.Pixels.Sub(size).Div(2))
}

// Transform returns the transform from logical units to pixels.
func (s Screen) Transform() Affine {
	scale := s.scale()
	return Place(vec(s.Viewport().Min), 0, mgl32.Vec2{scale, scale})
}

func (s Screen) scale() float32 {
	if s.Pixels.X <= 0 || s.Pixels.Y <= 0 {
		return 0
	}
	size := s.Size()
	scale := min(float32(s.Pixels.X)/size[0], float32(s.Pixels.Y)/size[1])
	if s.Whole && scale > 1 {
		return float32(math.Floor(float64(scale)))
	}
	return scale
}

func vec(p image.Point) mgl32.Vec2 { return mgl32.Vec2{float32(p.X), float32(p.Y)} }
