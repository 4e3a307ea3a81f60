package widget

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

const (
	cellPadding  = 8
	widestColumn = 1 << 14
)

// The widths of columns, in the theme's ControlHeight.
const (
	narrowestColumn = 0.7
	leastShare      = 2 // of one that shares the room
	usualShare      = 3.5
)

// tableHeader is the titles of a table, and knows where its columns lie. It reckons
// from left to right, and from the start of the first column.
//
//	idle      press → pressed, grab → resizing
//	pressed   click → sort, cancel → idle
//	sort      done → idle
//	resizing  release → idle
type tableHeader struct {
	hud.Object
	table    *Table
	columns  []*tableColumn
	ellipsis ellipsis
	cursor   int // the title that keys and pads are on, or -1 while they are on the rows
	hovered  headerSpot
	held     headerSpot
	// before is the Width of the column that is being resized, and grabbed the width that it showed.
	before, grabbed float32
}

// A headerSpot is a title, or the divider after it. Its column is nil for neither.
type headerSpot struct {
	column  *tableColumn
	divider bool
}

func newTableHeader(t *Table, columns []TableColumn) *tableHeader {
	h := &tableHeader{table: t, cursor: -1}
	h.Init(h)
	h.SetSolid(true)
	h.SetClipping(true)
	h.SetLayout(headerTitles{h})
	store := newTextStore(&h.Object)
	h.ellipsis = newEllipsis(store, hud.Small)
	for index, spec := range columns {
		c := &tableColumn{TableColumn: spec, header: h, index: index, cellEllipsis: newEllipsis(store, spec.Role)}
		c.Init(c)
		c.Width = clamp(c.Width, 0, widestColumn)
		c.title = c.NewText(spec.Title, hud.Small)
		h.columns = append(h.columns, c)
		h.Append(c)
	}
	h.Observe(h.followMouse)
	t.Observe(func(e hud.Event) {
		if e.Kind == hud.FocusOut || e.Kind == hud.Within {
			h.leave()
		}
	})
	taking := func(onEvent func(hud.Event) hud.Reply) hud.State {
		return hud.State{OnEvent: func(e hud.Event) hud.Reply { return onEvent(unmirrored(&h.Object, e)) }}
	}
	behave(&h.Object,
		node{"idle", legs{{"press", "pressed"}, {"grab", "resizing"}}, taking(h.whileIdle)},
		node{"pressed", legs{{"click", "sort"}, {"cancel", "idle"}}, taking(h.whilePressed)},
		node{"sort", legs{{"done", "idle"}}, act(func() { h.held.column.sortNext() })},
		node{"resizing", legs{{"release", "idle"}}, taking(h.whileResizing)},
	)
	return h
}

// column returns nil if there is no such column.
func (h *tableHeader) column(index int) *tableColumn {
	if index < 0 || index >= len(h.columns) {
		return nil
	}
	return h.columns[index]
}

func (h *tableHeader) scroller() *scroller { return &h.table.list.scroller }

func (h *tableHeader) offset() float32 { return float32(h.scroller().offset[horizontal]) }

// area is where the header lies in the table.
func (h *tableHeader) area() sprite.Rect {
	area := h.scroller().view
	area.Max[vertical] = area.Min[vertical]
	area.Min[vertical] -= float32(h.table.list.height())
	return area
}

// widths returns what the columns take if those that share get so many controls' heights, and how many they are.
func (h *tableHeader) widths(share float32) (total float32, sharing int) {
	control := h.Theme().ControlHeight
	for _, c := range h.columns {
		total += max(cmp.Or(c.Width, share*control), narrowestColumn*control)
		if c.Width == 0 {
			sharing++
		}
	}
	return total, sharing
}

func (h *tableHeader) usualWidth() float32 {
	total, _ := h.widths(usualShare)
	return total
}

// fitView takes the header and the bars off the list's view, and shares the rest out among the columns.
func (h *tableHeader) fitView() {
	s := h.scroller()
	theme := h.Theme()
	s.view.Min[vertical] += float32(h.table.list.height())
	least, sharing := h.widths(leastShare)
	s.extent[horizontal] = float64(least)
	var barred [2]bool
	for range barred { // one bar may call for the other
		for axis := range barred {
			if !barred[axis] && s.overflows(axis) {
				barred[axis] = true
				s.view.Max[1-axis] -= barRoom(theme)
			}
		}
	}
	share := leastShare*theme.ControlHeight + max(s.view.Size()[horizontal]-least, 0)/float32(max(sharing, 1))
	var left float32
	moved := false
	for _, c := range h.columns {
		width := float32(math.Floor(float64(max(cmp.Or(c.Width, share), narrowestColumn*theme.ControlHeight))))
		moved = moved || width != c.shown
		c.left = left
		c.shown = width
		left += width
	}
	if moved {
		s.moved()
		for _, row := range h.table.list.rows {
			row.object.Relayout()
		}
	}
}

