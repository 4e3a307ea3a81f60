package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A log drops its oldest line for each new one. Every other line then moves, so
// to keep that as cheap as appending, the column shifts them all by one number.

// dropFirst takes the first child of a plain column out of the layout, and
// reports false if that has to be done the long way.
func (o *Object) dropFirst(child *Object) bool {
	l := &o.layout
	column, ok := o.box.layout.(Column)
	if !ok || column.Justify != 0 || !o.tree.attached || o.tree.hud.layingOut {
		return false
	}
	known := !l.flow.stale && l.placed.count > 0 && l.placed.shares == 0 && !child.layout.unarranged
	known = known && child.box.relative == mgl32.Vec2{} // or its size differs from one tally to the next
	// Laying all out again now and then keeps the shifted numbers small, and so exact.
	if !known || l.flow.objects[0] != child || l.flow.shift > l.placed.length {
		return false
	}
	l.flow.shift += float64(child.Measure(l.placed.offered)[vertical]) + float64(gapBetween(l.flow.objects, column.Gap))
	l.flow.objects = l.flow.objects[1:]
	l.flow.dropped++
	l.flow.marked = span{max(l.flow.marked.first-1, 0), max(l.flow.marked.end-1, 0)}
	l.placed.dropFirst(child)
	for i := range l.measures.entries {
		l.measures.entries[i].tally.dropFirst(child)
	}
	l.changeFrom(math.MaxInt)
	o.markPath()
	return true
}

// dropFirst takes the first child of a column out of the tally.
func (t *tally) dropFirst(child *Object) {
	if t.count == 0 {
		return
	}
	t.length -= float64(child.Measure(t.offered)[vertical])
	t.count--
	t.broadest--
	if t.broadest < 0 { // only visiting them all can find the next
		*t = tally{}
	}
}

// origin returns the corner of the object's slot.
func (o *Object) origin() mgl32.Vec2 {
	return mgl32.Vec2{o.place.shifted[0], o.place.shifted[1] - o.shiftAround()}
}

// shiftAround returns the shift of the flow that o is in.
func (o *Object) shiftAround() float32 {
	if parent := o.Parent(); parent != nil {
		return float32(parent.layout.flow.shift)
	}
	return 0
}
