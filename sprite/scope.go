package sprite

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// scope is what Push saves and Pop brings back.
type scope struct {
	look
	// direct is set while the transform only moves, turns by angle and scales by
	// zoom, and there is no clip or tint.
	direct      bool
	zoom, angle float32
}

// look is all of a scope that decides how things come out, but for the planes.
type look struct {
	transform Affine // to pixels
	// shade is what the tint takes from white, so that the zero look has none.
	shade uint32
	clips int32 // how many of the list's planes apply
}

// Push applies m to all that is added until the matching [List.Pop], within
// the transforms that are already pushed.
func (l *List) Push(m Affine) {
	l.outer = append(l.outer, l.scope)
	l.setTransform(l.transform.Mul(m))
}

// Pop undoes the last [List.Push], and the clips and tints set since then.
func (l *List) Pop() {
	if n := len(l.outer) - 1; n >= 0 {
		l.scope, l.outer = l.outer[n], l.outer[:n]
		l.planes = l.planes[:l.clips]
	}
}

// Tint multiplies all that is added until the next [List.Pop] by c.
func (l *List) Tint(c color.NRGBA) {
	if c == Plain().Tint {
		return
	}
	tint := l.tinted(Tint(c))
	l.shade, l.direct = ^(uint32(tint.R) | uint32(tint.G)<<8 | uint32(tint.B)<<16 | uint32(tint.A)<<24), false
}

// Transform returns the transform from the current units to output pixels.
func (l *List) Transform() Affine { return l.transform }

// Visible returns a rectangle, in the current units, that holds all of the viewport.
func (l *List) Visible() Rect {
	inverse, ok := l.transform.Inverse()
	if !ok {
		return Rect{}
	}
	return inverse.Bounds(Rect{vec(l.frame.Viewport.Min), vec(l.frame.Viewport.Max)})
}

// Overlap returns by how much, in the current units, to grow areas that must
// leave no gap between them. It is 0 unless they are turned, when devices round
// each one's corners in its own way.
func (l *List) Overlap() float32 {
	m := &l.transform
	if m[1] == 0 && m[2] == 0 {
		return 0
	}
	x, y := m.Scale()
	return 1.0 / 128 / min(x, y)
}

func (s *scope) setTransform(m Affine) {
	s.transform = m
	s.direct = m[0] == m[3] && m[1] == -m[2] && s.clips == 0 && s.shade == 0
	s.zoom, s.angle = m[0], 0
	if xAxis := (mgl32.Vec2{m[0], m[1]}); s.direct && m[1] != 0 {
		s.zoom, s.angle = xAxis.Len(), AngleOf(xAxis)
	}
}

// same is ==, in a form that Go inlines.
func (s *look) same(other *look) bool {
	a, b := &s.transform, &other.transform
	return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3] && a[4] == b[4] && a[5] == b[5] &&
		s.clips == other.clips && s.shade == other.shade
}

func (s *scope) tinted(paint Paint) color.RGBA {
	c := premultiply(paint.Tint, paint.Blend)
	if tint := ^s.shade; s.shade != 0 {
		return modulate(c, color.RGBA{R: uint8(tint), G: uint8(tint >> 8), B: uint8(tint >> 16), A: uint8(tint >> 24)})
	}
	return c
}
