package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// A source is a key, a button or a finger: what a press and its release share.
type source struct {
	kind input.Kind // of the press
	pad  int
	code int64
}

func sourceOf(e *input.Event) source {
	switch e.Kind {
	case input.KeyPress, input.KeyRelease:
		return source{input.KeyPress, 0, int64(e.Key)}
	case input.MousePress, input.MouseRelease:
		return source{input.MousePress, 0, int64(e.Button)}
	case input.MouseMove:
		return source{input.MousePress, 0, int64(input.MouseLeft)}
	case input.TouchPress, input.TouchMove, input.TouchRelease:
		return source{input.TouchPress, 0, e.Finger}
	}
	return source{input.PadPress, e.Pad, int64(e.PadButton)}
}

func (s source) points() bool { return s.kind == input.MousePress || s.kind == input.TouchPress }

// A press is one that the HUD has consumed, and whose release it will consume.
type press struct {
	source
	holder    *Object // nil if no object wanted it, or it has been cancelled
	start     mgl32.Vec2
	abandoned bool // the window lost the focus, so its release may never come
}

func (h *HUD) handle(e input.Event) (consumed bool) {
	h.settle()
	e.Value = within(e.Value, -1, 1)
	consumed = h.route(&e)
	if e.Kind == input.KeyPress || e.Kind == input.KeyRelease || e.Kind == input.FocusLost {
		h.hostTypes = e.Kind == input.KeyPress && !consumed
	}
	// A plain move has just found the hovered object, and a search is what costs most here.
	if hovers := e.Kind == input.MouseMove && len(h.presses) == 0; !hovers || h.unsettled || h.root.stale {
		h.refresh()
	}
	h.endCall()
	return consumed
}

func (h *HUD) route(e *input.Event) bool {
	switch e.Kind {
	case input.KeyPress, input.MousePress, input.TouchPress, input.PadPress:
		return h.routePress(e)
	case input.KeyRelease, input.MouseRelease, input.TouchRelease, input.PadRelease:
		return h.routeRelease(e)
	case input.MouseMove, input.TouchMove:
		return h.routeMove(e)
	case input.MouseWheel:
		h.mouse, h.mouseIn = e.Pos, true
		target, covered := h.target(e.Pos)
		return h.offerGrabber(e) || h.bubble(target, Event{Kind: Wheel, Input: *e, Pointer: true}, e.Pos) != nil || covered
	case input.TextInput, input.TextEdit:
		if _, editing := h.Caret(); editing && !h.hostTypes {
			h.focus.send(Event{Kind: Typed, Input: *e})
			return true
		}
	case input.PadMove:
		return h.routeStick(e)
	case input.MouseLeave:
		h.mouseIn = false
	case input.PadRemoved:
		h.abandon(func(p *press) bool { return p.kind == input.PadPress && p.pad == e.Pad })
	case input.FocusLost:
		h.inBackground, h.hostButtons = true, 0
		h.abandon(func(*press) bool { return true })
	case input.FocusGained:
		h.inBackground = false
	}
	return false
}

func (h *HUD) routePress(e *input.Event) (consumed bool) {
	from := sourceOf(e)
	if e.Repeat {
		mine := h.findPress(from) >= 0
		if mine {
			h.pressControl(e)
		}
		return mine
	}
	if i := h.findPress(from); i >= 0 { // its release was lost
		h.cancel(h.takePress(i).holder)
	}
	if e.Kind == input.PadPress && h.inBackground {
		return false
	}
	if e.Kind == input.MousePress {
		h.mouse, h.mouseIn = e.Pos, true
	}
	h.padUsedLast = e.Kind == input.PadPress
	var holder *Object
	switch h.ringShown(!from.points()); {
	case h.offerGrabber(e):
		consumed = true
	case from.points():
		holder, consumed = h.pressPointer(e)
	default:
		holder, consumed = h.pressControl(e)
	}
	if consumed {
		h.presses = append(h.presses, press{source: from, holder: holder, start: e.Pos})
		h.unsettled = true // the holder may have been hidden by its own callback
	} else if e.Kind == input.MousePress {
		h.hostButtons |= 1 << e.Button
	}
	return consumed
}

