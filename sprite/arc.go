package sprite

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Arc is a slice of a disc, of a ring, or of the whole plane.
type Arc struct {
	Center mgl32.Vec2
	// Start is the angle at which it begins, and Sweep how far it goes from there:
	// counter-clockwise, unless that is negative.
	Start, Sweep float32
	// Inner and Outer are the radii. An Outer of 0 sets no limit.
	Inner, Outer float32
}

const fullTurn = 2 * math.Pi

// span returns the arc counter-clockwise, starting within the first turn.
func (a Arc) span() (start, sweep float32) {
	sweep = min(abs(a.Sweep), fullTurn)
	start = a.Start
	if a.Sweep < 0 {
		start -= sweep
	}
	return wrapAngle(start), sweep
}

func wrapAngle(angle float32) float32 {
	return float32(float64(angle) - fullTurn*math.Floor(float64(angle)/fullTurn))
}

// Contains reports whether p is in the arc.
func (a Arc) Contains(p mgl32.Vec2) bool {
	way := p.Sub(a.Center)
	if radius := way.Len(); radius < a.Inner || a.Outer > 0 && radius > a.Outer {
		return false
	}
	start, sweep := a.span()
	return sweep == fullTurn || wrapAngle(AngleOf(way)-start) < sweep
}

// ClipArc is [List.Clip] for an arc. Its edges are smooth.
func (l *List) ClipArc(a Arc) {
	start, sweep := a.span()
	zoom := max(l.transform.Scale())
	if !(sweep > 0 && zoom > 0) || !finite(start+a.Inner+a.Outer) || a.Outer > 0 && a.Inner >= a.Outer {
		l.Clip(Rect{})
		return
	}
	s := &l.arcs
	if len(l.masks) == 0 || len(s.nodes) == 0 {
		s.reset()
	}
	// In pixels from the centre, an edge's alpha is its distance plus a half.
	placed := Place(a.Center, 0, mgl32.Vec2{1 / zoom, 1 / zoom})
	if a.Inner > 0 || a.Outer > 0 {
		s.root = newRing(s, a.Inner*zoom, a.Outer*zoom)
		l.addMask(*s, placed)
	}
	if sweep < fullTurn-angleSlack {
		s.root = sector{s, start, sweep}.between(0, fullTurn)
		l.addMask(*s, placed)
	}
}

// beyond returns the distance from the line at an angle, positive counter-clockwise of it.
func beyond(angle float32) linear {
	way := Heading(angle)
	return linear{perX: way[1], perY: -way[0]}
}

// A ring makes the stencil for two radii, as a polygon.
type ring struct {
	*stencil
	inner, outer float32
	step         float32 // the angle of one side
}

func newRing(s *stencil, inner, outer float32) nodeIndex {
	const mostError = 0.12 // pixels, outwards and inwards
	finest := fullTurn * math.Sqrt(float64(max(inner, outer))/(16*mostError))
	sides := 4 * int(within(float32(finest/4)+1, 2, 64))
	return ring{s, inner, outer, fullTurn / float32(sides)}.between(0, sides)
}

// between returns the node for the sides from one number up to another.
func (r ring) between(from, to int) nodeIndex {
	if middle := (from + to) / 2; middle > from {
		return r.split(beyond(r.step*float32(middle)), r.between(from, middle), r.between(middle, to))
	}
	bulge := r.step * r.step / 16 // half of the way from a chord to the circle, for a radius of 1
	way := Heading(r.step * (float32(from) + 0.5))
	radius := linear{perX: way[0], perY: way[1]}.times(1 + bulge)
	inside := solidCell
	if r.inner > 0 {
		inside = r.ramp(radius.plus(0.5-r.inner), 0, 1, clearCell, inside)
	}
	if r.outer > 0 {
		inside = r.ramp(radius.times(-1).plus(0.5+r.outer), 0, 1, clearCell, inside)
	}
	return inside
}

// A sector makes the stencil for two angles. It goes by quarters, so an end that
// lies along an axis is as sharp as the side of a box.
type sector struct {
	*stencil
	start, sweep float32
}

const angleSlack = 1e-4

func (s sector) between(from, to float32) nodeIndex {
	end := wrapAngle(s.start + s.sweep)
	starts := from+angleSlack < s.start && s.start < to-angleSlack
	ends := from+angleSlack < end && end < to-angleSlack
	middle := (from + to) / 2
	switch {
	case to-from > 2: // more than a quarter
	case starts && ends:
		middle = (s.start + end) / 2
	case starts:
		return s.ramp(beyond(s.start).plus(0.5), 0, 1, clearCell, solidCell)
	case ends:
		return s.ramp(beyond(end).times(-1).plus(0.5), 0, 1, clearCell, solidCell)
	case wrapAngle(middle-s.start) < s.sweep && s.sweep > 4*angleSlack:
		return solidCell
	default:
		return clearCell
	}
	return s.split(beyond(middle), s.between(from, middle), s.between(middle, to))
}
