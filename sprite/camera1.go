package sprite

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// SetRules makes the camera move and round as it did when a recording was made, since the
// recording's hashes hold its centre. rules is the Rules of that recording's input.Header.
// A game's runner calls it during a replay; only a replayer of your own needs to.
func (c *Camera) SetRules(rules int) { c.rulesOf1 = rules == 0 }

// followByRulesOf1 starts from Center, even if that is out of bounds.
func (c *Camera) followByRulesOf1(target mgl32.Vec2, dt state.Ticks) {
	goal := c.keepInBounds(Centered(target, c.DeadZone).Clamp(c.Center))
	if finite(goal[0] + goal[1]) {
		c.Center = lerp2(goal, c.Center, c.wayLeft(dt))
	}
}

// keepByRulesOf1 works from the middle of the bounds.
func (c *Camera) keepByRulesOf1(center mgl32.Vec2, toWorld *Affine) mgl32.Vec2 {
	room := c.Bounds.Size().Sub(toWorld.Bounds(Rect{Max: c.Size}).Size())
	return Centered(c.Bounds.Center(), mgl32.Vec2{max(room[0], 0), max(room[1], 0)}).Clamp(center)
}
