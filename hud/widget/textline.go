package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// textLine is the view of a field of one line, which scrolls sideways.
type textLine struct {
	field  *TextField
	scroll float32
	text   string // with the composition in it
	bullet string // what each rune shows as, if it is a password
}

func (l *textLine) block() *text.Block { return l.field.shown.Block(hud.Unbounded) }

func (l *textLine) value() string { return l.field.shown.String() }

func (l *textLine) update() {
	f := l.field
	whole := f.Text()
	l.text = whole[:f.editor.caret] + f.composition.Text + whole[f.editor.caret:]
	if f.Secret() {
		l.bullet = bulletIn(l.block().Style().Font)
		f.shown.Set(strings.Repeat(l.bullet, utf8.RuneCountInString(l.text)))
	} else {
		f.shown.Set(l.text)
	}
	if !f.editing {
		l.scroll = 0
	}
}

// bulletIn avoids the stock font's bullet, which would stand in for a missing
// one, among the pixels of a bitmap font.
func bulletIn(font *text.Font) string {
	if bitmap := font.Bitmap(); bitmap != nil {
		if _, found := bitmap.Glyphs['•']; !found {
			return "*"
		}
	}
	return "•"
}

// inBlock takes an offset of the text to one of what is shown.
func (l *textLine) inBlock(offset int) int {
	if l.bullet == "" {
		return offset
	}
	return utf8.RuneCountInString(l.text[:min(offset, len(l.text))]) * len(l.bullet)
}

func (l *textLine) offsetAt(p mgl32.Vec2) int {
	origin := l.origin()
	offset := l.block().OffsetAt(p.Sub(origin))
	if l.bullet == "" {
		return offset
	}
	return l.field.editor.boundaries(l.text)[offset/len(l.bullet)]
}

func (l *textLine) reveal() { l.scroll = l.scrollToCaret() }

// scrollToCaret is asked again for drawing, since the field's size may have changed.
func (l *textLine) scrollToCaret() float32 {
	if !l.field.editing {
		return 0
	}
	room := l.room()
	x := l.caretInBlock().Min[0]
	return clamp(clamp(l.scroll, x-room, x), 0, l.block().Size()[0]-room)
}

// room is the width that the caret leaves for the text.
func (l *textLine) room() float32 { return l.window().Size()[0] - l.field.caretWidth() }

func (l *textLine) window() sprite.Rect {
	f := l.field
	return hud.Inset(f.Theme().Gap, f.hairline()).Shrink(f.Content())
}

func (l *textLine) origin() mgl32.Vec2 {
	size := l.block().Size()
	origin := hud.Left.Place(size, l.window()).Min
	origin[0] -= l.scrollToCaret()
	if l.field.Mirrored() {
		origin[0] += max(l.room()-size[0], 0)
	}
	return origin
}

func (l *textLine) caretInBlock() sprite.Rect {
	f := l.field
	return l.block().Caret(l.inBlock(f.composed(f.composition.Cursor)))
}

func (l *textLine) caret() (area sprite.Rect, seen bool) {
	origin := l.origin()
	area = l.caretInBlock()
	return sprite.Box(origin[0]+area.Min[0], origin[1]+area.Min[1], 0, area.Size()[1]), true
}

func (l *textLine) reading() int {
	block := l.block()
	if block.Caret(0).Min[0] > block.Caret(l.inBlock(len(l.text))).Min[0] {
		return -1
	}
	return 1
}

func (l *textLine) draw(p *hud.Painter) {
	origin := l.origin()
	l.field.drawBlock(p, l.block(), origin, l.inBlock)
	if l.field.padLetter != "" {
		l.drawPadLetter(p)
	}
}

// drawPadLetter shows the letter that a pad is turning, beside the caret. It is
// no hud.Text, so that only the picture has it.
func (l *textLine) drawPadLetter(p *hud.Painter) {
	f := l.field
	letter := f.HUD().Setter().NewBlock(f.padLetter, l.block().Style())
	caret, _ := l.caret()
	side := caret.Size()[1]
	window := l.window()
	left := clamp(caret.Min[0]+2*f.caretWidth(), window.Min[0], window.Max[0]-side)
	tile := sprite.Box(left, caret.Min[1], side, side)
	p.Skin(hud.Flat(p.Theme.Accent, f.caretWidth()), tile, hud.Opacity(1))
	letter.Draw(p.List, hud.Center.Place(letter.Size(), tile).Min, sprite.Tint(p.Theme.OnAccent))
}
