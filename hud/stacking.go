package hud

import (
	"cmp"
	"slices"
)

// SetZ says how far in front of its siblings the object is drawn and hit, with all
// that it holds. It starts at 0, and those with the same z keep their order. Layout
// and the order of Tab stay as they are, and floating objects stay above all others.
func (o *Object) SetZ(z int) {
	if z == o.tree.z {
		return
	}
	o.tree.z = z
	if parent := o.Parent(); parent != nil {
		parent.restack()
	}
	o.invalidate(needsReplay | needsInput)
}

// stacking is an object's flow in order of z. Drawing and hit tests each have their own,
// as they look at different parts of a contained flow, and a Draw may do a hit test.
type stacking struct{ drawn, hit zOrder }

// A zOrder is a part of a flow, bottom first.
type zOrder struct {
	part    span
	objects []*Object // empty when it is out of date
}

// restack follows a change of the flow, or of the z of a child.
func (o *Object) restack() {
	if o.tree.stacking == nil {
		o.tree.stacking = new(stacking)
	}
	o.tree.stacking.drawn.forget()
	o.tree.stacking.hit.forget()
}

func (z *zOrder) forget() {
	clear(z.objects)
	z.objects = z.objects[:0]
}

// of returns a part of flow, which it sorts only if it has not done so already.
func (z *zOrder) of(flow []*Object, part span) []*Object {
	if len(z.objects) == 0 || part != z.part {
		z.forget()
		z.part = part
		z.objects = append(z.objects, part.of(flow)...)
		slices.SortStableFunc(z.objects, func(a, b *Object) int { return cmp.Compare(a.tree.z, b.tree.z) })
	}
	return z.objects
}

// liesUnder reports whether o comes before other, which is in the same tree: parents
// come first, and siblings by z and then in their order.
func (o *Object) liesUnder(other *Object) bool {
	if o.Holds(other) || other.Holds(o) {
		return !other.Holds(o)
	}
	for !o.Parent().Holds(other) {
		o = o.Parent()
	}
	for other.Parent() != o.Parent() {
		other = other.Parent()
	}
	return cmp.Or(cmp.Compare(o.tree.z, other.tree.z), o.tree.slot-other.tree.slot) < 0
}
