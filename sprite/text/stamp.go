package text

import (
	"image"
	"math"

	"github.com/tickhud/tickhud/sprite"
)

const (
	// Small glyphs are rasterised at this many positions within a pixel, which
	// keeps their spacing even.
	phases, phasesBelow = 4, 40 // pixels per em
	largestEm           = 512   // pixels; larger text is scaled up from this
	widestOutline       = 24    // pixels
)

// A stamp is a glyph's picture, and where it lies in pixels from the origin.
type stamp struct {
	texture *sprite.Texture
	area    sprite.Rect
	inColor bool // the text's colour does not tint it
}

type stampKey struct {
	face                        face
	id                          glyphID
	pixelsPerEm, shift, outline float32
	filter                      sprite.Filter
}

// rung returns the size nearest to pixelsPerEm at which glyphs are rasterised:
// within 1.6% from 8 up. Having few keeps text that grows from filling the atlas.
func rung(pixelsPerEm float32) float32 {
	_, octave := math.Frexp(float64(max(pixelsPerEm, 8)))
	step := math.Ldexp(1, octave-6)
	return float32(min(math.Round(float64(pixelsPerEm)/step)*step, largestEm))
}

type cachedStamp struct {
	stamp
	packedAt int64 // the Setter's packedPixels when it was made
}

// stamp finds a glyph's picture or makes it.
//
// One live texture keeps its whole atlas page, so a few glyphs in constant use
// could keep any number of pages. A stamp therefore stops counting as used once
// a whole budget of others has been packed after it. In time it is evicted, and
// made again on the open page.
func (s *Setter) stamp(key stampKey) stamp {
	if found := s.stamps.entries[key]; found != nil {
		if s.packedPixels-found.value.packedAt < maxCachedPixels {
			s.stamps.touch(found)
		}
		return found.value.stamp
	}
	picture, err := key.picture()
	if err != nil {
		s.fail(err)
	}
	const overhead = 16 // of one stamp, in pixels
	cost := overhead
	made := cachedStamp{packedAt: s.packedPixels}
	if picture != nil {
		if s.Atlas == nil {
			s.Atlas = new(sprite.Atlas)
		}
		b := picture.Bounds()
		made.texture = s.Atlas.Add(picture, key.filter)
		made.area = sprite.Box(float32(b.Min.X), float32(b.Min.Y), float32(b.Dx()), float32(b.Dy()))
		_, isMask := picture.(*image.Alpha)
		made.inColor = !isMask && key.face.bitmap() == nil
		cost += b.Dx() * b.Dy()
	}
	s.packedPixels += int64(cost)
	s.keepFace(key.face)
	s.stamps.put(key, made, cost)
	s.stamps.trim(maxCachedPixels)
	return made.stamp
}

func (k stampKey) picture() (picture image.Image, err error) {
	defer catch(&err)
	picture, err = k.face.picture(k.id, k.pixelsPerEm, k.shift)
	if picture == nil || k.outline == 0 {
		return picture, err
	}
	return thicken(picture, float64(k.outline)), nil
}
