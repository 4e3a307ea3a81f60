package hud

import (
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// attention is what the user is looking at, as far as input tells: what a finger
// rests on, or else what the mouse or the focus has come to last. Tooltips follow it.
type attention struct {
	hud       *HUD
	onFocus   bool      // keys or a pad have moved the focus since the mouse was used on the HUD
	mouseUsed bool      // since the last refresh
	objects   []*Object // that have had AttentionIn, and no AttentionOut since
}

func (a *attention) noteMouse() { a.mouseUsed = true }

func (a *attention) noteFocus(byKeys bool) {
	a.onFocus = byKeys
	a.mouseUsed = false
}

// subject returns the object that has the attention, or nil. One that is pointed
// at shares it with its ancestors.
func (a *attention) subject() (o *Object, pointed bool) {
	h := a.hud
	for _, p := range h.presses.down {
		if p.kind == input.TouchPress {
			if target := p.gesture.target; target != nil && !p.gesture.dragged && h.At(p.event.Pos) == target {
				return target, true
			}
			return nil, true
		}
	}
	if focus := h.focus.current; a.onFocus && focus != nil {
		if focus.sightFrom(nil) != inSight {
			return nil, false
		}
		return focus, false
	}
	return h.pointer.over, true
}

func (a *attention) refresh() {
	if a.mouseUsed && a.hud.pointer.over != nil {
		a.onFocus = false
	}
	a.mouseUsed = false
	subject, pointed := a.subject()
	attends := func(o *Object) bool { return o == subject || pointed && o.Holds(subject) }
	for i := 0; i < len(a.objects); { // a callback may change the list
		o := a.objects[i]
		if attends(o) {
			i++
			continue
		}
		a.objects = slices.Delete(a.objects, i, i+1)
		o.send(Event{Kind: AttentionOut})
	}
	for o := subject; o != nil && attends(o); o = o.Parent() {
		if !slices.Contains(a.objects, o) {
			a.objects = append(a.objects, o)
			o.send(Event{Kind: AttentionIn})
		}
	}
}
