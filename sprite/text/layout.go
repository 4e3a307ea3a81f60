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
	// Width is where lines wrap. 0 means that they do not.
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
	var size float32 = 16
	if bitmap := s.Font.Bitmap(); bitmap != nil {
		size = float32(bitmap.Size)
	}
	s.Size, s.Width, s.Leading = positive(s.Size, size), positive(s.Width, 0), positive(s.Leading, 1)
	return s
}

// A layout never changes once it is made, so blocks share it.
type layout struct {
	size   mgl32.Vec2
	lines  []line // at least one
	cells  []cell // in the order of the text
	glyphs []glyph

	typefaces []typeface // that its font had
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
}

func (c *cell) rightToLeft() bool { return c.level%2 == 1 }

type glyph struct {
	id     glyphID
	cell   int
	offset mgl32.Vec2 // from the cell's left end of the baseline
	digit  bool       // it stands in for whichever digit the block has there
}

const paragraphBreaks = "\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029"

func (s *Setter) layOut(key layoutKey, text string) (l *layout, err error) {
	defer catch(&err)
	if limit := cmp.Or(s.MaxRunes, 1_000_000); len(text) > limit && utf8.RuneCountInString(text) > limit {
		return nil, fmt.Errorf("the text that begins %.20q has more than %d runes", text, limit)
	}
	l = &layout{}
	chain := s.chain(key.style.Font)
	for start := 0; start <= len(text); {
		length, breakLength := cutParagraph(text[start:])
		p := paragraph{layout: l, layoutKey: key, chain: chain, firstCell: len(l.cells)}
		if err := p.shape(s, text[start:start+length], start); err != nil {
			return nil, err
		}
		p.wrap(start, start+length)
		start += length + breakLength
	}
	l.align(key.style.Align)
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

// wrap breaks the paragraph into lines: where Unicode allows, and between any
// two cells if a word is longer than a line.
func (p *paragraph) wrap(start, stop int) {
	const slack = 0.01 // lets text fit the width that it was measured at
	for first := p.firstCell; ; {
		end, lastBreak, width := first, first, float32(0)
		for ; end < len(p.cells); end++ {
			c := &p.cells[end]
			if c.tab {
				tabStop := 2 * p.style.Size
				c.width = tabStop*float32(int(width/tabStop)+1) - width
			}
			if width += c.width; p.style.Width > 0 && width > p.style.Width+slack && !c.blank && end > first {
				if lastBreak > first {
					end = lastBreak
				}
				break
			}
			if c.breaksAfter {
				lastBreak = end + 1
			}
		}
		if end == len(p.cells) {
			p.addLine(line{first: first, end: end, start: start, stop: stop})
			return
		}
		p.addLine(line{first: first, end: end, start: start, stop: p.cells[end].start, wrapped: true})
		first, start = end, p.cells[end].start
	}
}

func (p *paragraph) addLine(ln line) {
	cells := p.cells[ln.first:ln.end]
	ln.rightToLeft = p.level%2 == 1
	var hanging float32
	for i := len(cells) - 1; i >= 0 && cells[i].blank; i-- {
		cells[i].level = p.level
		if ln.wrapped {
			hanging += cells[i].width
		}
	}
	ascent, descent := p.chain[0].extents()
	var x float32
	if ln.rightToLeft {
		x = -hanging
	}
	for _, i := range visualOrder(cells) {
		c := &cells[i]
		c.left, c.line = x, len(p.lines)
		x += c.width
		ln.width += c.width
		if c.face != p.chain[0] {
			above, below := c.face.extents()
			ascent, descent = max(ascent, above), max(descent, below)
		}
	}
	ln.width -= hanging
	height := (ascent + descent) * p.style.Size
	ln.top, ln.bottom = p.size[1], p.size[1]+height*p.style.Leading
	ln.baseline = (ln.top+ln.bottom-height)/2 + ascent*p.style.Size
	p.size = mgl32.Vec2{max(p.size[0], ln.width), ln.bottom}
	p.lines = append(p.lines, ln)
}

// visualOrder reverses, from the deepest level up, each stretch at that level
// or deeper: rule L2 of the Unicode bidirectional algorithm.
func visualOrder(cells []cell) []int {
	order := make([]int, len(cells))
	var deepest bidi.Level
	for i := range cells {
		order[i], deepest = i, max(deepest, cells[i].level)
	}
	for level := deepest; level > 0; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && cells[order[to]].level >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
	return order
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
