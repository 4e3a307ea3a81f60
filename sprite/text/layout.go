package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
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
	// Direction fixes the direction of every paragraph. The zero value is [ByContent].
	Direction Direction
	// Language is a BCP 47 tag, such as "ja". It picks a font's regional forms,
	// and the installed font for Chinese characters.
	Language string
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

	cut *layout // the text shaped in pieces that end at its soft hyphens; nil if it has none
	traits

	typefaces []typeface  // that its font had
	assets    []spanAsset // of its spans

	letters []batch.Letter // made when a proof first asks for them
}

// traits are what a layout's drawing needs to know of all its cells together.
type traits struct {
	largestEm float32 // of its spans; 0 if it has none
	pixel     float32 // the smallest of its bitmap fonts, if it has those and spans; or else 0
	// fixedDigits is set if a 0 is part of something larger, such as a ligature or
	// a keycap, so that no other digit can be drawn in its place.
	fixedDigits bool
}

// A spanAsset is a span's font and picture as they were laid out. A reload changes both in place.
type spanAsset struct {
	font        *Font
	typefaces   []typeface
	picture     *sprite.Texture
	pictureSize mgl32.Vec2
}

// remember notes what the fonts and pictures of the layout are like.
func (l *layout) remember(font *Font, spans []Span) {
	l.typefaces = slices.Collect(font.typefaces)
	for _, span := range spans {
		if span.Font != nil || span.Picture != nil {
			l.assets = append(l.assets, spanAsset{span.Font, slices.Collect(span.Font.typefaces), span.Picture, span.Picture.Size()})
		}
	}
}

// current reports whether they are still like that.
func (l *layout) current(font *Font) bool {
	for i := range l.assets {
		if a := &l.assets[i]; !a.font.consistsOf(a.typefaces) || a.picture.Size() != a.pictureSize {
			return false
		}
	}
	return font.consistsOf(l.typefaces)
}

func (l *layout) uses(t typeface) bool {
	return slices.Contains(l.typefaces, t) ||
		slices.ContainsFunc(l.assets, func(a spanAsset) bool { return slices.Contains(a.typefaces, t) })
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

// A cell is a picture, or one grapheme: what a reader takes for one character.
type cell struct {
	start, stop int // bytes
	left, width float32
	line        int
	face        face
	look        *look
	levels
	isolated    bool // it is ordered with the rest of its span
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

// layOut shapes a text, and makes one line of each paragraph.
func (s *Setter) layOut(key layoutKey, text string, spans []Span) (l *layout, err error) {
	defer catch(&err)
	limit := cmp.Or(s.MaxRunes, 1_000_000)
	if len(text) > limit && utf8.RuneCountInString(text) > limit {
		return nil, fmt.Errorf("the text that begins %.20q has more than %d runes", text, limit)
	}
	if len(spans) > limit {
		return nil, fmt.Errorf("the text that begins %.20q has more than %d spans", text, limit)
	}
	t := s.newSource(text, key.style, spans)
	l, err = s.shapeText(key, t, false)
	if err != nil {
		return nil, err
	}
	if len(spans) > 0 {
		l.noteLooks()
	}
	l.fixedDigits = key.numbers && !l.hasPlaceForEachZero(t.runes)
	if strings.ContainsRune(text, softHyphen) {
		l.cut, err = s.shapeText(key, t, true)
	}
	return l, err
}

func (s *Setter) shapeText(key layoutKey, t *source, cutAtSoftHyphens bool) (*layout, error) {
	l := &layout{}
	w := wrapper{layout: l, style: key.style, chain: t.plain.chain}
	rightToLeft := false
	resolved := -1 // the end of the runes that have their levels
	for from := 0; from <= len(t.runes); {
		if from > resolved {
			resolved = t.paragraphEnd(from)
			rightToLeft = t.findLevels(&s.bidi, from, resolved, key.style.Direction)
		}
		to, next := t.nextBreak(from)
		first := len(l.cells)
		p := paragraph{layout: l, layoutKey: key, cutAtSoftHyphens: cutAtSoftHyphens}
		if err := p.shape(s, t, from, to); err != nil {
			return nil, err
		}
		w.wrap(line{first: first, end: len(l.cells), start: t.offsets[from], stop: t.offsets[to], rightToLeft: rightToLeft})
		from = next
	}
	l.align(key.style.Align)
	return l, nil
}

func (l *layout) noteLooks() {
	for i := range l.cells {
		look := l.cells[i].look
		l.largestEm = max(l.largestEm, look.size)
		if pixel := look.pixel(); pixel > 0 && (l.pixel == 0 || pixel < l.pixel) {
			l.pixel = pixel
		}
	}
}

func (l *layout) hasPlaceForEachZero(runes []rune) bool {
	lacking := 0
	for _, r := range runes {
		if r == '0' {
			lacking++
		}
	}
	for _, g := range l.glyphs {
		if g.digit {
			lacking--
		}
	}
	return lacking == 0
}

// rewrap breaks the lines of an unwrapped layout at the style's width. It shapes nothing.
func (s *Setter) rewrap(unwrapped *layout, style Style) (l *layout, err error) {
	defer catch(&err)
	l = &layout{cells: slices.Clone(unwrapped.cells), glyphs: unwrapped.glyphs, cut: unwrapped.cut, traits: unwrapped.traits}
	w := wrapper{layout: l, style: style, chain: s.chain(style.Font)}
	for _, whole := range unwrapped.lines {
		w.wrap(whole)
	}
	l.glyphs = w.hyphenatedGlyphs()
	l.align(style.Align)
	return l, nil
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
