package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// SetSteerable has the object take its player's input for as long as it shows, with no
// need of the focus or a trap, as a weapon wheel does. It gets [Steer] for the sticks and
// the mouse, [Navigate] for arrows and the direction pad, [Press] for confirming, and the
// left clicks and the [Wheel] that are on nothing else. The topmost such object counts.
//
// While the player's focus is on something else, it gets only the mouse that is on it,
// unless it lies above the trap that the focus is in.
func (o *Object) SetSteerable(steerable bool) {
	o.status.steerable = steerable
	o.enrol()
}

// steeredBy returns the object that the device of an event steers, or nil.
func (h *HUD) steeredBy(e *input.Event) *Object {
	if h.steerables.count() == 0 {
		return nil
	}
	s := h.seatFor(e)
	focus := s.listener()
	trap := s.traps.current
	return h.steerables.topmost(func(o *Object) bool {
		if !o.usable(h) || h.keepsFrom(o, e) || o.putAway() {
			return false
		}
		return focus == nil || focus == o || trap != nil && !s.typing() && !trap.Holds(o) && trap.liesUnder(o)
	})
}

// steerByControl takes the press of a key or a pad's button. An object that has the
// focus gets those in the usual way.
func (h *HUD) steerByControl(p *press) (consumed bool) {
	e := &p.event
	if !h.isConfirm(e) || isHostShortcut(e) {
		return h.steerByArrow(e)
	}
	o := h.steeredBy(e)
	if o == nil || o.Focused() {
		return false
	}
	p.giveRemotely(o)
	return true
}

func (h *HUD) steerByArrow(e *input.Event) (consumed bool) {
	direction := directionOf(e)
	if direction == (mgl32.Vec2{}) || isHostShortcut(e) {
		return false
	}
	o := h.steeredBy(e)
	return o != nil && !o.Focused() && h.offer(o, Event{Kind: Navigate, Input: *e, Direction: direction})
}

func (h *HUD) steerByStick(e *input.Event) (consumed bool) {
	if e.Axis < input.AxisLeftX || e.Axis > input.AxisRightY {
		return false
	}
	return h.offer(h.steeredBy(e), Event{Kind: Steer, Input: *e, Direction: h.controls.pad(e.Pad).pointing()})
}

// steerByMouse takes a move with no button down. A mouse that is only nudged does
// not undo what a pad has chosen.
func (h *HUD) steerByMouse(e *input.Event) (consumed bool) {
	if h.steerables.count() == 0 {
		return false
	}
	o := h.pointer.over
	if o == nil {
		o = h.steeredBy(e)
	}
	for o != nil && !o.status.steerable {
		o = o.Parent()
	}
	return o != nil && o.LastDevice() != input.Gamepad && h.offer(o, Event{Kind: Steer, Input: *e, Pointer: true})
}
