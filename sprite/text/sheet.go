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
	maker := sheetMaker{sheet: b.ownSheet, setter: s, size: b.key.style.Size, allPhases: rescaled}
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
	sheet  *sheet
	setter *Setter
	size   float32 // the font's em, in units
	// allPhases has a new glyph rasterised at every position within a pixel, as a
	// changing scale soon needs them all.
	allPhases bool

	pixelsPerEm, outline float32
}

func (m *sheetMaker) fill(key sheetKey) (err error) {
	defer catch(&err)
	const overhead = 64 // of a sheet, and of each cell of the layout that it keeps, in pixels
	s := m.sheet
	*s = sheet{key: key, fills: s.fills[:0], outlines: s.outlines[:0], starts: s.starts[:0], digits: s.digits[:0]}
	s.cost = overhead * (1 + len(key.layout.cells))
	m.pixelsPerEm = rung(key.scale * m.size)
	if !(m.pixelsPerEm > 0) {
		return nil
	}
	if key.outline > 0 {
		m.outline = quarters(key.outline * m.pixelsPerEm / m.size)
	}
	for _, g := range key.layout.glyphs {
		c := &key.layout.cells[g.cell]
		origin := g.offset.Add(mgl32.Vec2{c.left, key.layout.lines[c.line].baseline})
		if g.digit {
			m.addDigit(c, origin)
		} else if fill, outline := m.images(c.face, g.id, origin); fill.Picture != nil {
			m.add(c, fill, outline)
		}
	}
	return nil
}

// quarters rounds the width of an outline, in pixels.
func quarters(width float32) float32 { return min(round(4*width)/4, widestOutline) }

func (m *sheetMaker) add(c *cell, fill, outline glyphImage) {
	s := m.sheet
	s.fills = append(s.fills, fill)
	s.starts = append(s.starts, c.start)
	if m.outline > 0 {
		s.outlines = append(s.outlines, outline)
	}
}

func (m *sheetMaker) addDigit(c *cell, origin mgl32.Vec2) {
	place := digitPlace{index: len(m.sheet.fills)}
	for digit := range place.fills {
		id, advance, _ := c.face.lookup('0' + rune(digit))
		centered := origin.Add(mgl32.Vec2{(c.width - advance*m.size) / 2, 0})
		place.fills[digit], place.outlines[digit] = m.images(c.face, id, centered)
	}
	m.add(c, place.fills[0], place.outlines[0])
	m.sheet.digits = append(m.sheet.digits, place)
}

// images returns a glyph's fill and, if there is one, its outline. origin is in units.
func (m *sheetMaker) images(f face, id glyphID, origin mgl32.Vec2) (fill, outline glyphImage) {
	key := stampKey{face: f, id: id}
	scale := m.sheet.key.scale
	outlineWidth := m.outline
	zoom := float32(1) // the sheet's pixels to one of the stamp's
	if bitmap := f.bitmap(); bitmap != nil {
		// A bitmap's own pixels are scaled, in place of rasterising it anew.
		const slack = 1e-3
		unit := m.size / float32(bitmap.Size)
		if times := unit * cmp.Or(m.sheet.key.zoom, scale); times > 0.5 && mgl32.Abs(times-round(times)) < slack {
			key.filter = sprite.Nearest
			origin = mgl32.Vec2{round(origin[0] / unit), round(origin[1] / unit)}.Mul(unit)
		}
		origin = origin.Mul(scale)
		zoom = unit * scale
		outlineWidth = quarters(m.outline / zoom)
	} else {
		x := round(origin[0] * scale)
		if m.pixelsPerEm < phasesBelow {
			x = round(origin[0]*scale*phases) / phases
		}
		origin = mgl32.Vec2{float32(math.Floor(float64(x))), round(origin[1] * scale)}
		key.pixelsPerEm = m.pixelsPerEm
		key.shift = x - origin[0]
	}
	fill = m.image(key, origin, zoom)
	if m.outline > 0 {
		key.outline = outlineWidth
		outline = m.image(key, origin, zoom)
	}
	return fill, outline
}

func (m *sheetMaker) image(key stampKey, origin mgl32.Vec2, zoom float32) glyphImage {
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
	return glyphImage{Picture: s.texture, Left: low[0], Top: low[1], Right: high[0], Bottom: high[1]}
}
