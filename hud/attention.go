package hud

import "github.com/tickhud/tickhud/state/input"

// SetHint names the widget that explains o, such as a tooltip, or none if it is
// nil. That gets [AttentionIn] when the user dwells on o, and [AttentionOut] when
// the user moves on or presses. Of nested objects, only the innermost with a hint counts.
//
// To dwell is to rest the mouse or a finger on o or its children, even if it is
// disabled, or to have brought it the focus by keys while it can be seen.
func (o *Object) SetHint(w Widget) { o.hint = baseOf(w) }

// attention is what the user is looking at, as far as input tells: what a finger
// rests on, or else what the mouse or the focus has come to last.
type attention struct {
	hud       *HUD
	onFocus   bool    // keys or a pad have moved the focus since the mouse was used on the HUD
	mouseUsed bool    // since the last refresh
	hint      *Object // of the object that has the attention
	dismissed bool    // it has had its AttentionOut already
}

func (a *attention) noteMouse() { a.mouseUsed = true }

func (a *attention) noteFocus(byKeys bool) {
	a.onFocus = byKeys
	a.mouseUsed = false
}

// forget is for an object that leaves the HUD, and whose graph starts afresh if it comes back.
func (a *attention) forget(o *Object) {
	if a.hint == o {
		a.hint = nil
	}
}

// dismiss sends the hint away until the attention has been elsewhere.
func (a *attention) dismiss() {
	if a.hint != nil && !a.dismissed {
		a.dismissed = true
		a.hint.send(Event{Kind: AttentionOut})
	}
}

func (a *attention) refresh() {
	if a.mouseUsed && a.hud.pointer.over != nil {
		a.onFocus = false
	}
	a.mouseUsed = false
	subject := a.subject()
	var hint *Object
	if subject != nil {
		hint = subject.hint
	}
	if hint == a.hint {
		return
	}
	a.dismiss()
	a.hint = hint
	a.dismissed = false
	if hint != nil {
		hint.send(Event{Kind: AttentionIn, Area: subject.window()})
	}
}

// subject returns the object with a hint that has the attention, or nil.
func (a *attention) subject() *Object {
	h := a.hud
	for _, p := range h.presses.down {
		if p.kind == input.TouchPress && !p.abandoned {
			return p.restsOn().hinted()
		}
	}
	focus := h.focus.current
	if !a.onFocus || focus == nil {
		return h.pointer.over.hinted()
	}
	if focus.hinted() == focus && focus.sightFrom(nil) == inSight {
		return focus
	}
	return nil
}

// hinted returns the nearest object that has a hint, from o, which may be nil, up to a floating one.
func (o *Object) hinted() *Object {
	for o != nil && (o.hint == nil || !o.hint.tree.attached) {
		o = o.container()
	}
	return o
}

// restsOn returns the object that a pointer has gone down on and is still on, or nil.
func (p *press) restsOn() *Object {
	if p.gesture.dragged || p.hud.At(p.event.Pos) != p.gesture.target {
		return nil
	}
	return p.gesture.target
}
