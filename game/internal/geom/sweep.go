package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Impact is where a moving shape first touches another.
type Impact struct {
	// Normal is a unit vector that points away from the other shape.
	Normal mgl32.Vec2
	// Touch is the distance at which they touch, and Penetrate that at which they
	// would overlap by the slack. Penetrate decides what is met first: the side of
	// a floor's next tile is touched as soon as the floor is, but penetrated later.
	Touch, Penetrate float32
}

// Sweep returns where s, going along a unit vector without end, meets other.
// They must not overlap by the slack already.
func (s *Shape) Sweep(other *Shape, along mgl32.Vec2, slack float32) (impact Impact, met bool) {
	switch {
	case s.IsCircle():
		impact, met = other.sweptByCircle(s.Center, s.Radius, along, slack)
	case other.IsCircle():
		impact, met = s.sweptByCircle(other.Center, other.Radius, along.Mul(-1), slack)
		impact.Normal = impact.Normal.Mul(-1)
	default:
		impact, met = s.sweepPolygon(other, along, slack)
	}
	return impact, met && impact.Normal.Dot(along) < -Parallel
}

// sweepPolygon finds the distance from which the shapes overlap on every separating axis.
func (s *Shape) sweepPolygon(other *Shape, along mgl32.Vec2, slack float32) (impact Impact, met bool) {
	impact.Penetrate = mgl32.InfNeg
	leave := mgl32.InfPos
	for _, owner := range [2]*Shape{other, s} {
		for i := range owner.count {
			axis := owner.normal(i)
			if axis == (mgl32.Vec2{}) {
				continue
			}
			speed := -along.Dot(axis)
			if speed < 0 {
				axis = axis.Mul(-1)
				speed = -speed
			}
			low, high := s.Project(axis)
			otherLow, otherHigh := other.Project(axis)
			ahead := low - otherHigh
			behind := high - otherLow
			if speed <= Parallel {
				if ahead+slack >= 0 || behind-slack <= 0 {
					return impact, false
				}
				continue
			}
			if penetrate := (ahead + slack) / speed; penetrate > impact.Penetrate {
				impact.Penetrate = penetrate
				impact.Normal = axis
			}
			impact.Touch = max(impact.Touch, ahead/speed)
			leave = min(leave, (behind-slack)/speed)
		}
	}
	return impact, 0 <= impact.Penetrate && impact.Penetrate <= leave
}

// sweptByCircle returns where a moving circle meets s: on an edge, or else at the first corner.
func (s *Shape) sweptByCircle(center mgl32.Vec2, radius float32, along mgl32.Vec2, slack float32) (impact Impact, met bool) {
	impact.Penetrate = mgl32.InfPos
	tryPoint := func(point mgl32.Vec2, reach float32) {
		toPoint := point.Sub(center)
		nearest := toPoint.Dot(along)
		aside := toPoint.Sub(along.Mul(nearest)).LenSqr()
		// within returns the distance at which the centre comes within r of the point, or NaN if it never does.
		within := func(r float32) float32 { return nearest - float32(math.Sqrt(float64(r*r-aside))) }
		if penetrate := within(max(reach-slack, 0)); 0 <= penetrate && penetrate < impact.Penetrate {
			impact = Impact{Unit(along.Mul(penetrate).Sub(toPoint)), max(within(reach), 0), penetrate}
		}
	}
	if s.IsCircle() {
		tryPoint(s.Center, s.Radius+radius)
	}
	for i, corner := range s.corners[:s.count] {
		normal := s.normal(i)
		if speed := -along.Dot(normal); speed > 0 {
			edge := s.corners[(i+1)%s.count].Sub(corner)
			from := center.Sub(corner)
			gap := from.Dot(normal) - radius
			penetrate := (gap + slack) / speed
			if at := from.Add(along.Mul(penetrate)).Dot(edge); 0 <= penetrate && 0 <= at && at <= edge.LenSqr() {
				return Impact{normal, max(gap/speed, 0), penetrate}, true
			}
		}
		tryPoint(corner, radius)
	}
	return impact, impact.Penetrate < mgl32.InfPos
}

// Contact returns the middle and the width of the stretch in which s, once it
// has moved by an offset, lies against the side of other that has that normal.
func (s *Shape) Contact(other *Shape, offset, normal mgl32.Vec2, slack float32) (middle mgl32.Vec2, width float32) {
	across := mgl32.Vec2{-normal[1], normal[0]}
	_, low, high := s.side(normal.Mul(-1), across, slack)
	level, otherLow, otherHigh := other.side(normal, across, slack)
	low = max(low+offset.Dot(across), otherLow)
	high = min(high+offset.Dot(across), otherHigh)
	return normal.Mul(level).Add(across.Mul((low + high) / 2)), high - low
}

// side returns how far the shape reaches along out, and the interval along
// across in which it comes within the slack of that.
func (s *Shape) side(out, across mgl32.Vec2, slack float32) (level, low, high float32) {
	_, level = s.Project(out)
	if s.IsCircle() {
		return level, s.Center.Dot(across), s.Center.Dot(across)
	}
	low = mgl32.InfPos
	high = mgl32.InfNeg
	for _, corner := range s.corners[:s.count] {
		if corner.Dot(out) >= level-slack {
			low = min(low, corner.Dot(across))
			high = max(high, corner.Dot(across))
		}
	}
	return level, low, high
}
