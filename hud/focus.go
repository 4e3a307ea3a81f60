package hud

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// Trap says how firmly an object keeps input to itself. Of several visible
// traps, the topmost counts.
type Trap uint8

const (
	// NoTrap lets the focus come and go. While nothing has it, arrows, Enter and
	// the gamepad are the host's, as a HUD over a running game needs.
	NoTrap Trap = iota
	// Menu keeps the focus on one of the object's children at all times.
	Menu
	// Modal is a Menu that also keeps all presses from other objects and from the host.
	Modal
)

// FocusShaper is a widget in which only a part, such as one row, has the focus.
type FocusShaper interface {
	// FocusArea is where the ring is drawn, and what is scrolled into view.
	FocusArea() sprite.Rect
}

// Editor is a widget that takes text.
type Editor interface {
	// Caret returns where the caret is, and whether text is wanted just now.
	Caret() (area sprite.Rect, editing bool)
}

// focusing is what the HUD knows of the keyboard and the gamepad.
type focusing struct {
	focus        *Object
	lastFocus    mgl32.Vec2 // where it was, in the host's units
	ringHidden   bool       // the pointer was used last
	padUsedLast  bool
	hostTypes    bool // the last key went to the host, and so does the text that it makes
	inBackground bool
	unsettled    bool // an object has come, gone, or changed its status

	trap, modal *Object
	returns     []trapReturn
	candidates  []*Object
	navigation
}

// A trapReturn is where the focus goes back to when a trap has gone.
type trapReturn struct{ trap, focus *Object }

// SetTrap makes the object keep the focus, or all input, while it is visible.
func (o *Object) SetTrap(trap Trap) {
	o.trap = trap
	o.enlist()
}

// Trap returns what [Object.SetTrap] set.
func (o *Object) Trap() Trap { return o.trap }

// SetFocusRank says how much the object wants the focus when that first comes to
// a trap or a screen: it goes to the first of the highest rank. Ranks start at
// 0; a primary button has 1, and a window's title bar -1.
func (o *Object) SetFocusRank(rank int) { o.focusRank = rank }

// FirstFocus returns what would get the focus if that came to o, or nil.
func (o *Object) FirstFocus() (first *Object) {
	o.eachUsable(func(next *Object) {
		if next.focusable && (first == nil || next.focusRank > first.focusRank) {
			first = next
		}
	})
	return first
}

// Focus gives the object the focus, if it is visible and enabled.
func (o *Object) Focus() {
	if h := o.hud; o.usable(h) {
		h.findTrap()
		h.setFocus(o, input.Event{})
		h.unsettled = true // a trap may take it back
	}
}

// Focused reports whether the object has the focus.
func (o *Object) Focused() bool { return o.hud != nil && o.hud.focus == o }

// FocusedObject returns the object that has the focus, or nil.
func (h *HUD) FocusedObject() *Object {
	h.settle()
	return h.focus
}

// Blur takes the focus away. Inside a trap it comes straight back.
func (h *HUD) Blur() {
	h.setFocus(nil, input.Event{})
	h.unsettled = true
}

// WantsKeyboard reports whether keys and the gamepad are the HUD's just now. It
// is for hosts that poll them.
func (h *HUD) WantsKeyboard() bool {
	return h.FocusedObject() != nil || h.modal != nil || h.grabber != nil
}

// Caret returns where text is being edited, in the host's units, and whether any is.
func (h *HUD) Caret() (area sprite.Rect, editing bool) {
	if h.focus != nil {
		if editor, ok := h.focus.widget.(Editor); ok {
			area, editing = editor.Caret()
			return h.focus.Transform().Bounds(area), editing
		}
	}
	return area, false
}

func (o *Object) focusArea() sprite.Rect {
	if shaper, ok := o.widget.(FocusShaper); ok {
		return shaper.FocusArea()
	}
	return o.Bounds()
}

func (o *Object) focusAreaOnHost() sprite.Rect { return o.Transform().Bounds(o.focusArea()) }

// Reveal asks the object's ancestors to scroll its focus area into view.
func (o *Object) Reveal() {
	if !o.attached {
		return
	}
	o.hud.layOut()
	area := o.focusArea()
	for inner := o; inner.parent != nil && !inner.floats; inner = inner.parent {
		outer := inner.parent
		if outer.send(Event{Kind: Reveal, Area: inner.toParent().Bounds(area)}); inner.parent != outer {
			return
		}
		area = inner.toParent().Bounds(area) // after the scrolling
	}
}

