package widget

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// List is a scrolling list of rows of one height, of which one may be selected.
// Only the rows in view exist, so its length costs nothing. Up and down move
// the selection; a click, or confirming, runs the click callbacks.
type List struct {
	hud.Object
	choice
	scroller   scroller
	count      int
	rowHeight  float32
	newRow     func() listRow
	rows       []listRow  // row i of the list is shown by rows[i%len(rows)]
	mouse      mgl32.Vec2 // where it was last on the list
	unrevealed bool       // the selection is to be scrolled to at the next layout
	// header is nil unless the list is a table's, whose rows may be wider than the view.
	header *tableHeader
}

// longestList keeps sums of indexes within a 32-bit int.
const longestList = 1<<30 - 1

const (
	highestRow  = 1 << 24
	listPadding = 4
	rowPadding  = 10 // beside the text of a row
)

type listRow struct {
	object *hud.Object
	fill   func(index int)
	index  int // what it was last filled with, or -1
}

func (r *listRow) show(index int) {
	r.index = -1 // and stays so, if fill panics
	r.fill(index)
	r.index = index
}

// NewList returns a list of count rows of text, with none selected. They
// start at the side that the layout does, whatever their script.
func NewList(count int, text func(index int) string) *List {
	return NewListOf(count, func() *Label {
		label := NewLabel("")
		label.listed = true
		label.SetPadding(hud.Inset(rowPadding, 0))
		label.ScaleWithTheme()
		return label
	}, func(row *Label, index int) {
		if text != nil {
			row.Set(text(index))
		}
	})
}

// NewListOf returns a list whose rows are widgets. newRow makes as many as are
// in view, and fill makes one of them show a row. If either is nil, rows are blank.
func NewListOf[W hud.Widget](count int, newRow func() W, fill func(row W, index int)) *List {
	l := &List{count: clamp(count, 0, longestList)}
	l.choice = choice{object: &l.Object, selected: -1}
	l.Init(l)
	l.newRow = func() listRow {
		if newRow != nil && fill != nil {
			if row := newRow(); !isNil(row) {
				return listRow{row.Base(), func(index int) { fill(row, index) }, -1}
			}
		}
		return listRow{hud.NewObject(), func(int) {}, -1}
	}
	l.SetPadding(hud.Inset(listPadding, listPadding))
	l.ScaleWithTheme()
	window := hud.NewObject()
	window.SetClipping(true)
	window.SetLayout(listRows{l})
	l.SetLayout(listFrame{l})
	l.Append(window)
	l.SetFocusable(true)
	l.Observe(l.followMouse)
	l.scroller.moved = window.Relayout
	l.scroller.other = l.onEvent
	l.scroller.init(&l.Object, l.click)
	return l
}

// SetCount changes the number of rows, and fills those in view again.
func (l *List) SetCount(count int) {
	mustBeMade(l.Base(), "NewList")
	l.count = clamp(count, 0, longestList)
	l.selected = min(l.selected, l.count-1)
	for i := range l.rows {
		l.rows[i].index = -1
	}
	l.scroller.moved()
}

// refill fills the rows in view again. As each goes on showing the same index, it keeps any press and the focus.
func (l *List) refill() {
	for i := range l.rows {
		if row := &l.rows[i]; row.index >= 0 && !row.object.Hidden() {
			row.show(row.index)
		} else {
			row.index = -1
		}
	}
}

// SetRowHeight sets the height of every row. 0 takes it from the theme.
func (l *List) SetRowHeight(height float32) {
	mustBeMade(l.Base(), "NewList")
	l.rowHeight = clamp(height, 0, highestRow)
	l.scroller.moved()
}

// Select selects a row and scrolls to it. -1 selects none.
func (l *List) Select(index int) {
	l.selected = clamp(index, -1, l.count-1)
	l.unrevealed = true
	l.Relayout()
}

// Offset returns how far the list has been scrolled.
func (l *List) Offset() float64 { return l.scroller.offset[1] }

// ScrollTo scrolls as near to offset as the next layout allows.
func (l *List) ScrollTo(offset float64) {
	mustBeMade(l.Base(), "NewList")
	l.scroller.fling.stop()
	l.scroller.offset[vertical] = offset
	l.unrevealed = false
	l.scroller.moved()
}

// Claims is part of [hud.Claimer].
func (l *List) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return l.scroller.claims(press, direction)
}

func (l *List) height() float64 {
	themed := sizeOf(&l.Theme().Parts.Row, inControls(l.Theme(), 0, 0.8))[vertical]
	return float64(clamp(cmp.Or(l.rowHeight, themed), 1, highestRow))
}

// top returns where a row begins, below the top of the view.
func (l *List) top(index int) float64 { return float64(index)*l.height() - l.scroller.offset[1] }

func (l *List) rowArea(index int) sprite.Rect {
	view := l.scroller.view
	return l.MirrorRect(sprite.Box(view.Min[0], view.Min[1]+float32(l.top(index)), view.Size()[0], float32(l.height())))
}

// rowAt takes a point as it is before mirroring.
func (l *List) rowAt(p mgl32.Vec2) int {
	index := int((float64(p[1]-l.scroller.view.Min[1]) + l.scroller.offset[1]) / l.height())
	if !l.scroller.view.Contains(p) || index >= l.count {
		return -1
	}
	return index
}

func (l *List) click(release hud.Event) {
	index := l.selected
	if release.Pointer {
		index = l.rowAt(release.Pos)
	}
	if index >= 0 {
		l.choose(index, l.Select)
		l.RunClickCallbacks()
	}
}

