package hud

import (
	"errors"
	"slices"
)

// Bind calls apply with the value of source when the widget first advances, and
// again whenever that has changed at the start of an advance. It compares the
// value with its own past and not with the widget, so it does not undo a change
// by the user that the program has rejected.
func Bind[T comparable](w Widget, source func() T, apply func(T)) {
	var last T
	applied := false
	o := baseOf(w)
	if o == nil {
		return
	}
	if source == nil || apply == nil {
		o.report(errors.New("a binding needs both of its functions"))
		return
	}
	o.bindings = append(o.bindings, func() {
		if value := source(); value != last || !applied {
			last, applied = value, true
			apply(value)
		}
	})
	if o.attached {
		o.hud.bind(o)
	}
}

func (h *HUD) bind(o *Object) {
	if !slices.Contains(h.bound, o) {
		h.bound = append(h.bound, o)
	}
}