func (h *HUD) routeRelease(e *input.Event) bool {
	from := sourceOf(e)
	if e.Kind == input.MouseRelease {
		h.mouse = e.Pos
		h.hostButtons &^= 1 << e.Button
	}
	if from == h.repeating {
		h.stopRepeat()
	}
	i := h.findPress(from)
	if i < 0 {
		return false
	}
	p := h.takePress(i)
	if o := p.holder; o != nil {
		release := Event{Kind: Release, Input: *e, Pos: o.size.Mul(0.5), Start: o.size.Mul(0.5), Inside: true}
		if from.points() {
			target, _ := h.target(e.Pos)
			release.Pointer, release.Pos, release.Start, release.Inside = true, o.ToLocal(e.Pos), o.ToLocal(p.start), o.Holds(target)
		}
		o.send(release)
	}
	return true
}

func (h *HUD) findPress(from source) int {
	return slices.IndexFunc(h.presses, func(p press) bool { return p.source == from })
}

func (h *HUD) takePress(i int) press {
	p := h.presses[i]
	h.presses = slices.Delete(h.presses, i, i+1)
	return p
}

// abandon cancels presses whose device has gone quiet.
func (h *HUD) abandon(which func(*press) bool) {
	h.stopRepeat()
	h.stick = mgl32.Vec2{}
	for i := range h.presses {
		h.presses[i].abandoned = h.presses[i].abandoned || which(&h.presses[i])
	}
	h.cancelPresses(which)
}

func (h *HUD) cancelPresses(which func(*press) bool) {
	for i := 0; i < len(h.presses); i++ {
		if p := &h.presses[i]; p.holder != nil && which(p) {
			holder := p.holder
			p.holder = nil
			h.cancel(holder)
		}
	}
}

func (h *HUD) cancel(holder *Object) {
	if holder != nil && holder.hud == h {
		holder.send(Event{Kind: Cancel})
	}
}

// Held reports whether the object holds a press.
func (o *Object) Held() bool {
	return o.hud != nil && slices.ContainsFunc(o.hud.presses, func(p press) bool { return p.holder == o })
}

// bubble offers e to from and its ancestors, up to the trap that is in force,
// and returns the one that consumed it. at is in the host's units.
func (h *HUD) bubble(from *Object, e Event, at mgl32.Vec2) *Object {
	start := e.Start
	for o := from; o != nil; o = o.parent {
		if e.Pos = o.size.Mul(0.5); e.Pointer {
			e.Pos, e.Start = o.ToLocal(at), o.ToLocal(start)
		}
		if e.Kind == Press && o.Held() {
			return nil
		}
		if o.usable(h) && o.send(e) {
			return o
		}
		if o.trap == Modal {
			break
		}
	}
	return nil
}

// Grab makes the object see every press, tilt and turn of the wheel first, as
// [Grabbed], until it calls Grab(false) or can no longer take input.
func (o *Object) Grab(grabs bool) {
	switch h := o.hud; {
	case h == nil:
	case grabs:
		previous := h.grabber
		if h.grabber = o; previous != o {
			h.cancel(previous)
		}
	case h.grabber == o:
		h.grabber = nil
	}
}

func (h *HUD) offerGrabber(e *input.Event) bool {
	o := h.grabber
	if o == nil {
		return false
	}
	grabbed := Event{Kind: Grabbed, Input: *e, Pointer: e.Points()}
	if grabbed.Pointer {
		grabbed.Pos, grabbed.Inside = o.ToLocal(e.Pos), o.Holds(h.At(e.Pos))
	}
	return o.send(grabbed)
}

// settle does the layout, and takes input away from objects that can no longer have it.
func (h *HUD) settle() {
	h.layOut()
	// Each round runs callbacks, which may change things again.
	const rounds = 8
	for round := 0; h.unsettled && round < rounds; round++ {
		h.unsettled = false
		h.findTrap()
		h.cancelPresses(func(p *press) bool { return !p.holder.usable(h) || h.barred(p.holder) })
		if o := h.grabber; o != nil && (!o.usable(h) || h.barred(o)) {
			h.grabber = nil
			h.cancel(o)
		}
		h.mendFocus()
		h.layOut()
	}
}
