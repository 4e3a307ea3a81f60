package game

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// An exit is a way out of a solid: depth along a unit vector.
type exit struct {
	out   mgl32.Vec2
	depth float32
}

// stepOut takes the actor out of the solids that it is in, and up onto one-way
// platforms that have risen through its feet. It enters no other solid on the
// way, and reports whether it has had to stay in one.
func (c *Collider) stepOut() (crushed bool) {
	const mostPushes = 8
	c.slides = true
	for pushes := 0; ; pushes++ {
		own := c.currentShape()
		f, shortest := c.deepestIn(&own)
		if f == nil {
			return false
		}
		start, solid := c.actor.Pos, !f.oneWay()
		if pushes == mostPushes || !c.leave(&own, f, shortest) {
			const squeeze = 4 // slacks, which rounding leaves in a tight corner
			return solid && shortest.depth-c.actor.Pos.Sub(start).Dot(shortest.out) > squeeze*own.slack()
		}
	}
}

// deepestIn returns the solid to leave first. Any other would push the shape along the seams between tiles.
func (c *Collider) deepestIn(own *shape) (deepest *found, shortest exit) {
	slack := own.slack()
	shortest.depth = slack / 2
	near := c.actor.world.space.gather(own.bounds, c.Sees)
	for i := range near {
		f := &near[i]
		if !f.blocks(c.actor) {
			continue
		}
		if f.isFilling() {
			if !f.oneWay() {
				return f, f.edge.exit(own)
			}
			continue
		}
		out, depth := own.overlap(&f.shape)
		risen := max(f.collider.actor.stride().Dot(out), 0)
		if depth > shortest.depth && (!f.oneWay() || !c.dropped && depth <= slack+risen && f.holdsUp(own, out.Mul(depth), out)) {
			deepest, shortest = f, exit{out, depth}
		}
	}
	return deepest, shortest
}

// exit returns how a shape whose middle is in an area gets past the nearest edge.
func (o outline) exit(own *shape) exit {
	point, out := o.nearest(own.center)
	if way := point.Sub(own.center); way.Len() > own.slack() {
		out = unit(way)
	} else if o.holds(point, out, own.slack()) {
		out = out.Mul(-1)
	}
	low, _ := own.project(out)
	return exit{out, point.Dot(out) - low}
}

// leave takes the shortest way out of f or, if that is only a seam with the next solid, another.
func (c *Collider) leave(own *shape, f *found, shortest exit) (left bool) {
	a, slack, start := c.actor, own.slack(), c.actor.Pos
	// The next query overwrites f.
	solid, buried, hit := f.shape, f.isFilling(), f.hit(mgl32.Vec2{}, shortest.out)
	if hit.Pos, _ = own.contact(&solid, shortest.out.Mul(shortest.depth), shortest.out, slack); buried {
		hit.Pos, _ = f.edge.nearest(own.center)
	}
	if shortest.depth > slack || hit.Collider.actor.stride() != (mgl32.Vec2{}) { // or it has only grazed a corner
		c.note(hit)
	}
	joins := func(other *shape) bool {
		gap := usualStep * own.extent(shortest.out)
		_, depth := solid.overlapWithin(other, gap)
		return depth > -gap
	}
	take := func(e exit) (blocker Hit) {
		return c.push(e, passage{skips: func(other *found) bool {
			if other.collider != hit.Collider {
				return false
			}
			_, depth := own.overlap(&other.shape)
			return other.shape == solid || buried && *other.part == hit.Part || depth > slack && (buried || fromAbove(e.out) && joins(&other.shape))
		}})
	}
	blocker := take(shortest)
	if blocker.Collider == nil {
		return true
	}
	stuck := a.Pos
	moving := blocker.Collider.actor.stride() != hit.Collider.actor.stride()
	if !buried && !moving && shortest.depth > slack && joins(&a.world.space.lastMet) {
		var room [2 * (maxCorners + 4)]exit
		for _, e := range own.appendExits(room[:0], &solid) {
			// It neither turns back through the solid nor goes far, except up out of a map's ground.
			if e.out.Dot(shortest.out) > -0.5 && (e.depth < own.extent(e.out) || hit.Part.Layer != nil && solid.count > 2 && fromAbove(e.out)) {
				if a.Pos = start; take(e).Collider == nil {
					return true
				}
			}
		}
	}
	a.Pos = stuck
	c.note(blocker)
	return false
}

// push moves the actor by an exit, along a solid that is slanted to it if need be. It returns any that stops it.
func (c *Collider) push(e exit, p passage) (blocker Hit) {
	const pinch = 0.25 // the sine of the narrowest wedge that it is squeezed out of
	gone, blocker := c.advance(e.out.Mul(e.depth), p)
	if blocker.Collider == nil {
		return blocker
	}
	if aside := glide(e.out, blocker.Normal); aside.Len() > pinch {
		c.note(blocker)
		if went, next := c.advance(aside.Mul((1-gone)*e.depth/aside.LenSqr()), p); went*(1-gone)*e.depth > c.shapeSlack() || next.Collider == nil {
			return Hit{}
		}
	}
	return blocker
}

// appendExits appends the ways out of other, square to an edge of either shape, shortest first.
func (s *shape) appendExits(exits []exit, other *shape) []exit {
	for _, owner := range [2]*shape{other, s} {
		for i := range owner.count {
			if axis := owner.normal(i); axis != (mgl32.Vec2{}) {
				low, high := s.project(axis)
				otherLow, otherHigh := other.project(axis)
				exits = append(exits, exit{axis, otherHigh - low}, exit{axis.Mul(-1), high - otherLow})
			}
		}
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.depth, b.depth) })
	return slices.Compact(exits)
}
