package widget

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// TableColumn says what one column of a [Table] shows. Its functions are given the
// program's own index of a row, however the table is sorted.
type TableColumn struct {
	Title string
	// Width is the column's first width. Columns that have none share the room that is left.
	Width float32
	// Text gives a cell's text. It sorts without regard to case, and "a9" before "a10".
	Text func(row int) string
	// Number makes it a column of numbers, which lie at the right of their cells and
	// sort by value. They are written in Format, without allocating, unless there is a Text.
	Number func(row int) float64
	Format text.NumberFormat
	Role   hud.Role
	// Ink, if it is set, colours a cell. The zero colour is the theme's.
	Ink func(row int) color.NRGBA
	// NewCell, if it is set, makes a widget to show in place of the text, and what
	// fills that from a row. It is called once for each row in view.
	NewCell func() (cell hud.Widget, fill func(row int))
	// Compare, if it is set, orders two rows in place of Number and Text, as cmp.Compare does.
	Compare func(a, b int) int
	// Unsorted keeps the user from sorting by it.
	Unsorted bool
}

// Table shows the program's rows in columns, under a header that stays. It keeps
// none of their values, and only the rows in view exist, so its length costs nothing
// until it is sorted. Rows go by the program's own indexes, however they are sorted.
//
// A click on a title sorts upwards, then downwards, then not at all, and a drag
// of the line after it resizes its column. Keys and pads get to the titles by going up
// from the first row, or by the pad's Y. There confirming sorts, and Shift with an
// arrow, or a shoulder button, resizes. A click on a row, or confirming, runs the click callbacks.
type Table struct {
	*hud.Object
	choice
	list       *List // whose object this is; it knows rows by their places
	header     *tableHeader
	order      tableOrder
	activation activation
	onActivate hud.Callbacks[int]
}

// NewTable returns a table of count rows, unsorted and with none selected.
func NewTable(count int, columns ...TableColumn) *Table {
	t := new(Table)
	t.list = NewListOf(count, func() *tableRow { return newTableRow(t) }, (*tableRow).show)
	t.Object = &t.list.Object
	t.Init(t)
	t.choice = choice{object: t.Object, selected: -1}
	t.order.by = -1
	t.header = newTableHeader(t, columns)
	t.list.header = t.header
	t.Append(t.header)
	t.list.scroller.other = t.onEvent
	moveRows := t.list.scroller.moved
	t.list.scroller.moved = func() {
		moveRows()
		t.header.Relayout()
	}
	t.list.OnChange(func(place int) {
		t.choose(t.order.rowAt(place), func(row int) { t.selected = row })
	})
	t.activation.watch(t.list, func() { t.onActivate.Call(t.selected) })
	return t
}

// SetCount changes the number of rows, and sorts them again if that is another.
// Either way it reads the cells in view again.
func (t *Table) SetCount(count int) {
	mustBeMade(t.Object, "NewTable")
	count = clamp(count, 0, longestList)
	if count == t.list.count {
		t.Refresh()
		return
	}
	t.list.SetCount(count)
	t.Relayout()
	if t.selected >= count {
		t.selected = -1
	}
	t.sort()
}

// Refresh reads the cells in view again. The rows stay in their places.
func (t *Table) Refresh() {
	mustBeMade(t.Object, "NewTable")
	t.list.refill()
}

// Resort is [Table.Refresh] for when the values that it is sorted by may have
// changed. It reads that value of every row, and sorts only if they are out of order.
func (t *Table) Resort() {
	mustBeMade(t.Object, "NewTable")
	if c := t.header.column(t.order.by); c != nil && !t.order.holds(&c.TableColumn) {
		t.sort()
	}
	t.Refresh()
}

// SortBy sorts the rows by a column. Equal ones keep the program's order, which
// -1 gives all of them again. A table of more than 2^22 rows is not sorted.
func (t *Table) SortBy(column int, descending bool) {
	mustBeMade(t.Object, "NewTable")
	if c := t.header.column(column); c == nil || !c.comparable() {
		column = -1
		descending = false
	}
	if column != t.order.by || descending != t.order.descending {
		t.order.by = column
		t.order.descending = descending
		t.sort()
		t.header.Relayout()
	}
}

// Sorting returns the column that the rows are sorted by, or -1.
func (t *Table) Sorting() (column int, descending bool) { return t.order.by, t.order.descending }

func (t *Table) sort() {
	if c := t.header.column(t.order.by); c != nil && t.list.count <= mostSorted {
		t.order.sort(&c.TableColumn, t.list.count)
	} else {
		t.order.rows = nil
	}
	t.list.selected = t.order.placeOf(t.selected)
	t.list.SetCount(t.list.count)
	t.Redraw()
}

