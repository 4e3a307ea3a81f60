package hud

import (
	"cmp"
	"iter"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// FocusShaper is a widget in which only a part, such as one row, has the focus.
type FocusShaper interface {
	// FocusArea is where the ring is drawn, and what is scrolled into view.
	FocusArea() sprite.Rect
}

// focus knows which object gets the keys of one seat.
type focus struct {
	hud         *HUD
	seat        *seat
	current     *Object
	lastAt      mgl32.Vec2 // where it was last put, in the host's units
	ringHidden  bool       // the pointer was used last
	padUsedLast bool
	tabbing     tabbing
}

// Focus gives the object the focus of its player, if it is visible and enabled.
func (o *Object) Focus() {
	if h := o.tree.hud; o.usable(h) {
		h.findTraps()
		o.seat().focus.set(o, input.Event{})
		o.invalidate(needsInput) // a trap may take it back
	}
}

// Focused reports whether the object has the focus.
func (o *Object) Focused() bool { return o.focusedBy() != nil }

// focusedBy returns the focus that is on o, or nil, as it does if o is.
func (o *Object) focusedBy() *focus {
	if o == nil || o.tree.hud == nil {
		return nil
	}
	for _, s := range o.tree.hud.seats {
		if s.focus.current == o {
			return &s.focus
		}
	}
	return nil
}

// FocusedObject returns the object that has the focus, or nil. Where players have
// their own, it is the one that is everybody's, or else that of the lowest number.
func (h *HUD) FocusedObject() *Object {
	h.ensureRoot()
	h.revalidate()
	for _, s := range h.seats {
		if s.focus.current != nil {
			return s.focus.current
		}
	}
	return nil
}

// PlayerFocus returns the object that has the focus of o's player, or nil. If o is
// no player's, that is the focus which is everybody's.
func (o *Object) PlayerFocus() *Object {
	if o.tree.hud == nil {
		return nil
	}
	o.tree.hud.revalidate()
	return o.seat().focus.current
}

// Blur takes every focus away. Inside a trap it comes straight back.
func (h *HUD) Blur() {
	h.ensureRoot()
	for _, s := range h.seats {
		s.focus.set(nil, input.Event{})
	}
	h.root.invalidate(needsInput)
}

// Blur takes the focus from the object, if it has it. Inside a trap it comes straight back.
func (o *Object) Blur() {
	if f := o.focusedBy(); f != nil {
		f.set(nil, input.Event{})
		o.invalidate(needsInput)
	}
}

// listening yields the objects from o down that show and take input, as far as o's ancestors allow.
func (o *Object) listening() iter.Seq[*Object] {
	return func(yield func(*Object) bool) { o.walkListening(yield) }
}

func (o *Object) walkListening(yield func(*Object) bool) bool {
	if !o.status.shows() || !o.status.listens() {
		return true
	}
	if !yield(o) {
		return false
	}
	for _, child := range o.Children() {
		if !child.walkListening(yield) {
			return false
		}
	}
	return true
}

// focusables yields those of [Object.listening] that are focusable.
func (o *Object) focusables() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		o.walkListening(func(next *Object) bool { return !next.Focusable() || yield(next) })
	}
}

func (o *Object) focusArea() sprite.Rect {
	if shaper, ok := o.widget.(FocusShaper); ok {
		return shaper.FocusArea()
	}
	return o.Bounds()
}

func (o *Object) focusAreaOnHost() sprite.Rect { return o.Transform().Bounds(o.focusArea()) }

// scope returns the object that the focus stays under.
func (f *focus) scope() *Object { return cmp.Or(f.seat.traps.current, f.hud.root) }

// set moves the focus to o, which may be nil, and scrolls to it unless a pointer has put it there.
func (f *focus) set(o *Object, cause input.Event) {
	moved := f.hand(o, Event{Input: cause})
	if moved && !cause.Points() {
		f.reveal()
	}
}

