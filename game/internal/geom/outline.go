package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Outline is a map's polyline, or an area that no one [Shape] can stand for. It
// collides as its edges, so it has no inner seams, and nothing is kept that a
// change to the map could outdate.
type Outline struct {
	Points []mgl32.Vec2 // in the world; an area's last is its first again
	Filled bool
}

// Edge goes from one of an outline's points to the next.
type Edge struct {
	Outline Outline
	Index   int // of its first point, or Interior
}

// Interior is the Index of the [Edge] that stands for the inside of an area.
const Interior = -1

// AppendOutline appends the points of an object, in its own coordinates.
func AppendOutline(out []mgl32.Vec2, o *tilemap.Object) []mgl32.Vec2 {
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

// appendRounded appends a polygon for an ellipse or a capsule. It strays from
// the curve by about 1/800 of the longer radius at most.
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

// Contains reports whether the area is filled at the point that lies a margin
// from p along a unit vector. It counts the edges beyond that point, so an area
// that crosses itself is filled by the even-odd rule.
func (o Outline) Contains(p, along mgl32.Vec2, margin float32) (inside bool) {
	if !o.Filled {
		return false
	}
	from := o.Points[0].Sub(p)
	fromSide := cross(along, from)
	for _, point := range o.Points[1:] {
		to := mgl32.Vec2{point[0] - p[0], point[1] - p[1]}
		toSide := cross(along, to)
		if (fromSide > 0) != (toSide > 0) && from.Add(to.Sub(from).Mul(fromSide/(fromSide-toSide))).Dot(along) > margin {
			inside = !inside
		}
		from = to
		fromSide = toSide
	}
	return inside
}

// Nearest returns the point of the outline that is nearest to p, and a normal of its edge.
func (o Outline) Nearest(p mgl32.Vec2) (point, normal mgl32.Vec2) {
	least := mgl32.InfPos
	for i, to := range o.Points[1:] {
		edge := to.Sub(o.Points[i])
		at := o.Points[i].Add(edge.Mul(mgl32.Clamp(p.Sub(o.Points[i]).Dot(edge)/edge.LenSqr(), 0, 1)))
		if distance := at.Sub(p).LenSqr(); distance < least { // an edge of no length gives NaN, and is skipped
			point = at
			normal = mgl32.Vec2{edge[1], -edge[0]}
			least = distance
		}
	}
	return point, Unit(normal)
}

// Exit returns the move that takes a shape whose middle is in the area past the nearest edge.
func (o Outline) Exit(s *Shape) Exit {
	point, out := o.Nearest(s.Center)
	if toEdge := point.Sub(s.Center); toEdge.Len() > s.Slack() {
		out = Unit(toEdge)
	} else if o.Contains(point, out, s.Slack()) {
		out = out.Mul(-1)
	}
	low, _ := s.Project(out)
	return Exit{out, point.Dot(out) - low}
}

// Shape returns the edge as a line. It must not be the [Interior].
func (e *Edge) Shape() Shape { return Polygon(sprite.Identity(), e.Outline.Points[e.Index:e.Index+2]) }

// faces reports whether there is open space on the side of the edge that has that normal, near p.
func (e *Edge) faces(normal, p mgl32.Vec2) bool {
	const clearOfEnds = 1.0 / 64
	line := e.Shape()
	span := line.corners[1].Sub(line.corners[0])
	part := mgl32.Clamp(p.Sub(line.corners[0]).Dot(span)/span.LenSqr(), clearOfEnds, 1-clearOfEnds)
	return !e.Outline.Contains(line.corners[0].Add(span.Mul(part)), normal, line.rounding())
}

// IsTop reports whether the edge, whose [Edge.Shape] is line, can be the top of a one-way platform.
func (e *Edge) IsTop(line *Shape) bool {
	normal := line.normal(0)
	if normal[1] > 0 {
		normal = normal.Mul(-1)
	}
	return !e.Outline.Filled || FacesUp(normal) && e.faces(normal, line.Center)
}

// ThroughNeighbour reports whether a shape that has moved by an offset, and meets
// an end of the edge at that normal, already overlaps the next edge at that end.
// It is then passing through a one-way platform, and must not catch on the joint.
func (e *Edge) ThroughNeighbour(s *Shape, offset, normal mgl32.Vec2) bool {
	const level = 1e-3 // a sine
	points := e.Outline.Points
	rise := Unit(points[e.Index+1].Sub(points[e.Index])).Dot(normal)
	if mgl32.Abs(rise) < level {
		return false
	}
	end := e.Index + 1
	onwards := 1
	if rise < 0 {
		end = e.Index
		onwards = -1
	}
	last := len(points) - 1
	for i := 1; i <= last; i++ {
		next := end + i*onwards
		if points[0] == points[last] {
			next = (next + last) % last
		} else if next < 0 || next > last {
			break
		}
		if points[next] != points[end] {
			neighbour := Polygon(sprite.Translate(offset.Mul(-1)), []mgl32.Vec2{points[end], points[next]})
			_, depth := s.Overlap(&neighbour)
			return depth > s.Slack()
		}
	}
	return false
}

// Cast is [Shape.Cast] for an edge. Neighbours compute the same side for the
// point that they share, so no ray slips between them.
func (e *Edge) Cast(start, ray mgl32.Vec2) (t float32, normal mgl32.Vec2, hit bool) {
	if e.Index == Interior {
		return 0, normal, false
	}
	from := e.Outline.Points[e.Index]
	to := e.Outline.Points[e.Index+1]
	fromSide := cross(ray, from.Sub(start))
	toSide := cross(ray, to.Sub(start))
	if min(fromSide, toSide) > 0 || max(fromSide, toSide) < 0 || fromSide == toSide {
		return 0, normal, false
	}
	normal = Unit(mgl32.Vec2{to[1] - from[1], from[0] - to[0]})
	if normal.Dot(ray) > 0 {
		normal = normal.Mul(-1)
	}
	t = from.Sub(start).Dot(normal) / ray.Dot(normal)
	return t, normal, 0 <= t && t <= 1 && e.faces(normal, start.Add(ray.Mul(t)))
}