// Select selects a row and scrolls to it, unless it is selected already. An index that is no row's selects none.
func (t *Table) Select(row int) {
	mustBeMade(t.Object, "NewTable")
	if row < 0 || row >= t.list.count {
		row = -1
	}
	if row != t.selected {
		t.selected = row
		t.list.Select(t.order.placeOf(row))
	}
}

// OnActivate adds a callback for a double click on a row, and for confirming.
func (t *Table) OnActivate(callback func(row int)) { t.onActivate.Add(t.Object, callback) }

// Title returns the text of a column's title, or nil if there is no such column.
func (t *Table) Title(column int) *hud.Text {
	mustBeMade(t.Object, "NewTable")
	if c := t.header.column(column); c != nil {
		return c.title
	}
	return nil
}

// ColumnWidth returns the width that the program or the user has given a column. 0 is a share of what is left.
func (t *Table) ColumnWidth(column int) float32 {
	mustBeMade(t.Object, "NewTable")
	if c := t.header.column(column); c != nil {
		return c.Width
	}
	return 0
}

// SetColumnWidth gives a column a width or, with 0, a share of what is left.
func (t *Table) SetColumnWidth(column int, width float32) {
	mustBeMade(t.Object, "NewTable")
	if c := t.header.column(column); c != nil {
		c.setWidth(width)
	}
}

// SetRowHeight sets the height of every row, and of the header. 0 takes it from the theme.
func (t *Table) SetRowHeight(height float32) {
	mustBeMade(t.Object, "NewTable")
	setRowHeight(t.list, height)
}

// Offset returns how far the rows have been scrolled down.
func (t *Table) Offset() float64 {
	mustBeMade(t.Object, "NewTable")
	return t.list.Offset()
}

// ScrollTo scrolls as near to offset as the next layout allows.
func (t *Table) ScrollTo(offset float64) {
	mustBeMade(t.Object, "NewTable")
	scrollList(t.list, offset)
}

// setRowHeight and scrollList also have the list's frame laid out again, which fits the bar and the offset.
func setRowHeight(l *List, height float32) {
	if clamp(height, 0, highestRow) != l.rowHeight {
		l.SetRowHeight(height)
		l.Relayout()
	}
}

func scrollList(l *List, offset float64) {
	if offset != l.Offset() || l.unrevealed {
		l.ScrollTo(clamp(offset, 0, longestList*highestRow))
		l.Relayout()
	}
}

func (t *Table) onEvent(e hud.Event) hud.Reply {
	if reply := t.header.steer(e); reply != hud.Pass {
		return reply
	}
	if sideways := e.Direction[horizontal]; e.Kind == hud.Navigate && sideways != 0 {
		return t.list.scroller.jump(along(horizontal, float64(2*sideways*t.Theme().ControlHeight)))
	}
	reply := t.list.onEvent(e)
	if reply == hud.Pass && e.Kind == hud.Navigate && e.Direction[vertical] < 0 {
		return t.header.enter()
	}
	if reply != hud.Pass {
		t.header.leave()
	}
	return reply
}

// Claims is part of [hud.Claimer].
func (t *Table) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return t.list.Claims(press, direction)
}

// FocusArea is part of [hud.FocusShaper].
func (t *Table) FocusArea() sprite.Rect {
	if t.header.cursor >= 0 {
		return t.header.cursorArea()
	}
	return t.list.FocusArea()
}

// MeasureContent is part of [hud.Measurer].
func (t *Table) MeasureContent(width float32) mgl32.Vec2 {
	rows := float32(clamp(t.list.count, 1, 7))
	return mgl32.Vec2{min(t.header.usualWidth()+barRoom(t.Theme()), width), (rows + 1) * float32(t.list.height())}
}

// Draw is part of [hud.Drawer].
func (t *Table) Draw(p *hud.Painter) {
	t.list.Draw(p)
	band := t.Content()
	band.Max[vertical] = t.list.scroller.view.Min[vertical]
	p.Skin(hud.Flat(sprite.Plain().Tint, p.Theme.Selection.Radius), band, hud.Faded(p.Theme.Muted, 0.14))
}

// Hash adds the selection and the sorting.
func (t *Table) Hash(h *state.Hash) {
	h.Int(int64(t.selected))
	h.Int(2*int64(t.order.by) + int64(oneIf(t.order.descending)))
}

// Semantics is part of [hud.Accessible]. The range is of the selected row's place, and the
// value is that row's cells, while it is in view. Titles and rows are nodes of their own.
func (t *Table) Semantics(n semantic.Node) semantic.Node {
	n = t.list.Semantics(n)
	n.Role = "grid"
	n.Value = t.list.selectedTexts()
	return n
}