// spotAt gives dividers that much of the titles on each side.
func (h *tableHeader) spotAt(x, reach float32) headerSpot {
	x += h.offset()
	for _, c := range h.columns {
		end := c.left + c.shown
		if mgl32.Abs(x-end) <= min(reach, c.shown/3) {
			return headerSpot{c, true}
		}
		if x < end {
			return headerSpot{c, false}
		}
	}
	return headerSpot{}
}

func (h *tableHeader) spotOf(e hud.Event) headerSpot {
	const mouseReach, fingerReach = 5, 12
	if e.Input.Kind == input.TouchPress {
		return h.spotAt(e.Pos[horizontal], h.Theme().Length(fingerReach))
	}
	return h.spotAt(e.Pos[horizontal], h.Theme().Length(mouseReach))
}

func (h *tableHeader) followMouse(e hud.Event) {
	spot := h.hovered
	switch e.Kind {
	case hud.Enter, hud.Hover:
		spot = h.spotOf(unmirrored(&h.Object, e))
	case hud.Leave:
		spot = headerSpot{}
	}
	if spot != h.hovered {
		h.hovered = spot
		h.Redraw()
	}
}

// Claims takes a press on a divider at once, so that the table does not scroll by it.
func (h *tableHeader) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return direction == (mgl32.Vec2{}) && h.spotOf(unmirrored(&h.Object, press)).divider
}

func (h *tableHeader) whileIdle(e hud.Event) hud.Reply {
	if e.Kind != hud.Press || !e.Pointer {
		return hud.Pass
	}
	h.held = h.spotOf(e)
	if !h.held.divider {
		return "press"
	}
	h.before = h.held.column.Width
	h.grabbed = h.held.column.shown
	return "grab"
}

func (h *tableHeader) whilePressed(e hud.Event) hud.Reply {
	if e.Kind == hud.Release && e.Inside && h.held.column != nil && h.spotAt(e.Pos[horizontal], 0).column == h.held.column {
		return "click"
	}
	return when(endsPress(e), "cancel")
}

func (h *tableHeader) whileResizing(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		h.held.column.resize(h.grabbed + e.Pos[horizontal] - e.Start[horizontal])
		return hud.Keep
	}
	if takesBack(e) {
		h.held.column.setWidth(h.before)
	}
	return when(endsPress(e), "release")
}

// enter puts the cursor on the title that the table is sorted by, or else on the first.
func (h *tableHeader) enter() hud.Reply {
	if h.cursor >= 0 || len(h.columns) == 0 {
		return hud.Pass
	}
	h.table.Focus() // a cell may have had it
	h.moveCursor(max(h.table.order.by, 0))
	return hud.Keep
}

func (h *tableHeader) leave() {
	if h.cursor >= 0 {
		h.cursor = -1
		h.table.Redraw()
	}
}

func (h *tableHeader) moveCursor(index int) {
	h.cursor = index
	c := h.columns[index]
	from := float64(h.scroller().view.Min[horizontal] + c.left - h.offset())
	h.scroller().reveal(horizontal, from, from+float64(c.shown))
	h.table.Reveal()
}

func (h *tableHeader) cursorArea() sprite.Rect {
	c := h.columns[h.cursor]
	area := h.area()
	left := area.Min[horizontal] + c.left - h.offset()
	area.Max[horizontal] = min(area.Max[horizontal], left+c.shown)
	area.Min[horizontal] = max(area.Min[horizontal], left)
	return h.table.MirrorRect(area.Inset(h.Theme().Length(2)))
}

// steer takes the table's events from keys and pads.
func (h *tableHeader) steer(e hud.Event) hud.Reply {
	c := h.column(h.cursor)
	toggles := e.Kind == hud.Key && e.Input.PadButton == input.PadY
	if c == nil {
		if toggles {
			return h.enter()
		}
		return hud.Pass
	}
	step := h.Theme().ControlHeight / 2
	sideways := e.Direction[horizontal]
	switch {
	case toggles:
		h.leave()
	case e.Kind == hud.Key && e.Input.PadButton == input.PadLeftShoulder:
		c.resize(c.shown - step*forward(&h.Object))
	case e.Kind == hud.Key && e.Input.PadButton == input.PadRightShoulder:
		c.resize(c.shown + step*forward(&h.Object))
	case e.Kind == hud.Press && !e.Pointer:
		c.sortNext()
	case e.Kind != hud.Navigate:
		return hud.Pass
	case sideways != 0 && e.Input.Mods&input.Shift != 0:
		c.resize(c.shown + step*sideways)
	case sideways != 0 && h.column(h.cursor+int(sideways)) != nil:
		h.moveCursor(h.cursor + int(sideways))
	case e.Direction[vertical] > 0 && h.table.list.count > 0:
		h.leave()
		l := h.table.list
		l.choose(l.rowTowards(0), l.Select)
	default:
		return hud.Pass
	}
	return hud.Keep
}

