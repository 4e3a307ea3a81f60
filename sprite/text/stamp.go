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

func (s *Setter) stamp(key stampKey) stamp {
	if found, ok := s.stamps[key]; ok {
		return found
	}
	picture, err := key.picture()
	if err != nil {
		s.fail(err)
	}
	var made stamp
	s.cachedPixels += 16
	if picture != nil {
		if s.Atlas == nil {
			s.Atlas = new(sprite.Atlas)
		}
		b := picture.Bounds()
		made = stamp{s.Atlas.Add(picture, key.filter), sprite.Box(float32(b.Min.X), float32(b.Min.Y), float32(b.Dx()), float32(b.Dy()))}
		s.cachedPixels += b.Dx() * b.Dy()
	}
	if s.stamps == nil || s.cachedPixels > maxCachedPixels {
		s.stamps, s.cachedPixels = map[stampKey]stamp{}, 0
	}
	s.stamps[key] = made
	return made
}

func (k stampKey) picture() (picture image.Image, err error) {
	defer catch(&err)
	picture, err = k.face.picture(k.id, k.pixelsPerEm, k.shift)
	if picture == nil || k.outline == 0 {
		return picture, err
	}
	return thicken(picture, float64(k.outline)), nil
}
