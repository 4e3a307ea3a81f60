package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A stick points from stickOn until it falls to stickOff, so that noise makes no new steps.
const stickOn, stickOff = 0.6, 0.35

// stick turns the left stick's tilt into steps.
type stick struct {
	tilt      mgl32.Vec2
	direction mgl32.Vec2 // zero while it points nowhere
}

// move reports whether the stick no longer points where it did, or pointed nowhere.
func (s *stick) move(axis int, tilt float32) (turned bool) {
	s.tilt[axis] = tilt
	if s.tilt.Dot(s.direction) > stickOff {
		return false
	}
	s.direction = mainDirection(s.tilt)
	if s.tilt.Dot(s.direction) < stickOn {
		s.direction = mgl32.Vec2{}
	}
	return true
}

// routeStick lets the host see the stick come to rest, in case it saw it move.
func (h *HUD) routeStick(e *input.Event) (consumed bool) {
	c := &h.controls
	if c.inBackground {
		return false
	}
	tilted := mgl32.Abs(e.Value) > stickOff
	grabbed := h.offerGrabber(e)
	if e.Axis != input.AxisLeftX && e.Axis != input.AxisLeftY {
		return tilted && (grabbed || h.traps.modal != nil)
	}
	listening := h.listener() != nil
	turned := c.stick.move(int(e.Axis-input.AxisLeftX), e.Value)
	if turned && c.repeat.cause.Kind == input.PadMove {
		c.repeat.stop()
	}
	if turned && listening && !grabbed && c.stick.direction != (mgl32.Vec2{}) {
		h.navigate(c.stick.direction, e)
	}
	return tilted && (grabbed || listening)
}

// repeat makes further steps while a stick or a direction pad is held.
type repeat struct {
	cause     input.Event
	direction mgl32.Vec2 // zero while nothing repeats
	due       state.Ticks
}

func (r *repeat) start(cause *input.Event, direction mgl32.Vec2, now state.Ticks, theme *Theme) {
	wait := theme.RepeatDelay
	if cause.Repeat {
		wait = theme.RepeatInterval
	}
	*r = repeat{cause: *cause, direction: direction, due: now + min(max(wait.Ceil(), 1), state.Never-now)}
}

func (r *repeat) stop() { r.direction = mgl32.Vec2{} }

func (r *repeat) stopFor(released source) {
	if released == sourceOf(&r.cause) {
		r.stop()
	}
}

// wait returns the ticks until the next step, or state.Never.
func (r *repeat) wait(now state.Ticks) state.Ticks {
	if r.direction == (mgl32.Vec2{}) {
		return state.Never
	}
	return max(r.due-now, 0)
}

func (h *HUD) repeatNavigation() {
	switch r := &h.controls.repeat; {
	case r.wait(h.Now()) > 0:
	case h.listener() == nil:
		r.stop()
	default:
		cause := r.cause
		cause.Repeat = true
		h.navigate(r.direction, &cause)
	}
}
