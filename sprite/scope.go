package sprite

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// scope is what Push saves and Pop brings back.
type scope struct {
	drawState
	// direct is set while the transform only moves, turns by angle and scales by
	// zoom, and there is no clip, tint or style.
	direct      bool
	zoom, angle float32
}

// drawState is all of a scope that decides how things come out, but for the planes and masks.
type drawState struct {
	transform Affine // to pixels
	// shade is what the tint takes from white, so that the zero state has none.
	shade uint32
	clip  clipState
	style pictureStyle
}

// Push applies m to all that is added until the matching [List.Pop], within
// the transforms that are already pushed.
func (l *List) Push(m Affine) {
	l.outer = append(l.outer, l.scope)
	if m[0] != 1 || m[1] != 0 || m[2] != 0 || m[3] != 1 {
		l.setTransform(l.transform.Mul(m))
		return
	}
	// Most pushes only move, which leaves the axes and all that follows from them.
	l.transform[4], l.transform[5] = l.transform.apply(m[4], m[5])
}

// Pop undoes the last [List.Push], and the clips, masks, tints, shifts and filters set since then.
func (l *List) Pop() {
	if n := len(l.outer) - 1; n >= 0 {
		l.scope = l.outer[n]
		l.outer = l.outer[:n]
		l.planes = l.planes[:l.clip.planes]
		l.masks = l.masks[:l.clip.masks]
	}
}

// Tint multiplies all that is added until the next [List.Pop] by c.
func (l *List) Tint(c color.NRGBA) {
	if c == Plain().Tint {
		return
	}
	tint := l.tinted(Tint(c))
	l.shade = ^(uint32(tint.R) | uint32(tint.G)<<8 | uint32(tint.B)<<16 | uint32(tint.A)<<24)
	l.direct = false
}

// Shift moves all that is added until the next [List.Pop] by the whole number of
// pixels that is nearest to offset. What was sharp stays sharp, and a [Recording]
// can be replayed however far it is shifted.
func (l *List) Shift(offset mgl32.Vec2) {
	m := &l.transform
	m[4] += nearestPixel(m[0]*offset[0] + m[2]*offset[1])
	m[5] += nearestPixel(m[1]*offset[0] + m[3]*offset[1])
}

func nearestPixel(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// Transform returns the transform from the current units to output pixels.
func (l *List) Transform() Affine {
	l.recorder.anchored = true
	m := l.transform
	m[4] += l.recorder.originX
	m[5] += l.recorder.originY
	return m
}

// PixelGrid returns [List.Transform], give or take whole pixels. That is enough to
// choose a resolution and to snap to pixels, and it leaves a [Recording] free to move.
func (l *List) PixelGrid() Affine { return l.transform }

// Visible returns a rectangle, in the current units, that holds all of the viewport:
// the screen's, or that of a camera given to [List.PushCamera].
func (l *List) Visible() Rect {
	if l.clip.views {
		return l.visibleInClip()
	}
	inverse, ok := l.Transform().Inverse()
	if !ok {
		return Rect{}
	}
	return inverse.Bounds(Rect{vec(l.frame.Viewport.Min), vec(l.frame.Viewport.Max)})
}

// visibleInClip is [List.Visible] within a camera's viewport.
func (l *List) visibleInClip() Rect {
	inverse, ok := l.transform.Inverse()
	box := l.clip.box
	area := Rect{mgl32.Vec2{box.left, box.top}, mgl32.Vec2{box.right, box.bottom}}
	if !ok || area.Empty() {
		return Rect{}
	}
	return inverse.Bounds(area)
}

// Overlap returns by how much, in the current units, to grow areas that must
// leave no gap between them. It is 0 unless they are turned, when devices round
// each one's corners in its own way.
func (l *List) Overlap() float32 {
	m := &l.transform
	if m.upright() {
		return 0
	}
	x, y := m.Scale()
	return 1.0 / 128 / min(x, y)
}

func (s *scope) setTransform(m Affine) {
	s.transform = m
	s.direct = m[0] == m[3] && m[1] == -m[2] && !s.clip.on && s.shade == 0 && !s.style.on
	s.zoom = m[0]
	s.angle = 0
	if s.direct && m[1] != 0 {
		xAxis := mgl32.Vec2{m[0], m[1]}
		s.zoom = xAxis.Len()
		s.angle = AngleOf(xAxis)
	}
}

// tint returns the scope's, premultiplied.
func (s *scope) tint() color.RGBA {
	tint := ^s.shade
	return color.RGBA{R: uint8(tint), G: uint8(tint >> 8), B: uint8(tint >> 16), A: uint8(tint >> 24)}
}

func (s *scope) tinted(paint Paint) color.RGBA {
	c := premultiply(paint.Tint, paint.Blend)
	if s.shade != 0 {
		return modulate(c, s.tint())
	}
	return c
}
