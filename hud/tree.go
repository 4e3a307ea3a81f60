package hud

import (
	"errors"
	"fmt"
	"iter"
)

// treeLinks are an object's place in the tree.
type treeLinks struct {
	hud      *HUD      // stays set after removal, for callbacks that are still running
	stacking *stacking // nil until a child has had a z
	attached bool
	parent   *Object
	slot     int // in the parent's children
	z        int
	children childList
	rosters  rosterSlots
}

// HUD returns the HUD that the object is on, or was last on, or nil.
func (o *Object) HUD() *HUD { return o.tree.hud }

// Parent returns the object that holds o, or nil.
func (o *Object) Parent() *Object { return o.tree.parent }

// Children returns the objects that o holds, bottom first. Do not change the
// slice; it stays as it is when children come and go. Asking again after that may
// cost a copy, so to remove many, loop over one slice.
func (o *Object) Children() []*Object { return o.tree.children.all() }

// All yields o and all objects under it, parents first.
func (o *Object) All() iter.Seq[*Object] {
	return func(yield func(*Object) bool) { o.walk(yield) }
}

func (o *Object) walk(yield func(*Object) bool) bool {
	if !yield(o) {
		return false
	}
	for _, child := range o.Children() {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Holds reports whether other is o or lies under it.
func (o *Object) Holds(other *Object) bool {
	for other != nil && other != o {
		other = other.Parent()
	}
	return other == o
}

// Add gives w an anchor and appends it.
func (o *Object) Add(w Widget, anchor Anchor) {
	if child := baseOf(w); child != nil {
		child.SetAnchor(anchor)
	}
	o.Append(w)
}

// Append makes widgets children of o, above those that it has, taking them from
// their old parents. The next advance returns an error for a widget that is nil,
// that would hold itself, or that has had no [Object.Init], which shows nothing.
func (o *Object) Append(widgets ...Widget) {
	for _, w := range widgets {
		child := baseOf(w)
		if child == nil {
			o.report(errors.New("cannot hold a nil widget"))
			continue
		}
		if child.widget == nil {
			child.Init(child)
			if w != Widget(child) {
				child.report(fmt.Errorf("a %T must be made by its constructor, which calls Init", w))
			}
		}
		o.adopt(child)
	}
}

func (o *Object) adopt(child *Object) {
	if !child.Holds(o) {
		child.Remove()
	}
	// The callbacks of the removal may have rearranged things.
	if child.Holds(o) || child.Parent() != nil || child.tree.attached {
		o.report(fmt.Errorf("cannot be given %s: it would hold itself, or is held elsewhere", child.describe()))
		return
	}
	child.tree.parent = o
	o.tree.children.add(child)
	o.layout.flow.add(child)
	if child.tree.z != 0 {
		o.restack()
	}
	if child.status.holdsSolid {
		o.markSolid()
	}
	child.countElastic(1)
	child.inheritTheme()
	child.inheritMirroring()
	child.inheritPictureStyle()
	child.invalidate(needsPlace | needsPaint)
	if o.tree.attached {
		child.attach(o.tree.hud)
	}
}

// Remove takes o from its parent, and stops the graphs of all that it holds.
// They start afresh if it is added again. It is safe inside any callback.
func (o *Object) Remove() {
	parent := o.Parent()
	if parent == nil {
		return
	}
	origin := o.origin()
	dropped := parent.dropFirst(o)
	if !dropped {
		parent.invalidate(needsFlow)
	}
	parent.Redraw()
	o.countElastic(-1)
	o.place.shifted = origin
	o.tree.parent = nil
	parent.tree.children.remove(o)
	if o.tree.attached {
		o.detach()
	}
}

// Raise makes o the last of its siblings, and so puts it above those of the same [Object.Z].
func (o *Object) Raise() {
	parent := o.Parent()
	if parent == nil || parent.tree.children.endsWith(o) {
		return
	}
	parent.tree.children.remove(o)
	parent.tree.children.add(o)
	parent.invalidate(needsFlow | needsPaint)
}

// attach puts o and all under it on h. No callback runs until all are there.
func (o *Object) attach(h *HUD) {
	for next := range o.All() {
		next.tree.hud = h
		next.tree.attached = true
		h.fail(next, next.fault)
		next.fault = nil
		next.invalidate(needsLayout | needsPaint | needsInput)
		next.enrol()
		next.behaviour.arrive(&h.clock)
		next.wake()
	}
	o.noteShown(true)
	for next := range o.All() {
		next.startGraph()
	}
}

// detach takes o and all under it off their HUD. No callback runs until all have gone.
func (o *Object) detach() {
	o.noteShown(false)
	for next := range o.All() {
		next.tree.attached = false
		next.invalidate(needsInput)
		next.enrol()
		next.tree.hud.clock.awake.remove(next)
		next.tree.hud.interrupted.remove(next)
		next.tree.hud.attention.forget(next)
	}
	for next := range o.All() {
		if graph := next.Graph(); graph != nil && !next.tree.attached {
			graph.Stop()
		}
	}
}

// enrol keeps the HUD's rosters of floating, trapping and bound objects in step with o.
func (o *Object) enrol() {
	h := o.tree.hud
	if h == nil {
		return
	}
	present := o.tree.attached && !o.status.hidden
	h.display.floating.include(o, present && (o.status.floats || o.status.lifted))
	h.enrolInput(o, present)
	h.bound.include(o, o.tree.attached && !o.callbacks.bindings.empty())
}
