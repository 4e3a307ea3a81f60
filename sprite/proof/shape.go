package proof

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// shape returns one by its place in the order of drawing, which must be below [Sheet.Shapes].
func (s *Sheet) shape(index int) *batch.Shape {
	if index >= len(s.shapes) {
		s.shapes = batch.Unseal(&s.list).(readable).AppendShapes(s.shapes[:0])
	}
	return &s.shapes[index]
}

// Bounds returns the box around a shape, in pixels. Shapes are numbered from 0, in order of drawing.
func (s *Sheet) Bounds(shape int) sprite.Rect {
	of := s.shape(shape)
	corners := of.Corners[1:]
	if of.Triangle {
		corners = corners[:2]
	}
	left, top := of.Corners[0].Pos[0], of.Corners[0].Pos[1]
	right, bottom := left, top
	for i := range corners {
		x, y := corners[i].Pos[0], corners[i].Pos[1]
		left, top = min(left, x), min(top, y)
		right, bottom = max(right, x), max(bottom, y)
	}
	return sprite.Rect{Min: mgl32.Vec2{left, top}, Max: mgl32.Vec2{right, bottom}}
}

// ColorAt returns what a shape adds at a point: its nearest texel, tinted, or zero outside
// it. known is false within one that shows a canvas or a texture of the host's.
func (s *Sheet) ColorAt(shape int, p mgl32.Vec2) (c color.RGBA, known bool) {
	of := s.shape(shape)
	origin, across, down := &of.Corners[0], &of.Corners[1], &of.Corners[3]
	if of.Triangle {
		down = &of.Corners[2]
	}
	x, y := p[0]-origin.Pos[0], p[1]-origin.Pos[1]
	ax, ay := across.Pos[0]-origin.Pos[0], across.Pos[1]-origin.Pos[1]
	dx, dy := down.Pos[0]-origin.Pos[0], down.Pos[1]-origin.Pos[1]
	area := ax*dy - ay*dx
	u, v := (x*dy-y*dx)/area, (ax*y-ay*x)/area
	if !(u >= 0 && v >= 0 && u < 1 && v < 1) || of.Triangle && u+v >= 1 {
		return c, true
	}
	pixels := of.Page.Pixels
	if pixels == nil {
		return c, false
	}
	mix := func(a, b, c float32) float32 { return a + (b-a)*u + (c-a)*v }
	texel := func(axis, length int) int {
		return min(max(int(mix(origin.UV[axis], across.UV[axis], down.UV[axis])*float32(length)), 0), length-1)
	}
	tint := origin.Color
	if tint != across.Color || tint != down.Color {
		shade := func(a, b, c uint8) uint8 { return uint8(mix(float32(a), float32(b), float32(c)) + 0.5) }
		a, d := across.Color, down.Color
		tint = color.RGBA{R: shade(tint.R, a.R, d.R), G: shade(tint.G, a.G, d.G), B: shade(tint.B, a.B, d.B), A: shade(tint.A, a.A, d.A)}
	}
	return times(pixels.RGBAAt(texel(0, pixels.Rect.Dx()), texel(1, pixels.Rect.Dy())), tint), true
}
