package text

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// A glyphImage is a glyph's picture, and where it lies in pixels from a block's corner.
type glyphImage = batch.Stamp[*sprite.Texture]

// A sheet is a layout's glyphs at one scale, ready to be drawn. Blocks with the
// same text share one, and so do blocks whose numbers differ only in their digits.
type sheet struct {
	key      sheetKey
	fills    []glyphImage
	outlines []glyphImage // empty, or one for each fill
	starts   []int        // the offset in the text of each fill
	inColor  []bool       // for each fill: it has colours of its own, as an emoji does
	hasColor bool         // one of them has
	pictures []glyphImage // of the spans
	digits   []digitPlace
	cost     int // in pixels
}

type sheetKey struct {
	layout  *layout
	scale   float32 // the sheet's pixels to a unit
	zoom    float32 // the output's, for a bitmap font that is turned or stretched; or else 0
	outline float32 // in units
}

// A digitPlace has the images of all that one place of a number can show, so
// that no value has to rasterise.
type digitPlace struct {
	index           int // among the sheet's fills
	fills, outlines [10]glyphImage
}

// showDigits puts the digits of text into their places.
func (s *sheet) showDigits(text []byte) {
	for i := range s.digits {
		place := &s.digits[i]
		digit := text[s.starts[place.index]] - '0'
		s.fills[place.index] = place.fills[digit]
		if len(s.outlines) > 0 {
			s.outlines[place.index] = place.outlines[digit]
		}
	}
}

// findSheet returns the sheet for key. A block whose scale has changed may be
// growing or pulsing, and would fill the cache: it refills a sheet of its own.
func (b *Block) findSheet(key sheetKey) *sheet {
	s := b.setter
	if shared, ok := s.sheets.get(key); ok {
		return shared
	}
	rescaled := b.sheet != nil && (b.sheet.key.scale != key.scale || b.sheet.key.zoom != key.zoom)
	maker := sheetMaker{sheet: b.ownSheet, setter: s, largestEm: b.largestEm(key.layout), allPhases: rescaled}
	if !rescaled || maker.sheet == nil {
		maker.sheet = new(sheet)
	}
	s.fail(maker.fill(key))
	if rescaled {
		b.ownSheet = maker.sheet
	} else if maker.sheet.cost <= maxCachedPixels {
		s.sheets.put(key, maker.sheet, maker.sheet.cost)
		s.sheets.trim(maxCachedPixels)
	}
	return maker.sheet
}

// A sheetMaker fills one sheet.
type sheetMaker struct {
	sheet     *sheet
	setter    *Setter
	largestEm float32 // in units
	// allPhases has a new glyph rasterised at every position within a pixel, as a
	// changing scale soon needs them all.
	allPhases bool

	outline float32 // in pixels
}

func (m *sheetMaker) fill(key sheetKey) (err error) {
	defer catch(&err)
	const overhead = 64 // of a sheet, and of each cell of the layout that it keeps, in pixels
	s := m.sheet
	*s = sheet{
		key: key, fills: s.fills[:0], outlines: s.outlines[:0], starts: s.starts[:0],
		inColor: s.inColor[:0], pictures: s.pictures[:0], digits: s.digits[:0],
	}
	s.cost = overhead * (1 + len(key.layout.cells))
	pixelsPerEm := rung(key.scale * m.largestEm)
	if !(pixelsPerEm > 0) {
		return nil
	}
	if key.outline > 0 {
		m.outline = quarters(key.outline * pixelsPerEm / m.largestEm)
	}
	for _, g := range key.layout.glyphs {
		c := &key.layout.cells[g.cell]
		origin := g.offset.Add(mgl32.Vec2{c.left, key.layout.lines[c.line].baseline})
		if g.digit {
			m.addDigit(c, origin)
		} else if images := m.images(c, g.id, origin); images.fill.Picture != nil {
			m.add(c, images)
		}
	}
	for i := range key.layout.cells {
		if c := &key.layout.cells[i]; c.look.picture != nil {
			m.addPicture(c)
		}
	}
	return nil
}

// quarters rounds the width of an outline, in pixels.
func quarters(width float32) float32 { return min(round(4*width)/4, widestOutline) }

// glyphImages are a glyph's fill and, if the sheet has those, its outline.
type glyphImages struct {
	fill, outline glyphImage
	inColor       bool
}

func (m *sheetMaker) add(c *cell, images glyphImages) {
	s := m.sheet
	s.fills = append(s.fills, images.fill)
	s.starts = append(s.starts, c.start)
	s.inColor = append(s.inColor, images.inColor)
	s.hasColor = s.hasColor || images.inColor
	if m.outline > 0 {
		s.outlines = append(s.outlines, images.outline)
	}
}

