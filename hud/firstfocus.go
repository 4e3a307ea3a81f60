package hud

import (
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// FirstFocus returns what would get the focus if that came to o, or nil. What is
// in view comes before what is not, unless that has a rank above 0 and can be scrolled to.
// It passes over what belongs to another player than o does.
func (o *Object) FirstFocus() (first *Object) {
	if o.tree.attached {
		o.tree.hud.layOut()
	}
	player := o.PlayerNumber()
	var best [3]int
	for next := range o.focusables() {
		if next.PlayerNumber() != player {
			continue
		}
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

func (f *focus) mayRestOn(o *Object) bool {
	return o.usable(f.hud) && o.seat() == f.seat && f.seat.traps.admits(o)
}

// restore moves the focus off an object that can no longer have it: back to
// where it was before a trap that has gone, or into the trap, or to a neighbour.
func (f *focus) restore() {
	next := f.current
	for {
		before, found := f.seat.traps.takeReturn(f.hud)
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
	switch trap := f.seat.ownTrap(); {
	case trap == nil && (lost == nil || f.ringHidden || lost.usable(f.hud)):
		return nil
	case trap != nil && (lost == nil || lost.usable(f.hud) || f.seat.traps.justOpened(f.current)):
		return trap.FirstFocus()
	}
	return f.nearest()
}

// nearest returns, of the objects that are best seen, the one nearest to where the focus was.
func (f *focus) nearest() (best *Object) {
	trap := f.seat.ownTrap()
	bestSight := inSight
	if trap != nil { // which must have the focus somewhere
		bestSight = outOfReach
	}
	least := Unbounded
	for o := range f.scope().focusables() {
		if o.seat() != f.seat {
			continue
		}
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
