package hud

import (
	"cmp"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// FocusShaper is a widget in which only a part, such as one row, has the focus.
type FocusShaper interface {
	// FocusArea is where the ring is drawn, and what is scrolled into view.
	FocusArea() sprite.Rect
}

// focusing is the parts of a HUD that serve the keyboard and the gamepad.
type focusing struct {
	focus focus
	traps traps
	controls
}

// focus knows which object gets keys.
type focus struct {
	hud         *HUD
	current     *Object
	lastAt      mgl32.Vec2 // where it was last put, in the host's units
	ringHidden  bool       // the pointer was used last
	padUsedLast bool
	tabbing     tabbing
}

// Focus gives the object the focus, if it is visible and enabled.
func (o *Object) Focus() {
	if h := o.tree.hud; o.usable(h) {
		h.findTraps()
		h.focus.set(o, input.Event{})
		o.invalidate(needsInput) // a trap may take it back
	}
}

// Focused reports whether the object has the focus.
func (o *Object) Focused() bool { return o.tree.hud != nil && o.tree.hud.focus.current == o }

// FocusedObject returns the object that has the focus, or nil.
func (h *HUD) FocusedObject() *Object {
	h.revalidate()
	return h.focus.current
}

// Blur takes the focus away. Inside a trap it comes straight back.
func (h *HUD) Blur() {
	h.focus.set(nil, input.Event{})
	h.root.invalidate(needsInput)
}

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
func (f *focus) scope() *Object { return cmp.Or(f.hud.traps.current, f.hud.root) }

// set moves the focus to o, which may be nil, and tells both objects.
func (f *focus) set(o *Object, cause input.Event) {
	old := f.current
	if o == old {
		return
	}
	if cause.Kind == 0 && f.padUsedLast {
		cause.Kind = input.PadPress // so that an editor waits for A, as it does when a pad comes to it
	}
	byPointer := cause.Points()
	f.current = o
	f.tabbing = tabbing{}
	f.hud.attention.noteFocus(!f.ringHidden && !byPointer)
	if old != nil {
		f.hud.presses.cancel(input.Event{}, func(p *press) bool { return !p.points() })
		old.Redraw()
		old.send(Event{Kind: FocusOut, Input: cause})
	}
	if o == nil || f.current != o {
		return
	}
	o.Redraw()
	o.send(Event{Kind: FocusIn, Input: cause, Pointer: byPointer})
	if !byPointer {
		o.Reveal()
	}
	f.lastAt = o.focusAreaOnHost().Center()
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

// followPress leaves the keyboard with the host unless a trap has it, or the
// press is on an editor.
func (f *focus) followPress(target *Object, cause *input.Event) {
	for target != nil && !(target.Enabled() && target.Focusable()) {
		target = target.Parent()
	}
	switch trap := f.hud.traps.current; {
	case trap == nil && !target.edits():
		f.set(nil, *cause)
	case trap == nil || trap.Holds(target):
		f.set(target, *cause)
	}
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
	if !f.mayRestOn(next) {
		next = f.standInFor(next)
	}
	f.set(next, input.Event{})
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
