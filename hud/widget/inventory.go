package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Item is what lies in a slot. The zero Item is none.
type Item struct {
	// ID is for the program to know the item by. It is not shown.
	ID string
	// Name is shown, as far as it fits, if there is no icon.
	Name string
	Icon *sprite.Texture
	// Count is shown if it is above 1.
	Count int
}

// Slot is one place in an inventory.
type Slot struct {
	Inventory *Inventory
	Index     int
}

// Move is an item's way from one slot to another. What lay there goes the other way.
type Move struct{ From, To Slot }

// Inventory is a grid of slots whose items are dragged about, to other
// inventories too. With keys or a pad, confirming picks an item up and puts it
// down, and carrying it into another inventory puts it in the first empty slot.
// Escape and the pad's B put it back.
type Inventory struct {
	hud.Object
	// Allow, unless it is nil, can forbid a move out of or into this inventory.
	Allow func(Move) bool

	columns int
	slots   []*itemView
	cursor  int // the slot with the focus, or under the mouse
	source  int // the slot that was pressed
	ghost   *itemView
	pointer mgl32.Vec2 // that drags the ghost, in the host's units
	onMove  hud.Callbacks[Move]
}

// NewInventory returns an empty inventory of at most 64 by 64 slots.
func NewInventory(columns, rows int) *Inventory {
	v := &Inventory{columns: clamp(columns, 1, 64), ghost: newItemView(nil, 0)}
	v.Init(v)
	v.SetLayout(hud.Grid{Columns: v.columns, Gap: 5})
	v.ScaleWithTheme()
	for i := range v.columns * clamp(rows, 1, 64) {
		v.slots = append(v.slots, newItemView(v, i))
		v.Append(v.slots[i])
	}
	v.ghost.SetFloating(true)
	v.ghost.SetHidden(true)
	v.ghost.Track(v.ghostCorner)
	v.Add(v.ghost, hud.TopLeft)
	v.SetSolid(true)
	v.SetFocusable(true)
	v.Observe(func(e hud.Event) {
		if e.Kind == hud.Enter || e.Kind == hud.Leave {
			v.slots[v.cursor].Redraw()
		}
	})
	holding := func(onEvent func(hud.Event) hud.Reply) hud.State {
		return hud.State{OnEnter: stay(func() { v.lift(true) }), OnEvent: onEvent, OnExit: func() { v.lift(false) }}
	}
	behave(&v.Object,
		node{"idle", legs{{"press", "pressed"}, {"pick", "carrying"}}, hud.State{OnEvent: v.whileIdle}},
		node{"pressed", legs{{"drag", "dragging"}, {"click", "click"}, {"cancel", "idle"}}, hud.State{OnEvent: v.whilePressed}},
		node{"click", legs{{"done", "idle"}}, act(v.RunClickCallbacks)},
		node{"dragging", legs{{"drop", "idle"}, {"cancel", "idle"}}, holding(v.whileDragging)},
		node{"carrying", legs{{"drop", "idle"}, {"cancel", "idle"}}, holding(v.whileCarrying)},
	)
	return v
}

// Len returns the number of slots.
func (v *Inventory) Len() int { return len(v.slots) }

// SlotBounds returns where the last layout put a slot, in the inventory's
// coordinates. It is empty for one that does not exist.
func (v *Inventory) SlotBounds(index int) sprite.Rect {
	if index < 0 || index >= len(v.slots) {
		return sprite.Rect{}
	}
	return v.slots[index].Slot()
}

// anyInventory is an inventory, or a widget that extends one.
type anyInventory interface{ inventory() *Inventory }

func (v *Inventory) inventory() *Inventory { return v }

// inventoryOf returns nil if o is nil, or is something else.
func inventoryOf(o *hud.Object) *Inventory {
	if o != nil && o.Enabled() {
		if w, ok := o.Widget().(anyInventory); ok {
			return w.inventory()
		}
	}
	return nil
}

// Item returns what lies in a slot, counted row by row. Slots that do not exist are empty.
func (v *Inventory) Item(index int) Item {
	if index < 0 || index >= len(v.slots) {
		return Item{}
	}
	return v.slots[index].item
}

// SetItem puts an item into a slot, if there is one of that index.
func (v *Inventory) SetItem(index int, item Item) {
	if index >= 0 && index < len(v.slots) {
		v.slots[index].show(item)
	}
}

// Cursor returns the slot that was last pointed at, clicked or navigated to.
func (v *Inventory) Cursor() int { return v.cursor }

// OnMove adds a callback for moves out of or into this inventory, once they are made.
func (v *Inventory) OnMove(callback func(Move)) { v.onMove.Add(&v.Object, callback) }

// FocusArea is part of [hud.FocusShaper].
func (v *Inventory) FocusArea() sprite.Rect { return v.SlotBounds(v.cursor) }

// Hash adds the IDs, names and counts of the items.
func (v *Inventory) Hash(h *state.Hash) {
	for _, slot := range v.slots {
		h.Text(slot.item.ID)
		h.Text(slot.item.Name)
		h.Int(int64(slot.item.Count))
	}
}