func (h *HUD) setFocus(o *Object, cause input.Event) {
	old := h.focus
	if o == old {
		return
	}
	if cause.Kind == 0 && h.padUsedLast {
		cause.Kind = input.PadPress // so that an editor waits for A, as it does when a pad comes to it
	}
	h.focus, h.dirty = o, true
	if old != nil {
		h.cancelPresses(func(p *press) bool { return !p.points() })
		old.Redraw()
		old.send(Event{Kind: FocusOut, Input: cause})
	}
	if o != nil && h.focus == o {
		byPointer := cause.Points()
		o.Redraw()
		if o.send(Event{Kind: FocusIn, Input: cause, Pointer: byPointer}); !byPointer {
			o.Reveal()
		}
		h.lastFocus = o.focusAreaOnHost().Center()
	}
}

func (h *HUD) ringShown(shown bool) {
	h.dirty = h.dirty || h.focus != nil && h.ringHidden == shown
	h.ringHidden = !shown
}

// focusByPointer leaves the keyboard with the host unless the HUD had it, or
// the press is on an editor.
func (h *HUD) focusByPointer(target *Object, cause *input.Event) {
	for target != nil && !(target.focusable && target.Enabled()) {
		target = target.parent
	}
	edits := false
	if target != nil {
		_, edits = target.widget.(Editor)
	}
	switch {
	case h.trap == nil && edits, h.trap != nil && h.trap.Holds(target):
		h.setFocus(target, *cause)
	case h.trap == nil:
		h.setFocus(nil, *cause)
	}
}

func (h *HUD) findTrap() {
	h.trap, h.modal = nil, nil
	h.root.eachUsable(func(o *Object) {
		if o.trap == Modal {
			h.modal = o
		}
		if o.trap != NoTrap && !h.barred(o) {
			h.trap = o
		}
	})
	if h.trap != nil && !slices.ContainsFunc(h.returns, func(r trapReturn) bool { return r.trap == h.trap }) {
		h.returns = append(h.returns, trapReturn{h.trap, h.focus})
	}
}

func (o *Object) eachUsable(visit func(*Object)) {
	if !o.hidden && !o.disabled && !o.inert {
		visit(o)
		for _, child := range o.children {
			child.eachUsable(visit)
		}
	}
}

// focusable returns what the focus may move to, in the order of the tree.
func (h *HUD) focusable() []*Object {
	h.candidates = h.candidates[:0]
	cmp.Or(h.trap, h.root).eachUsable(func(o *Object) {
		if o.focusable {
			h.candidates = append(h.candidates, o)
		}
	})
	return h.candidates
}

func (h *HUD) mayFocus(o *Object) bool { return o.usable(h) && (h.trap == nil || h.trap.Holds(o)) }

// mendFocus moves the focus off an object that can no longer have it: back to
// where it was before a trap that has gone, or into the trap, or to a neighbour.
func (h *HUD) mendFocus() {
	next, returned := h.focus, false
	for i := len(h.returns) - 1; i >= 0; i-- {
		if r := h.returns[i]; !r.trap.usable(h) || r.trap.trap == NoTrap {
			for later := i + 1; later < len(h.returns); later++ {
				if r.trap.Holds(h.returns[later].focus) || h.returns[later].focus == nil {
					h.returns[later].focus = r.focus // it was opened from the one that has gone
				}
			}
			if h.returns = slices.Delete(h.returns, i, i+1); !h.mayFocus(next) {
				next, returned = r.focus, r.focus == nil
			}
		}
	}
	if !h.mayFocus(next) {
		switch candidates := h.focusable(); {
		case len(candidates) == 0 || h.trap == nil && (next == nil || returned || h.ringHidden):
			next = nil
		case next == nil || h.trap != nil && next.usable(h) || h.trapIsNew():
			next = cmp.Or(h.trap, h.root).FirstFocus()
		default:
			next = nearest(candidates, h.lastFocus)
		}
	}
	h.setFocus(next, input.Event{})
}

// trapIsNew reports whether the focus has yet to enter the trap.
func (h *HUD) trapIsNew() bool {
	n := len(h.returns)
	return n > 0 && h.returns[n-1] == trapReturn{h.trap, h.focus}
}

func nearest(objects []*Object, p mgl32.Vec2) *Object {
	best, least := objects[0], Unbounded
	for _, o := range objects {
		if distance := o.focusAreaOnHost().Clamp(p).Sub(p).Len(); distance < least {
			best, least = o, distance
		}
	}
	return best
}
