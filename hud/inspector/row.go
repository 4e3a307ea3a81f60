package inspector

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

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
	width   float32 // the least that it takes, in the size of the text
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
	form  form
	line  line
	texts [len(cells{})]*hud.Text
}

func newRow(f form) *row {
	r := &row{form: f}
	r.Init(r)
	r.SetSolid(true) // so that it is hovered
	for i := range r.texts {
		r.texts[i] = r.NewText("", hud.Body)
	}
	return r
}

func newRows(f form, fill func(r *row, index int)) *widget.List {
	list := widget.NewListOf(0, func() *row { return newRow(f) }, fill)
	list.SetRowHeight(f.rowHeight)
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
		r.texts[i].SetRole(role)
		if len(c.numbers) > 0 {
			r.texts[i].SetNumbers(c.text, c.numbers...)
		} else {
			r.texts[i].Set(c.text)
		}
	}
	r.Redraw()
}

func (r *row) gap() float32 { return r.form.gap + 1 }

// widthOf returns the room that a cell takes, with the gap after it.
func (r *row) widthOf(index int) float32 {
	width := round(r.line.cells[index].width * r.form.textSize)
	if t := r.texts[index]; !t.Empty() {
		width = max(width, t.Size()[0]+r.gap())
	}
	if r.line.lit && index == 0 {
		width += r.gap()
	}
	return width
}

// start returns where the first cell is. Under the mouse, a line that is too long shows its end.
func (r *row) start() float32 {
	indent := 2 * r.gap()
	if r.form.tabbed {
		indent = r.gap() + 1
	}
	start := r.gap() + float32(r.line.depth)*indent
	if !r.Hovered() {
		return start
	}
	room := r.Size()[0]
	for i := range r.line.cells {
		room -= r.widthOf(i)
	}
	return min(start, round(room))
}

func (r *row) Draw(p *hud.Painter) {
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(r.Bounds())
	area := hud.Insets{Left: r.start(), Bottom: round(r.form.gap / 3)}.Shrink(r.Bounds())
	for i, c := range r.line.cells {
		tint := c.ink.in(p.Theme)
		if r.line.lit && i == 0 {
			p.Skin(p.Theme.Active, sprite.Box(area.Min[0]-r.gap(), 1, r.widthOf(0), r.form.rowHeight-1), hud.Opacity(1))
			tint = p.Theme.OnAccent
		}
		if t := r.texts[i]; !t.Empty() && !area.Empty() {
			p.Text(t, area, hud.BottomLeft, tint)
		}
		area.Min[0] += r.widthOf(i)
	}
}