func (v *Inventory) slotAt(p mgl32.Vec2) int {
	best := 0
	for i, slot := range v.slots {
		if slot.Slot().Center().Sub(p).Len() < v.slots[best].Slot().Center().Sub(p).Len() {
			best = i
		}
	}
	return best
}

func (v *Inventory) point(index int) {
	v.slots[v.cursor].Redraw()
	v.cursor = index
	v.slots[index].Redraw()
}

// navigate passes at the edges, so that the focus can leave.
func (v *Inventory) navigate(direction mgl32.Vec2) hud.Reply {
	column := v.cursor%v.columns + int(direction[0])
	next := v.cursor + int(direction[0]) + v.columns*int(direction[1])
	if column < 0 || column >= v.columns || next < 0 || next >= len(v.slots) {
		return hud.Pass
	}
	v.point(next)
	v.Reveal()
	return hud.Keep
}

func (v *Inventory) whileIdle(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Navigate:
		return v.navigate(unmirrored(&v.Object, e).Direction)
	case e.Kind == hud.FocusIn:
		if at, moves := cursorEntry(e, v.FocusArea()); moves {
			v.point(v.slotAt(at))
		}
	case e.Kind == hud.Hover && v.slotAt(e.Pos) != v.cursor, e.Kind == hud.Enter, e.Kind == hud.Press && e.Pointer:
		v.point(v.slotAt(e.Pos))
	}
	if e.Kind != hud.Press {
		return hud.Pass
	}
	v.source = v.cursor
	if !e.Pointer && v.Item(v.source) != (Item{}) {
		return "pick"
	}
	return "press"
}

func (v *Inventory) whilePressed(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Drag && v.Item(v.source) != Item{}:
		v.pointer = e.Input.Pos
		if e.Dragged {
			return "drag"
		}
		return hud.Keep
	case e.Kind == hud.Release && e.Inside:
		return "click"
	}
	return when(endsPress(e), "cancel")
}

// ghostCorner keeps the item under the pointer even if the inventory scrolls, or
// else just off the slot that keys have brought it to.
func (v *Inventory) ghostCorner() mgl32.Vec2 {
	slot := v.FocusArea()
	corner := slot.Min.Add(mgl32.Vec2{forward(&v.Object), -1}.Mul(v.Theme().Length(8)))
	if v.State() == "dragging" {
		corner = v.ToLocal(v.pointer).Sub(slot.Size().Mul(0.5))
	}
	return corner.Sub(v.ghost.Slot().Min)
}

func (v *Inventory) lift(lifted bool) {
	v.ghost.show(v.Item(v.source))
	v.ghost.SetHidden(!lifted)
	v.slots[v.source].lifted = lifted
	v.slots[v.source].Redraw()
}

func (v *Inventory) whileDragging(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		v.pointer = e.Input.Pos
		return hud.Keep
	case hud.Release:
		return v.dropAt(e.Input.Pos)
	case hud.Cancel:
		return "cancel"
	}
	return hud.Pass
}

// dropAt takes a point of the host.
func (v *Inventory) dropAt(at mgl32.Vec2) hud.Reply {
	target := inventoryOf(v.HUD().At(at))
	if target == nil || target.Obstacle(at) != nil {
		return "cancel"
	}
	return v.moveTo(target, target.slotAt(target.ToLocal(at)))
}

func (v *Inventory) whileCarrying(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Navigate:
		return v.navigate(unmirrored(&v.Object, e).Direction)
	case e.Kind == hud.Press && !e.Pointer:
		return v.moveTo(v, v.cursor)
	case e.Kind == hud.FocusOut:
		return v.handOver(inventoryOf(v.PlayerFocus()))
	}
	return when(e.Kind == hud.Back || e.Kind == hud.Press || e.Kind == hud.Cancel, "cancel")
}

// handOver puts the carried item into the first empty slot of the inventory
// that the focus has gone to, which is nil if it has gone elsewhere.
func (v *Inventory) handOver(target *Inventory) hud.Reply {
	for i := 0; target != nil && i < target.Len(); i++ {
		if target.Item(i) != (Item{}) {
			continue
		}
		if reply := v.moveTo(target, i); reply == "drop" {
			return reply
		}
	}
	return "cancel"
}

// moveTo moves the item if that is allowed, and returns the leg to leave by.
func (v *Inventory) moveTo(target *Inventory, index int) hud.Reply {
	move := Move{Slot{v, v.source}, Slot{target, index}}
	if move.From == move.To || v.Item(v.source) == (Item{}) || !v.allows(move) || !target.allows(move) {
		return "cancel"
	}
	moved := v.Item(v.source)
	v.SetItem(v.source, target.Item(index))
	target.SetItem(index, moved)
	target.point(index)
	v.onMove.Call(move)
	if target != v {
		target.onMove.Call(move)
	}
	return "drop"
}

func (v *Inventory) allows(move Move) bool { return v.Allow == nil || v.Allow(move) }
