package text

import (
	"errors"

	"github.com/go-text/typesetting/font/opentype"
)

// A paintTable is a COLR table of version 1, whose paints may share their parts.
type paintTable struct {
	data   []byte
	budget int // of paints and colour stops
}

// checkPaints refuses paints that are shared so many times over that a small
// file would take hours to load: go-text reads a part anew for each use.
func checkPaints(file *opentype.Loader) error {
	data, _ := file.RawTable(opentype.MustNewTag("COLR")) // most fonts have none
	if field(data, 0) != 1 {
		return nil
	}
	const baseGlyphsAt, layersAt = 14, 18
	t := paintTable{data: data, budget: 1<<16 + 4*len(data)}
	t.visitList(t.word(baseGlyphsAt), 6)
	t.visitList(t.word(layersAt), 4)
	if t.budget < 0 {
		return errors.New("its colour glyphs are nested too deeply, or share too many parts")
	}
	return nil
}

func (t *paintTable) word(at int) int { return field(t.data, at)<<16 | field(t.data, at+2) }

// visitList is for a list whose records end in the offset of a paint.
func (t *paintTable) visitList(list, recordSize int) {
	if list == 0 {
		return
	}
	for i := range min(t.word(list), len(t.data)/recordSize) {
		t.visit(list+t.word(list+(i+1)*recordSize), 0)
	}
}

func (t *paintTable) visit(paint, depth int) {
	const firstGradient, lastGradient, glyph, firstTransform, composite = 4, 9, 10, 12, 32
	t.budget--
	if depth > deepestPaint {
		t.budget = -1
	}
	if t.budget < 0 {
		return
	}
	// An offset has 24 bits, and follows a byte: the format, or a composite's mode.
	follow := func(at int) {
		if offset := t.word(at) & 0xffffff; offset != 0 {
			t.visit(paint+offset, depth+1)
		}
	}
	switch format := field(t.data, paint) >> 8; {
	case firstGradient <= format && format <= lastGradient:
		t.budget -= field(t.data, paint+t.word(paint)&0xffffff+1)
	case format == glyph, firstTransform <= format && format < composite:
		follow(paint)
	case format == composite:
		follow(paint)
		follow(paint + 4)
	}
}
