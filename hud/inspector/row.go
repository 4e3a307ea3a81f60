package inspector

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

const rowHeight, indent = 19, 12

// ink picks one of the theme's colours.
type ink uint8

const (
	plain ink = iota
	muted
	accent
	danger
	heading
)

func (i ink) in(theme *hud.Theme) color.NRGBA {
	return [...]color.NRGBA{theme.Text, theme.Muted, theme.Accent, theme.Danger, theme.Warning}[i]
}

// A cell is a piece of a line. Lines are made of pieces, and never joined into
// one string, so that showing them allocates nothing.
type cell struct {
	text    string // the format, if there are numbers
	numbers []float64
	ink     ink
	width   float32 // the least that it takes
}

type cells [6]cell

// A line is what one row shows.
type line struct {
	cells cells
	depth int
	lit   bool // its first cell is
}

// row is the widget for a line.
type row struct {
	hud.Object
	line  line
	texts [len(cells{})]*hud.Text
}

func newRow() *row {
	r := new(row)
	r.Init(r)
	for i := range r.texts {
		r.texts[i] = r.NewText("", hud.Body)
	}
	return r
}

func newRows(fill func(r *row, index int)) *widget.List {
	list := widget.NewListOf(0, newRow, fill)
	list.SetRowHeight(rowHeight)
	return list
}

// filled is the layout that asks for no room, and gives each child all that it gets.
type filled struct{}

func (filled) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (filled) Arrange(children []*hud.Object, room sprite.Rect) {
	for _, child := range children {
		child.Place(room, hud.Fill)
	}
}

func (r *row) show(l line) {
	r.line = l
	for i, c := range l.cells {
		role := hud.Body
		if c.ink == heading {
			role = hud.Small
		}
		if r.texts[i].SetRole(role); len(c.numbers) > 0 {
			r.texts[i].SetNumbers(c.text, c.numbers...)
		} else {
			r.texts[i].Set(c.text)
		}
	}
	r.Redraw()
}

func (r *row) Draw(p *hud.Painter) {
	const gap = 6
	area := r.Bounds()
	area.Min[0] += gap + float32(r.line.depth)*indent
	if r.line.lit {
		p.Skin(p.Theme.Active, sprite.Box(area.Min[0]-gap, 1, r.texts[0].Size()[0]+2*gap, rowHeight-1), hud.Opacity(1))
	}
	for i, c := range r.line.cells {
		tint := c.ink.in(p.Theme)
		if r.line.lit && i == 0 {
			tint = p.Theme.OnAccent
		}
		width := c.width
		if t := r.texts[i]; !t.Empty() && !area.Empty() {
			p.Text(t, hud.Insets{Bottom: 2}.Shrink(area), hud.BottomLeft, tint)
			width = max(width, t.Size()[0]+gap)
		}
		if r.line.lit && i == 0 {
			width = max(width, r.texts[0].Size()[0]+2*gap)
		}
		area.Min[0] += width
	}
}
