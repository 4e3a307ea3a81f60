package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// choice is one of several things, or -1 for none.
type choice struct {
	object   *hud.Object
	selected int
	onChange hud.Callbacks[int]
}

// Selected returns the index of what is chosen, or -1.
func (c *choice) Selected() int { return c.selected }

// OnChange adds a callback for when the user chooses something else.
func (c *choice) OnChange(callback func(index int)) { c.onChange.Add(c.object, callback) }

// Hash adds the selection.
func (c *choice) Hash(h *state.Hash) { h.Int(int64(c.selected)) }

// choose does what the user's choice does: it selects, and tells the callbacks.
func (c *choice) choose(index int, selectIt func(int)) {
	before := c.selected
	selectIt(index)
	if c.selected != before {
		c.onChange.Call(c.selected)
	}
}

// childAt returns the index of the child of o that is nearest to p, or -1.
func childAt(o *hud.Object, p mgl32.Vec2) int {
	best := -1
	least := hud.Unbounded
	for i, child := range o.Children() {
		if distance := child.Slot().Clamp(p).Sub(p).Len(); distance < least {
			best = i
			least = distance
		}
	}
	return best
}

// slotOf returns where a child lies or, if there is no such child, all of o.
func slotOf(o *hud.Object, index int) sprite.Rect {
	if children := o.Children(); index >= 0 && index < len(children) {
		return children[index].Slot()
	}
	return o.Bounds()
}

// cursorEntry returns the point that a cursor should move to, if e brings the focus
// while that is out of view.
func cursorEntry(e hud.Event, cursor sprite.Rect) (at mgl32.Vec2, moves bool) {
	if e.Kind != hud.FocusIn || e.Area.Empty() {
		return at, false
	}
	return inset(e.Area, 4).Clamp(cursor.Center()), !e.Area.Contains(cursor.Center())
}
