package hud

import "slices"

// Trap says how firmly an object keeps input to itself. Of several visible
// traps, the topmost counts. One that belongs to a player concerns that player only.
type Trap uint8

const (
	// NoTrap lets the focus come and go. While nothing has it, arrows, Enter and
	// the gamepad are the host's, as a HUD over a running game needs.
	NoTrap Trap = iota
	// Menu keeps the focus on one of the object's children at all times.
	Menu
	// Modal is a Menu that also keeps all presses from other objects and from the host: but see [Object.SetOverModal].
	Modal
)

// traps are the objects that keep one seat's input to themselves: its own, and everybody's.
type traps struct {
	all     roster  // of all seats; the shared one keeps it
	modal   *Object // the topmost of that kind that can take input
	current *Object // the topmost of any kind that modal does not block
	returns []trapReturn
}

// A trapReturn is where the focus goes back to when a trap has gone.
type trapReturn struct{ trap, focus *Object }

// blocks reports whether a modal object keeps input from o, which may be nil.
func (t *traps) blocks(o *Object) bool {
	if t.modal == nil {
		return false
	}
	for next := o; next != nil; next = next.Parent() {
		if next == t.modal || next.status.overModal && next.tree.attached && t.modal.tree.attached && t.modal.liesUnder(next) {
			return false
		}
	}
	return true
}

// admits reports whether the focus may be on o, as far as traps go.
func (t *traps) admits(o *Object) bool { return t.current == nil || t.current.Holds(o) }

func (h *HUD) findTraps() {
	for _, s := range h.seats {
		t := &s.traps
		counts := func(o *Object) bool { return o.usable(h) && (o.seat() == s || o.seat() == &h.seat) }
		t.modal = h.traps.all.topmost(func(o *Object) bool { return o.Trap() == Modal && counts(o) })
		t.current = h.traps.all.topmost(func(o *Object) bool { return counts(o) && !t.blocks(o) })
		known := slices.ContainsFunc(t.returns, func(r trapReturn) bool { return r.trap == t.current })
		if t.current != nil && !known {
			t.returns = append(t.returns, trapReturn{t.current, s.focus.current})
		}
	}
}

// ownTrap returns the current trap, or nil if that is everybody's and the seat a player's.
func (s *seat) ownTrap() *Object {
	if trap := s.traps.current; trap != nil && trap.seat() == s {
		return trap
	}
	return nil
}

// justOpened reports whether the focus is still where it was before the current trap came.
func (t *traps) justOpened(focus *Object) bool {
	return len(t.returns) > 0 && t.returns[len(t.returns)-1] == trapReturn{t.current, focus}
}

// takeReturn forgets the latest of the traps that have gone, if any has, and
// returns where the focus was before that came.
func (t *traps) takeReturn(h *HUD) (focus *Object, found bool) {
	for i, r := range slices.Backward(t.returns) {
		if r.trap.usable(h) && r.trap.Trap() != NoTrap {
			continue
		}
		t.returns = slices.Delete(t.returns, i, i+1)
		for j := range t.returns[i:] {
			if later := &t.returns[i+j]; later.focus == nil || r.trap.Holds(later.focus) {
				later.focus = r.focus // it was opened from the one that has gone
			}
		}
		return r.focus, true
	}
	return nil, false
}
