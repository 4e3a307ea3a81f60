package text

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"github.com/tickhud/tickhud/sprite"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A face is a typeface in the hands of one Setter. Its lengths are in ems.
type face interface {
	typeface() typeface
	// bitmap is nil for outlines.
	bitmap() *Bitmap
	// lookup returns the glyph for r and its advance.
	lookup(r rune) (id glyphID, advance float32, ok bool)
	extents() (ascent, descent float32)
	// shape appends the glyphs of a run, from left to right.
	shape(out []shaped, shaper *shaping.HarfbuzzShaper, r run) ([]shaped, error)
	// picture draws a glyph whose origin is shift pixels to the right of (0, 0).
	// It returns nil for a blank one. An outline font gives an *image.Alpha, unless
	// the glyph has colours of its own.
	picture(id glyphID, pixelsPerEm, shift float32) (image.Image, error)
}

type glyphID uint32

// A run is part of a paragraph with one face, direction and script.
type run struct {
	paragraph   []rune
	start, end  int
	rightToLeft bool
	script      language.Script
	language    language.Language
}

type shaped struct {
	id          glyphID
	offset      mgl32.Vec2
	advance     float32
	rune, runes int // those of the paragraph that it stands for
}

// covers reports whether f can draw a whole grapheme, as it is or composed, so
// that a letter and its accent never come from different fonts.
func covers(f face, grapheme []rune) bool {
	lacks := func(runes []rune) bool {
		for _, r := range runes {
			if _, _, ok := f.lookup(r); !ok && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
				return true
			}
		}
		return false
	}
	return !lacks(grapheme) || len(grapheme) > 1 && !lacks([]rune(norm.NFC.String(string(grapheme))))
}

type outlines struct {
	font     *font.Font
	programs *charstrings // nil unless it is CFF
}

func (o outlines) newFace() face { return outlineFace{font.NewFace(o.font), o.programs} }

func (outlines) bitmap() *Bitmap { return nil }

type outlineFace struct {
	*font.Face
	programs *charstrings // nil if there are none to check
}

func (f outlineFace) typeface() typeface { return outlines{f.Font, f.programs} }

func (outlineFace) bitmap() *Bitmap { return nil }

func (f outlineFace) em() float32 { return float32(f.Upem()) }

func (f outlineFace) lookup(r rune) (glyphID, float32, bool) {
	id, ok := f.NominalGlyph(r)
	return glyphID(id), f.HorizontalAdvance(id) / f.em(), ok
}

func (f outlineFace) extents() (ascent, descent float32) {
	e, ok := f.FontHExtents()
	if !ok || e.Ascender <= e.Descender {
		return 0.8, 0.2
	}
	return (e.Ascender + e.LineGap/2) / f.em(), (e.LineGap/2 - e.Descender) / f.em()
}

// measuresGlyphs reports whether the shaper may run the programs of glyphs of its
// own choosing. It does to place accents without GPOS, which it may ignore in Hebrew.
func (f outlineFace) measuresGlyphs(r run) bool {
	mayBeAccent := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.Cf)
	}
	return (f.GPOS.Lookups == nil || r.script == language.Hebrew) &&
		strings.ContainsFunc(norm.NFD.String(string(r.paragraph[r.start:r.end])), mayBeAccent)
}

func (f outlineFace) shape(out []shaped, shaper *shaping.HarfbuzzShaper, r run) ([]shaped, error) {
	if f.programs != nil && f.measuresGlyphs(r) {
		if err := f.programs.checkAll(); err != nil {
			return nil, err
		}
	}
	// The shaper rounds sizes to whole pixels, so shape large and scale down.
	const em = fixed.Int26_6(512 << 6)
	ems := func(v fixed.Int26_6) float32 { return float32(v) / float32(em) }
	input := shaping.Input{Text: r.paragraph, RunStart: r.start, RunEnd: r.end, Face: f.Face, Size: em, Script: r.script, Language: r.language}
	if r.rightToLeft {
		input.Direction = di.DirectionRTL
	}
	for _, g := range shaper.ShapeNoExtents(input).Glyphs {
		out = append(out, shaped{glyphID(g.GlyphID), mgl32.Vec2{ems(g.XOffset), -ems(g.YOffset)}, ems(g.Advance), g.TextIndex(), g.RunesCount()})
	}
	return out, nil
}

const largestGlyph = 2048 // pixels

func glyphTooLarge(id glyphID) error {
	return fmt.Errorf("glyph %d is larger than %d pixels", id, largestGlyph)
}

func (f outlineFace) picture(id glyphID, pixelsPerEm, shift float32) (image.Image, error) {
	outline, err := f.outline(id)
	if err != nil {
		return nil, err
	}
	scale := pixelsPerEm / f.em()
	toPixels := sprite.Affine{scale, 0, 0, -scale, shift, 0}
	if picture, err := f.colorPicture(id, toPixels); picture != nil || err != nil {
		return picture, err
	}
	if len(outline) == 0 {
		return nil, nil
	}
	bounds, ok := outline.bounds(toPixels)
	if !ok {
		return nil, glyphTooLarge(id)
	}
	return outline.fill(toPixels, bounds), nil
}

func (f outlineFace) outline(id glyphID) (path, error) {
	if f.programs != nil {
		if _, err := f.programs.check(id); err != nil {
			return nil, err
		}
	}
	outline, _ := f.GlyphDataOutline(font.GID(id))
	return outline.Segments, nil
}