// followMouse keeps a point and not a row, as the rows move under it.
func (l *List) followMouse(e hud.Event) {
	if e.Kind != hud.Enter && e.Kind != hud.Hover && e.Kind != hud.Drag {
		return
	}
	e = unmirrored(&l.Object, e)
	if l.rowAt(e.Pos) != l.rowAt(l.mouse) {
		l.Redraw()
	}
	l.mouse = e.Pos
}

func (l *List) onEvent(e hud.Event) hud.Reply {
	if e.Kind == hud.Reveal {
		l.scroller.reveal(vertical, float64(e.Area.Min[vertical]), float64(e.Area.Max[vertical]))
	}
	page := float64(l.scroller.view.Size()[vertical]) / l.height()
	rows, paged := pageKey(e, page, float64(l.count))
	if !paged && e.Direction[vertical] == 0 {
		return hud.Pass
	}
	before := l.selected
	next := l.selected + int(rows)
	if !paged {
		next = l.rowTowards(int(e.Direction[vertical]))
	}
	l.choose(max(next, 0), l.Select)
	if !paged && l.selected == before {
		return hud.Pass
	}
	l.Focus() // a row may have had it
	l.Reveal()
	return hud.Keep
}

// rowTowards returns the row that a step up (-1) or down (1) leads to. If the
// selection is out of view, that is the row at the view's edge.
func (l *List) rowTowards(step int) int {
	offset := l.scroller.offset[vertical]
	first := int(offset/l.height() + 0.5)
	last := max(int((offset+float64(l.scroller.view.Size()[vertical]))/l.height()-0.5), first)
	switch {
	case l.selected >= max(first-1, 0) && l.selected <= last+1:
		return l.selected + step
	case step < 0 && l.selected >= 0:
		return last
	}
	return first
}

// vacate keeps a press or the focus from passing to the row that an object shows next.
func (l *List) vacate(row *hud.Object) {
	for o := range row.All() {
		if o.Held() && o.Graph() != nil {
			o.Graph().Stop()
		}
		if o.Focused() {
			l.Focus()
		}
	}
}

// FocusArea is part of [hud.FocusShaper].
func (l *List) FocusArea() sprite.Rect {
	row := l.rowArea(l.selected)
	if l.selected < 0 || !l.MirrorRect(l.scroller.view).Contains(row.Center()) {
		return l.Bounds()
	}
	return row.Inset(l.Theme().Length(2))
}

// Draw is part of [hud.Drawer].
func (l *List) Draw(p *hud.Painter) {
	parts := &p.Theme.Parts
	p.Skin(skinOf(&parts.List, p.Theme.Field), l.Bounds(), hud.Opacity(1))
	l.scroller.drawBars(p)
	p.Push(sprite.Identity())
	p.Clip(l.MirrorRect(l.scroller.view))
	if skinned(&parts.Row) {
		first := int(l.scroller.offset[vertical] / l.height())
		for index := first; index < min(first+len(l.rows), l.count); index++ {
			p.Skin(parts.Row.Skin, l.rowArea(index), hud.Opacity(1))
		}
	}
	chosen := skinOf(&parts.RowChosen, p.Theme.Selection)
	if row := l.rowAt(l.mouse); l.Hovered() && row >= 0 {
		p.Skin(skinOf(&parts.RowHover, chosen), l.rowArea(row), inkOf(&parts.RowHover, color.NRGBA{}, hud.Opacity(0.4)))
	}
	p.Skin(chosen, l.rowArea(l.selected), hud.Opacity(oneIf(l.selected >= 0)))
	p.Pop()
}

type listFrame struct{ list *List }

func (f listFrame) Measure([]*hud.Object, float32) mgl32.Vec2 {
	l := f.list
	return mgl32.Vec2{5 * l.Theme().ControlHeight, float32(l.height()) * float32(clamp(l.count, 1, 7))}
}

func (f listFrame) Arrange(children []*hud.Object, room sprite.Rect) {
	l := f.list
	s := &l.scroller
	s.view = room
	s.extent[vertical] = float64(l.count) * l.height()
	if l.header != nil {
		l.header.fitView()
	} else if s.overflows(vertical) {
		s.view.Max[0] -= barRoom(l.Theme())
	}
	s.by([2]float64{})
	if l.unrevealed && l.selected >= 0 {
		top := float64(s.view.Min[1]) + l.top(l.selected)
		s.reveal(vertical, top, top+l.height())
	}
	l.unrevealed = false
	l.Redraw()
	for _, child := range children {
		if l.header != nil && child == &l.header.Object {
			child.Place(l.header.area(), hud.Fill)
		} else {
			child.Place(s.view, hud.Fill)
		}
	}
}

type listRows struct{ list *List }

func (listRows) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (r listRows) Arrange(_ []*hud.Object, room sprite.Rect) {
	const mostRows = 4096 // in view, whatever the size
	l := r.list
	inView := min(int(clamp(float64(room.Size()[1])/l.height(), 0, mostRows))+2, l.count)
	for len(l.rows) < inView {
		l.rows = append(l.rows, l.newRow())
		l.Children()[0].Append(l.rows[len(l.rows)-1].object)
	}
	left := -float32(l.scroller.offset[horizontal])
	width := max(room.Size()[horizontal], float32(l.scroller.extent[horizontal]))
	first := int(l.scroller.offset[1] / l.height())
	for index := first; index < first+len(l.rows); index++ {
		row := &l.rows[index%len(l.rows)]
		unused := index >= l.count
		row.object.SetHidden(unused)
		if unused {
			continue
		}
		if row.index != index {
			l.vacate(row.object)
			row.show(index)
		}
		row.object.Place(sprite.Box(left, float32(l.top(index)), width, float32(l.height())), hud.Fill)
	}
}
