package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

const maxCorners = 8

// A shape is a circle or, if it has corners, a convex polygon or a line, in the world.
type shape struct {
	bounds  sprite.Rect
	center  mgl32.Vec2
	radius  float32
	count   int
	corners [maxCorners]mgl32.Vec2
}

func circle(center mgl32.Vec2, radius float32) shape {
	return shape{bounds: sprite.Centered(center, mgl32.Vec2{2 * radius, 2 * radius}), center: center, radius: radius}
}

func box(m sprite.Affine, r sprite.Rect) shape {
	return polygon(m, []mgl32.Vec2{r.Min, {r.Max[0], r.Min[1]}, r.Max, {r.Min[0], r.Max[1]}})
}

// polygon takes from one to maxCorners corners.
func polygon(m sprite.Affine, corners []mgl32.Vec2) shape {
	first := m.Apply(corners[0])
	s := shape{count: len(corners), bounds: sprite.Rect{Min: first, Max: first}}
	for i, corner := range corners {
		s.corners[i] = m.Apply(corner)
		s.center = s.center.Add(s.corners[i].Mul(1 / float32(len(corners))))
		s.bounds = union(s.bounds, sprite.Rect{Min: s.corners[i], Max: s.corners[i]})
	}
	return s
}

func union(a, b sprite.Rect) sprite.Rect {
	return sprite.Rect{
		Min: mgl32.Vec2{min(a.Min[0], b.Min[0]), min(a.Min[1], b.Min[1])},
		Max: mgl32.Vec2{max(a.Max[0], b.Max[0]), max(a.Max[1], b.Max[1])},
	}
}

func touch(a, b *sprite.Rect) bool {
	return a.Min[0] <= b.Max[0] && b.Min[0] <= a.Max[0] && a.Min[1] <= b.Max[1] && b.Min[1] <= a.Max[1]
}

// normal returns the outward unit normal of the edge that starts at a corner,
// or zero if that has no length.
func (s *shape) normal(corner int) mgl32.Vec2 {
	edge := s.corners[(corner+1)%s.count].Sub(s.corners[corner])
	normal := unit(mgl32.Vec2{edge[1], -edge[0]})
	if s.count > 2 && normal.Dot(s.corners[corner].Sub(s.center)) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

func unit(v mgl32.Vec2) mgl32.Vec2 {
	if length := float32(math.Sqrt(float64(v.Dot(v)))); length > 0 {
		return mgl32.Vec2{v[0] / length, v[1] / length}
	}
	return mgl32.Vec2{}
}

// convex is false for points in one line. It takes a shape's own, since rounding
// far from the origin would bend its edges.
func convex(corners []mgl32.Vec2) bool {
	const straight = 1e-4 // a sine
	var left, right bool
	for i, from := range corners {
		edge := corners[(i+1)%len(corners)].Sub(from)
		for j, corner := range corners {
			x, y := corner[0]-from[0], corner[1]-from[1]
			if side := edge[0]*y - edge[1]*x; side*side > straight*straight*edge.LenSqr()*(x*x+y*y) {
				left, right = left || side < 0, right || side > 0
			} else if j > i && corner == from && edge != (mgl32.Vec2{}) && corners[(j+1)%len(corners)] != from {
				return false // it goes round twice
			}
		}
	}
	return left != right
}

func (s *shape) project(axis mgl32.Vec2) (low, high float32) {
	middle := s.center.Dot(axis)
	low, high = middle-s.radius, middle+s.radius
	for _, corner := range s.corners[:s.count] {
		low, high = min(low, corner.Dot(axis)), max(high, corner.Dot(axis))
	}
	return low, high
}

func (s *shape) extent(axis mgl32.Vec2) float32 {
	low, high := s.project(axis)
	return high - low
}

// heightOf returns how far p is above the shape's lowest point.
func (s *shape) heightOf(p, up mgl32.Vec2) float32 {
	low, _ := s.project(up)
	return p.Dot(up) - low
}

// nearestPoint returns the corner that is nearest to p, or a circle's centre.
func (s *shape) nearestPoint(p mgl32.Vec2) mgl32.Vec2 {
	nearest := s.center
	for i, corner := range s.corners[:s.count] {
		if i == 0 || corner.Sub(p).LenSqr() < nearest.Sub(p).LenSqr() {
			nearest = corner
		}
	}
	return nearest
}

// overlap returns the shortest way out of other: depth along a unit vector. The
// depth is not above 0 if the shapes are apart or only touch.
func (s *shape) overlap(other *shape) (out mgl32.Vec2, depth float32) {
	return s.overlapWithin(other, 0)
}

// overlapWithin also measures, as a negative depth, how far apart shapes are that are nearer than gap.
func (s *shape) overlapWithin(other *shape, gap float32) (out mgl32.Vec2, depth float32) {
	a, b := &s.bounds, &other.bounds
	if !(max(a.Min[0]-b.Max[0], b.Min[0]-a.Max[0], a.Min[1]-b.Max[1], b.Min[1]-a.Max[1]) <= gap) {
		return out, -gap
	}
	depth = mgl32.InfPos
	try := func(axis mgl32.Vec2) {
		if axis == (mgl32.Vec2{}) {
			axis = mgl32.Vec2{0, -1}
		}
		low, high := s.project(axis)
		otherLow, otherHigh := other.project(axis)
		if otherHigh-low < depth {
			out, depth = axis, otherHigh-low
		}
		if high-otherLow < depth {
			out, depth = axis.Mul(-1), high-otherLow
		}
	}
	for _, pair := range [2][2]*shape{{s, other}, {other, s}} {
		if pair[0].count == 0 {
			try(unit(pair[0].center.Sub(pair[1].nearestPoint(pair[0].center))))
		}
		for i := 0; i < pair[0].count && depth > -gap; i++ {
			try(pair[0].normal(i))
		}
	}
	return out, depth
}

// cast returns at which part of way a ray from start enters the shape. One that
// starts inside does not.
func (s *shape) cast(start, way mgl32.Vec2) (t float32, normal mgl32.Vec2, hit bool) {
	if s.count == 0 {
		// Measured from the ray's nearest point, as squaring a long distance loses the radius.
		toCenter := s.center.Sub(start)
		nearest := toCenter.Dot(way) / way.LenSqr()
		half := s.radius*s.radius - toCenter.Sub(way.Mul(nearest)).LenSqr()
		t = nearest - float32(math.Sqrt(float64(half/way.LenSqr())))
		return t, unit(way.Mul(t).Sub(toCenter)), 0 <= t && t <= 1
	}
	t, leave := float32(-1), float32(1)
	for i := range s.count {
		n := s.normal(i)
		outside, speed := start.Sub(s.corners[i]).Dot(n), way.Dot(n)
		switch {
		case speed < 0 && -outside/speed > t:
			t, normal = -outside/speed, n
		case speed > 0:
			leave = min(leave, -outside/speed)
		case speed == 0 && outside > 0:
			return 0, normal, false
		}
	}
	return t, normal, 0 <= t && t <= leave
}