func (m *sheetMaker) addDigit(c *cell, origin mgl32.Vec2) {
	place := digitPlace{index: len(m.sheet.fills)}
	for digit := range place.fills {
		id, advance, _ := c.face.lookup('0' + rune(digit))
		centered := origin.Add(mgl32.Vec2{(c.width - advance*c.look.size) / 2, 0})
		images := m.images(c, id, centered)
		place.fills[digit] = images.fill
		place.outlines[digit] = images.outline
		if digit == 0 {
			m.add(c, images)
		}
	}
	m.sheet.digits = append(m.sheet.digits, place)
}

// addPicture puts the edges of a cell's picture on whole pixels.
func (m *sheetMaker) addPicture(c *cell) {
	key := m.sheet.key
	origin := mgl32.Vec2{c.left, key.layout.lines[c.line].baseline}
	if pixel := c.look.pixel(); m.crisp(pixel) {
		origin = m.snap(origin, pixel)
	}
	corner := origin.Add(c.look.box.Min).Mul(key.scale)
	size := c.look.box.Size().Mul(key.scale)
	left, top := round(corner[0]), round(corner[1])
	m.sheet.pictures = append(m.sheet.pictures, glyphImage{
		Picture: c.look.picture, Left: left, Top: top, Right: left + round(size[0]), Bottom: top + round(size[1]),
	})
}

// crisp reports whether a bitmap font's pixel, of that size in units, covers whole pixels of the output.
func (m *sheetMaker) crisp(pixel float32) bool {
	const slack = 1e-3
	times := pixel * cmp.Or(m.sheet.key.zoom, m.sheet.key.scale)
	return times > 0.5 && mgl32.Abs(times-round(times)) < slack
}

// snap moves a point onto a bitmap font's pixels. Text in several sizes shares
// the finest grid, or it would not stand on one baseline.
func (m *sheetMaker) snap(p mgl32.Vec2, pixel float32) mgl32.Vec2 {
	if finest := m.sheet.key.layout.pixel; m.crisp(finest) {
		pixel = min(pixel, finest)
	}
	return mgl32.Vec2{round(p[0] / pixel), round(p[1] / pixel)}.Mul(pixel)
}

// images returns those of a glyph of the cell's face. origin is in units.
func (m *sheetMaker) images(c *cell, id glyphID, origin mgl32.Vec2) (images glyphImages) {
	key := stampKey{face: c.face, id: id}
	scale := m.sheet.key.scale
	outlineWidth := m.outline
	zoom := float32(1) // the sheet's pixels to one of the stamp's
	if bitmap := c.face.bitmap(); bitmap != nil {
		// A bitmap's own pixels are scaled, in place of rasterising it anew.
		pixel := c.look.size / float32(bitmap.Size)
		if m.crisp(pixel) {
			key.filter = sprite.Nearest
			origin = m.snap(origin, pixel)
		}
		origin = origin.Mul(scale)
		zoom = pixel * scale
		outlineWidth = quarters(m.outline / zoom)
	} else {
		key.pixelsPerEm = rung(scale * c.look.size)
		x := round(origin[0] * scale)
		if key.pixelsPerEm < phasesBelow {
			x = round(origin[0]*scale*phases) / phases
		}
		origin = mgl32.Vec2{float32(math.Floor(float64(x))), round(origin[1] * scale)}
		key.shift = x - origin[0]
	}
	images.fill, images.inColor = m.image(key, origin, zoom)
	if m.outline > 0 {
		key.outline = outlineWidth
		images.outline, _ = m.image(key, origin, zoom)
	}
	return images
}

func (m *sheetMaker) image(key stampKey, origin mgl32.Vec2, zoom float32) (_ glyphImage, inColor bool) {
	phased := 0 < key.pixelsPerEm && key.pixelsPerEm < phasesBelow
	if m.allPhases && phased && m.setter.stamps.entries[key] == nil {
		other := key
		for phase := range phases {
			other.shift = float32(phase) / phases
			m.setter.stamp(other)
		}
	}
	s := m.setter.stamp(key)
	m.sheet.cost += int(s.area.Size()[0] * s.area.Size()[1])
	low, high := s.area.Min.Mul(zoom).Add(origin), s.area.Max.Mul(zoom).Add(origin)
	return glyphImage{Picture: s.texture, Left: low[0], Top: low[1], Right: high[0], Bottom: high[1]}, s.inColor
}
