package geom

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Exit is a move that takes a shape out of a solid: Depth along the unit vector Out.
type Exit struct {
	Out   mgl32.Vec2
	Depth float32
}

// Overlap returns the shortest move out of other: depth along a unit vector. The
// depth is not above 0 if the shapes are apart or only touch.
func (s *Shape) Overlap(other *Shape) (out mgl32.Vec2, depth float32) {
	return s.overlapWithin(other, 0)
}

// Near reports whether the shapes overlap, or are less than gap apart.
func (s *Shape) Near(other *Shape, gap float32) bool {
	_, depth := s.overlapWithin(other, gap)
	return depth > -gap
}

// overlapWithin is Overlap that also measures a distance of less than gap, as a
// negative depth. It tests the separating axes of both shapes.
func (s *Shape) overlapWithin(other *Shape, gap float32) (out mgl32.Vec2, depth float32) {
	a := &s.Bounds
	b := &other.Bounds
	if !(max(a.Min[0]-b.Max[0], b.Min[0]-a.Max[0], a.Min[1]-b.Max[1], b.Min[1]-a.Max[1]) <= gap) {
		return out, -gap
	}
	depth = mgl32.InfPos
	try := func(axis mgl32.Vec2) {
		if axis == (mgl32.Vec2{}) {
			axis = mgl32.Vec2{0, -1}
		}
		low, high := s.Project(axis)
		otherLow, otherHigh := other.Project(axis)
		if otherHigh-low < depth {
			out = axis
			depth = otherHigh - low
		}
		if high-otherLow < depth {
			out = axis.Mul(-1)
			depth = high - otherLow
		}
	}
	for _, pair := range [2][2]*Shape{{s, other}, {other, s}} {
		if pair[0].IsCircle() {
			try(Unit(pair[0].Center.Sub(pair[1].nearestPoint(pair[0].Center))))
		}
		for i := 0; i < pair[0].count && depth > -gap; i++ {
			try(pair[0].normal(i))
		}
	}
	return out, depth
}

// nearestPoint returns the corner that is nearest to p, or a circle's centre.
func (s *Shape) nearestPoint(p mgl32.Vec2) mgl32.Vec2 {
	nearest := s.Center
	for i, corner := range s.corners[:s.count] {
		if i == 0 || corner.Sub(p).LenSqr() < nearest.Sub(p).LenSqr() {
			nearest = corner
		}
	}
	return nearest
}

// AppendExits appends the moves out of other that are square to an edge of either shape, shortest first.
func (s *Shape) AppendExits(exits []Exit, other *Shape) []Exit {
	for _, owner := range [2]*Shape{other, s} {
		for i := range owner.count {
			if axis := owner.normal(i); axis != (mgl32.Vec2{}) {
				low, high := s.Project(axis)
				otherLow, otherHigh := other.Project(axis)
				exits = append(exits, Exit{axis, otherHigh - low}, Exit{axis.Mul(-1), high - otherLow})
			}
		}
	}
	slices.SortStableFunc(exits, func(a, b Exit) int { return cmp.Compare(a.Depth, b.Depth) })
	return slices.Compact(exits)
}
