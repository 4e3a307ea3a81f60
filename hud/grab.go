package hud

import "github.com/tickhud/tickhud/state/input"

// Grab makes the object see every press, tilt and turn of the wheel first, as
// [Grabbed], until it calls Grab(false) or can no longer take input.
func (o *Object) Grab(grabs bool) {
	switch h := o.tree.hud; {
	case h == nil:
	case grabs && h.grabber != o:
		h.handGrabTo(o)
	case !grabs && h.grabber == o:
		h.grabber = nil
	}
}

// handGrabTo cancels the grab that there is. next may be nil.
func (h *HUD) handGrabTo(next *Object) {
	previous := h.grabber
	h.grabber = next
	h.cancel(previous, input.Event{})
}

func (h *HUD) revalidateGrab() {
	if h.grabber != nil && !h.reaches(h.grabber) {
		h.handGrabTo(nil)
	}
}

func (h *HUD) offerGrabber(e *input.Event) (consumed bool) {
	o := h.grabber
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
