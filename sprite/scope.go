package sprite

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// scope is what Push saves and Pop brings back.
type scope struct {
	transform Affine // to pixels
	// direct is set while the transform only moves, turns by angle and scales by
	// zoom, and there is no clip or tint.
	direct      bool
	zoom, angle float32
	clips       int // how many of the list's planes apply
	hasTint     bool
	tint        color.RGBA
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
	l.tint = l.tinted(Tint(c))
	l.hasTint, l.direct = true, false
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
	return 1.0 / 128 / min(mgl32.Vec2{m[0], m[1]}.Len(), mgl32.Vec2{m[2], m[3]}.Len())
}

func (s *scope) setTransform(m Affine) {
	s.transform = m
	s.direct = m[0] == m[3] && m[1] == -m[2] && s.clips == 0 && !s.hasTint
	s.zoom, s.angle = m[0], 0
	if xAxis := (mgl32.Vec2{m[0], m[1]}); s.direct && m[1] != 0 {
		s.zoom, s.angle = xAxis.Len(), AngleOf(xAxis)
	}
}

// same reports whether two scopes draw alike, if their planes do.
func (s *scope) same(other *scope) bool {
	a, b := &s.transform, &other.transform
	return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3] && a[4] == b[4] && a[5] == b[5] &&
		s.clips == other.clips && s.hasTint == other.hasTint && (!s.hasTint || s.tint == other.tint)
}

func (s *scope) tinted(paint Paint) color.RGBA {
	c := premultiply(paint.Tint, paint.Blend)
	if s.hasTint {
		return modulate(c, s.tint)
	}
	return c
}
