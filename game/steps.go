package game

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
)

// usualStep is the part of its height that a body steps over by default.
const usualStep = 1.0 / 16

func (b *Body) stepHeight(up mgl32.Vec2) float32 {
	if b.StepHeight == 0 {
		return usualStep * new(b.sliding.currentShape()).Extent(up)
	}
	return max(b.StepHeight, 0)
}

// stepUp puts the body on top of an obstacle that it has walked into, if that is
// low enough. It takes the level unit vector ahead, and the normal of the ground
// before the step, and returns that of the ground after it.
func (b *Body) stepUp(t geom.Terrain, obstacle *geom.Shape, ahead, ground mgl32.Vec2) (normal mgl32.Vec2, climbed bool) {
	c := b.sliding
	start := c.actor.Pos
	own := c.currentShape()
	slack := own.Slack()
	step := geom.Step{Up: t.Up, Ground: ground, Height: t.StepHeight}
	feet, _ := own.Project(t.Up)
	_, top := obstacle.Project(t.Up)
	if uphill := t.Follow(ahead, ground); t.Rises(uphill) {
		ahead = uphill
	}
	// The top is set back if the step leans, or the body is round.
	farthest := own.Radius + min(t.StepHeight/t.Steepest, own.Extent(t.Right)) + 4*slack
	// Try the least lift first, as it may fit under a ceiling that the greatest does not.
	for _, lift := range [2]float32{top - feet, t.StepHeight} {
		if lift <= 0 || lift > t.StepHeight {
			continue
		}
		c.actor.Pos = start
		risen, _, _ := c.advance(t.Up.Mul(lift), filter{})
		raised := c.actor.Pos
		for forward := 4 * slack; forward < 2*farthest; forward *= 2 {
			c.actor.Pos = raised
			gone, _, _ := c.advance(ahead.Mul(forward), filter{})
			if gone*forward < 2*slack {
				break
			}
			_, under, _ := c.advance(t.Up.Mul(-risen*lift-gone*forward*ahead.Dot(t.Up)-2*slack), filter{})
			// A circle can rest on a corner that is too high, or miss a one-way one.
			onStep := !own.IsCircle() || own.HeightOf(under.Pos, ground) > slack && step.Reaches(&own, under.Pos)
			if under.Collider != nil && t.IsGround(under.Normal) && onStep {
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

// stepAside takes a box past a low ledge, met at that normal, in a wall that it
// slides along. It is stepUp with the wall for ground. A circle slips past by itself.
func (b *Body) stepAside(ledge *geom.Shape, displacement, normal mgl32.Vec2) (passed bool) {
	const aslant = 0.1 // the sine of the angle at which it may be leaving the wall
	c := b.sliding
	if c.Radius > 0 {
		return false
	}
	height := b.stepHeight(mgl32.Vec2{0, -1})
	start := c.actor.Pos
	for _, aside := range [2]mgl32.Vec2{{normal[1], -normal[0]}, {-normal[1], normal[0]}} {
		_, wall, _ := c.advance(aside.Mul(height), filter{})
		c.actor.Pos = start
		if wall.Collider != nil && displacement.Dot(wall.Normal) <= aslant*displacement.Len() {
			t := geom.NewTerrain(wall.Normal.Mul(-1), 0)
			t.StepHeight = height
			if !t.IsGround(normal) {
				_, passed = b.stepUp(t, ledge, geom.Unit(t.Level(normal.Mul(-1))), t.Up)
				return passed
			}
		}
	}
	return false
}

// mount lifts the body onto a one-way platform that its feet are in by no more than a step.
func (b *Body) mount(t geom.Terrain) {
	c := b.sliding
	start := c.actor.Pos
	c.advance(t.Up.Mul(t.StepHeight), filter{})
	_, hit, _ := c.advance(start.Sub(c.actor.Pos), filter{})
	if !hit.oneWay() || !t.IsGround(hit.Normal) {
		c.actor.Pos = start
	}
}
