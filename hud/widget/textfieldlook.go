package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// A textView lays out a field's text. Points are the field's, and offsets the editor's.
type textView interface {
	// update follows a change of the text or the composition.
	update()
	// reveal scrolls to the caret.
	reveal()
	// window is where the text shows.
	window() sprite.Rect
	// caret has no width. It reports whether it is in view.
	caret() (area sprite.Rect, seen bool)
	offsetAt(p mgl32.Vec2) int
	// reading returns 1 if the text runs from left to right at the caret, and otherwise -1.
	reading() int
	// value is the text as a narrator may have it.
	value() string
	draw(p *hud.Painter)
}

// side is the edge that text starts from, unless it has a direction of its own.
func (f *TextField) side() hud.Anchor {
	if f.Mirrored() {
		return hud.Right
	}
	return hud.Left
}

// stroke returns a part of the theme's control height in whole units, and at least one.
func stroke(theme *hud.Theme, parts float32) float32 {
	return max(float32(int(theme.ControlHeight/parts+0.5)), 1)
}

func (f *TextField) hairline() float32 { return stroke(f.Theme(), 36) }

func (f *TextField) caretWidth() float32 { return stroke(f.Theme(), 18) }

// refresh brings the look up to date with the editor.
func (f *TextField) refresh() {
	f.view.update()
	f.hint.SetHidden(f.editor.size > 0 || f.composition.Text != "")
	f.Redraw()
}

// show also scrolls to the caret.
func (f *TextField) show() {
	f.refresh()
	f.view.reveal()
}

// composed returns the offset that lies so many runes into the composition, in a
// text that has that at the caret.
func (f *TextField) composed(runes int) int {
	for offset := range f.composition.Text {
		runes--
		if runes < 0 {
			return f.editor.caret + offset
		}
	}
	return f.editor.caret + len(f.composition.Text)
}

// Caret is part of [hud.Editor].
func (f *TextField) Caret() (area sprite.Rect, editing bool) {
	area, _ = f.view.caret()
	area.Max[0] += f.caretWidth()
	return area, f.editing
}

// MeasureContent is part of [hud.Measurer].
func (f *TextField) MeasureContent(float32) mgl32.Vec2 {
	if f.area != nil {
		return f.area.measure()
	}
	return mgl32.Vec2{5, 1}.Mul(f.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (f *TextField) Draw(p *hud.Painter) {
	p.Skin(p.Theme.Field, f.Bounds(), hud.Opacity(1))
	p.Skin(p.Theme.Hover, f.Bounds(), hud.Opacity(max(oneIf(f.editing), 0.5*oneIf(f.Hovered()))))
	if f.area != nil {
		f.area.drawBar(p)
	}
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(f.view.window())
	f.view.draw(p)
	if caret, seen := f.view.caret(); seen && f.editing && f.caretOn {
		caret.Max[0] += f.caretWidth()
		p.Fill(caret, sprite.Tint(p.Theme.Accent))
	}
}

// drawBlock draws text with its selection and its composition. inBlock takes an
// offset of [TextField.composed] to one of the block.
func (f *TextField) drawBlock(p *hud.Painter, block *text.Block, origin mgl32.Vec2, inBlock func(int) int) {
	p.Push(sprite.Translate(origin))
	defer p.Pop()
	c := &f.composition
	if start, end := f.editor.selection(); f.editing {
		f.areas = block.AppendAreas(f.areas[:0], inBlock(start), inBlock(end))
		f.areas = block.AppendAreas(f.areas, inBlock(f.composed(c.Cursor)), inBlock(f.composed(c.Cursor+c.Length)))
		for _, area := range f.areas {
			f.drawSelected(p, area)
		}
	}
	block.Draw(p.List, mgl32.Vec2{}, sprite.Tint(p.Theme.Text))
	f.areas = block.AppendAreas(f.areas[:0], inBlock(f.editor.caret), inBlock(f.editor.caret+len(c.Text)))
	for _, area := range f.areas {
		area.Min[1] = area.Max[1] - f.hairline()
		p.Fill(area, sprite.Tint(p.Theme.Text))
	}
}

func (f *TextField) drawSelected(p *hud.Painter, area sprite.Rect) {
	p.Skin(rounded(p.Theme.Selection, f.caretWidth()), area, hud.Opacity(1))
}

// fieldLayout places children by their anchors, and tells a field that its size or theme may have changed.
type fieldLayout struct{ changed func() }

func (fieldLayout) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (l fieldLayout) Arrange(children []*hud.Object, room sprite.Rect) {
	for _, child := range children {
		child.Place(room, hud.Center)
	}
	l.changed()
}

// placeholder is an object of its own, so that it can be hidden.
type placeholder struct {
	hud.Object
	field *TextField
	text  *hud.Text
}

func newPlaceholder(field *TextField, content string) *placeholder {
	hint := &placeholder{field: field}
	hint.Init(hint)
	hint.text = hint.NewText(content, hud.Body)
	return hint
}

func (h *placeholder) Draw(p *hud.Painter) {
	f := h.field
	window := f.view.window()
	window = sprite.Rect{Min: window.Min.Sub(f.Content().Min), Max: window.Max.Sub(f.Content().Min)}
	if f.area == nil {
		p.Text(h.text, window, f.side(), p.Theme.Muted)
		return
	}
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(window)
	block := h.text.Block(window.Size()[0])
	block.Draw(p.List, (hud.Top|f.side()).Place(block.Size(), window).Min, sprite.Tint(p.Theme.Muted))
}
