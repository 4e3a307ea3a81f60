package hud

import (
	"iter"

	"github.com/tickhud/tickhud/state/input"
)

// handle is [HUD.Handle] without the recorder.
func (h *HUD) handle(e input.Event) (consumed bool) {
	h.revalidate()
	e.Value = clamp(e.Value, -1, 1)
	h.players.Notice(e)
	consumed = h.route(&e)
	h.noteRouted(&e, consumed)
	h.narrator.noteEvent(&e, consumed)
	// A plain move has just found the hovered object, and that search is what costs most here.
	hovers := e.Kind == input.MouseMove && h.presses.none()
	if !hovers || h.outOfDate() {
		h.refresh()
	}
	h.clock.endCall()
	return consumed
}

func (h *HUD) route(e *input.Event) (consumed bool) {
	h.pointer.follow(e)
	if h.reserves(e) {
		h.pointer.notePress(e, false)
		return false
	}
	switch e.Kind {
	case input.KeyPress, input.MousePress, input.TouchPress, input.PadPress:
		return h.routePress(e)
	case input.KeyRelease, input.MouseRelease, input.TouchRelease, input.PadRelease:
		h.controls.repeat.stopFor(sourceOf(e))
		return h.presses.release(sourceOf(e), e)
	case input.MouseMove, input.TouchMove:
		return h.routeMove(e)
	case input.MouseWheel:
		return h.pointer.wheel(e)
	case input.TextInput, input.TextEdit:
		return h.routeText(e)
	case input.PadMove:
		return h.routeStick(e)
	case input.PadRemoved:
		h.letGo(func(pad int) bool { return pad == e.Pad })
		h.presses.abandon(func(p *press) bool { return p.onPad() && p.pad == e.Pad })
	case input.FocusLost:
		h.controls.setBackground(true)
		h.letGo(func(int) bool { return true })
		h.presses.abandon(func(*press) bool { return true })
	case input.FocusGained:
		h.controls.setBackground(false)
	}
	return false
}

func (h *HUD) routePress(e *input.Event) (consumed bool) {
	from := sourceOf(e)
	if e.Repeat {
		p := h.presses.find(from)
		if p != nil && !p.remote {
			h.repeatControl(e)
		}
		return p != nil
	}
	h.presses.forget(from) // its release was lost
	if e.Kind == input.PadPress && h.controls.inBackground {
		return false
	}
	h.noteDevice(e)

	// It is on the list before any callback runs, as one of them may panic.
	p := h.presses.add(from, e)
	switch {
	case h.isBack(e) && h.presses.cancelDrags(e), h.offerGrabber(e):
		consumed = true
	case from.points():
		consumed = h.pressPointer(p)
	default:
		consumed = h.pressControl(p)
	}
	if !consumed {
		h.presses.remove(p)
	}
	h.pointer.notePress(e, consumed)
	return consumed
}

func (h *HUD) pressPointer(p *press) (consumed bool) {
	e := &p.event
	mouse := e.Kind == input.MousePress
	if mouse && h.pointer.hostDrags() {
		return h.pressByMouseButton(p)
	}
	target, covered := h.targetOf(e)
	if mouse && e.Button != input.MouseLeft {
		return p.pressOtherButton(target) || h.pressByMouseButton(p) || covered
	}
	if mouse && target == nil {
		consumed = h.pressByMouseButton(p)
	}
	if !consumed {
		p.begin(target)
	}
	return consumed || covered
}

// pressByMouseButton is for a button that nothing under the mouse has a use for.
func (h *HUD) pressByMouseButton(p *press) (consumed bool) {
	if o := h.steeredBy(&p.event); o != nil && p.event.Button == input.MouseLeft {
		p.giveRemotely(o)
		return true
	}
	return h.pressHotKey(p, p.event.Button, h.root)
}

func (h *HUD) routeMove(e *input.Event) (consumed bool) {
	if p := h.presses.find(sourceOf(e)); p != nil && p.follows() {
		p.move(e)
		return true
	}
	if e.Kind == input.TouchMove {
		return false
	}
	h.pointer.hover(e)
	h.attention.refresh()
	steered := h.steerByMouse(e)
	return steered || h.WantsPointer()
}

// bubblePath yields o and its ancestors, up to a modal one, each before its dragger.
func (o *Object) bubblePath() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for next := o; next != nil; next = next.outward() {
			if !yield(next) {
				return
			}
		}
	}
}

// bubble offers e, whose Start is in the host's units, to from and its ancestors.
// It returns the one that consumed it.
func (h *HUD) bubble(from *Object, e Event) *Object {
	for o := range from.bubblePath() {
		if e.Kind == Press && o.Held() {
			return nil
		}
		if h.offer(o, e) {
			return o
		}
	}
	return nil
}

// offer sends o an event whose Start is in the host's units, if o may take input.
func (h *HUD) offer(o *Object, e Event) (consumed bool) {
	return o.usable(h) && o.send(o.localize(e))
}

// localize returns e, whose Start is in the host's units, in o's coordinates.
func (o *Object) localize(e Event) Event {
	if e.Pointer {
		toHost := o.Transform()
		e.Pos = unapply(toHost, e.Input.Pos)
		e.Start = unapply(toHost, e.Start)
	} else {
		e.Pos = o.Bounds().Center()
	}
	return e
}

func (h *HUD) outOfDate() bool { return h.inputDirty || h.root.layout.unarranged }

// refresh follows whatever has moved, appeared or gone.
func (h *HUD) refresh() {
	// What follows the pointer may show or hide something in turn.
	const rounds = 2
	for round := 0; round == 0 || round < rounds && h.outOfDate(); round++ {
		h.revalidate()
		h.pointer.refresh()
		h.attention.refresh()
	}
}

// revalidate does the layout, and takes input away from objects that can no longer have it.
func (h *HUD) revalidate() {
	h.layOut()
	// Each round runs callbacks, which may change things again.
	const rounds = 8
	for round := 0; h.inputDirty && round < rounds; round++ {
		h.inputDirty = false
		for o := range h.interrupted.each {
			h.interrupted.remove(o)
			o.resume()
		}
		h.findTraps()
		h.presses.revalidate()
		for _, s := range h.seats {
			h.revalidateGrab(s)
			s.focus.restore()
		}
		h.layOut()
	}
}

// reaches reports whether input may get to o, which may be nil.
func (h *HUD) reaches(o *Object) bool { return o.usable(h) && !o.seat().traps.blocks(o) }

// Activate presses and releases the object as the keyboard would, if it is
// visible, enabled and not kept from input by a [Modal] object. See also [Object.SetHotKey].
func (o *Object) Activate() {
	h := o.tree.hud
	if !o.usable(h) {
		return
	}
	h.findTraps()
	if !h.reaches(o) {
		return
	}
	middle := o.Bounds().Center()
	held := o.send(Event{Kind: Press, Pos: middle})
	if held {
		o.send(Event{Kind: Release, Pos: middle, Start: middle, Inside: true})
	}
}
