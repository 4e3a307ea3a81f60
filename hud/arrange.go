package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// place is where layout has put an object.
type place struct {
	shifted mgl32.Vec2 // its [Object.origin], plus the shift of the flow that it is in
	size    mgl32.Vec2
	tracker func() mgl32.Vec2
	branch  bool // there are children in its flow
}

// layoutState is what an object keeps from one layout to the next.
//
// A change marks the object and its ancestors. [Object.remeasure] then works up
// from it while sizes change, and [Object.arrange] works down again, into marked
// and resized children only.
type layoutState struct {
	flow     flow
	index    int // in the parent's flow, counting those that it has dropped
	measures measureCache
	placed   tally // the children of a column that lie where they belong
	// whole is what the children's relative sizes are shares of: the size of the
	// content or, while that is being measured, what is known of it.
	whole      mgl32.Vec2
	elasticity elasticity

	unmeasured bool // it or something under it has changed since remeasure
	unarranged bool // the same, since arrange
	changed    bool // it has itself, or the size of a child has: its measures are in doubt
	misplaced  bool // its layout has to place the children again
}

func (o *Object) markLayout(reasons needs) {
	l := &o.layout
	l.changeFrom(0)
	if reasons&needsFlow != 0 {
		l.flow.stale = true
	}
	if reasons&needsPlace != 0 {
		l.measures.incomplete = true
	}
	o.markPath()
}

// markPath lets the passes find their way from the root to o.
func (o *Object) markPath() {
	for next := o; ; next = next.Parent() {
		next.layout.unmeasured = true
		next.layout.unarranged = true
		if next.Parent() == nil || next.status.hidden {
			return
		}
		if siblings := &next.Parent().layout.flow; !next.status.floats {
			siblings.marked = siblings.marked.with(max(siblings.indexOf(next), 0))
		}
	}
}

// changeFrom drops what is known of the flow from that index on.
func (l *layoutState) changeFrom(index int) {
	l.changed = true
	l.misplaced = true
	l.placed.forget(index)
	for i := range l.measures.entries {
		l.measures.entries[i].tally.forget(index)
	}
}

// Place puts the object into room, by its anchor or, if it has been given none,
// by usual. It is for a [Layout], which always works from left to right: in a
// mirrored parent, Place flips the result.
func (o *Object) Place(room sprite.Rect, usual Anchor) {
	o.remeasure()
	room = o.box.margin.Shrink(room)
	size, anchor := o.sizeIn(room.Size(), o.anchorIn(usual))
	slot := anchor.Place(size, room)
	if parent := o.Parent(); parent != nil && parent.Mirrored() {
		slot = parent.MirrorRect(slot)
	}
	corner := slot.Min
	corner[vertical] += o.shiftAround()
	set(o, &o.place.shifted, corner, needsMove)
	o.resize(size)
}

// resize gives the object its size, and lays out what is out of date in it.
func (o *Object) resize(size mgl32.Vec2) {
	if size != o.place.size {
		o.place.size = size
		o.layout.misplaced = true
		o.layout.unarranged = true
	}
	o.arrange()
}

func (o *Object) arrange() {
	l := &o.layout
	if !l.unarranged {
		return
	}
	o.remeasure()
	marked := l.flow.marked
	l.flow.marked = span{}
	l.unarranged = false
	if l.misplaced {
		l.misplaced = false
		o.placeChildren()
	}
	for _, child := range marked.of(l.flow.objects) {
		child.arrange()
	}
	for _, child := range l.flow.floating {
		child.Place(o.Bounds(), Center)
	}
}

func (o *Object) placeChildren() {
	children := o.layout.flow.objects
	o.place.branch = len(children) > 0
	if o.tree.stacking != nil {
		o.restack()
	}
	o.invalidate(needsPaint)        // a widget may draw by its size, and by its children's slots
	if o.layout.placed.count == 0 { // all are about to be placed
		o.layout.flow.shift = 0
	}
	room := o.box.padding.Shrink(o.Bounds()) // not mirrored
	o.layout.whole = room.Size()
	if column, ok := o.box.layout.(Column); ok {
		column.arrangeRest(children, room, &o.layout.placed)
	} else {
		o.box.arranger().Arrange(children, room)
	}
}

// layOut brings the whole layout up to date, unless that or drawing is under way.
func (h *HUD) layOut() {
	if !h.root.layout.unarranged || h.layingOut || h.display.drawing() {
		return
	}
	h.layingOut = true
	finished := false
	defer func() {
		h.layingOut = false
		if !finished { // a callback has panicked, and the marks no longer say what is left to do
			for o := range h.root.All() {
				o.invalidate(needsPlace | needsFlow)
			}
		}
	}()
	// Arranging may change things, as when a list fills its rows.
	const passes = 4
	for range passes {
		h.root.resize(h.size.Mul(1 / h.root.Scale[0]))
	}
	finished = true
	h.root.invalidate(needsInput) // a scroller may have begun to overflow
}
