package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/bidi"
)

// Align says where shorter lines lie beside the longest.
type Align uint8

// The alignments. Start is left, or right in a right-to-left paragraph.
const (
	Start Align = iota
	Left
	Center
	Right
)

// Style is how text is laid out. The zero Style is Go Regular at 16, unwrapped.
type Style struct {
	Font *Font
	// Size is the font's em, in logical units. 0 means 16, or for a bitmap font
	// its own size.
	Size float32
	// Width is where lines wrap. 0 means that they do not. A line that is broken
	// at a soft hyphen (U+00AD) ends in a hyphen, which counts in its width.
	Width float32
	// Leading multiplies the distance between lines. 0 means 1.
	Leading float32
	Align   Align
}

// normal also gets rid of NaN, which cannot be found again in a map.
func (s Style) normal() Style {
	positive := func(v, otherwise float32) float32 {
		if v > 0 {
			return v
		}
		return otherwise
	}
	if !(s.Size > 0) {
		s.Size = 16
		if bitmap := s.Font.Bitmap(); bitmap != nil {
			s.Size = float32(bitmap.Size)
		}
	}
	s.Width = positive(s.Width, 0)
	s.Leading = positive(s.Leading, 1)
	return s
}

// fits reports whether a line of that width needs no wrapping.
func (s Style) fits(width float32) bool {
	const slack = 0.01 // lets text fit the width that it was measured at
	return s.Width == 0 || width <= s.Width+slack
}

// A layout never changes once it is made, so blocks share it.
type layout struct {
	size   mgl32.Vec2
	lines  []line // at least one
	cells  []cell // in the order of the text
	glyphs []glyph

	typefaces []typeface // that its font had
	cut       *layout    // the text shaped in pieces that end at its soft hyphens; nil if it has none
}

type line struct {
	first, end  int // its cells
	start, stop int // its bytes, without the paragraph's break
	top, bottom float32
	baseline    float32
	left, width float32 // without the spaces at its end
	rightToLeft bool
	wrapped     bool // the paragraph goes on in the next line
}

// A cell is one grapheme: what a reader takes for one character.
type cell struct {
	start, stop int // bytes
	left, width float32
	line        int
	face        face
	level       bidi.Level
	breaksAfter bool
	blank, tab  bool
	softHyphen  bool // it has no width and no glyph, unless a line is broken after it
	joined      bool // it shares a glyph with the cell before it, as in a ligature
	fromCut     bool // its width and glyphs are those of layout.cut
}

func (c *cell) rightToLeft() bool { return c.level%2 == 1 }

type glyph struct {
	id     glyphID
	cell   int
	offset mgl32.Vec2 // from the cell's left end of the baseline
	digit  bool       // it stands in for whichever digit the block has there
}

const paragraphBreaks = "\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029"

// layOut shapes a text, and makes one line of each paragraph.
func (s *Setter) layOut(key layoutKey, text string) (l *layout, err error) {
	defer catch(&err)
	if limit := cmp.Or(s.MaxRunes, 1_000_000); len(text) > limit && utf8.RuneCountInString(text) > limit {
		return nil, fmt.Errorf("the text that begins %.20q has more than %d runes", text, limit)
	}
	l, err = s.shapeText(key, text, false)
	if err == nil && strings.ContainsRune(text, softHyphen) {
		l.cut, err = s.shapeText(key, text, true)
	}
	return l, err
}

func (s *Setter) shapeText(key layoutKey, text string, cutAtSoftHyphens bool) (*layout, error) {
	l := &layout{}
	w := wrapper{layout: l, style: key.style, chain: s.chain(key.style.Font)}
	for start := 0; start <= len(text); {
		length, breakLength := cutParagraph(text[start:])
		first := len(l.cells)
		p := paragraph{layout: l, layoutKey: key, chain: w.chain, cutAtSoftHyphens: cutAtSoftHyphens}
		if err := p.shape(s, text[start:start+length], start); err != nil {
			return nil, err
		}
		w.wrap(line{first: first, end: len(l.cells), start: start, stop: start + length, rightToLeft: p.rightToLeft})
		start += length + breakLength
	}
	l.align(key.style.Align)
	return l, nil
}

// rewrap breaks the lines of an unwrapped layout at the style's width. It shapes nothing.
func (s *Setter) rewrap(unwrapped *layout, style Style) (l *layout, err error) {
	defer catch(&err)
	l = &layout{cells: slices.Clone(unwrapped.cells), glyphs: unwrapped.glyphs, cut: unwrapped.cut}
	w := wrapper{layout: l, style: style, chain: s.chain(style.Font)}
	for _, whole := range unwrapped.lines {
		w.wrap(whole)
	}
	l.glyphs = w.hyphenatedGlyphs()
	l.align(style.Align)
	return l, nil
}

func cutParagraph(text string) (length, breakLength int) {
	length = strings.IndexAny(text, paragraphBreaks)
	switch {
	case length < 0:
		return len(text), 1
	case strings.HasPrefix(text[length:], "\r\n"):
		return length, 2
	}
	_, breakLength = utf8.DecodeRuneInString(text[length:])
	return length, breakLength
}

func (l *layout) align(align Align) {
	for i := range l.lines {
		switch ln := &l.lines[i]; {
		case align == Center:
			ln.left = (l.size[0] - ln.width) / 2
		case align == Right || align == Start && ln.rightToLeft:
			ln.left = l.size[0] - ln.width
		}
	}
	for i := range l.cells {
		l.cells[i].left += l.lines[l.cells[i].line].left
	}
}
