package hud

// needs is a set of things that a change has made out of date. Changes only
// mark, and one pass clears each mark when its result is next wanted: layout in
// arrange.go, input in route.go, and paint in draw.go.
type needs uint8

const (
	// needsPaint: the widget would draw something else.
	needsPaint needs = 1 << iota
	// needsRetouch: one of its Motions has been aimed, which a Retoucher may follow unpainted.
	needsRetouch
	// needsReplay: its recording has been corrected in place.
	needsReplay
	// needsMove: layout has moved the object, and it would draw the same there.
	needsMove
	// needsLayout: its content may need another size. If it turns out not to,
	// nothing outside the object is laid out again.
	needsLayout
	// needsPlace: its parent has to place it again, whatever size it needs.
	needsPlace
	// needsFlow: its children have changed their order, or which of them are laid out.
	needsFlow
	// needsInput: it may have gained or lost the right to presses or the focus.
	needsInput
)

// invalidate is the one way to say that something about an object has changed.
func (o *Object) invalidate(reasons needs) {
	if reasons&(needsPaint|needsRetouch|needsReplay|needsMove) != 0 {
		o.paint.mark(reasons)
		if o.tree.attached {
			o.tree.hud.display.mark(o)
			if n := o.tree.hud.narrator; n != nil && reasons != needsMove {
				n.noteChange(o)
			}
		}
	}
	if reasons&(needsLayout|needsPlace|needsFlow) != 0 {
		o.markLayout(reasons)
	}
	if reasons&needsInput != 0 && o.tree.hud != nil {
		o.tree.hud.inputDirty = true
	}
}

// Redraw says that the widget would now draw something else. Events that it
// consumes, transitions, wakes, hover, focus and layout all do so by themselves.
func (o *Object) Redraw() { o.invalidate(needsPaint) }

// Relayout says that the size that the widget needs may have changed. Layout is
// then done again, once, before the next hit test or drawing.
func (o *Object) Relayout() { o.invalidate(needsLayout | needsPaint) }

// set changes a field of o and, if it had another value, invalidates o.
func set[T comparable](o *Object, field *T, value T, reasons needs) {
	if *field != value {
		*field = value
		o.invalidate(reasons)
	}
}
