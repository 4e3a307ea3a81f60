package text

import (
	"image"
	"image/draw"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/norm"
)

// Bitmap is a typeface of ready-made pictures. Its lengths are in pixels.
type Bitmap struct {
	// Size is the [Style] size at which it is drawn pixel for pixel. At whole
	// multiples of that it stays crisp, and at other sizes it is smoothed.
	Size       int
	LineHeight int
	// Baseline is measured from the top of a line.
	Baseline int
	Glyphs   map[rune]Glyph
	// Kerning is added to the advance of the first of a pair.
	Kerning map[[2]rune]int
}

// Glyph is one character of a [Bitmap].
type Glyph struct {
	// Image is multiplied by the text's colour. It is nil for a blank.
	Image image.Image
	// Offset is where the image's corner lies from the pen, which is at the top of the line.
	Offset  image.Point
	Advance int
}

// NewBitmapFont returns a font that owns the maps and images of b.
func NewBitmapFont(b Bitmap) *Font {
	b.Size = max(b.Size, 1)
	return &Font{own: &bitmapFace{b}}
}

// Bitmap returns, for reading only, what a bitmap font or the first of its
// fallbacks was made of. It returns nil for an outline font.
func (f *Font) Bitmap() *Bitmap {
	for f != nil && len(f.chain) > 0 {
		f = f.chain[0]
	}
	if f == nil || f.own == nil {
		return nil
	}
	return f.own.bitmap()
}

// A bitmapFace has no state, so all setters share it. A glyph's id is its rune.
type bitmapFace struct{ Bitmap }

func (f *bitmapFace) newFace() face      { return f }
func (f *bitmapFace) typeface() typeface { return f }
func (f *bitmapFace) bitmap() *Bitmap    { return &f.Bitmap }

func (f *bitmapFace) ems(pixels int) float32 { return float32(pixels) / float32(f.Size) }

func (f *bitmapFace) lookup(r rune) (glyphID, float32, bool) {
	g, ok := f.Glyphs[r]
	switch {
	case ok:
	case r == ' ':
		return ' ', f.ems((f.Size + 2) / 3), true // some tools leave the space out
	case r == '\u00a0':
		return f.lookup(' ')
	}
	return glyphID(r), f.ems(g.Advance), ok
}

func (f *bitmapFace) extents() (ascent, descent float32) {
	return f.ems(f.Baseline), f.ems(f.LineHeight - f.Baseline)
}

func (f *bitmapFace) shape(out []shaped, _ *shaping.HarfbuzzShaper, r run) ([]shaped, error) {
	first := len(out)
	for at := r.start; at < r.end; {
		char, runes := f.compose(r.paragraph[at:r.end])
		if _, ok := f.Glyphs[char]; ok && r.rightToLeft {
			char = mirrored(char)
		}
		id, advance, _ := f.lookup(char)
		out = append(out, shaped{id: id, advance: advance, rune: at, runes: runes})
		at += runes
	}
	if r.rightToLeft {
		slices.Reverse(out[first:])
	}
	for i := first; i+1 < len(out); i++ {
		out[i].advance += f.ems(f.Kerning[[2]rune{rune(out[i].id), rune(out[i+1].id)}])
	}
	return out, nil
}

// compose returns the first character, joined with its accents if there is a glyph for that.
func (f *bitmapFace) compose(text []rune) (char rune, runes int) {
	const mostAccents = 3
	runes = 1
	for runes < len(text) && runes <= mostAccents && unicode.Is(unicode.Mn, text[runes]) {
		runes++
	}
	if _, ok := f.Glyphs[text[0]]; ok && runes == 1 {
		return text[0], 1
	}
	composed := norm.NFC.String(string(text[:runes]))
	char, size := utf8.DecodeRuneInString(composed)
	if _, ok := f.Glyphs[char]; ok && size == len(composed) {
		return char, runes
	}
	return text[0], 1
}

// picture is always at the font's own size: see sheetMaker.images.
func (f *bitmapFace) picture(id glyphID, _, _ float32) (image.Image, error) {
	g := f.Glyphs[rune(id)]
	if g.Image == nil || g.Image.Bounds().Empty() {
		return nil, nil
	}
	from := g.Image.Bounds()
	if max(from.Dx(), from.Dy()) > largestGlyph {
		return nil, glyphTooLarge(id)
	}
	area := from.Sub(from.Min).Add(g.Offset).Sub(image.Pt(0, f.Baseline))
	rimmed := image.NewRGBA(area.Inset(-1))
	draw.Draw(rimmed, area, g.Image, from.Min, draw.Src)
	return rimmed, nil
}
