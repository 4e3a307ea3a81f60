package widget

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
)

// A tableRow shows one row of a table, in a cell for each column.
type tableRow struct {
	hud.Object
	table *Table
	place int
	fills []func(row int)
}

func newTableRow(t *Table) *tableRow {
	r := &tableRow{table: t}
	r.Init(r)
	r.SetLayout(tableCells{t.header})
	for _, c := range t.header.columns {
		cell := &tableCell{column: c}
		cell.Init(cell)
		r.Append(cell)
		r.fills = append(r.fills, cell.furnish())
	}
	return r
}

func (r *tableRow) show(place int) {
	r.place = place
	row := r.table.order.rowAt(place)
	for _, fill := range r.fills {
		fill(row)
	}
}

func (r *tableRow) Semantics(n semantic.Node) semantic.Node {
	n.Role = "row"
	n.Name = textsWithin(&r.Object)
	n.State.Selected = r.place == r.table.list.selected
	return n
}

// textsWithin returns all the texts that show from o down, as one would read them out.
func textsWithin(o *hud.Object) string {
	var texts []string
	for next := range o.All() {
		for _, t := range next.Texts() {
			if !t.Empty() && next.Visible() {
				texts = append(texts, t.String())
			}
		}
	}
	return strings.Join(texts, ", ")
}

// selectedTexts returns those of the selected row, while that is in view.
func (l *List) selectedTexts() string {
	for _, row := range l.rows {
		if row.index == l.selected && l.selected >= 0 {
			return textsWithin(row.object)
		}
	}
	return ""
}

// tableCells places a child in each column.
type tableCells struct{ header *tableHeader }

func (tableCells) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (l tableCells) Arrange(cells []*hud.Object, room sprite.Rect) {
	for i, cell := range cells {
		c := l.header.columns[i]
		cell.Place(sprite.Box(c.left, 0, c.shown, room.Size()[vertical]), hud.Fill)
	}
}

// A tableCell shows a text, or holds the program's widget.
type tableCell struct {
	hud.Object
	column *tableColumn
	text   *hud.Text // nil if it holds a widget
	ink    color.NRGBA
	digits []byte
}

// furnish gives the cell its content, and returns what fills that.
func (c *tableCell) furnish() (fill func(row int)) {
	c.SetPadding(hud.Inset(cellPadding, 0))
	c.ScaleWithTheme()
	if c.column.NewCell != nil {
		if content, fill := c.column.NewCell(); !isNil(content) && fill != nil {
			c.SetClipping(true)
			c.SetAlignment(hud.Wide)
			c.Append(content)
			return fill
		}
	}
	c.text = c.NewText("", c.column.Role)
	return c.show
}

func (c *tableCell) show(row int) {
	column := c.column
	switch {
	case column.Text != nil:
		c.text.Set(firstLine(column.Text(row)))
	case column.Number != nil:
		c.digits = column.Format.Append(c.digits[:0], column.Number(row))
		c.text.SetRich(c.digits, nil)
	}
	if column.Ink == nil {
		return
	}
	if ink := column.Ink(row); ink != c.ink {
		c.ink = ink
		c.Redraw()
	}
}

func (c *tableCell) Draw(p *hud.Painter) {
	if c.text != nil {
		c.column.cellEllipsis.draw(p, c.text, c.Content(), c.column.side(), cmp.Or(c.ink, p.Theme.Text))
	}
}

func (c *tableCell) Semantics(n semantic.Node) semantic.Node {
	n.Role = "gridcell"
	n.Name = textsWithin(&c.Object)
	return n
}