func (h *tableHeader) Draw(p *hud.Painter) {
	height := h.Size()[vertical]
	lit := h.hovered
	if h.Held() {
		lit = h.held
	}
	for _, c := range h.columns {
		left := c.left - h.offset()
		if lit == (headerSpot{c, false}) && c.sortable() {
			p.Skin(p.Theme.Selection, h.MirrorRect(sprite.Box(left, 0, c.shown, height)), hud.Opacity(0.4+0.4*oneIf(h.Held())))
		}
		width, rim, ink := stroke(p.Theme, 36), height/4, hud.Faded(p.Theme.Muted, 0.45)
		if lit == (headerSpot{c, true}) {
			width = stroke(p.Theme, 12)
			rim = height / 10
			ink = p.Theme.Accent
		} else if left+c.shown > h.Size()[horizontal]-float32(len(h.columns)) { // the table ends there anyway
			continue
		}
		p.Skin(hud.Flat(sprite.Plain().Tint, 0), h.MirrorRect(sprite.Box(left+c.shown-width, rim, width, height-2*rim)), ink)
	}
}

type headerTitles struct{ header *tableHeader }

func (headerTitles) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (l headerTitles) Arrange(_ []*hud.Object, room sprite.Rect) {
	for _, c := range l.header.columns {
		c.Place(sprite.Box(c.left-l.header.offset(), 0, c.shown, room.Size()[vertical]), hud.Fill)
		c.Redraw()
	}
}

// A tableColumn is a column as it is laid out, and the object of its title.
type tableColumn struct {
	hud.Object
	TableColumn
	header       *tableHeader
	index        int
	title        *hud.Text
	cellEllipsis ellipsis
	left, shown  float32 // where it starts, and its width
}

func (c *tableColumn) sortable() bool { return c.comparable() && !c.Unsorted }

func (c *tableColumn) sortNext() {
	t := c.header.table
	switch by, descending := t.Sorting(); {
	case !c.sortable():
	case by != c.index:
		t.SortBy(c.index, false)
	case !descending:
		t.SortBy(c.index, true)
	default:
		t.SortBy(-1, false)
	}
}

func (c *tableColumn) setWidth(width float32) {
	width = clamp(width, 0, widestColumn)
	if width != c.Width {
		c.Width = width
		c.header.table.Relayout()
	}
}

// resize is the user's setWidth. The columns before it stop sharing the room, or the divider would not follow the pointer.
func (c *tableColumn) resize(width float32) {
	for _, before := range c.header.columns[:c.index] {
		before.setWidth(cmp.Or(before.Width, before.shown))
	}
	c.setWidth(max(width, narrowestColumn*c.Theme().ControlHeight))
}

// side is where the column's texts lie. Digits line up at the right in any script.
func (c *tableColumn) side() hud.Anchor {
	if c.Number != nil && c.NewCell == nil {
		return hud.Right
	}
	return leading(&c.Object)
}

func (c *tableColumn) Draw(p *hud.Painter) {
	area := hud.Inset(p.Theme.Length(cellPadding), 0).Shrink(c.Bounds())
	ink := p.Theme.Muted
	if by, descending := c.header.table.Sorting(); by == c.index {
		ink = p.Theme.Text
		room := p.Theme.ControlHeight * 0.4
		taken := min(c.title.Size()[horizontal], area.Size()[horizontal]-room)
		arrow := area.Center()
		if c.side() == hud.Left {
			arrow[horizontal] = area.Min[horizontal] + taken + 0.7*room
			area.Max[horizontal] -= room
		} else {
			arrow[horizontal] = area.Max[horizontal] - taken - 0.7*room
			area.Min[horizontal] += room
		}
		drawChevron(p, arrow, mgl32.Vec2{0, 2*oneIf(descending) - 1}, p.Theme.Accent)
	}
	c.header.ellipsis.draw(p, c.title, area, c.side(), ink)
}

func (c *tableColumn) Semantics(n semantic.Node) semantic.Node {
	n.Role = "columnheader"
	n.State.Focused = c.header.table.Focused() && c.header.cursor == c.index
	switch by, descending := c.header.table.Sorting(); {
	case by != c.index:
	case descending:
		n.Value = "descending"
	default:
		n.Value = "ascending"
	}
	return n
}
