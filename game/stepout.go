package game

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
)

// stepOut takes the actor out of the solids that it is in, and up onto one-way
// platforms that have risen through its feet, and adds them to hits. It enters
// no other solid on the way, and reports whether it has had to stay in one.
func (c *Collider) stepOut(hits *hitList) (crushed bool) {
	const mostPushes = 8
	const squeeze = 4 // the slacks of overlap that rounding can leave in a tight corner
	c.slides = true
	for pushes := 0; ; pushes++ {
		own := c.currentShape()
		deepest, shortest := c.deepestIn(&own)
		if deepest == nil {
			return false
		}
		start := c.actor.Pos
		solid := !deepest.oneWay()
		left := false
		if pushes < mostPushes {
			left = c.leave(&own, deepest, shortest, hits)
		}
		if !left {
			return solid && shortest.Depth-c.actor.Pos.Sub(start).Dot(shortest.Out) > squeeze*own.Slack()
		}
	}
}

// deepestIn returns the solid that the shape is deepest in, or nil, and the shortest
// exit from it. Leaving another first would push the shape along the seams between tiles.
func (c *Collider) deepestIn(own *geom.Shape) (deepest *candidate, shortest geom.Exit) {
	slack := own.Slack()
	shortest.Depth = slack / 2
	near := c.actor.world.space.query(own.Bounds, c.obstacles())
	for i := range near {
		other := &near[i]
		if !other.blocks(c.actor) {
			continue
		}
		if other.isInterior() {
			if !other.oneWay() {
				return other, other.edge.Outline.Exit(own)
			}
			continue
		}
		out, depth := own.Overlap(&other.shape)
		risen := max(other.collider.actor.displacement().Dot(out), 0)
		if depth > shortest.Depth && (!other.oneWay() || !c.dropped && depth <= slack+risen && other.supports(own, out.Mul(depth), out)) {
			deepest = other
			shortest = geom.Exit{Out: out, Depth: depth}
		}
	}
	return deepest, shortest
}

// leave takes the shortest exit from a solid or, if that only leads through a
// seam into the next solid, another. It reports whether the actor got out.
func (c *Collider) leave(own *geom.Shape, inside *candidate, shortest geom.Exit, hits *hitList) (left bool) {
	a := c.actor
	start := a.Pos
	slack := own.Slack()
	// Copy what is needed, as the next query overwrites the candidate.
	solid := inside.shape
	buried := inside.isInterior()
	pos, _ := own.Contact(&solid, shortest.Out.Mul(shortest.Depth), shortest.Out, slack)
	if buried {
		pos, _ = inside.edge.Outline.Nearest(own.Center)
	}
	hit := inside.hit(pos, shortest.Out)
	// Grazing the corner of a solid that stands still is no hit.
	if shortest.Depth > slack || hit.Collider.actor.displacement() != (mgl32.Vec2{}) {
		hits.add(hit)
	}

	adjoins := func(other *geom.Shape) bool { return solid.Near(other, usualStep*own.Extent(shortest.Out)) }
	// take tries an exit. It passes through the solid, and through those pieces of
	// the same map that the shape is in as well, if it is buried or they are one floor.
	take := func(e geom.Exit) (blocker Hit, obstacle geom.Shape) {
		skips := func(other *candidate) bool {
			if other.collider != hit.Collider {
				return false
			}
			if other.shape == solid || buried && *other.part == hit.Part {
				return true
			}
			_, depth := own.Overlap(&other.shape)
			return depth > slack && (buried || geom.FacesUp(e.Out) && adjoins(&other.shape))
		}
		return c.push(e, filter{skips: skips}, hits)
	}
	blocker, obstacle := take(shortest)
	if blocker.Collider == nil {
		return true
	}

	stuck := a.Pos
	moving := blocker.Collider.actor.displacement() != hit.Collider.actor.displacement()
	if !buried && !moving && shortest.Depth > slack && adjoins(&obstacle) {
		var buffer [2 * (geom.MaxCorners + 4)]geom.Exit
		for _, e := range own.AppendExits(buffer[:0], &solid) {
			// It neither turns back through the solid nor goes far, except up out of a map's ground.
			upFromGround := hit.Part.Layer != nil && solid.IsPolygon() && geom.FacesUp(e.Out)
			if e.Out.Dot(shortest.Out) > -0.5 && (e.Depth < own.Extent(e.Out) || upFromGround) {
				a.Pos = start
				next, _ := take(e)
				if next.Collider == nil {
					return true
				}
			}
		}
	}
	a.Pos = stuck
	hits.add(blocker)
	return false
}

// push moves the actor by an exit, sliding along a solid that is slanted to it if
// need be. If it is stopped, it returns the first solid that it met, and the shape
// of the last. Otherwise both are zero.
func (c *Collider) push(e geom.Exit, f filter, hits *hitList) (blocker Hit, obstacle geom.Shape) {
	const pinch = 0.25 // the sine of the narrowest wedge that it is squeezed out of
	gone, blocker, obstacle := c.advance(e.Out.Mul(e.Depth), f)
	if blocker.Collider == nil {
		return blocker, obstacle
	}
	if aside := geom.Slide(e.Out, blocker.Normal); aside.Len() > pinch {
		hits.add(blocker)
		slid, next, nextObstacle := c.advance(aside.Mul((1-gone)*e.Depth/aside.LenSqr()), f)
		if slid*(1-gone)*e.Depth > c.slack() || next.Collider == nil {
			return Hit{}, geom.Shape{}
		}
		obstacle = nextObstacle
	}
	return blocker, obstacle
}
