package text

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Effects are drawn under a block's glyphs, and take no room in its layout. A
// zero colour is black.
type Effects struct {
	// Outline is the outline's width, in logical units.
	Outline      float32
	OutlineColor color.NRGBA
	// Shadow is how far the shadow lies from the text.
	Shadow      mgl32.Vec2
	ShadowColor color.NRGBA
}

// ColorRun gives the bytes from Start up to End a colour of their own.
type ColorRun struct {
	Start, End int
	Color      color.NRGBA
}

// Block is one piece of text. It is laid out when it is first measured or drawn
// after a change. Nothing in its text is markup: styles come from [Block.SetRich].
type Block struct {
	Effects
	// Colors colour parts of the text. Where they overlap the last one counts.
	Colors []ColorRun
	// HiddenBytes is how many bytes at the end are laid out but not drawn.
	HiddenBytes int

	setter   *Setter
	key      layoutKey
	text     []byte
	template []byte // text, with 0 for each digit if key.numbers
	literal  bool   // the template has fixed digits, so the text itself is laid out
	styling  styling

	// Both are nil after a change. The first is kept so that another width needs
	// no shaping, even when the Setter has evicted it.
	unwrapped, laid *layout

	sheet    *sheet // that it was last drawn from
	ownSheet *sheet // see findSheet
	drawn    drawing
}

// NewBlock returns a block with that text.
func (s *Setter) NewBlock(text string, style Style) *Block {
	b := &Block{setter: s, key: layoutKey{style: style.normal()}}
	b.Set(text)
	return b
}

// Set replaces the text.
func (b *Block) Set(text string) {
	if b.key.numbers || string(b.text) != text {
		b.text = append(b.text[:0], text...)
		b.key.numbers = false
		b.setSpans(nil)
		b.forgetLayouts()
	}
}

// SetNumbers replaces the text with what [AppendNumbers] makes. All digits get
// the same width, so a number that changes neither jitters nor allocates.
func (b *Block) SetNumbers(format string, values ...float64) {
	b.text = AppendNumbers(b.text[:0], format, values...)
	if len(b.styling.spans) > 0 {
		b.setSpans(nil)
	}
	b.updateTemplate()
}

// updateTemplate follows a change of the text, and keeps the layouts if only digits have changed.
func (b *Block) updateTemplate() {
	same := b.key.numbers && !b.literal && len(b.template) == len(b.text)
	if !same {
		b.template = slices.Grow(b.template[:0], cap(b.text))[:len(b.text)]
	}
	for i, c := range b.text {
		if '0' <= c && c <= '9' {
			c = '0'
		}
		if b.template[i] != c {
			b.template[i] = c
			same = false
		}
	}
	if !same {
		b.key.numbers = true
		b.forgetLayouts()
	}
}

func (b *Block) forgetLayouts() {
	b.unwrapped = nil
	b.laid = nil
	b.literal = false
	b.drawn.retouchable = false
}

// Text returns the text.
func (b *Block) Text() string { return string(b.text) }

// SetStyle replaces the style.
func (b *Block) SetStyle(style Style) {
	if style != b.key.style {
		b.changeStyle(style.normal())
	}
}

func (b *Block) changeStyle(style Style) {
	if style == b.key.style {
		return
	}
	b.key.style.Width = style.Width
	if style != b.key.style {
		b.key.style = style
		b.unwrapped = nil
		b.drawn.retouchable = false
	}
	b.laid = nil
}

// Style returns the style, with its defaults filled in.
func (b *Block) Style() Style { return b.key.style }

// Size returns the width of the longest line and the height of all. Empty text
// is one line high.
func (b *Block) Size() mgl32.Vec2 { return b.layout().size }

// RightToLeft reports whether the first paragraph runs from right to left.
func (b *Block) RightToLeft() bool { return b.layout().lines[0].rightToLeft }

func (b *Block) layout() *layout {
	b.mustBeMade()
	font := b.key.style.Font
	if b.laid != nil && b.laid.current(font) {
		return b.laid
	}
	// Only the unwrapped layout is shaped. It serves every width that it fits,
	// and narrower layouts are made from its cells.
	if b.unwrapped == nil || !b.unwrapped.current(font) {
		b.literal = false
		b.unwrapped = b.findLayout(0, nil)
		if b.unwrapped.fixedDigits {
			b.literal = true
			b.unwrapped = b.findLayout(0, nil)
		}
	}
	b.laid = b.unwrapped
	if !b.key.style.fits(b.unwrapped.size[0]) {
		b.laid = b.findLayout(b.key.style.Width, b.unwrapped)
	}
	return b.laid
}

func (b *Block) findLayout(width float32, unwrapped *layout) *layout {
	key := b.key
	key.style.Width = width
	key.numbers = key.numbers && !b.literal
	text := b.text
	if key.numbers {
		text = b.template
	}
	return b.setter.layout(key, text, b.styling.shapes, unwrapped)
}
