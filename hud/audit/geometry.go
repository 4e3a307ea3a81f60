package audit

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

type rect = sprite.Rect

// slack is how far something may be over an edge through rounding.
const slack = 0.75

func everywhere() rect {
	const far = 1 << 24
	return rect{Min: mgl32.Vec2{-far, -far}, Max: mgl32.Vec2{far, far}}
}

func intersection(a, b rect) rect {
	return rect{
		Min: mgl32.Vec2{max(a.Min[0], b.Min[0]), max(a.Min[1], b.Min[1])},
		Max: mgl32.Vec2{min(a.Max[0], b.Max[0]), min(a.Max[1], b.Max[1])},
	}
}

// union takes an empty rectangle for nothing.
func union(a, b rect) rect {
	switch {
	case a.Empty():
		return b
	case b.Empty():
		return a
	}
	return rect{
		Min: mgl32.Vec2{min(a.Min[0], b.Min[0]), min(a.Min[1], b.Min[1])},
		Max: mgl32.Vec2{max(a.Max[0], b.Max[0]), max(a.Max[1], b.Max[1])},
	}
}

func touch(a, b *rect) bool {
	return a.Min[0] < b.Max[0] && b.Min[0] < a.Max[0] && a.Min[1] < b.Max[1] && b.Min[1] < a.Max[1]
}

// A side is left, top, right or bottom.
type side uint8

const right side = 2

func (s side) String() string { return [...]string{"left", "top", "right", "bottom"}[s] }

func (s side) axis() int { return int(s % 2) }

// beyond returns how far inner reaches over that side of outer.
func (s side) beyond(inner, outer rect) float32 {
	if s < right {
		return outer.Min[s] - inner.Min[s]
	}
	return inner.Max[s.axis()] - outer.Max[s.axis()]
}

// excess returns the side of outer that inner reaches furthest over, and by how much.
func excess(inner, outer rect) (at side, by float32) {
	for s := range side(4) {
		if over := s.beyond(inner, outer); over > by {
			at = s
			by = over
		}
	}
	return at, by
}

func holds(outer, inner rect) bool {
	_, by := excess(inner, outer)
	return by <= slack
}

// spans reports whether area reaches from one end of room to the other along an axis.
func spans(area, room rect, axis int) bool {
	return area.Min[axis] <= room.Min[axis]+slack && area.Max[axis] >= room.Max[axis]-slack
}

// pixels turns a length along an axis into those of the host, rounded up to one.
func pixels(length float32, m sprite.Affine, axis int) int {
	x, y := m.Scale()
	return max(int(length*[2]float32{x, y}[axis]+0.5), 1)
}
