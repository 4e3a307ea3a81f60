package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// navigate takes one step of an arrow, the direction pad or the stick.
func (h *HUD) navigate(direction mgl32.Vec2, cause *input.Event) {
	if cause.Kind != input.KeyPress { // keyboards repeat by themselves
		h.controls.repeat.start(cause, direction, h.Now(), h.Theme())
	}
	h.pointer.park()
	f := &h.focus
	f.showRing(true)
	before := f.current
	entered := f.enterScroller(direction, cause)
	if entered {
		return
	}
	taker := h.bubble(h.listener(), Event{Kind: Navigate, Input: *cause, Direction: direction})
	switch {
	case f.current == nil:
	case taker == nil:
		f.move(direction, cause)
	case f.current == before:
		f.enterScroller(direction, cause)
	}
}

// enterScroller passes the focus on from a scroller that had it only for want of
// a control in view, once there is one. It reports whether it did.
func (f *focus) enterScroller(direction mgl32.Vec2, cause *input.Event) bool {
	if !f.current.scrolls() || f.current.status.focusChosen {
		return false
	}
	control := f.current.controlInView(direction)
	if control != nil {
		f.set(control, *cause)
	}
	return control != nil
}

// move goes through each scroller that the focus is in to its end, before it leaves that.
func (f *focus) move(direction mgl32.Vec2, cause *input.Event) {
	for o := f.current; o != nil && f.scope().Holds(o); o = o.container() {
		ahead, ok := o.headingFor(direction)
		if !ok {
			continue
		}
		next := f.neighbour(o, direction, nearby)
		if next == nil || !ahead.skipsNothing(next) {
			more := ahead.step()
			if more {
				f.keepInView(o, direction, cause)
				return
			}
		}
		if next != nil {
			f.set(next, *cause)
			return
		}
	}
	for _, least := range [...]sight{nearby, scrolledAway} {
		if next := f.neighbour(f.scope(), direction, least); next != nil {
			f.set(next, *cause)
			return
		}
	}
}

// keepInView takes the focus from a control that scroller has just left behind,
// so that confirming presses nothing unseen.
func (f *focus) keepInView(scroller *Object, direction mgl32.Vec2, cause *input.Event) {
	if !scroller.Holds(f.current) || f.current != scroller && scroller.inView(f.current) {
		return
	}
	if control := scroller.controlInView(direction); control != nil {
		f.set(control, *cause)
	} else if scroller.mayTakeFocus() {
		f.set(scroller, *cause)
	}
}

// neighbour returns the nearest object under scope in a direction, of those that
// are seen well enough. Being out of line counts for more than being far.
func (f *focus) neighbour(scope *Object, direction mgl32.Vec2, leastSight sight) (best *Object) {
	if f.current == nil { // a callback has taken it away
		return nil
	}
	const outOfLine = 4
	along, across := horizontal, vertical
	if direction[horizontal] == 0 {
		along, across = across, along
	}
	from := f.current.focusAreaOnHost()
	least := Unbounded
	for o := range scope.focusables() {
		to := o.focusAreaOnHost()
		apart := to.Center().Sub(from.Center())
		ahead := apart[along] * direction[along]
		if o == f.current || o.scrolls() && o.Holds(f.current) || ahead < max(to.Size()[along], from.Size()[along])/2 {
			continue
		}
		touching := to.Size().Add(from.Size()).Mul(0.5)
		aside := max(mgl32.Abs(apart[across])-touching[across], 0)
		unaligned := mgl32.Abs(to.Min[across]-from.Min[across]) / 100 // only breaks ties
		cost := ahead - touching[along] + outOfLine*aside + unaligned
		if cost < least && o.sightFrom(f.current) >= leastSight {
			best = o
			least = cost
		}
	}
	return best
}
