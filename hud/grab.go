package hud

import (
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// Grab makes the object see each of its player's presses, tilts and turns of the wheel
// first, as [Grabbed], until it calls Grab(false) or can no longer take input.
func (o *Object) Grab(grabs bool) {
	h := o.tree.hud
	if h == nil {
		return
	}
	own := o.seat()
	for _, s := range h.seats {
		if s.grabber == o && (!grabs || s != own) {
			s.grabber = nil
		}
	}
	if grabs && own.grabber != o {
		h.handGrab(own, o)
	}
}

// handGrab cancels the grab that a seat has. next may be nil.
func (h *HUD) handGrab(s *seat, next *Object) {
	previous := s.grabber
	s.grabber = next
	h.cancel(previous, input.Event{})
}

func (h *HUD) revalidateGrab(s *seat) {
	if s.grabber != nil && (!h.reaches(s.grabber) || s.grabber.seat() != s) {
		h.handGrab(s, nil)
	}
}

// grabberOf returns the object that sees an event first, or nil: a player's before everybody's.
func (h *HUD) grabberOf(e *input.Event) *Object {
	for _, s := range slices.Backward(h.seats) {
		if s.grabber != nil && !(h.hasPlayers() && h.keepsFrom(s.grabber, e)) {
			return s.grabber
		}
	}
	return nil
}

func (h *HUD) offerGrabber(e *input.Event) (consumed bool) {
	o := h.grabberOf(e)
	if o == nil {
		return false
	}
	grabbed := Event{Kind: Grabbed, Input: *e, Pointer: e.Points()}
	if grabbed.Pointer {
		grabbed.Pos = o.ToLocal(e.Pos)
		grabbed.Inside = o.Holds(h.At(e.Pos))
	}
	return o.send(grabbed)
}
