package listing

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// A lineField lies over the line that is being edited.
type lineField struct {
	*widget.TextField
	sheet   *sheet
	isOpen  bool
	line    int
	display display // of the line as it was
}

func newLineField(s *sheet) *lineField {
	f := &lineField{TextField: widget.NewTextField(""), sheet: s}
	f.SetName("Line")
	f.SetHidden(true)
	f.SetFocusRing(false)
	f.Track(func() mgl32.Vec2 { return mgl32.Vec2{s.window().Min[0], 0} })
	f.OnSubmit(func(string) { s.Signal("commit") })
	f.Observe(func(e hud.Event) {
		if e.Kind == hud.FocusOut && f.isOpen {
			s.Signal("commit")
		}
	})
	return f
}

// theme makes the field's text lie where the line's does.
func (f *lineField) theme() *hud.Theme {
	t := *f.sheet.Theme()
	t.Body = f.sheet.style()
	t.Text = rgba(editedColor)
	t.Gap = textInset
	t.ControlHeight = rowHeight
	t.Field = hud.Flat(rgba(fieldColor), 2)
	t.Hover = hud.Skin{Radius: 2, Border: t.Accent, BorderWidth: 1}
	return &t
}

// open edits the sheet's line, with the caret where that was clicked.
func (f *lineField) open() hud.Reply {
	s := f.sheet
	f.isOpen = true
	f.line = s.current()
	row := s.rows.line(s, f.line)
	f.display = row.display
	offsetAt := func(x float32) int { return row.text.OffsetAt(mgl32.Vec2{min(x, s.Size()[0]) - s.textStart(), 0}) }
	caret := offsetAt(s.released[0])
	lastInView := offsetAt(s.window().Max[0] - 2*textInset)
	s.Reveal()
	s.Relayout()
	f.SetTheme(f.theme())
	f.SetText(f.display.shown)
	f.SetHidden(false)
	f.LayOut()
	f.Edit()
	for _, offset := range []int{0, lastInView, caret} { // the first two scroll the field as the sheet is
		f.SetSelection(offset, offset)
	}
	return hud.Pass
}

func (f *lineField) close() {
	f.isOpen = false
	if f.Focused() {
		f.sheet.Focus()
	}
	f.SetHidden(true)
}

// commit comes after close.
func (f *lineField) commit() hud.Reply {
	if text := f.display.edited(f.Text()); text != f.display.line {
		f.sheet.onEdit.Call(edit{f.line, text})
	}
	return hud.Done
}

// fieldLayout is that of a sheet, whose only child is its field.
type fieldLayout struct{ *sheet }

func (fieldLayout) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (l fieldLayout) Arrange(children []*hud.Object, _ sprite.Rect) {
	gutter := l.gutterWidth()
	for _, field := range children {
		field.Place(sprite.Box(gutter, l.top(l.field.line)-1, l.window().Size()[0]-gutter, rowHeight+2), hud.Fill)
	}
}
