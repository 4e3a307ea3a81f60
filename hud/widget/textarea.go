package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"golang.org/x/text/unicode/bidi"
)

const usualLines, mostLines = 4, 1000

// NewTextArea returns an empty field of many lines, which wraps and scrolls. Enter
// starts a new line, and Ctrl+Enter submits. On a pad, Y starts a new line, and
// the shoulder buttons turn the page.
func NewTextArea(placeholder string) *TextField {
	f := newField(areaField, placeholder)
	a := &textArea{field: f, lines: usualLines}
	f.area = a
	f.view = a
	f.SetLayout(fieldLayout{a.refit})
	gestures := &areaGestures{area: a}
	behave(&f.Object, gestures.nodes()...)
	return f
}

// SetLines sets the height that a field from [NewTextArea] asks for: from 1 to 1000
// lines, and at first 4. A size or a layout may give it another. Other fields ignore it.
func (f *TextField) SetLines(lines int) {
	lines = clamp(lines, 1, mostLines)
	if f.area != nil && lines != f.area.lines {
		f.area.lines = lines
		f.Relayout()
	}
}

// textArea is the view of a field of many lines. It lays out only the paragraphs
// that are in view or at the caret, and so never knows the height of the whole text.
type textArea struct {
	field  *TextField
	lines  int
	top    depth // of the window's upper edge
	cursor areaCursor
	fitted mgl32.Vec2 // the window's size at the last layout

	// blocks keep the layouts of the paragraphs that were used last, by index modulo their count.
	blocks [64]*text.Block
	setter *text.Setter // that made them
}

// A depth is a vertical place in the text: so far below the top of a paragraph.
type depth struct {
	index int
	y     float32
}

func (a *textArea) value() string { return a.field.Text() }

func (a *textArea) hash(h *state.Hash) {
	for i := range a.field.editor.paragraphs {
		h.Int(int64(a.field.editor.paragraphs[i].sum))
	}
	h.Int(int64(a.top.index))
	h.Float(a.top.y)
}

func (a *textArea) lineHeight() float32 { return a.field.shown.Size()[1] }

// rim is the room above and below the text, with which one line lies as in any field.
func (a *textArea) rim() float32 {
	return max(float32(int((a.field.Theme().ControlHeight-a.lineHeight())/2)), a.field.hairline())
}

func (a *textArea) measure() mgl32.Vec2 {
	return mgl32.Vec2{8 * a.field.Theme().ControlHeight, float32(a.lines)*a.lineHeight() + 2*a.rim()}
}

func (a *textArea) window() sprite.Rect {
	return hud.Inset(a.field.Theme().Gap, a.rim()).Shrink(a.field.Content())
}

// page is the window's height.
func (a *textArea) page() float32 { return a.window().Size()[1] }

// room is the width that the caret leaves for the text.
func (a *textArea) room() float32 { return max(a.window().Size()[0]-a.field.caretWidth(), 1) }

// ready reports whether there is a window to lay the text out for.
func (a *textArea) ready() bool { return a.field.HUD() != nil && !a.window().Empty() }

// block returns a paragraph's layout, with any composition in it. It is good until the next call.
func (a *textArea) block(index int) *text.Block {
	f := a.field
	if setter := f.HUD().Setter(); setter != a.setter {
		a.setter = setter
		clear(a.blocks[:])
	}
	content := f.editor.paragraphs[index].text
	if f.composition.Text != "" {
		if composing, start := f.editor.find(f.editor.caret); composing == index {
			at := f.editor.caret - start
			content = content[:at] + f.composition.Text + content[at:]
		}
	}
	style := f.shown.Block(hud.Unbounded).Style()
	style.Width = a.room()
	style.Align = text.Start
	slot := index % len(a.blocks)
	if a.blocks[slot] == nil {
		a.blocks[slot] = a.setter.NewBlock(content, style)
	}
	block := a.blocks[slot]
	block.Set(content)
	block.SetStyle(style)
	return block
}

// height is never 0, so that walks through the text end with the window.
func (a *textArea) height(index int) float32 { return max(a.block(index).Size()[1], 1) }

// direction returns 1 for a paragraph that runs from left to right, -1 for the
// opposite, and 0 for one with no letter that says.
func (a *textArea) direction(index int) int {
	f := a.field
	direction := directionOf(f.editor.paragraphs[index].text)
	if direction == 0 && f.composition.Text != "" {
		if composing, _ := f.editor.find(f.editor.caret); composing == index {
			return directionOf(f.composition.Text)
		}
	}
	return direction
}

// directionOf follows rule P2 of the Unicode bidirectional algorithm.
func directionOf(paragraph string) int {
	isolates := 0
	for _, r := range paragraph {
		properties, _ := bidi.LookupRune(r)
		switch class := properties.Class(); {
		case class == bidi.LRI, class == bidi.RLI, class == bidi.FSI:
			isolates++
		case class == bidi.PDI:
			isolates = max(isolates-1, 0)
		case isolates > 0:
		case class == bidi.L:
			return 1
		case class == bidi.R, class == bidi.AL:
			return -1
		}
	}
	return 0
}

