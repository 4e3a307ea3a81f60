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
	b := &binding[T]{owner: o, source: source, apply: apply}
	o.callbacks.bindings.Add(o, b.poll)
	o.enrol()
}

type binding[T comparable] struct {
	owner  *Object
	source func() T
	apply  func(T)
	last   T
	tries  int // to apply last
}

// mostTries gives a value a second chance if apply panics, without holding the HUD up for ever.
const mostTries = 2

func (b *binding[T]) poll(struct{}) {
	if !b.owner.tree.attached { // an earlier binding has removed it
		return
	}
	if value := b.source(); value != b.last {
		b.last = value
		b.tries = 0
	}
	if b.tries < mostTries {
		b.tries++
		b.apply(b.last)
		b.tries = mostTries
	}
}

func (h *HUD) pollBindings() {
	for o := range h.bound.each {
		o.callbacks.bindings.Call(struct{}{})
	}
	for _, ledger := range h.journal().Ledgers {
		ledger.Poll()
	}
}
