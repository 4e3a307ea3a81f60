package listing

import (
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

const (
	fontSize  = 13
	rowHeight = 18
	edge      = 4  // above the first row, and below the last
	signRoom  = 16 // before the line numbers, for the sign of a mark
	barRoom   = 12 // after them, for the bar of a change
	textInset = 6  // between the gutter and the text
	// spareWidth is for a scroll bar, and some room before that.
	spareWidth = 20
)

// A sheet is all the rows, of which the scroll view shows a part. Its gutter
// and its messages stay at the view's left edge.
type sheet struct {
	hud.Object
	view   *widget.ScrollView
	sample *hud.Text // a digit, which gives the style
	field  *lineField

	page      *page
	notes     notes
	highlight lines
	cursor    int        // the line that keys act on, or 0
	released  mgl32.Vec2 // where the last click was
	rows      rowCache
	fieldTop  float32 // as it was last laid out

	onPick hud.Callbacks[pick]
	onEdit hud.Callbacks[edit]
}

type pick struct{ line, column int }

type edit struct {
	line int
	text string
}

func newSheet() *sheet {
	s := &sheet{page: new(page)}
	s.Init(s)
	s.sample = s.NewText("0", hud.Mono)
	s.sample.SetStyle(text.Style{Size: fontSize, Align: text.Left, Direction: text.LeftToRight})
	s.field = newLineField(s)
	s.SetLayout(fieldLayout{s})
	s.Append(s.field)
	s.SetFocusable(true)
	s.SetFocusRing(false)
	s.behave()
	return s
}

// setPage cancels the editing of a line that is no longer there.
func (s *sheet) setPage(p *page) {
	line := s.field.line
	if s.field.isOpen && (p.file != s.page.file || line > len(p.lines) || p.lines[line-1] != s.field.display.line) {
		s.Signal("cancel")
	}
	s.page = p
	s.notes.fit(len(p.lines), s.notes.columns)
	s.Redraw()
}

func (s *sheet) style() text.Style { return s.sample.Block(hud.Unbounded).Style() }

func (s *sheet) columnWidth() float32 { return max(s.sample.Size()[0], 1) }

func (s *sheet) gutterWidth() float32 {
	digits := max(math.Floor(math.Log10(float64(len(s.page.lines))))+1, 3)
	return signRoom + float32(math.Ceil(digits*float64(s.columnWidth()))) + barRoom
}

// textStart is where lines start, before scrolling.
func (s *sheet) textStart() float32 { return s.gutterWidth() + textInset }

// top returns where the row of a line starts.
func (s *sheet) top(line int) float32 { return edge + float32(s.notes.rowOf(line))*rowHeight }

func (s *sheet) lineAt(y float32) int { return s.notes.lineAt(int((y - edge) / rowHeight)) }

// window returns the part of the sheet that shows.
func (s *sheet) window() sprite.Rect {
	view, _ := s.view.Viewport()
	corner := s.view.Offset()
	return sprite.Rect{Min: corner, Max: corner.Add(view.Size())}
}

// fit wraps the messages for the size of the listing, and takes the size that all then needs.
func (s *sheet) fit(room mgl32.Vec2) {
	const fewestColumns = 16
	columns := int((room[0] - s.textStart() - spareWidth) / s.columnWidth())
	s.notes.fit(len(s.page.lines), max(columns, fewestColumns))
	width := s.textStart() + float32(s.page.columns+1)*s.columnWidth()
	s.SetMinSize(width, s.top(len(s.page.lines)+1)+edge)
	s.Redraw()
	// Only a line that is being edited has to be placed again, and asking during each layout would never let that end.
	if field := s.top(s.field.line); field != s.fieldTop {
		s.fieldTop = field
		s.Relayout()
	}
}

// scrollTo shows some lines, or as many as fit from the first. If they are out of view they come to lie above the middle.
func (s *sheet) scrollTo(l lines) {
	window := s.window()
	count := len(s.page.lines)
	top, bottom := s.top(min(l.first, count)), s.top(min(l.last, count)+1)
	spare := window.Size()[1] - (bottom - top)
	if l.first < 1 || count == 0 || top >= window.Min[1] && bottom <= window.Max[1] {
		return
	}
	above := max(spare/3, min(rowHeight, window.Size()[1]-rowHeight))
	highest := max(s.top(count+1)+edge-window.Size()[1], 0)
	s.view.ScrollTo(mgl32.Vec2{window.Min[0], mgl32.Clamp(float32(int(top-above)), 0, highest)})
}

// current returns the line that keys act on: the cursor's or, without one, the first in view. It is 0 if there is none.
func (s *sheet) current() int {
	line := s.cursor
	if line == 0 {
		line = s.lineAt(s.window().Min[1] + rowHeight - 1)
	}
	return min(line, len(s.page.lines))
}

// FocusArea is part of [hud.FocusShaper].
func (s *sheet) FocusArea() sprite.Rect {
	window := s.window()
	return sprite.Box(window.Min[0], s.top(max(s.current(), 1)), window.Size()[0], rowHeight).Inset(edge)
}

// Semantics is part of [hud.Accessible]: it is a list, of which one line is read.
func (s *sheet) Semantics(node semantic.Node) semantic.Node {
	node.Role = "listbox"
	node.Name = "Source"
	if line := s.current(); line > 0 {
		node.Value = strconv.Itoa(line) + ": " + strings.TrimSpace(newDisplay(s.page.lines[line-1]).shown)
		for _, row := range s.notes.under(line) {
			node.Value += " " + strings.TrimSpace(row.Text)
		}
	}
	return node
}

// Hash is part of [state.Hasher].
func (s *sheet) Hash(h *state.Hash) { h.Int(int64(s.cursor)) }
