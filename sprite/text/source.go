package text

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/sprite"
)

// A look is a span with its blanks filled in from the style.
type look struct {
	chain   []face
	size    float32 // the font's em
	isolate bool
	picture *sprite.Texture
	box     sprite.Rect // of the picture, from the left end of its baseline
}

// apartFrom reports whether no grapheme, ligature or joining of letters may
// reach from text in one look into text in the other.
func (l *look) apartFrom(other *look) bool {
	return l != other && (l.isolate || other.isolate || l.picture != nil || other.picture != nil)
}

// pixel returns the size of one pixel of a bitmap font, or 0 for an outline font.
func (l *look) pixel() float32 {
	if bitmap := l.chain[0].bitmap(); bitmap != nil {
		return l.size / float32(bitmap.Size)
	}
	return 0
}

// lookOf returns the look of a span in a text whose style has the look plain.
func (s *Setter) lookOf(span Span, style Style, plain *look) *look {
	l := *plain
	if span.Picture != nil {
		l.picture = span.Picture
		l.box = plain.pictureBox(span)
		return &l
	}
	l.isolate = span.Isolate
	if span.Font != nil {
		l.chain = s.chain(span.Font, style.Font)
	}
	if bitmap := span.Font.Bitmap(); bitmap != nil {
		l.size = float32(bitmap.Size) * cmp.Or(plain.pixel(), 1)
	}
	l.size = cmp.Or(span.Size, l.size)
	return &l
}

// pictureBox centres a picture on the height of the text. Beside a bitmap font,
// small art is magnified by a whole number of that font's pixels, to stay crisp.
func (l *look) pictureBox(span Span) sprite.Rect {
	ascent, descent := l.chain[0].extents()
	textHeight := (ascent + descent) * l.size
	size := span.Picture.Size()
	height := cmp.Or(span.Size, textHeight)
	pixel := l.pixel()
	if natural := size[1] * pixel; span.Size == 0 && natural > 0 && natural <= 2*textHeight {
		const slack = 1e-3
		height = natural * max(float32(math.Floor(float64(textHeight/natural+slack))), 1)
	}
	top := -ascent*l.size + (textHeight-height)/2
	if pixel > 0 {
		top = round(top/pixel) * pixel
	}
	return sprite.Box(0, top, height*size[0]/max(size[1], 1), height)
}

// objectReplacement stands for a picture, and for an isolate among the text around it.
const objectReplacement = '\ufffc'

// A source is a text that is ready to be shaped. Its slices have an item for each rune.
type source struct {
	runes   []rune
	offsets []int // in bytes, with one more for the end
	looks   []*look
	levels  []levels
	plain   *look
}

func (s *Setter) newSource(text string, style Style, spans []Span) *source {
	count := utf8.RuneCountInString(text) + len(spans)
	t := &source{
		runes:   make([]rune, 0, count),
		offsets: make([]int, 0, count+1),
		looks:   make([]*look, 0, count),
		plain:   &look{chain: s.chain(style.Font), size: style.Size},
	}
	start := 0
	for _, span := range spans {
		t.add(text[start:start+span.Len], start, s.lookOf(span, style, t.plain))
		start += span.Len
	}
	t.add(text[start:], start, t.plain)
	t.offsets = append(t.offsets, len(text))
	t.levels = make([]levels, len(t.runes))
	return t
}

func (t *source) add(text string, start int, l *look) {
	if l.picture != nil {
		text = string(objectReplacement)
	}
	for offset, r := range text {
		t.runes = append(t.runes, r)
		t.offsets = append(t.offsets, start+offset)
		t.looks = append(t.looks, l)
	}
}

func isBreak(r rune) bool {
	const breaks = "\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029"
	return (r < ' ' || r > '~') && strings.ContainsRune(breaks, r)
}

// nextBreak returns the first paragraph break from that rune on, and the rune
// after it. The end of the text counts as one.
func (t *source) nextBreak(from int) (at, after int) {
	at = from
	for at < len(t.runes) && !isBreak(t.runes[at]) {
		at++
	}
	if at+1 < len(t.runes) && t.runes[at] == '\r' && t.runes[at+1] == '\n' {
		return at, at + 2
	}
	return at, at + 1
}

// paragraphEnd is where nextBreak would stop if it passed over isolates.
func (t *source) paragraphEnd(from int) int {
	for from < len(t.runes) && (t.looks[from].isolate || !isBreak(t.runes[from])) {
		from++
	}
	return from
}
