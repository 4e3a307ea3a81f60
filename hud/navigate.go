package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// navigate takes one step of an arrow, the direction pad or the stick.
func (h *HUD) navigate(direction mgl32.Vec2, cause *input.Event) {
	if cause.Kind != input.KeyPress { // keyboards repeat by themselves
		h.controls.repeat.start(h.ownerOf(cause), cause, direction, h.Now(), h.Theme())
	}
	s := h.seatFor(cause)
	h.pointer.parkFor(s)
	f := &s.focus
	f.showRing(true)
	before := f.current
	f.followView(direction, cause)
	if f.current != before {
		return
	}
	taker := h.bubble(s.listener(), Event{Kind: Navigate, Input: *cause, Direction: direction})
	switch {
	case f.current == nil && taker == nil && s.ownTrap() != nil && h.hasPlayers(): // all its controls are players'
		f.enter(f.tabIn(f.tabOrder(nil, cause)), *cause)
	case f.current == nil:
	case taker == nil:
		f.move(direction, cause)
	case f.current == before:
		f.followView(direction, cause)
	}
}

// followView brings the focus to what a scroller now shows: from a control that
// it has left behind, or from the scroller itself once that has a control in view.
func (f *focus) followView(direction mgl32.Vec2, cause *input.Event) {
	if f.current == nil {
		return
	}
	scroller := f.current.scrolledAwayBy()
	if scroller == nil && f.current.scrolls() && !f.current.status.focusChosen {
		scroller = f.current
	}
	if scroller == nil || !f.scope().Holds(scroller) {
		return
	}
	if control := scroller.controlInView(direction); control != nil && control.seat() == f.seat {
		f.enter(control, *cause)
	} else if scroller.mayTakeFocus() && scroller.seat() == f.seat {
		f.enter(scroller, *cause)
	}
}

// move goes through each scroller that the focus is in to its end, before it leaves that.
func (f *focus) move(direction mgl32.Vec2, cause *input.Event) {
	for o := f.current; o != nil && f.scope().Holds(o); o = o.container() {
		ahead, ok := o.headingFor(direction)
		if !ok {
			continue
		}
		next := f.reachableNeighbour(o, direction, nearby, cause)
		if next == nil || !ahead.skipsNothing(next) {
			more := ahead.step()
			if more {
				f.followView(direction, cause)
				return
			}
		}
		if next != nil {
			f.enter(next, *cause)
			return
		}
	}
	for _, least := range [...]sight{nearby, scrolledAway} {
		if next := f.reachableNeighbour(f.scope(), direction, least, cause); next != nil {
			f.enter(next, *cause)
			return
		}
	}
}

// reachableNeighbour takes one that is cut off only if that comes into view.
func (f *focus) reachableNeighbour(scope *Object, direction mgl32.Vec2, least sight, cause *input.Event) *Object {
	next := f.neighbour(scope, direction, cause, func(s sight) bool { return s >= least || s == cutOff })
	if next == nil || next.sightFrom(f.current) != cutOff {
		return next
	}
	uncovered := f.uncovers(next)
	if uncovered {
		return next
	}
	return f.neighbour(scope, direction, cause, func(s sight) bool { return s >= least })
}

// neighbour returns the nearest object under scope in a direction, of those that
// are seen well enough. Being out of line counts for more than being far.
func (f *focus) neighbour(scope *Object, direction mgl32.Vec2, cause *input.Event, seenEnough func(sight) bool) *Object {
	if f.current == nil { // a callback has taken it away
		return nil
	}
	return f.current.nearestTowards(direction, f.current.focusAreaOnHost(), scope, func(o *Object) bool {
		return seenEnough(o.sightFrom(f.current)) && f.hud.mayFocus(o, cause)
	})
}

// nearestTowards is the search of [focus.neighbour], from an area of o in the host's units. It changes nothing.
func (o *Object) nearestTowards(direction mgl32.Vec2, from sprite.Rect, scope *Object, admits func(*Object) bool) (best *Object) {
	const outOfLine = 4
	along, across := horizontal, vertical
	if direction[horizontal] == 0 {
		along, across = across, along
	}
	least := Unbounded
	for next := range scope.focusables() {
		to := next.entryArea()
		apart := to.Center().Sub(from.Center())
		ahead := apart[along] * direction[along]
		if next == o || next.scrolls() && next.Holds(o) || ahead < max(to.Size()[along], from.Size()[along])/2 {
			continue
		}
		touching := to.Size().Add(from.Size()).Mul(0.5)
		aside := max(mgl32.Abs(apart[across])-touching[across], 0)
		unaligned := mgl32.Abs(to.Min[across]-from.Min[across]) / 100 // only breaks ties
		cost := ahead - touching[along] + outOfLine*aside + unaligned
		if cost < least && admits(next) {
			best = next
			least = cost
		}
	}
	return best
}
