package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// An outline is a map's polyline, or an area that no one shape can stand for. It
// collides as its edges, so it has no inner seams, and nothing is kept that a
// change to the map could outdate.
type outline struct {
	points []mgl32.Vec2 // in the world; an area's last is its first again
	filled bool
}

// An edge goes from one of an outline's points to the next.
type edge struct {
	outline
	index int // or filling
}

// filling stands for the inside of an area.
const filling = -1

// appendOutline appends the points of an object, in its own coordinates.
func appendOutline(out []mgl32.Vec2, o *tilemap.Object) []mgl32.Vec2 {
	first := len(out)
	if o.Shape == tilemap.Ellipse || o.Shape == tilemap.Capsule {
		out = appendRounded(out, o)
	} else {
		out = append(out, o.Points...)
	}
	if o.Shape != tilemap.Polyline {
		out = append(out, out[first])
	}
	return out
}

// appendRounded strays from the curve by about 1/800 of its longer radius at most.
func appendRounded(out []mgl32.Vec2, o *tilemap.Object) []mgl32.Vec2 {
	const edgesInQuarter = 16
	middle := mgl32.Vec2{(0.5 - o.Pivot[0]) * o.Size[0], (0.5 - o.Pivot[1]) * o.Size[1]}
	half := mgl32.Vec2{mgl32.Abs(o.Size[0]), mgl32.Abs(o.Size[1])}.Mul(0.5)
	radii := half
	if o.Shape == tilemap.Capsule {
		radii = mgl32.Vec2{1, 1}.Mul(min(half[0], half[1]))
	}
	var sines [edgesInQuarter + 1]float32
	for i := range sines {
		sines[i] = float32(math.Sin(float64(i) * math.Pi / 2 / edgesInQuarter))
	}
	for _, sign := range [4]mgl32.Vec2{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for i := range sines {
			x, y := sines[edgesInQuarter-i], sines[i]
			if sign[0] != sign[1] {
				x, y = y, x
			}
			out = append(out, middle.Add(mgl32.Vec2{sign[0] * (half[0] - radii[0]*(1-x)), sign[1] * (half[1] - radii[1]*(1-y))}))
		}
	}
	return out
}

func cross(a, b mgl32.Vec2) float32 { return float32(a[0]*b[1]) - float32(a[1]*b[0]) }

// holds reports whether an area is filled at a margin from p along a unit vector.
// One that crosses itself is filled where an odd number of edges lie around.
func (o outline) holds(p, along mgl32.Vec2, margin float32) (inside bool) {
	if !o.filled {
		return false
	}
	from := o.points[0].Sub(p)
	was := cross(along, from)
	for _, point := range o.points[1:] {
		to := mgl32.Vec2{point[0] - p[0], point[1] - p[1]}
		side := cross(along, to)
		if (was > 0) != (side > 0) && from.Add(to.Sub(from).Mul(was/(was-side))).Dot(along) > margin {
			inside = !inside
		}
		from, was = to, side
	}
	return inside
}

// nearest returns the point of the outline that is nearest to p, and a normal of its edge.
func (o outline) nearest(p mgl32.Vec2) (point, normal mgl32.Vec2) {
	least := mgl32.InfPos
	for i, to := range o.points[1:] {
		way := to.Sub(o.points[i])
		at := o.points[i].Add(way.Mul(mgl32.Clamp(p.Sub(o.points[i]).Dot(way)/way.LenSqr(), 0, 1)))
		if distance := at.Sub(p).LenSqr(); distance < least { // never so for an edge of no length
			point, normal, least = at, mgl32.Vec2{way[1], -way[0]}, distance
		}
	}
	return point, unit(normal)
}

func (e *edge) shape() shape { return polygon(sprite.Identity(), e.points[e.index:e.index+2]) }

// faces reports whether there is open space on the side of the edge that has that normal, near p.
func (e *edge) faces(normal, p mgl32.Vec2) bool {
	const clearOfEnds = 1.0 / 64
	s := e.shape()
	way := s.corners[1].Sub(s.corners[0])
	part := mgl32.Clamp(p.Sub(s.corners[0]).Dot(way)/way.LenSqr(), clearOfEnds, 1-clearOfEnds)
	return !e.holds(s.corners[0].Add(way.Mul(part)), normal, s.rounding())
}

// isTop reports whether the edge can be the top of a one-way platform.
func (e *edge) isTop(s *shape) bool {
	normal := s.normal(0)
	if normal[1] > 0 {
		normal = normal.Mul(-1)
	}
	return !e.filled || fromAbove(normal) && e.faces(normal, s.center)
}

// hides reports whether a shape that has moved by an offset, and meets an end of
// the edge at that normal, is already through the next edge there.
func (e *edge) hides(own *shape, offset, normal mgl32.Vec2) bool {
	const level = 1e-3 // a sine
	end, onwards, last := e.index+1, 1, len(e.points)-1
	if rise := unit(e.points[end].Sub(e.points[e.index])).Dot(normal); mgl32.Abs(rise) < level {
		return false
	} else if rise < 0 {
		end, onwards = e.index, -1
	}
	for i := 1; i <= last; i++ {
		next := end + i*onwards
		if e.points[0] == e.points[last] {
			next = (next + last) % last
		} else if next < 0 || next > last {
			break
		}
		if e.points[next] != e.points[end] {
			beyond := polygon(sprite.Translate(offset.Mul(-1)), []mgl32.Vec2{e.points[end], e.points[next]})
			_, depth := own.overlap(&beyond)
			return depth > own.slack()
		}
	}
	return false
}

// cast is shape.cast for an edge. Neighbours judge the point that they share
// alike, so no ray slips between them.
func (e *edge) cast(start, way mgl32.Vec2) (t float32, normal mgl32.Vec2, hit bool) {
	if e.index == filling {
		return 0, normal, false
	}
	from, to := e.points[e.index], e.points[e.index+1]
	if first, second := cross(way, from.Sub(start)), cross(way, to.Sub(start)); min(first, second) > 0 || max(first, second) < 0 || first == second {
		return 0, normal, false
	}
	if normal = unit(mgl32.Vec2{to[1] - from[1], from[0] - to[0]}); normal.Dot(way) > 0 {
		normal = normal.Mul(-1)
	}
	t = from.Sub(start).Dot(normal) / way.Dot(normal)
	return t, normal, 0 <= t && t <= 1 && e.faces(normal, start.Add(way.Mul(t)))
}
