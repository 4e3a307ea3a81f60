package widget

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// Label shows text. Set, SetNumbers, SetRich, SetRole, SetStyle and SetRate come
// from its Text. Text that is too large for it is cut off.
type Label struct {
	hud.Object
	*hud.Text
	ink     color.NRGBA
	themed  func(*hud.Theme) color.NRGBA // the ink, if it is not the theme's Text
	wraps   bool
	listed  bool // it is a row, and lines up with the others whatever its script
	effects text.Effects
	spans   []text.ColorRun
	spanned string // the text that spans are for
	hidden  int
}

// NewLabel returns a label in the theme's body style, which does not wrap.
func NewLabel(content string) *Label {
	l := new(Label)
	l.init(l, content)
	still(&l.Object)
	return l
}

// NewTitle returns a label in the theme's title style.
func NewTitle(content string) *Label {
	l := NewLabel(content)
	l.SetRole(hud.Title)
	return l
}

// NewHint returns a label in the theme's small style and muted colour.
func NewHint(content string) *Label {
	l := NewLabel(content)
	l.SetRole(hud.Small)
	l.themed = func(t *hud.Theme) color.NRGBA { return t.Muted }
	return l
}

func (l *Label) init(w hud.Widget, content string) {
	l.Init(w)
	l.Text = l.NewText(content, hud.Body)
}

// Size returns the size that layout gave the label.
func (l *Label) Size() mgl32.Vec2 { return l.Object.Size() }

// SetInk colours the text. The zero colour is the theme's.
func (l *Label) SetInk(c color.NRGBA) {
	l.ink = c
	l.Redraw()
}

// SetWrapping makes the text wrap at the width that the label is offered.
func (l *Label) SetWrapping(wraps bool) {
	l.wraps = wraps
	l.Relayout()
}

// SetEffects gives the text an outline or a shadow.
func (l *Label) SetEffects(effects text.Effects) {
	l.effects = effects
	l.Redraw()
}

// Part is a piece of text with its colour, where the zero colour is the label's.
type Part struct {
	Text  string
	Color color.NRGBA
}

// SetParts replaces the text with parts, one after another. Their colours last
// until the text is changed.
func (l *Label) SetParts(parts ...Part) {
	mustBeMade(l.Base(), "NewLabel")
	var content []byte
	var spans []text.ColorRun
	for _, part := range parts {
		if part.Color != (color.NRGBA{}) {
			spans = append(spans, text.ColorRun{Start: len(content), End: len(content) + len(part.Text), Color: part.Color})
		}
		content = append(content, part.Text...)
	}
	l.spans = spans
	l.spanned = string(content)
	l.Set(l.spanned)
	l.Redraw()
}

func (l *Label) block(width float32) *text.Block {
	if !l.wraps {
		width = hud.Unbounded
	}
	return l.Block(width)
}

// MeasureContent is part of [hud.Measurer].
func (l *Label) MeasureContent(width float32) mgl32.Vec2 {
	return l.block(width).Size()
}

// Retouch is part of [hud.Retoucher]. A label has no motions of its own.
func (l *Label) Retouch() bool { return true }

// Draw is part of [hud.Drawer].
func (l *Label) Draw(p *hud.Painter) {
	area := l.Content()
	block := l.block(area.Size()[0])
	anchor := hud.Left
	switch align := block.Style().Align; {
	case align == text.Center:
		anchor = hud.Center
	case align == text.Right, align == text.Start && l.startsAtRight(block):
		anchor = hud.Right
	}
	ink := p.Theme.Text
	if l.themed != nil {
		ink = l.themed(p.Theme)
	}
	block.Effects = l.effects
	if !l.Typing() {
		block.HiddenBytes = l.hidden
	}
	block.Colors = nil
	if l.spans != nil && l.String() == l.spanned {
		block.Colors = l.spans
	}
	at := anchor.Place(block.Size(), area).Min
	if window, cut := l.window(block); cut {
		p.Push(sprite.Identity())
		defer p.Pop()
		p.Clip(window)
		at[vertical] = max(at[vertical], window.Min[vertical])
	}
	block.Draw(p.List, at, sprite.Tint(cmp.Or(l.ink, ink)))
}

// startsAtRight has a row that is too long still show the beginning of its text.
func (l *Label) startsAtRight(block *text.Block) bool {
	linesUp := l.listed && block.Style().Direction == text.ByContent && block.Size()[horizontal] <= l.Content().Size()[horizontal]
	return l.Mirrored() || block.RightToLeft() && !linesUp
}

// window returns what a text that is too large for the label is cut to. A single
// line keeps its height, as its letters would otherwise lose their tops.
func (l *Label) window(block *text.Block) (window sprite.Rect, cut bool) {
	size := block.Size()
	excess := size.Sub(l.Content().Size())
	wide := excess[horizontal] > 0.5
	tall := excess[vertical] > 0.5 && size[vertical] > 1.5*block.Caret(0).Size()[vertical]
	window = l.Content().Inset(-max(size[horizontal], size[vertical]))
	if wide {
		window.Min[horizontal] = l.Content().Min[horizontal]
		window.Max[horizontal] = l.Content().Max[horizontal]
	}
	if tall {
		window.Min[vertical] = l.Content().Min[vertical]
		window.Max[vertical] = l.Content().Max[vertical]
	}
	return window, wide || tall
}

// outlined makes text readable over anything.
func outlined(width float32) text.Effects {
	return text.Effects{Outline: width, OutlineColor: color.NRGBA{R: 8, G: 8, B: 16, A: 220}}
}
