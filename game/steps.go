package game

import "github.com/go-gl/mathgl/mgl32"

// usualStep is the part of its height that a body steps over by default.
const usualStep = 1.0 / 16

// A kerb is the highest step from some ground. The zero kerb is none.
type kerb struct {
	up, ground mgl32.Vec2 // unit vectors
	height     float32
}

// reaches reports whether p is low enough, above either the feet or the slope that they are on.
func (k kerb) reaches(own *shape, p mgl32.Vec2) bool {
	return k.height > 0 && min(own.heightOf(p, k.up), own.heightOf(p, k.ground)) <= k.height+own.slack()
}

func (b *Body) stepHeight(up mgl32.Vec2) float32 {
	if b.StepHeight == 0 {
		return usualStep * new(b.sliding.currentShape()).extent(up)
	}
	return max(b.StepHeight, 0)
}

// stepUp puts the body on top of what it has just walked into, if that is low
// enough. It takes the level unit vector ahead, and the normal of the ground
// before the step, and returns that of the ground after it.
func (b *Body) stepUp(t terrain, ahead, ground mgl32.Vec2) (normal mgl32.Vec2, climbed bool) {
	c := b.sliding
	own, start := c.currentShape(), c.actor.Pos
	slack := own.slack()
	feet, _ := own.project(t.up)
	_, top := c.actor.world.space.lastMet.project(t.up)
	if uphill := t.follow(ahead, ground); t.rises(uphill) {
		ahead = uphill
	}
	// The top is set back if the step leans, or the body is round.
	farthest := own.radius + min(t.step/t.steepest, own.extent(t.right)) + 4*slack
	// The least lift may fit under a lintel that the greatest does not.
	for _, lift := range [2]float32{top - feet, t.step} {
		if lift <= 0 || lift > t.step {
			continue
		}
		c.actor.Pos = start
		risen, _ := c.advance(t.up.Mul(lift), passage{})
		raised := c.actor.Pos
		for forward := 4 * slack; forward < 2*farthest; forward *= 2 {
			c.actor.Pos = raised
			gone, _ := c.advance(ahead.Mul(forward), passage{})
			if gone*forward < 2*slack {
				break
			}
			_, under := c.advance(t.up.Mul(-risen*lift-gone*forward*ahead.Dot(t.up)-2*slack), passage{})
			// A circle can rest on a corner that is too high, or miss a one-way one.
			onStep := own.count > 0 || own.heightOf(under.Pos, ground) > slack && kerb{t.up, ground, t.step}.reaches(&own, under.Pos)
			if under.Collider != nil && t.isGround(under.Normal) && onStep {
				return under.Normal, true
			}
			if gone < 1 {
				break
			}
		}
	}
	c.actor.Pos = start
	return ground, false
}

// stepAside takes a box past a low ledge that it has just met in a wall that it
// glides along. A circle slips past by itself.
func (b *Body) stepAside(way, normal mgl32.Vec2) (passed bool) {
	const aslant = 0.1 // the sine of the angle at which it may be leaving the wall
	c, step := b.sliding, b.stepHeight(mgl32.Vec2{0, -1})
	if c.Radius > 0 {
		return false
	}
	ledge, start := c.actor.world.space.lastMet, c.actor.Pos
	for _, aside := range [2]mgl32.Vec2{{normal[1], -normal[0]}, {-normal[1], normal[0]}} {
		_, wall := c.advance(aside.Mul(step), passage{})
		if c.actor.Pos = start; wall.Collider != nil && way.Dot(wall.Normal) <= aslant*way.Len() {
			t := newTerrain(wall.Normal.Mul(-1), 0)
			t.step, c.actor.world.space.lastMet = step, ledge
			if !t.isGround(normal) {
				_, passed = b.stepUp(t, unit(t.level(normal.Mul(-1))), t.up)
				return passed
			}
		}
	}
	return false
}

// mount lifts the body onto a one-way platform that its feet are in by no more than a step.
func (b *Body) mount(t terrain) {
	c := b.sliding
	start := c.actor.Pos
	c.advance(t.up.Mul(t.step), passage{})
	if _, hit := c.advance(start.Sub(c.actor.Pos), passage{}); !hit.oneWay() || !t.isGround(hit.Normal) {
		c.actor.Pos = start
	}
}
