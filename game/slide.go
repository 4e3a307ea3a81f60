package game

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
)

// Slide moves the collider's actor by as much of way as the solids that it sees
// allow, sliding along them, and returns those that it ran into, in order. It
// first steps out of any that it is in, if no other is in the way, and never
// jumps over one, however thin.
// The slice is good until the next call. A collider that is on no actor stays.
func (c *Collider) Slide(way mgl32.Vec2) []Hit {
	if c.actor != nil && !c.attached && c.actor.status != Dead {
		c.actor.fail(errors.New("a collider that has been removed cannot slide"))
	}
	if !c.present() {
		return nil
	}
	c.hits = c.hits[:0]
	c.actor.world.refreshBetweenSteps()
	c.stepOut(&c.hits)
	c.slide(way, filter{}, &c.hits, slideAlong)
	c.actor.refreshColliders()
	return c.hits
}

// A hitList holds what a collider has run into, in order, with each surface once.
type hitList []Hit

func (l *hitList) add(hit Hit) {
	sameSurface := func(h Hit) bool { return h.Collider == hit.Collider && h.Normal == hit.Normal && h.Part == hit.Part }
	if !slices.ContainsFunc(*l, sameSurface) {
		*l = append(*l, hit)
	}
}

func (l *hitList) last() *Hit { return &(*l)[len(*l)-1] }

// dropLast removes the last hit, if it has that normal. It is for the side of a
// step that has been passed, which a game would otherwise take for a wall.
func (l *hitList) dropLast(normal mgl32.Vec2) {
	if l.last().Normal == normal {
		*l = (*l)[:len(*l)-1]
	}
}

// A filter changes which solids stop one move. The zero filter changes nothing.
type filter struct {
	skips func(*candidate) bool // may be nil
	step  geom.Step             // the sides of one-way platforms count where this reaches them
}

// A deflector returns what becomes of the rest of a displacement that meets an
// obstacle at a normal. The obstacle is a value because a pointer would escape to the heap.
type deflector func(rest, normal mgl32.Vec2, obstacle geom.Shape) mgl32.Vec2

// slideAlong is the deflector that treats all surfaces alike.
func slideAlong(rest, normal mgl32.Vec2, _ geom.Shape) mgl32.Vec2 { return geom.Slide(rest, normal) }

// slide moves the actor by a displacement, which deflect turns at each surface,
// and adds those to hits. It reports whether it ended stuck in a corner.
func (c *Collider) slide(displacement mgl32.Vec2, f filter, hits *hitList, deflect deflector) (cornered bool) {
	const mostTurns = 32
	next := displacement
	lastPos := c.actor.Pos
	hitsInPlace := 0
	for range mostTurns {
		gone, hit, obstacle := c.advance(next, f)
		if hit.Collider == nil {
			break
		}
		hits.add(hit)
		if c.actor.Pos.Sub(lastPos).Len() > c.slack() {
			hitsInPlace = 0
		}
		hitsInPlace++
		if hitsInPlace == 3 {
			return true
		}
		lastPos = c.actor.Pos
		// Deflect the rest of the original. Deflecting next again would lead back out of a corner, and jitter there.
		displacement = displacement.Mul(1 - gone)
		next = deflect(displacement, hit.Normal, obstacle)
		if next.Len() <= geom.Parallel*displacement.Len() {
			break
		}
	}
	return false
}

func (c *Collider) slack() float32 { return new(c.currentShape()).Slack() }

// advance moves the actor straight on until it touches a solid. It returns the
// fraction of the displacement that it has gone, the hit, and the shape that was
// hit. The last two are zero if nothing was in the way.
func (c *Collider) advance(displacement mgl32.Vec2, f filter) (gone float32, hit Hit, obstacle geom.Shape) {
	a := c.actor
	length := displacement.Len()
	if !(length > 0 && length < mgl32.InfPos) {
		return 0, hit, obstacle
	}
	along := mgl32.Vec2{displacement[0] / length, displacement[1] / length}
	own := c.currentShape()
	slack := own.Slack()
	// Impacts within this distance count as simultaneous.
	tie := slack / 4
	if own.IsCircle() {
		tie = 0 // or the corner of a tile might count before the face of the next
	}
	first := geom.Impact{Touch: length, Penetrate: mgl32.InfPos}
	widest := mgl32.InfNeg
	for from, to := range geom.Segments(length) {
		if from > first.Touch {
			break
		}
		swept := geom.Union(geom.Moved(own.Bounds, along.Mul(from)), geom.Moved(own.Bounds, along.Mul(to)))
		near := a.world.space.query(swept.Inset(-slack), c.obstacles())
		for i := range near {
			other := &near[i]
			if !other.blocks(a) || other.isInterior() || f.skips != nil && f.skips(other) {
				continue
			}
			impact, met := other.sweep(&own, along, slack)
			if !met || impact.Touch > length || impact.Penetrate > first.Penetrate+tie {
				continue
			}
			offset := along.Mul(impact.Touch)
			pos, width := own.Contact(&other.shape, offset, impact.Normal, slack)
			if other.oneWay() && !other.supports(&own, offset, impact.Normal) {
				if geom.FacesUp(impact.Normal) || !f.step.Reaches(&own, pos.Sub(offset)) {
					continue
				}
			}
			// Of two simultaneous impacts, as at a seam, the one with the wider contact counts.
			if impact.Penetrate < first.Penetrate-tie || width > widest {
				first = impact
				widest = width
				hit = other.hit(pos, impact.Normal)
				obstacle = other.shape
			}
		}
	}
	if hit.Collider == nil {
		a.Pos = a.Pos.Add(displacement)
		return 1, hit, obstacle
	}
	a.Pos = a.Pos.Add(along.Mul(first.Touch))
	return first.Touch / length, hit, obstacle
}
