package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// MaxCorners is the most corners that a [Shape] can have.
const MaxCorners = 8

// Shape is a circle or, if it has corners, a convex polygon or a line, in the world.
type Shape struct {
	Bounds  sprite.Rect
	Center  mgl32.Vec2
	Radius  float32 // 0 unless it is a circle
	count   int
	corners [MaxCorners]mgl32.Vec2
}

// Circle returns a round shape.
func Circle(center mgl32.Vec2, radius float32) Shape {
	return Shape{Bounds: sprite.Centered(center, mgl32.Vec2{2 * radius, 2 * radius}), Center: center, Radius: radius}
}

// Box returns the shape of a rectangle under a transform.
func Box(m sprite.Affine, r sprite.Rect) Shape {
	return Polygon(m, []mgl32.Vec2{r.Min, {r.Max[0], r.Min[1]}, r.Max, {r.Min[0], r.Max[1]}})
}

// Polygon returns the shape of from one to [MaxCorners] corners under a transform.
func Polygon(m sprite.Affine, corners []mgl32.Vec2) Shape {
	first := m.Apply(corners[0])
	s := Shape{count: len(corners), Bounds: sprite.Rect{Min: first, Max: first}}
	for i, corner := range corners {
		s.corners[i] = m.Apply(corner)
		s.Center = s.Center.Add(s.corners[i].Mul(1 / float32(len(corners))))
		s.Bounds = Union(s.Bounds, sprite.Rect{Min: s.corners[i], Max: s.corners[i]})
	}
	return s
}

// Convex reports whether corners make a convex polygon, which points in one line
// do not. Pass them before any transform, since rounding far from the origin
// would bend the edges.
func Convex(corners []mgl32.Vec2) bool {
	const straight = 1e-4 // a sine
	var left, right bool
	for i, from := range corners {
		edge := corners[(i+1)%len(corners)].Sub(from)
		for j, corner := range corners {
			x, y := corner[0]-from[0], corner[1]-from[1]
			if side := edge[0]*y - edge[1]*x; side*side > straight*straight*edge.LenSqr()*(x*x+y*y) {
				left = left || side < 0
				right = right || side > 0
			} else if j > i && corner == from && edge != (mgl32.Vec2{}) && corners[(j+1)%len(corners)] != from {
				return false // it goes round twice
			}
		}
	}
	return left != right
}

// IsCircle reports whether the shape has no corners.
func (s *Shape) IsCircle() bool { return s.count == 0 }

// IsPolygon reports whether the shape has three corners or more.
func (s *Shape) IsPolygon() bool { return s.count > 2 }

// normal returns the outward unit normal of the edge that starts at a corner,
// or zero if that has no length.
func (s *Shape) normal(corner int) mgl32.Vec2 {
	edge := s.corners[(corner+1)%s.count].Sub(s.corners[corner])
	normal := Unit(mgl32.Vec2{edge[1], -edge[0]})
	if s.IsPolygon() && normal.Dot(s.corners[corner].Sub(s.Center)) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

// Project returns the interval that the shape covers along a unit vector.
func (s *Shape) Project(axis mgl32.Vec2) (low, high float32) {
	middle := s.Center.Dot(axis)
	low = middle - s.Radius
	high = middle + s.Radius
	for _, corner := range s.corners[:s.count] {
		along := corner.Dot(axis)
		low = min(low, along)
		high = max(high, along)
	}
	return low, high
}

// Extent returns the shape's length along a unit vector.
func (s *Shape) Extent(axis mgl32.Vec2) float32 {
	low, high := s.Project(axis)
	return high - low
}

// HeightOf returns how far p is above the shape's lowest point.
func (s *Shape) HeightOf(p, up mgl32.Vec2) float32 {
	low, _ := s.Project(up)
	return p.Dot(up) - low
}

// Slack returns the overlap that is too shallow to count: a sliver of the shape,
// but well above what float32 resolves where it lies.
func (s *Shape) Slack() float32 {
	size := s.Bounds.Size()
	return max(min(size[0], size[1])/512, s.rounding())
}

// rounding returns a distance that is safely above float32's error at the shape's position.
func (s *Shape) rounding() float32 {
	b := &s.Bounds
	return max(max(-b.Min[0], -b.Min[1], b.Max[0], b.Max[1])/(1<<19), 1e-12)
}

// Cast returns the fraction t of ray at which a ray from start enters the shape.
// One that starts inside does not hit.
func (s *Shape) Cast(start, ray mgl32.Vec2) (t float32, normal mgl32.Vec2, hit bool) {
	if s.IsCircle() {
		// Measured from the ray's nearest point, as squaring a long distance loses the radius.
		toCenter := s.Center.Sub(start)
		nearest := toCenter.Dot(ray) / ray.LenSqr()
		half := s.Radius*s.Radius - toCenter.Sub(ray.Mul(nearest)).LenSqr()
		t = nearest - float32(math.Sqrt(float64(half/ray.LenSqr())))
		return t, Unit(ray.Mul(t).Sub(toCenter)), 0 <= t && t <= 1
	}
	t = -1
	leave := float32(1)
	for i := range s.count {
		n := s.normal(i)
		outside := start.Sub(s.corners[i]).Dot(n)
		speed := ray.Dot(n)
		switch {
		case speed < 0 && -outside/speed > t:
			t = -outside / speed
			normal = n
		case speed > 0:
			leave = min(leave, -outside/speed)
		case speed == 0 && outside > 0:
			return 0, normal, false
		}
	}
	return t, normal, 0 <= t && t <= leave
}
