package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// A stick points from stickOn until it falls to stickOff, so that noise makes no new steps.
const stickOn, stickOff = 0.6, 0.35

// stick turns the left stick's tilt into steps.
type stick struct {
	pad       int // that has moved it last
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
	pulled := h.moveAxis(e)
	taken := h.offerGrabber(e) || h.steerByStick(e)
	left := e.Axis == input.AxisLeftX || e.Axis == input.AxisLeftY
	s := h.seatFor(e)
	listening := left && s.listener() != nil
	if pulled != 0 && !taken {
		scope := h.root
		if listening {
			scope = s.hotKeyScope()
		}
		h.pullHotKey(pulled, e, scope)
	}
	taken = taken || h.holdsTilt(e)
	if left {
		h.followStick(e, listening && !taken)
	}
	return tilted && (taken || listening || h.keepsFrom(nil, e))
}

// followStick takes a move of the left stick, and makes a step of it if it may.
func (h *HUD) followStick(e *input.Event, mayStep bool) {
	owner := h.ownerOf(e)
	owner.stick.pad = e.Pad
	turned := owner.stick.move(int(e.Axis-input.AxisLeftX), e.Value)
	if !turned {
		return
	}
	h.controls.repeat.stop(func(r repeat) bool { return r.owner == owner && r.cause.Kind == input.PadMove })
	if mayStep && owner.stick.direction != (mgl32.Vec2{}) {
		h.navigate(owner.stick.direction, e)
	}
}

// letGo forgets the directions that are held on the pads that have gone quiet. The
// pads of the shared seat act as one, so there it forgets all.
func (h *HUD) letGo(quiet func(pad int) bool) {
	c := &h.controls
	c.pads = slices.DeleteFunc(c.pads, func(p pad) bool { return quiet(p.id) })
	c.repeat.stop(func(r repeat) bool { return r.owner == &h.seat || quiet(r.cause.Pad) })
	for _, s := range h.seats {
		if s == &h.seat || quiet(s.stick.pad) {
			s.stick.tilt = mgl32.Vec2{}
		}
	}
}
