package widget

import (
	"sort"

	"github.com/tickhud/tickhud/hud/internal/keys"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state/input"
)

// An areaCursor is what the last move knew of the caret, beyond its offset. It
// holds until the caret or the text changes otherwise.
type areaCursor struct {
	caret, revision int
	hasColumn       bool
	column          float32 // the x that moves up and down keep to
	// atRowEnd is set if the caret is after the last character of a wrapped row,
	// though that is the same offset as the start of the next.
	atRowEnd bool
}

func (c *areaCursor) forgetUnlessAt(ed *editor) {
	if c.caret != ed.caret || c.revision != ed.revision {
		*c = areaCursor{}
	}
}

func (a *textArea) atRowEnd() bool { return a.cursor.atRowEnd && a.field.composition.Text == "" }

// takeKey does what a key means among many lines, and reports whether it means anything special there.
func (a *textArea) takeKey(in input.Event) (taken bool) {
	command := keys.Commands(in.Mods)
	extend := in.Mods&input.Shift != 0
	switch key := in.Key; {
	case (key == input.KeyEnter || key == input.KeyNumEnter) && !command, in.PadButton == input.PadY:
		a.field.editor.insert("\n", false)
	case !a.ready():
		return false
	case key == input.KeyUp:
		a.moveVertically(-1, 0, extend)
	case key == input.KeyDown:
		a.moveVertically(1, 0, extend)
	case key == input.KeyPageUp, in.PadButton == input.PadLeftShoulder:
		a.turnPage(-1, extend)
	case key == input.KeyPageDown, in.PadButton == input.PadRightShoulder:
		a.turnPage(1, extend)
	case key == input.KeyHome && !command:
		start, _ := a.row()
		a.moveTo(start, extend, areaCursor{})
	case key == input.KeyEnd && !command:
		a.moveToRowEnd(extend)
	default:
		return false
	}
	return true
}

func (a *textArea) moveTo(offset int, extend bool, cursor areaCursor) {
	ed := &a.field.editor
	ed.moveTo(offset, extend)
	cursor.caret = ed.caret
	cursor.revision = ed.revision
	a.cursor = cursor
}

// turnPage moves the caret and the window by all but one of the rows in view.
func (a *textArea) turnPage(direction float32, extend bool) {
	row := max(a.lineHeight(), 1)
	rows := max(float32(int((a.page()+leastOverflow)/row))-1, 1)
	a.moveVertically(direction, (rows-1)*row, extend)
	a.scrollBy(direction * rows * row)
}

// moveVertically goes to the next row, and so much further. Beyond the first or
// the last row it goes to that end of the text, and still keeps the column.
func (a *textArea) moveVertically(direction, further float32, extend bool) {
	index, caret := a.caretInParagraph()
	column := caret.Min[0]
	if a.cursor.hasColumn {
		column = a.cursor.column
	}
	distance := (caret.Size()[1]+a.lineHeight())/2 + further
	to := a.settle(depth{index, caret.Center()[1] + direction*distance})
	var offset int
	switch {
	case to.y < 0:
	case to.y >= a.height(to.index):
		offset = a.field.editor.size
	default:
		offset = a.offsetNear(column, to)
	}
	a.moveTo(offset, extend, areaCursor{hasColumn: true, column: column})
}

// row returns the offsets at which the caret's row starts and ends.
func (a *textArea) row() (start, end int) {
	ed := &a.field.editor
	index, caret := a.caretInParagraph()
	block := a.block(index)
	length := len(ed.paragraphs[index].text)
	start = sort.Search(length, func(at int) bool { return block.Caret(at).Min[1] >= caret.Min[1] })
	end = sort.Search(length, func(at int) bool { return block.Caret(at).Min[1] > caret.Min[1] })
	first := ed.startOf(index)
	return first + start, first + end
}

// moveToRowEnd stops before the space at which a row is wrapped, if it has one.
func (a *textArea) moveToRowEnd(extend bool) {
	ed := &a.field.editor
	paragraph, first := ed.paragraphAt(ed.caret)
	_, end := a.row()
	switch {
	case end == first+len(paragraph):
		a.moveTo(end, extend, areaCursor{})
	case paragraph[end-first-1] == ' ':
		a.moveTo(end-1, extend, areaCursor{})
	default:
		a.moveTo(end, extend, areaCursor{atRowEnd: true})
	}
}

// caretAfter returns a caret at the far edge of the character that ends at offset.
func caretAfter(block *text.Block, offset int) sprite.Rect {
	caret := block.Caret(offset - 1)
	var room [1]sprite.Rect
	for _, cell := range block.AppendAreas(room[:0], offset-1, offset) {
		caret.Min[0] = cell.Min[0] + cell.Max[0] - caret.Max[0]
	}
	caret.Max[0] = caret.Min[0]
	return caret
}