func (a *textArea) reading() int {
	index, _ := a.field.editor.find(a.field.editor.caret)
	if a.direction(index) < 0 {
		return -1
	}
	return 1
}

// left returns the x of a paragraph's block.
func (a *textArea) left(index int) float32 {
	left := a.window().Min[0]
	if direction := a.direction(index); direction < 0 || direction == 0 && a.field.Mirrored() {
		return left + a.room() - a.block(index).Size()[0]
	}
	return left
}

// settle returns the same depth, within its own paragraph unless it lies beyond an end of the text.
func (a *textArea) settle(d depth) depth {
	for d.y < 0 && d.index > 0 {
		d.index--
		d.y += a.height(d.index)
	}
	for d.index < a.field.editor.last() && d.y >= a.height(d.index) {
		d.y -= a.height(d.index)
		d.index++
	}
	return d
}

// bottom returns the depth of the window's lower edge.
func (a *textArea) bottom() depth { return a.settle(depth{a.top.index, a.top.y + a.page()}) }

// offsetNear returns the offset nearest to an x of the field, at a settled depth.
func (a *textArea) offsetNear(x float32, d depth) int {
	x -= a.left(d.index)
	return a.field.editor.startOf(d.index) + a.block(d.index).OffsetAt(mgl32.Vec2{x, d.y})
}

// offsetAt takes a point above or below the window for one on its edge.
func (a *textArea) offsetAt(p mgl32.Vec2) int {
	if !a.ready() {
		return a.field.editor.caret
	}
	y := clamp(p[1]-a.window().Min[1], leastOverflow, a.page()-leastOverflow)
	return a.offsetNear(p[0], a.settle(depth{a.top.index, a.top.y + y}))
}

// caretInParagraph returns the caret with an x of the field, and a y of its paragraph.
func (a *textArea) caretInParagraph() (index int, area sprite.Rect) {
	f := a.field
	index, start := f.editor.find(f.editor.caret)
	at := f.composed(f.composition.Cursor) - start
	block := a.block(index)
	area = block.Caret(at)
	if a.atRowEnd() {
		area = caretAfter(block, at)
	}
	left := a.window().Min[0]
	x := clamp(a.left(index)+area.Min[0], left, left+a.room()) // spaces hang beyond the end of a row
	return index, sprite.Box(x, area.Min[1], 0, area.Size()[1])
}

// caret keeps one that is scrolled away at the window's edge, for the input method.
func (a *textArea) caret() (area sprite.Rect, seen bool) {
	window := a.window()
	if !a.ready() {
		return sprite.Box(window.Min[0], window.Min[1], 0, a.lineHeight()), false
	}
	index, area := a.caretInParagraph()
	height := area.Size()[1]
	y := a.below(index) + area.Min[1]
	seen = index >= a.top.index && y+height > 0 && y < a.page()
	switch {
	case index < a.top.index:
		y = 0
	case !seen:
		y = clamp(y, 0, a.page()-height)
	}
	return sprite.Box(area.Min[0], window.Min[1]+y, 0, height), seen
}

// below returns how far below the window's top a paragraph starts. For those
// after the window it is only some distance of at least a page.
func (a *textArea) below(index int) float32 {
	y := -a.top.y
	page := a.page()
	for i := a.top.index; i < index && y < page; i++ {
		y += a.height(i)
	}
	return y
}

func (a *textArea) draw(p *hud.Painter) {
	if !a.ready() {
		return
	}
	f := a.field
	window := a.window()
	from, to := f.editor.selection()
	y := window.Min[1] - a.top.y
	for index := a.top.index; index <= f.editor.last() && y < window.Max[1]; index++ {
		origin := mgl32.Vec2{a.left(index), y}
		block := a.block(index)
		start := f.editor.startOf(index)
		end := start + len(f.editor.paragraphs[index].text)
		if f.editing && from <= end && end < to {
			a.drawBreak(p, index, origin)
		}
		f.drawBlock(p, block, origin, func(offset int) int {
			if start > f.editor.caret && f.composition.Text != "" { // the composition is all in an earlier paragraph
				return 0
			}
			return offset - start
		})
		y += a.height(index)
	}
}

// drawBreak shows that the line break after a paragraph is selected.
func (a *textArea) drawBreak(p *hud.Painter, index int, origin mgl32.Vec2) {
	end := a.block(index).Caret(len(a.field.editor.paragraphs[index].text))
	width := a.lineHeight() / 4
	x := origin[0] + end.Min[0]
	if origin[0] > a.window().Min[0] {
		x -= width
	}
	a.field.drawSelected(p, sprite.Box(x, origin[1]+end.Min[1], width, end.Size()[1]))
}
