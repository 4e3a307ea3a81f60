package text

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font"
	"github.com/tickhud/tickhud/sprite"
	"golang.org/x/image/draw"
	"golang.org/x/text/width"
)

// A presentation says whether a grapheme is meant to be a colour emoji.
type presentation uint8

const (
	alwaysText presentation = iota
	usuallyText
	usuallyEmoji
	alwaysEmoji // by a variation selector, or as a sequence that only an emoji font can join
)

// commonEmoji is one that every emoji font has.
const commonEmoji = '\U0001f600'

func presentationOf(grapheme []rune) presentation {
	const textSelector, emojiSelector, keycap = '\ufe0e', '\ufe0f', '\u20e3'
	first := grapheme[0]
	// Of the older symbols, Unicode gives two columns to just those that are emoji by default.
	emoji := 0x1f000 <= first && first <= 0x1faff ||
		0x2300 <= first && first <= 0x2bff && width.LookupRune(first).Kind() == width.EastAsianWide
	switch rest := grapheme[1:]; {
	case len(rest) == 0 && emoji:
		return usuallyEmoji
	case slices.Contains(rest, textSelector):
		return alwaysText
	case emoji, slices.Contains(rest, emojiSelector), slices.Contains(rest, keycap), slices.ContainsFunc(rest, isSkinTone):
		return alwaysEmoji
	}
	return usuallyText
}

func isSkinTone(r rune) bool { return 0x1f3fb <= r && r <= 0x1f3ff }

// inColor reports whether f has a picture for r, and not a mere outline.
func inColor(f face, r rune) bool {
	id, _, ok := f.lookup(r)
	outlines, isOutlines := f.(outlineFace)
	if !ok || !isOutlines {
		return ok
	}
	if _, ok := outlines.GlyphDataColor(font.GID(id)); ok {
		return true
	}
	if _, err := outlines.outline(id); err != nil { // go-text would run its program unchecked
		return false
	}
	if _, ok := outlines.embeddedPicture(id); ok {
		return true
	}
	// The first character of a flag or a keycap may be blank by itself.
	return r != commonEmoji && onlyEmoji(f)
}

// onlyEmoji reports whether f is a font of colour emoji that has no letters.
func onlyEmoji(f face) bool {
	_, _, letters := f.lookup('A')
	return !letters && f.bitmap() == nil && inColor(f, commonEmoji)
}

// colorPicture returns nil for a glyph that has no colours of its own.
func (f outlineFace) colorPicture(id glyphID, toPixels sprite.Affine) (image.Image, error) {
	if layers, ok := f.GlyphDataColor(font.GID(id)); ok {
		return f.paintLayers(id, layers.Paint, toPixels)
	}
	if _, ok := f.embeddedPicture(id); ok {
		return f.scalePicture(id, toPixels)
	}
	return nil, nil
}

// embeddedPicture returns the image file that the tables CBDT or sbix have for a glyph.
func (f outlineFace) embeddedPicture(id glyphID) (file font.GlyphBitmap, ok bool) {
	file, ok = f.GlyphDataBitmap(font.GID(id))
	return file, ok && (file.Format == font.PNG || file.Format == font.JPG || file.Format == font.TIFF)
}

// scalePicture resamples the smallest of a glyph's embedded pictures that is large enough.
func (f outlineFace) scalePicture(id glyphID, toPixels sprite.Affine) (image.Image, error) {
	pixelsPerEm := uint16(math.Ceil(float64(toPixels[0] * f.em())))
	f.SetPpem(pixelsPerEm, pixelsPerEm)
	defer f.SetPpem(0, 0) // shaping must not depend on what has been drawn
	file, ok := f.embeddedPicture(id)
	if !ok { // only the largest size is known to have it
		f.SetPpem(0, 0)
		file, _ = f.embeddedPicture(id)
	}
	e, _ := f.GlyphExtents(font.GID(id))
	area := toPixels.Bounds(sprite.Box(e.XBearing, e.YBearing+e.Height, e.Width, -e.Height))
	config, _, err := image.DecodeConfig(bytes.NewReader(file.Data)) // go-text has registered all three formats
	if _, fits := pixelsAround(area); !fits || max(config.Width, config.Height) > largestGlyph {
		return nil, glyphTooLarge(id)
	}
	var decoded image.Image
	if err == nil {
		decoded, _, err = image.Decode(bytes.NewReader(file.Data))
	}
	if err != nil {
		return nil, fmt.Errorf("damaged font: the picture of glyph %d: %w", id, err)
	}
	corner := nearestPixel(area.Min)
	place := image.Rectangle{Min: corner, Max: corner.Add(nearestPixel(area.Size()))}
	scaled := image.NewRGBA(place.Inset(-1))
	draw.CatmullRom.Scale(scaled, place, decoded, decoded.Bounds(), draw.Src, nil)
	return scaled, nil
}

func nearestPixel(p mgl32.Vec2) image.Point { return image.Pt(int(round(p[0])), int(round(p[1]))) }
