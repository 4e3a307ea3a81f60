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
// after a change. Its text is always plain: nothing in it is markup.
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
		b.forgetLayouts()
	}
}

// SetNumbers replaces the text with what [AppendNumbers] makes. All digits get
// the same width, so a number that changes neither jitters nor allocates.
func (b *Block) SetNumbers(format string, values ...float64) {
	b.text = AppendNumbers(b.text[:0], format, values...)
	same := b.key.numbers && len(b.template) == len(b.text)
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

func (b *Block) layout() *layout {
	font := b.key.style.Font
	if b.laid != nil && font.consistsOf(b.laid.typefaces) {
		return b.laid
	}
	text := b.text
	if b.key.numbers {
		text = b.template
	}
	// Only the unwrapped layout is shaped. It serves every width that it fits,
	// and narrower layouts are made from its cells.
	if b.unwrapped == nil || !font.consistsOf(b.unwrapped.typefaces) {
		key := b.key
		key.style.Width = 0
		b.unwrapped = b.setter.layout(key, text, nil)
	}
	b.laid = b.unwrapped
	if !b.key.style.fits(b.unwrapped.size[0]) {
		b.laid = b.setter.layout(b.key, text, b.unwrapped)
	}
	return b.laid
}
