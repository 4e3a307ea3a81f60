package state

import "time"

// A grit is a third of a nanosecond: the largest unit that divides both a tick
// and a nanosecond, so the clock never rounds.
const (
	gritPerNanosecond = 3
	gritPerTick       = 10_000_000

	// jitter is how far a frame may be from whole steps and still snap to them.
	jitter = 1_200_000 * gritPerNanosecond
	// longestFrame keeps the sum of grit far from overflow.
	longestFrame = 10 * 365 * 24 * time.Hour
)

// Clock turns wall time into whole steps and carries the remainder. It snaps
// frames that are within 1.2 ms of whole steps, so that a jittery 60 Hz display
// gets one step every frame, but never drifts from the wall by a whole step.
//
// The zero Clock counts single ticks and drops no time.
type Clock struct {
	// Step is the length of one step. Less than 1 means 1.
	Step Ticks
	// MaxFrame is the most that one frame adds; the rest is dropped. 0 means no limit.
	MaxFrame Ticks

	owed  int64 // wall time not yet stepped, in grit; always less than a step from 0
	phase int64 // owed without the jitter, from 0 up to a step
}

// Advance adds the wall time of one frame and returns how many steps are due.
func (c *Clock) Advance(frame time.Duration) int {
	step := c.stepGrit()
	added := int64(min(max(frame, 0), longestFrame)) * gritPerNanosecond
	if c.MaxFrame > 0 && added/gritPerTick >= int64(c.MaxFrame) {
		added = int64(c.MaxFrame) * gritPerTick
	}
	c.owed += added

	steps := (added + step/2) / step
	snaps := steps > 0 && abs(added-steps*step) <= min(jitter, step/10) && abs(c.owed-steps*step) < step
	if !snaps {
		steps = max(c.owed/step, 0)
		if steps > 0 {
			c.phase = 0
		}
		c.phase = max(c.phase, c.owed-steps*step)
	}
	c.owed -= steps * step
	return int(steps)
}

// Fraction returns how far the clock is into the next step, from 0 up to 1.
// Drawing interpolates by it.
func (c *Clock) Fraction() float32 { return float32(float64(c.phase) / float64(c.stepGrit())) }

func (c *Clock) stepGrit() int64 { return int64(max(c.Step, 1)) * gritPerTick }

func abs(n int64) int64 { return max(n, -n) }
