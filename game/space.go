package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// space holds a world's colliders and maps, and finds the shapes near a place.
type space struct {
	all    []*Collider // in order of adding, with nil for removed ones until the next refresh
	groups groups
	tiles  []*Tiles

	checked    int  // how many of all have been there since the last query; the rest may still be being set up
	sweeps     int  // refreshes that queries have made since the last step
	exhaustive bool // it looks at every collider, however many there are, as recordings of format 1 expect

	// These are buffers, so that queries do not allocate.
	near       []*Collider
	candidates []candidate
	now, was   []*Collider
}

// A placement is all that a collider's shape depends on.
type placement struct {
	transform    Transform
	radius       float32
	size, offset mgl32.Vec2
}

// A candidate is a shape whose bounds touch the area of a query.
type candidate struct {
	collider *Collider
	shape    geom.Shape
	part     *tilemap.Solid // nil unless the collider is a map's
	edge     *geom.Edge     // nil unless the shape is a piece of an outline
}

func (s *space) add(c *Collider) {
	c.rank = len(s.all)
	s.all = append(s.all, c)
	s.place(c)
}

func (s *space) remove(c *Collider) {
	s.groups.remove(c)
	s.all[c.rank] = nil
}

// place brings a collider's shape and grid entry up to date. It is called three
// times in a step, so it does nothing for a collider that has not changed.
func (s *space) place(c *Collider) {
	now := placement{c.actor.Transform, c.Radius, c.Size, c.Offset}
	if c.gridEntry.Listed() && now == c.placement {
		s.groups.regroup(c)
		return
	}
	c.placement = now
	c.shape = c.currentShape()
	s.groups.place(c)
}

// refresh closes the gaps that removed colliders have left, and places the others.
func (s *space) refresh() {
	s.all = slices.DeleteFunc(s.all, func(c *Collider) bool { return c == nil })
	for i, c := range s.all {
		c.rank = i
		s.place(c)
	}
	s.checked = len(s.all)
}

// small reports whether looking at every collider costs about as little as a query.
func (s *space) small() bool { return len(s.all) <= 128 || s.exhaustive }

// catchUp is for a query outside a step. Fields change unannounced, and only a refresh
// finds that out, so it makes as many of those as do not change what a step costs.
func (s *space) catchUp() {
	const mostSweeps = 2
	if s.sweeps < mostSweeps || s.small() {
		s.sweeps++
		s.refresh()
	}
	for _, c := range s.all[s.checked:] {
		if c != nil {
			s.place(c)
		}
	}
}

// query returns the shapes of the wanted kinds whose bounds touch area: colliders by
// id, and then the solids of maps. The slice is good until the next call.
func (s *space) query(area sprite.Rect, wanted kind) []candidate {
	if !geom.Touch(&area, &area) { // it is NaN or inside out
		return nil
	}
	for _, c := range s.all[s.checked:] {
		if c != nil {
			s.groups.regroup(c)
		}
	}
	s.checked = len(s.all)
	s.near = s.groups.appendTouching(s.near[:0], area, wanted, s.small())
	s.near = slices.DeleteFunc(s.near, func(c *Collider) bool { return !c.kind().suits(wanted) || !c.present() })
	slices.SortFunc(s.near, byID)
	s.candidates = s.candidates[:0]
	for _, c := range s.near {
		s.candidates = append(s.candidates, candidate{collider: c, shape: c.shape})
	}
	for _, t := range s.tiles {
		if t.Collider.present() {
			s.candidates = t.appendShapes(s.candidates, area, wanted.layers)
		}
	}
	return s.candidates
}

func (c *candidate) hit(pos, normal mgl32.Vec2) Hit {
	hit := Hit{Collider: c.collider, Pos: pos, Normal: normal}
	if c.part != nil {
		hit.Part = *c.part
	}
	return hit
}

// isInterior reports whether it stands for the inside of an outline, which holds the middle of the query's area.
func (c *candidate) isInterior() bool { return c.edge != nil && c.edge.Index == geom.Interior }

func (c *candidate) oneWay() bool { return c.collider.OneWay || c.part != nil && c.part.OneWay }

// blocks reports whether it can stop an actor that slides.
func (c *candidate) blocks(a *Actor) bool {
	return (c.collider.Solid || c.collider.OneWay) && c.collider.actor != a
}

// supports reports whether, as a one-way solid, it stops a shape that has moved by an offset and meets it at that normal.
func (c *candidate) supports(own *geom.Shape, offset, normal mgl32.Vec2) bool {
	return geom.FacesUp(normal) && (c.edge == nil || !c.edge.ThroughNeighbour(own, offset, normal))
}

func (c *candidate) cast(start, ray mgl32.Vec2) (t float32, normal mgl32.Vec2, hit bool) {
	if c.edge != nil {
		return c.edge.Cast(start, ray)
	}
	return c.shape.Cast(start, ray)
}

// sweep is geom.Shape.Sweep for a shape that may be in the candidate already. Such
// a shape is stopped at once if it goes deeper, unless it is passing through a one-way solid.
func (c *candidate) sweep(own *geom.Shape, along mgl32.Vec2, slack float32) (impact geom.Impact, met bool) {
	out, depth := own.Overlap(&c.shape)
	if depth > 0.75*slack {
		return geom.Impact{Normal: out}, out.Dot(along) < -geom.Parallel && (!c.oneWay() || depth <= slack)
	}
	return own.Sweep(&c.shape, along, slack)
}
