package text

import (
	"sort"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Caret returns where a caret stands before the byte at offset: a rectangle as
// high as the line, with no width.
func (b *Block) Caret(offset int) sprite.Rect {
	l := b.layout()
	ln := &l.lines[max(sort.Search(len(l.lines), func(i int) bool { return l.lines[i].start > offset })-1, 0)]
	cells := l.cells[ln.first:ln.end]
	x := ln.left
	if i := sort.Search(len(cells), func(i int) bool { return cells[i].stop > offset }); i < len(cells) {
		x = cells[i].edge(false)
	} else if i > 0 {
		x = cells[i-1].edge(true)
	}
	return sprite.Box(x, ln.top, 0, ln.bottom-ln.top)
}

// edge returns the x at which the cell begins or ends, in its own direction.
func (c *cell) edge(end bool) float32 {
	if end != c.rightToLeft() {
		return c.left + c.width
	}
	return c.left
}

// OffsetAt returns the offset of the caret that is nearest to p. It never lies
// inside a grapheme.
func (b *Block) OffsetAt(p mgl32.Vec2) int {
	l := b.layout()
	ln := &l.lines[min(sort.Search(len(l.lines), func(i int) bool { return l.lines[i].bottom > p[1] }), len(l.lines)-1)]
	offset, nearest := ln.start, mgl32.InfPos
	consider := func(x float32, at int) {
		if distance := mgl32.Abs(x - p[0]); distance < nearest {
			offset, nearest = at, distance
		}
	}
	for i := ln.first; i < ln.end; i++ {
		c := &l.cells[i]
		consider(c.edge(false), c.start)
		if i+1 == ln.end && !ln.wrapped {
			consider(c.edge(true), c.stop)
		}
	}
	return offset
}

// After returns the offset at which the next grapheme or picture ends, for
// showing a text bit by bit. After the last it returns the length of the text.
func (b *Block) After(offset int) int {
	cells := b.layout().cells
	if i := sort.Search(len(cells), func(i int) bool { return cells[i].stop > offset }); i < len(cells) {
		return cells[i].stop
	}
	return len(b.text)
}

// AppendAreas appends the rectangles that the bytes from start up to end take:
// one for each line, or more where directions mix.
func (b *Block) AppendAreas(areas []sprite.Rect, start, end int) []sprite.Rect {
	const touching = 0.01
	l, first := b.layout(), len(areas)
	for i := sort.Search(len(l.cells), func(i int) bool { return l.cells[i].stop > start }); i < len(l.cells) && l.cells[i].start < end; i++ {
		c := &l.cells[i]
		ln := &l.lines[c.line]
		area := sprite.Box(c.left, ln.top, c.width, ln.bottom-ln.top)
		if len(areas) > first {
			last := &areas[len(areas)-1]
			if last.Min[1] == ln.top && area.Min[0] <= last.Max[0]+touching && last.Min[0] <= area.Max[0]+touching {
				last.Min[0], last.Max[0] = min(last.Min[0], area.Min[0]), max(last.Max[0], area.Max[0])
				continue
			}
		}
		areas = append(areas, area)
	}
	return areas
}
