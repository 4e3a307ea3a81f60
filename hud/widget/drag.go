package widget

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
)

// DragGroup is a set of widgets that can be dragged, and of those that they can be
// dropped on. The zero DragGroup is empty. It forgets what is not on a HUD.
// T is the type of what the sources stand for.
type DragGroup[T any] struct {
	sources map[*hud.Object]*DragSource[T]
	targets map[*hud.Object]*DropTarget[T]
	lifted  []*DragSource[T] // those that are being dragged, in order of starting
}

// SourceOf returns the source that o is, or lies in, or nil. A hot key can pass it the object
// that has the focus, to find what to pick up.
func (g *DragGroup[T]) SourceOf(o *hud.Object) *DragSource[T] { return around(o, g.sources) }

// TargetOf returns the target that o is, or lies in, or nil.
func (g *DragGroup[T]) TargetOf(o *hud.Object) *DropTarget[T] { return around(o, g.targets) }

// around returns the entry of o, or of the nearest ancestor that has one, or nil.
func around[T any](o *hud.Object, entries map[*hud.Object]*T) *T {
	for ; o != nil; o = o.Parent() {
		if entry := entries[o]; entry != nil {
			return entry
		}
	}
	return nil
}

// DropTarget makes a widget take what is dragged onto it. It is a hidden child of
// that widget: disable it to refuse everything, or remove it.
type DropTarget[T any] struct {
	hud.Object
	// Allow, unless it is nil, can refuse a source of an accepted kind. It is asked
	// often, and must change nothing.
	Allow func(*DragSource[T]) bool

	group  *DragGroup[T]
	owner  *hud.Object
	kinds  []string
	onDrop hud.Callbacks[*DragSource[T]]
}

// AddTarget makes w solid, and a target for the group's sources of those kinds. A
// widget can be a target once in each group.
func (g *DragGroup[T]) AddTarget(w hud.Widget, kinds ...string) *DropTarget[T] {
	if isNil(w) {
		w = hud.NewObject()
	}
	if g.targets == nil {
		g.targets = map[*hud.Object]*DropTarget[T]{}
	}
	t := &DropTarget[T]{group: g, owner: w.Base(), kinds: slices.Clone(kinds)}
	t.Init(t)
	t.SetHidden(true)
	behave(&t.Object, node{name: "open", state: hud.State{
		OnEnter: stay(func() { g.targets[t.owner] = t }),
		OnExit:  func() { delete(g.targets, t.owner) },
	}})
	t.owner.SetSolid(true)
	t.owner.Append(t)
	return t
}

// OnDrop adds a callback for each source that is dropped on the target.
func (t *DropTarget[T]) OnDrop(callback func(*DragSource[T])) { t.onDrop.Add(&t.Object, callback) }

// Droppable reports whether the target could take something that is being dragged.
func (t *DropTarget[T]) Droppable() bool {
	mustBeMade(t.Base(), "DragGroup.AddTarget")
	return slices.ContainsFunc(t.group.lifted, t.takes)
}

// Over reports whether something that the target can take is being dragged over it.
func (t *DropTarget[T]) Over() bool {
	mustBeMade(t.Base(), "DragGroup.AddTarget")
	return slices.ContainsFunc(t.group.lifted, func(s *DragSource[T]) bool { return s.target == t })
}

// takes is false for a nil target.
func (t *DropTarget[T]) takes(s *DragSource[T]) bool {
	if t == nil || t.group.targets[t.owner] != t || !t.owner.Visible() || !t.Enabled() {
		return false
	}
	player := t.PlayerNumber()
	if player != 0 && player != s.player || !slices.Contains(t.kinds, s.Kind) || s.owner.Holds(t.owner) {
		return false
	}
	// A source that can be used is inside the modal object that counts, if any does.
	if modal := modalAround(s.owner); modal != nil && !modal.Holds(t.owner) {
		return false
	}
	return t.Allow == nil || t.Allow(s)
}

func modalAround(o *hud.Object) *hud.Object {
	for o != nil && o.Trap() != hud.Modal {
		o = o.Parent()
	}
	return o
}
