package hud

import (
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// tabbing is a run of presses of Tab, between which nothing else has moved the focus.
type tabbing struct {
	step int // 1, or -1 with Shift
	// lapped is set once the run has come round. Tab enters a scroller where that is
	// scrolled to, but from then on at its end, or the rest would never be reached.
	lapped bool
}

// tab moves the focus on in the order of the tree, and reports whether it is the HUD's.
func (f *focus) tab(cause *input.Event) (consumed bool) {
	run := tabbing{step: 1}
	if cause.Mods&input.Shift != 0 {
		run.step = -1
	}
	from := f.active()
	order := f.tabOrder(from, cause)
	if run.step < 0 {
		slices.Reverse(order)
	}
	var next *Object
	if at := slices.Index(order, from); at >= 0 {
		next, run.lapped = f.tabOn(order, at, f.tabbing.step == run.step)
	} else {
		next = f.tabIn(order)
	}
	if next == nil {
		return false
	}
	f.hud.pointer.parkFor(f.seat)
	f.enter(next, *cause)
	next.seat().focus.tabbing = run
	return true
}

// tabOrder returns the objects that cause may bring the focus to, with from among them.
func (f *focus) tabOrder(from *Object, cause *input.Event) (order []*Object) {
	for o := range f.scope().listening() {
		if o == from || o.Focusable() && f.hud.mayFocus(o, cause) {
			order = append(order, o)
		}
	}
	return order
}

// tabIn returns the first of order that can be seen, but a title bar only for want of others.
func (f *focus) tabIn(order []*Object) (first *Object) {
	for _, o := range order {
		switch {
		case o.sightFrom(nil) != inSight:
		case o.status.focusRank >= 0:
			return o
		case first == nil:
			first = o
		}
	}
	return first
}

// tabOn returns what follows order[at], or else that itself.
func (f *focus) tabOn(order []*Object, at int, inRun bool) (next *Object, lapped bool) {
	lapped = inRun && f.tabbing.lapped
	from := order[at]
	asked := false // whether something that is cut off would come into view; one speaks for all
	for ahead := 1; ahead < 2*len(order); ahead++ {
		i := at + ahead
		lapped = lapped || inRun && i >= len(order) || ahead >= len(order)
		next = order[i%len(order)]
		switch seen := next.sightFrom(from); {
		case next == from:
		case seen >= nearby, seen == scrolledAway && lapped:
			return next, lapped
		case seen == cutOff && !asked:
			asked = true
			uncovered := f.uncovers(next)
			if uncovered {
				return next, lapped
			}
		}
	}
	return f.current, lapped
}
