package text

import (
	"encoding/binary"
	"fmt"

	"github.com/go-text/typesetting/font/opentype"
)

// mostPoints is all that TrueType can number in one glyph.
const mostPoints = 1 << 16

// A glyphTable holds TrueType outlines, some of which are made of others.
type glyphTable struct {
	glyphs, places []byte
	placeSize      int
	points         []int32 // by glyph, with one more for each component; 0 until counted
}

// checkComposites refuses glyphs that use each other so many times over that a
// small file would take hours to draw. go-text limits only their depth.
func checkComposites(file *opentype.Loader) error {
	table := func(tag string) []byte {
		data, _ := file.RawTable(opentype.MustNewTag(tag)) // a CFF font lacks two of them
		return data
	}
	const placeFormat = 50
	t := glyphTable{glyphs: table("glyf"), places: table("loca"), placeSize: 2}
	if field(table("head"), placeFormat) != 0 {
		t.placeSize = 4
	}
	t.points = make([]int32, min(max(len(t.places)/t.placeSize-1, 0), 1<<16))
	for id := range t.points {
		if t.count(id) > mostPoints {
			return fmt.Errorf("glyph %d is made of itself, or of more than %d points", id, mostPoints)
		}
	}
	return nil
}

// field returns 16 bits, or 0 beyond the end.
func field(data []byte, at int) int {
	if at < 0 || at+2 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint16(data[at:]))
}

func (t *glyphTable) start(id int) int {
	if t.placeSize == 2 {
		return 2 * field(t.places, 2*id)
	}
	return field(t.places, 4*id)<<16 | field(t.places, 4*id+2)
}

func (t *glyphTable) count(id int) int32 {
	const header = 10
	const wideOffsets, oneScale, more, twoScales, matrix = 0x1, 0x8, 0x20, 0x40, 0x80
	if id >= len(t.points) || t.start(id) == t.start(id+1) {
		return 1
	}
	if t.points[id] > 0 {
		return t.points[id]
	}
	at, points := t.start(id)+header, int32(1)
	contours := int(int16(field(t.glyphs, at-header)))
	if contours > 0 {
		points += int32(field(t.glyphs, at+2*contours-2))
	}
	t.points[id] = mostPoints + 1 // for a cycle to find
	for flags := more; contours < 0 && flags&more != 0 && points <= mostPoints; {
		flags = field(t.glyphs, at)
		points += t.count(field(t.glyphs, at+2))
		switch at += 6 + 2*(flags&wideOffsets); {
		case flags&oneScale != 0:
			at += 2
		case flags&twoScales != 0:
			at += 4
		case flags&matrix != 0:
			at += 8
		}
	}
	t.points[id] = min(points, mostPoints+1)
	return t.points[id]
}
