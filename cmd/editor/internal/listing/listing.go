// Package listing shows the text of a HUD file, as a code editor does.
package listing

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// A Listing shows a file with line numbers, syntax colours, marks and what has changed
// since it was saved. A frame costs only what is in view. Lines count from 1.
//
// A click, or up and down, picks a line. A double click or Enter edits it in
// place: Enter or leaving the field commits that, and Escape cancels it.
type Listing struct {
	hud.Object
	view  *widget.ScrollView
	sheet *sheet

	offsets map[*source.File]mgl32.Vec2 // of the files that it has shown before
	// unrevealed is set if the highlight is to be scrolled to at the next layout.
	unrevealed bool
}

// New returns a listing that shows no file.
func New() *Listing {
	l := &Listing{sheet: newSheet(), offsets: map[*source.File]mgl32.Vec2{}}
	l.Init(l)
	l.view = widget.NewScrollView(l.sheet)
	l.view.SetFocusable(false)
	l.sheet.view = l.view
	l.sheet.Parent().SetPadding(hud.Insets{}) // which is for a focus ring
	l.SetMirrored(false)                      // XML runs from left to right
	l.SetLayout(frame{l})
	l.Append(l.view)
	hud.Bind(l, l.revision, func(int) { l.Show(l.sheet.page.file) })
	return l
}

func (l *Listing) revision() int {
	if f := l.sheet.page.file; f != nil {
		return f.Revision()
	}
	return 0
}

// Show shows a file, or none, and from then on follows its changes. Each file keeps
// where it is scrolled to. The highlight and the marks stay as they are.
func (l *Listing) Show(f *source.File) {
	s := l.sheet
	if f == s.page.file && l.revision() == s.page.revision {
		return
	}
	if f != s.page.file {
		l.offsets[s.page.file] = l.view.Offset()
		l.view.ScrollTo(l.offsets[f])
		s.cursor = 0
		l.unrevealed = s.highlight != lines{}
	}
	s.setPage(newPage(f))
	l.Relayout()
}

// Highlight lights up the lines from first to last, or with 0 none. If they are
// not those that were lit, and the user has not just picked one of them, it scrolls to them.
func (l *Listing) Highlight(first, last int) {
	s := l.sheet
	lit := lines{first, max(first, last)}
	if first < 1 {
		lit = lines{}
	}
	if lit == s.highlight {
		return
	}
	s.highlight = lit
	s.Redraw()
	if first >= 1 && !(s.Focused() && lit.has(s.cursor)) {
		s.cursor = first
		l.unrevealed = true
		l.Relayout()
	}
}

// SetMarks replaces the marks. Each shows in the gutter, and as a message under its line.
func (l *Listing) SetMarks(marks []Mark) {
	if l.sheet.notes.setMarks(marks) {
		l.Relayout()
	}
}

// OnPick adds a callback for a line that the user picks, with the byte of it that is
// pointed at, from 0, as [source.File.ElementAt] takes them. For keys and pads that is 0.
func (l *Listing) OnPick(callback func(line, column int)) {
	l.sheet.onPick.Add(&l.Object, func(p pick) { callback(p.line, p.column) })
}

// OnEdit adds a callback for a line that the user has changed, as [source.Project.ReplaceLine] takes it.
func (l *Listing) OnEdit(callback func(line int, text string)) {
	l.sheet.onEdit.Add(&l.Object, func(e edit) { callback(e.line, e.text) })
}

// Editing reports whether a line is being edited, so that keys such as Ctrl+Z are the field's.
func (l *Listing) Editing() bool { return l.sheet.field.isOpen }

// Commit ends any editing as Enter does, as is due before a save.
func (l *Listing) Commit() { l.sheet.Signal("commit") }

// Draw is part of [hud.Drawer].
func (l *Listing) Draw(p *hud.Painter) { p.Fill(l.Bounds(), sprite.Tint(rgba(groundColor))) }

// frame is the layout of a listing. It wraps the messages, as only it knows the width that shows.
type frame struct{ *Listing }

func (f frame) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{240, 6 * rowHeight} }

func (f frame) Arrange(_ []*hud.Object, room sprite.Rect) {
	f.sheet.fit(room.Size())
	f.view.Place(room, hud.Fill)
	if f.unrevealed && room.Size()[1] >= rowHeight {
		f.unrevealed = false
		f.sheet.scrollTo(f.sheet.highlight)
	}
}
