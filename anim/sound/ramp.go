package sound

import (
	"math"

	"github.com/tickhud/tickhud/state"
)

// A ramp is a value that moves evenly to a goal, in the mixer's steps.
type ramp struct {
	value, goal float32
	change      float64 // in each step
	steps       int64   // that are left
}

func stepsIn(span state.Span) int64 { return framesIn(span, Rate/stepFrames, math.MaxInt32) }

func (r *ramp) set(value float32) { r.moveTo(value, 0) }

func (r *ramp) moveTo(goal float32, over state.Span) {
	r.goal = goal
	r.steps = stepsIn(over)
	if r.steps == 0 {
		r.value = goal
	} else {
		r.change = float64(goal-r.value) / float64(r.steps)
	}
}

func (r *ramp) step() {
	if r.steps > 0 {
		r.steps--
		r.value = r.goal - float32(r.change*float64(r.steps))
	}
}
