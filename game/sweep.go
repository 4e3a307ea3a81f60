package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// parallel is the sine of the angle below which a way counts as running along a surface.
const parallel = 1e-5

// A meeting is where a shape that travels first touches another.
type meeting struct {
	normal mgl32.Vec2
	// touch is the distance at which they touch, and bite that at which they
	// would overlap by the slack. Bites decide what is met first: the side of the
	// next tile of a floor is touched as soon as the floor is, but never bitten first.
	touch, bite float32
}

// slack is the overlap that is too shallow to count: a sliver of the shape, but
// well above what float32 resolves where it lies.
func (s *shape) slack() float32 {
	size := s.bounds.Size()
	return max(min(size[0], size[1])/512, s.rounding())
}

func (s *shape) rounding() float32 {
	b := &s.bounds
	return max(max(-b.Min[0], -b.Min[1], b.Max[0], b.Max[1])/(1<<19), 1e-12)
}

// sweep returns where s, going along a unit vector without end, meets other.
// They must not overlap by the slack already.
func (s *shape) sweep(other *shape, along mgl32.Vec2, slack float32) (m meeting, met bool) {
	switch {
	case s.count == 0:
		m, met = other.sweptByCircle(s.center, s.radius, along, slack)
	case other.count == 0:
		m, met = s.sweptByCircle(other.center, other.radius, along.Mul(-1), slack)
		m.normal = m.normal.Mul(-1)
	default:
		m, met = s.sweepPolygon(other, along, slack)
	}
	return m, met && m.normal.Dot(along) < -parallel
}

func (s *shape) sweepPolygon(other *shape, along mgl32.Vec2, slack float32) (m meeting, met bool) {
	m.bite = mgl32.InfNeg
	leave := mgl32.InfPos
	for _, owner := range [2]*shape{other, s} {
		for i := range owner.count {
			axis := owner.normal(i)
			if axis == (mgl32.Vec2{}) {
				continue
			}
			speed := -along.Dot(axis)
			if speed < 0 {
				axis, speed = axis.Mul(-1), -speed
			}
			low, high := s.project(axis)
			otherLow, otherHigh := other.project(axis)
			ahead, behind := low-otherHigh, high-otherLow
			if speed <= parallel {
				if ahead+slack >= 0 || behind-slack <= 0 {
					return m, false
				}
				continue
			}
			if bite := (ahead + slack) / speed; bite > m.bite {
				m.bite, m.normal = bite, axis
			}
			m.touch, leave = max(m.touch, ahead/speed), min(leave, (behind-slack)/speed)
		}
	}
	return m, 0 <= m.bite && m.bite <= leave
}

func (s *shape) sweptByCircle(center mgl32.Vec2, radius float32, along mgl32.Vec2, slack float32) (m meeting, met bool) {
	m.bite = mgl32.InfPos
	round := func(point mgl32.Vec2, reach float32) {
		toPoint := point.Sub(center)
		nearest := toPoint.Dot(along)
		aside := toPoint.Sub(along.Mul(nearest)).LenSqr()
		within := func(r float32) float32 { return nearest - float32(math.Sqrt(float64(r*r-aside))) } // NaN if never
		if bite := within(max(reach-slack, 0)); 0 <= bite && bite < m.bite {
			m = meeting{unit(along.Mul(bite).Sub(toPoint)), max(within(reach), 0), bite}
		}
	}
	if s.count == 0 {
		round(s.center, s.radius+radius)
	}
	for i, corner := range s.corners[:s.count] {
		normal, edge, from := s.normal(i), s.corners[(i+1)%s.count].Sub(corner), center.Sub(corner)
		if speed, gap := -along.Dot(normal), from.Dot(normal)-radius; speed > 0 {
			bite := (gap + slack) / speed
			if at := from.Add(along.Mul(bite)).Dot(edge); 0 <= bite && 0 <= at && at <= edge.LenSqr() {
				return meeting{normal, max(gap/speed, 0), bite}, true
			}
		}
		round(corner, radius)
	}
	return m, m.bite < mgl32.InfPos
}

// contact returns the middle and the width of the stretch in which s, once it
// has moved by an offset, lies against the side of other that has that normal.
func (s *shape) contact(other *shape, offset, normal mgl32.Vec2, slack float32) (middle mgl32.Vec2, width float32) {
	across := mgl32.Vec2{-normal[1], normal[0]}
	_, low, high := s.side(normal.Mul(-1), across, slack)
	level, otherLow, otherHigh := other.side(normal, across, slack)
	low, high = max(low+offset.Dot(across), otherLow), min(high+offset.Dot(across), otherHigh)
	return normal.Mul(level).Add(across.Mul((low + high) / 2)), high - low
}

// side returns how far out the shape reaches, and from where to where across it does.
func (s *shape) side(out, across mgl32.Vec2, slack float32) (level, low, high float32) {
	_, level = s.project(out)
	if s.count == 0 {
		return level, s.center.Dot(across), s.center.Dot(across)
	}
	low, high = mgl32.InfPos, mgl32.InfNeg
	for _, corner := range s.corners[:s.count] {
		if corner.Dot(out) >= level-slack {
			low, high = min(low, corner.Dot(across)), max(high, corner.Dot(across))
		}
	}
	return level, low, high
}
