package game

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Slide moves the collider's actor by as much of way as the solids that it sees
// allow, gliding along them, and returns those that it ran into, in order. It
// first steps out of any that it is in, if no other is in the way, and never
// jumps over one, however thin.
// The slice is good until the next call. A collider that is on no actor stays.
func (c *Collider) Slide(way mgl32.Vec2) []Hit {
	if c.actor != nil && !c.attached && c.actor.status != Dead {
		c.actor.fail(errors.New("a collider that has been removed cannot slide"))
	}
	if c.hits = c.hits[:0]; !c.present() {
		return nil
	}
	c.actor.world.refreshBetweenSteps()
	c.stepOut()
	c.slide(way, passage{}, glide)
	c.actor.refreshColliders()
	return c.hits
}

// A passage changes what is in the way of one move.
type passage struct {
	skips func(f *found) bool // may be nil
	kerb  kerb                // makes the sides of low one-way platforms count
}

// slide goes along way, and where it meets a surface asks deflect what becomes
// of it. It reports whether it ended in a corner that lets it go no further.
func (c *Collider) slide(way mgl32.Vec2, p passage, deflect func(way, normal mgl32.Vec2) mgl32.Vec2) (cornered bool) {
	const mostTurns = 32
	next, inPlace, last := way, 0, c.actor.Pos
	for range mostTurns {
		gone, hit := c.advance(next, p)
		if hit.Collider == nil {
			break
		}
		c.note(hit)
		if inPlace++; c.actor.Pos.Sub(last).Len() > c.shapeSlack() {
			inPlace = 1
		} else if inPlace == 3 {
			return true
		}
		// Deflecting what has been deflected would lead back out of a corner, and tremble there.
		way, last = way.Mul(1-gone), c.actor.Pos
		if next = deflect(way, hit.Normal); next.Len() <= parallel*way.Len() {
			break
		}
	}
	return false
}

func (c *Collider) shapeSlack() float32 { return new(c.currentShape()).slack() }

// note keeps one hit for each surface.
func (c *Collider) note(hit Hit) {
	if !slices.ContainsFunc(c.hits, func(h Hit) bool { return h.Collider == hit.Collider && h.Normal == hit.Normal && h.Part == hit.Part }) {
		c.hits = append(c.hits, hit)
	}
}

// forget takes back the last hit, if it has that normal, as a game would take a step for a wall.
func (c *Collider) forget(normal mgl32.Vec2) {
	if last := len(c.hits) - 1; c.hits[last].Normal == normal {
		c.hits = c.hits[:last]
	}
}

// advance moves the actor straight on until it touches a solid, and returns the
// part of way that it has gone. The hit is zero if nothing was in the way.
func (c *Collider) advance(way mgl32.Vec2, p passage) (gone float32, hit Hit) {
	a, length := c.actor, way.Len()
	if !(length > 0 && length < mgl32.InfPos) {
		return 0, hit
	}
	own, along := c.currentShape(), mgl32.Vec2{way[0] / length, way[1] / length}
	slack := own.slack()
	together := slack / 4
	if own.count == 0 {
		together = 0 // or the corner of a tile might count before the face of the next
	}
	first, widest := meeting{touch: length, bite: mgl32.InfPos}, mgl32.InfNeg
	for from, to := range stretches(length) {
		if from > first.touch {
			break
		}
		near := a.world.space.gather(union(moved(own.bounds, along.Mul(from)), moved(own.bounds, along.Mul(to))).Inset(-slack), c.Sees)
		for i := range near {
			f := &near[i]
			if !f.blocks(a) || f.isFilling() || p.skips != nil && p.skips(f) {
				continue
			}
			m, met := f.meet(&own, along, slack)
			if !met || m.touch > length || m.bite > first.bite+together {
				continue
			}
			// Of two that are met together, as at a seam, the one that it lies more against counts.
			offset := along.Mul(m.touch)
			pos, width := own.contact(&f.shape, offset, m.normal, slack)
			if f.oneWay() && !f.holdsUp(&own, offset, m.normal) {
				if fromAbove(m.normal) || !p.kerb.reaches(&own, pos.Sub(offset)) {
					continue
				}
			}
			if m.bite < first.bite-together || width > widest {
				a.world.space.lastMet = f.shape
				first, widest, hit = m, width, f.hit(pos, m.normal)
			}
		}
	}
	if hit.Collider == nil {
		a.Pos = a.Pos.Add(way)
		return 1, hit
	}
	a.Pos = a.Pos.Add(along.Mul(first.touch))
	return first.touch / length, hit
}

func (f *found) isFilling() bool { return f.edge != nil && f.edge.index == filling }

// holdsUp reports whether a one-way solid stops a shape that has moved by an offset, and meets it at that normal.
func (f *found) holdsUp(own *shape, offset, normal mgl32.Vec2) bool {
	return fromAbove(normal) && (f.edge == nil || !f.edge.hides(own, offset, normal))
}

func (f *found) oneWay() bool { return f.collider.OneWay || f.part != nil && f.part.OneWay }

func (f *found) blocks(a *Actor) bool {
	return (f.collider.Solid || f.collider.OneWay) && f.collider.actor != a
}

// meet is shape.sweep for a solid that may hold the shape already.
func (f *found) meet(own *shape, along mgl32.Vec2, slack float32) (m meeting, met bool) {
	if out, depth := own.overlap(&f.shape); depth > 0.75*slack {
		return meeting{normal: out}, out.Dot(along) < -parallel && (!f.oneWay() || depth <= slack)
	}
	return own.sweep(&f.shape, along, slack)
}

// fromAbove reports whether a surface is within 60° of level, and faces up the screen.
func fromAbove(normal mgl32.Vec2) bool { return normal[1] < -0.499 }

// glide returns v without the part that goes against a surface's normal.
func glide(v, normal mgl32.Vec2) mgl32.Vec2 { return v.Sub(normal.Mul(min(v.Dot(normal), 0))) }

func moved(r sprite.Rect, by mgl32.Vec2) sprite.Rect {
	return sprite.Rect{Min: r.Min.Add(by), Max: r.Max.Add(by)}
}
