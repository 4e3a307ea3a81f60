package hud

import "errors"

// Bind calls apply with the value of source when the widget first advances, and
// again whenever that has changed at the start of an advance. It compares the
// value with its own past and not with the widget, so it does not undo a change
// by the user that the program has rejected. [Object.Removable] can end it.
func Bind[T comparable](w Widget, source func() T, apply func(T)) {
	o := baseOf(w)
	if o == nil {
		return
	}
	if source == nil || apply == nil {
		o.report(errors.New("a binding needs both of its functions"))
		return
	}
	var last T
	applied := false
	o.callbacks.bindings.Add(o, func(struct{}) {
		if !o.tree.attached { // an earlier binding has removed it
			return
		}
		value := source()
		if value != last || !applied {
			last = value
			applied = true
			apply(value)
		}
	})
	o.enrol()
}

func (h *HUD) pollBindings() {
	for o := range h.bound.each {
		o.callbacks.bindings.Call(struct{}{})
	}
}
