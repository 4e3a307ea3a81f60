package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

const caretWidth = 2

// show brings the look up to date with the editor, and scrolls to the caret.
func (f *TextField) show() {
	ed := &f.editor
	f.shown.Set(ed.text[:ed.caret] + f.composition.Text + ed.text[ed.caret:])
	f.hint.SetHidden(!f.shown.Empty())
	f.scroll = f.scrollToCaret()
	f.Redraw()
}

// scrollToCaret is asked again for drawing, since the field's size may have changed.
func (f *TextField) scrollToCaret() float32 {
	if !f.editing {
		return 0
	}
	block := f.shown.Block(hud.Unbounded)
	room := f.window().Size()[0] - caretWidth
	x := block.Caret(f.composed(f.composition.Cursor)).Min[0]
	return clamp(clamp(f.scroll, x-room, x), 0, block.Size()[0]-room)
}

// composed returns the offset, in the shown text, that lies so many runes into the composition.
func (f *TextField) composed(runes int) int {
	for offset := range f.composition.Text {
		runes--
		if runes < 0 {
			return f.editor.caret + offset
		}
	}
	return f.editor.caret + len(f.composition.Text)
}

// window is where the text shows.
func (f *TextField) window() sprite.Rect { return textWindow(f.Theme(), f.Content()) }

// textWindow is shared with the placeholder, which must line up with the text.
func textWindow(theme *hud.Theme, content sprite.Rect) sprite.Rect {
	return hud.Inset(theme.Gap, 1).Shrink(content)
}

func (f *TextField) textOrigin() mgl32.Vec2 {
	return hud.Left.Place(f.shown.Size(), f.window()).Min.Sub(mgl32.Vec2{f.scrollToCaret(), 0})
}

func (f *TextField) offsetAt(p mgl32.Vec2) int {
	origin := f.textOrigin()
	return f.shown.Block(hud.Unbounded).OffsetAt(p.Sub(origin))
}

// Caret is part of [hud.Editor].
func (f *TextField) Caret() (area sprite.Rect, editing bool) {
	origin := f.textOrigin()
	area = f.shown.Block(hud.Unbounded).Caret(f.composed(f.composition.Cursor))
	return sprite.Box(origin[0]+area.Min[0], origin[1]+area.Min[1], caretWidth, area.Size()[1]), f.editing
}

// MeasureContent is part of [hud.Measurer].
func (f *TextField) MeasureContent(float32) mgl32.Vec2 {
	return mgl32.Vec2{5, 1}.Mul(f.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (f *TextField) Draw(p *hud.Painter) {
	p.Skin(p.Theme.Field, f.Bounds(), hud.Opacity(1))
	p.Skin(p.Theme.Hover, f.Bounds(), hud.Opacity(max(oneIf(f.editing), 0.5*oneIf(f.Hovered()))))
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(f.window())
	if caret, editing := f.Caret(); editing && f.caretOn {
		defer p.Fill(caret, sprite.Tint(p.Theme.Accent))
	}
	p.Push(sprite.Translate(f.textOrigin()))
	defer p.Pop()
	block := f.shown.Block(hud.Unbounded)
	if start, end := f.editor.selection(); f.editing {
		f.areas = block.AppendAreas(f.areas[:0], start, end)
		f.areas = block.AppendAreas(f.areas, f.composed(f.composition.Cursor), f.composed(f.composition.Cursor+f.composition.Length))
		for _, area := range f.areas {
			p.Skin(rounded(p.Theme.Selection, 2), area, hud.Opacity(1))
		}
	}
	block.Draw(p.List, mgl32.Vec2{}, sprite.Tint(p.Theme.Text))
	f.areas = block.AppendAreas(f.areas[:0], f.editor.caret, f.editor.caret+len(f.composition.Text))
	for _, area := range f.areas {
		area.Min[1] = area.Max[1] - 1
		p.Fill(area, sprite.Tint(p.Theme.Text))
	}
}

// placeholder is an object of its own, so that it can be hidden.
type placeholder struct {
	hud.Object
	text *hud.Text
}

func newPlaceholder(content string) *placeholder {
	hint := new(placeholder)
	hint.Init(hint)
	hint.text = hint.NewText(content, hud.Body)
	return hint
}

func (h *placeholder) Draw(p *hud.Painter) {
	p.Text(h.text, textWindow(p.Theme, h.Bounds()), hud.Left, p.Theme.Muted)
}