// enter is [focus.set] for an object that the HUD has chosen, which is told what shows of it.
func (f *focus) enter(o *Object, cause input.Event) {
	if o != nil && o.seat() != f.seat {
		f.yieldTo(&o.seat().focus, cause)
		f = &o.seat().focus
	}
	arrival := Event{Input: cause}
	if o != nil {
		toLocal, _ := o.Transform().Inverse()
		if seen := o.seenArea(); !seen.Empty() {
			arrival.Area = toLocal.Bounds(seen)
		}
	}
	moved := f.hand(o, arrival)
	if moved {
		f.reveal()
	}
}

// yieldTo is for a player who goes from controls of their own to everybody's, or back.
func (f *focus) yieldTo(next *focus, cause input.Event) {
	next.padUsedLast = f.padUsedLast
	next.showRing(true)
	if f.seat.ownTrap() != nil { // which must have the focus somewhere
		f.showRing(false)
	} else {
		f.hand(nil, Event{Input: cause})
	}
}

func (f *focus) reveal() {
	if o := f.current; o != nil {
		o.Reveal()
		f.lastAt = o.focusAreaOnHost().Center()
	}
}

// hand tells the old object and the new one. It reports whether the focus has moved.
func (f *focus) hand(o *Object, arrival Event) (moved bool) {
	old := f.current
	if o == old {
		return false
	}
	if other := o.focusedBy(); other != nil { // it has just changed its player
		other.hand(nil, Event{})
	}
	if arrival.Input.Kind == 0 && f.padUsedLast {
		arrival.Input.Kind = input.PadPress // so that an editor waits for A, as it does when a pad comes to it
	}
	arrival.Kind = FocusIn
	arrival.Pointer = arrival.Input.Points()
	f.current = o
	f.tabbing = tabbing{}
	f.seat.gaze.noteFocus(!f.ringHidden && !arrival.Pointer)
	defer f.greet(o, arrival) // even if the old one panics
	if old != nil {
		f.hud.presses.cancel(input.Event{}, func(p *press) bool { return p.seat == f.seat })
		old.Redraw()
		old.send(Event{Kind: FocusOut, Input: arrival.Input})
	}
	return true
}

func (f *focus) greet(o *Object, arrival Event) {
	if o != nil && f.current == o {
		o.Redraw()
		o.send(arrival)
		f.lastAt = o.focusAreaOnHost().Center()
	}
}

// active returns the object that has the focus, unless that is dormant.
func (f *focus) active() *Object {
	if f.dormant() {
		return nil
	}
	return f.current
}

// dormant reports whether what has the keys has been put away, which leaves them
// to the host until it comes back. A menu that has only just come is on its way in.
func (f *focus) dormant() bool {
	traps := &f.seat.traps
	if traps.current == nil {
		return f.current != nil && f.current.putAway()
	}
	return traps.modal == nil && traps.current.Ticked() && traps.current.putAway()
}

// uncovers reports whether an object that is cut off comes into view when it is asked to.
func (f *focus) uncovers(o *Object) bool {
	answered := o.reveal()
	f.hud.layOut()
	if answered || o.sightFrom(f.current) > cutOff {
		return o.usable(f.hud)
	}
	f.reveal() // a scroller further out may have followed
	return false
}

// noteDevice follows a press of any kind.
func (f *focus) noteDevice(e *input.Event) {
	f.padUsedLast = e.Kind == input.PadPress
	f.showRing(!e.Points())
}

func (f *focus) showRing(shown bool) {
	if f.current != nil && f.ringHidden == shown {
		f.current.Redraw()
	}
	f.ringHidden = !shown
}

// followPress moves each focus that a pointer's press on target concerns.
func (h *HUD) followPress(target *Object, cause *input.Event) {
	for target != nil && !(target.Enabled() && target.Focusable()) {
		target = target.Parent()
	}
	for _, s := range h.seats {
		if h.hears(s, cause) {
			s.focus.followPress(target, cause)
		}
	}
}

// followPress leaves the keyboard with the host unless a trap has it, or the
// press is on an editor.
func (f *focus) followPress(target *Object, cause *input.Event) {
	if target != nil && target.seat() != f.seat {
		target = nil
	}
	switch trap := f.seat.traps.current; {
	case trap == nil && target.edits(), trap != nil && trap.Holds(target):
		f.set(target, *cause)
	case f.seat.ownTrap() == nil:
		f.set(nil, *cause)
	}
}
