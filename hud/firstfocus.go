package hud

import (
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// FirstFocus returns what would get the focus if that came to o, or nil. What is
// in view comes before what is not, unless that has a rank above 0 and can be scrolled to.
func (o *Object) FirstFocus() (first *Object) {
	if o.tree.attached {
		o.tree.hud.layOut()
	}
	var best [3]int
	for next := range o.focusables() {
		merit := next.firstFocusMerit(o)
		if first == nil || slices.Compare(merit[:], best[:]) > 0 {
			first = next
			best = merit
		}
	}
	return first
}

// firstFocusMerit returns numbers to be compared in order.
func (o *Object) firstFocusMerit(scope *Object) [3]int {
	seen := o.sightFrom(scope)
	rank := o.status.focusRank
	if seen == outOfReach {
		return [3]int{-1, 0, rank}
	}
	return [3]int{max(rank, 0), int(seen), rank}
}

func (f *focus) mayRestOn(o *Object) bool { return o.usable(f.hud) && f.hud.traps.admits(o) }

// restore moves the focus off an object that can no longer have it: back to
// where it was before a trap that has gone, or into the trap, or to a neighbour.
func (f *focus) restore() {
	next := f.current
	for {
		before, found := f.hud.traps.takeReturn(f.hud)
		if !found {
			break
		}
		if !f.mayRestOn(next) {
			next = before
		}
	}
	switch {
	case !f.mayRestOn(next):
		f.enter(f.standInFor(next), input.Event{})
	case f.ringHidden: // whoever uses a pointer may have scrolled away from it
		f.hand(next, Event{})
	default:
		f.set(next, input.Event{})
	}
}

// standInFor returns what gets the focus in place of lost. Both may be nil.
func (f *focus) standInFor(lost *Object) *Object {
	traps := &f.hud.traps
	switch {
	case traps.current == nil && (lost == nil || f.ringHidden):
		return nil
	case traps.current != nil && (lost == nil || lost.usable(f.hud) || traps.justOpened(f.current)):
		return traps.current.FirstFocus()
	}
	return f.nearest()
}

// nearest returns, of the objects that are best seen, the one nearest to where the focus was.
func (f *focus) nearest() (best *Object) {
	trap := f.hud.traps.current
	bestSight := inSight
	if trap != nil { // which must have the focus somewhere
		bestSight = outOfReach
	}
	least := Unbounded
	for o := range f.scope().focusables() {
		seen := o.sightFrom(trap)
		distance := clamp(o.focusAreaOnHost().Clamp(f.lastAt).Sub(f.lastAt).Len(), 0, farthest)
		if seen > bestSight || seen == bestSight && distance < least {
			best = o
			bestSight = seen
			least = distance
		}
	}
	return best
}
