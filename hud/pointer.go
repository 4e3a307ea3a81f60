package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// pointers is what the HUD knows of the mouse and of presses.
type pointers struct {
	presses     []press
	hostButtons uint64 // the mouse buttons whose presses went to the host
	mouse       mgl32.Vec2
	mouseIn     bool
	covered     bool      // the mouse is on the HUD
	hovered     []*Object // from the root down to the object under the mouse
	grabber     *Object
}

// WantsPointer reports whether the mouse is the HUD's just now: it is on an
// object or holds one. It is for hosts that poll the mouse.
func (h *HUD) WantsPointer() bool {
	if tool := h.shownOverlay(); tool != nil && tool.WantsPointer() {
		return true
	}
	return h.covered || slices.ContainsFunc(h.presses, func(p press) bool { return p.points() && !p.abandoned })
}

// Covers reports whether a press at a point of the host would be consumed.
func (h *HUD) Covers(p mgl32.Vec2) bool {
	h.settle()
	_, covered := h.target(p)
	tool := h.shownOverlay()
	return covered || tool != nil && tool.Covers(p)
}

// Obstacle returns what keeps a pointer at a point of the host from reaching the
// object: a modal object, an ancestor that cuts it off, or something solid that
// is neither its ancestor nor its part. It returns nil if nothing does.
func (o *Object) Obstacle(p mgl32.Vec2) *Object {
	if !o.attached {
		return nil
	}
	h := o.hud
	if h.settle(); h.barred(o) {
		return h.modal
	}
	for inner := o; inner.parent != nil && !inner.floats; inner = inner.parent {
		if outer := inner.parent; outer.clips && !outer.Bounds().Contains(outer.ToLocal(p)) {
			return outer
		}
	}
	if hit := h.At(p); hit != nil && !hit.Holds(o) && !o.Holds(hit) {
		return hit
	}
	return nil
}

// Hovered reports whether the mouse is on the object or one of its children.
func (o *Object) Hovered() bool { return o.hud != nil && slices.Contains(o.hud.hovered, o) }

// target returns the object that a pointer at p reaches, and whether the HUD
// covers p at all: a modal object covers everything.
func (h *HUD) target(p mgl32.Vec2) (o *Object, covered bool) {
	if o = h.At(p); h.barred(o) {
		return nil, true
	}
	return o, o != nil
}

// barred reports whether a modal object keeps input from o, which may be nil.
func (h *HUD) barred(o *Object) bool { return h.modal != nil && !h.modal.Holds(o) }

func (h *HUD) pressPointer(e *input.Event) (holder *Object, consumed bool) {
	if e.Kind == input.MousePress && h.hostButtons != 0 {
		return nil, false // the host is in the middle of a drag
	}
	target, covered := h.target(e.Pos)
	if e.Kind == input.MousePress && e.Button != input.MouseLeft {
		h.bubble(target, Event{Kind: Key, Input: *e, Pointer: true}, e.Pos)
		return nil, covered
	}
	for o := target; o != nil; o = o.parent {
		o.send(Event{Kind: Within, Input: *e, Pointer: true, Pos: o.ToLocal(e.Pos)})
	}
	h.focusByPointer(target, e)
	return h.bubble(target, Event{Kind: Press, Input: *e, Pointer: true, Start: e.Pos}, e.Pos), covered
}

func (h *HUD) routeMove(e *input.Event) bool {
	if e.Kind == input.MouseMove {
		h.mouse, h.mouseIn = e.Pos, true
	}
	from := sourceOf(e)
	if i := h.findPress(from); i >= 0 && !h.presses[i].abandoned {
		p := h.presses[i]
		taker := h.bubble(p.holder, Event{Kind: Drag, Input: *e, Pointer: true, Start: p.start}, e.Pos)
		if i = h.findPress(from); i >= 0 && taker != nil && taker != p.holder && !taker.Held() {
			h.presses[i].holder, h.unsettled = taker, true
			h.cancel(p.holder)
		}
		return true
	}
	if e.Kind == input.TouchMove {
		return false
	}
	if h.refreshHover(); len(h.hovered) > 0 {
		h.bubble(h.hovered[len(h.hovered)-1], Event{Kind: Hover, Input: *e, Pointer: true}, e.Pos)
	}
	return h.WantsPointer()
}

func (h *HUD) refreshHover() {
	var target *Object
	if h.covered = false; h.mouseIn && h.hostButtons == 0 {
		target, h.covered = h.target(h.mouse)
	}
	// While one object is held, no other lights up.
	if i := h.findPress(source{input.MousePress, 0, int64(input.MouseLeft)}); i >= 0 && !h.presses[i].abandoned {
		if holder := h.presses[i].holder; holder == nil || !holder.Holds(target) {
			target = nil
		}
	}
	for target != nil && !target.Enabled() {
		target = target.parent
	}
	for n := len(h.hovered); n > 0 && !h.stillHovered(n-1, target); n = len(h.hovered) {
		left := h.hovered[n-1]
		h.hovered = h.hovered[:n-1]
		left.Redraw()
		left.send(Event{Kind: Leave, Pointer: true})
	}
	h.enter(target)
}

func (h *HUD) stillHovered(depth int, target *Object) bool {
	o := h.hovered[depth]
	return o.Holds(target) && (depth == 0 || o.parent == h.hovered[depth-1] && h.stillHovered(depth-1, target))
}

func (h *HUD) enter(o *Object) {
	if o == nil || o.Hovered() {
		return
	}
	h.enter(o.parent)
	h.hovered = append(h.hovered, o)
	o.Redraw()
	o.send(Event{Kind: Enter, Pointer: true, Pos: o.ToLocal(h.mouse)})
}
