package tilemap

import (
	"cmp"
	"image"
	"iter"
	"maps"
	"slices"

	"github.com/tickhud/tickhud/sprite"
)

const (
	chunkBits = 4
	chunkSide = 1 << chunkBits
	flipBits  = 3
	poseBits  = flipBits + 3 // a turn above a flip
	farthest  = 1 << 30      // cells from the origin
)

// Grid holds cells anywhere within 2^30 of the origin, and takes memory only
// where there are tiles. The zero Grid is empty, and a nil one stays so.
type Grid struct {
	bands  []band // from top to bottom
	chunks int    // in all the bands
	bounds image.Rectangle

	palette []*Tile
	numbers map[*Tile]uint32 // the place in palette, plus one
	// The most that any tile has of each, which says how far one can overhang its cell.
	longestSide, stray float32
	turned             bool // some cell has been
}

// A band is one row of chunks, from left to right.
type band struct {
	y      int
	chunks []chunk
}

type chunk struct {
	x     int
	cells *[chunkSide][chunkSide]uint32 // a tile's number above its turn and flip, or 0
}

func (g *Grid) findBand(y int) (index int, found bool) {
	return slices.BinarySearchFunc(g.bands, y, func(b band, y int) int { return cmp.Compare(b.y, y) })
}

func (b *band) findChunk(x int) (index int, found bool) {
	return slices.BinarySearchFunc(b.chunks, x, func(c chunk, x int) int { return cmp.Compare(c.x, x) })
}

// Bounds returns a rectangle that holds every cell that has had a tile.
func (g *Grid) Bounds() image.Rectangle {
	if g == nil {
		return image.Rectangle{}
	}
	return g.bounds
}

// At returns the cell at a column and row.
func (g *Grid) At(at image.Point) Cell {
	if !at.In(g.Bounds()) {
		return Cell{}
	}
	if i, ok := g.findBand(at.Y >> chunkBits); ok {
		if j, ok := g.bands[i].findChunk(at.X >> chunkBits); ok {
			return g.unpack(g.bands[i].chunks[j].cells[at.Y&(chunkSide-1)][at.X&(chunkSide-1)])
		}
	}
	return Cell{}
}

// Set changes the cell at a column and row.
func (g *Grid) Set(at image.Point, cell Cell) {
	if g == nil || !at.In(image.Rect(-farthest, -farthest, farthest, farthest)) || cell.Tile == nil && g.At(at).Tile == nil {
		return
	}
	i, found := g.findBand(at.Y >> chunkBits)
	if !found {
		g.bands = slices.Insert(g.bands, i, band{y: at.Y >> chunkBits})
	}
	b := &g.bands[i]
	j, found := b.findChunk(at.X >> chunkBits)
	if !found {
		b.chunks = slices.Insert(b.chunks, j, chunk{at.X >> chunkBits, new([chunkSide][chunkSide]uint32)})
		g.chunks++
	}
	b.chunks[j].cells[at.Y&(chunkSide-1)][at.X&(chunkSide-1)] = g.pack(cell)
	if !at.In(g.bounds) {
		g.bounds = g.bounds.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	}
}

func (g *Grid) pack(cell Cell) uint32 {
	t := cell.Tile
	if t == nil {
		return 0
	}
	number, known := g.numbers[t]
	if !known {
		if g.numbers == nil {
			g.numbers = map[*Tile]uint32{}
		}
		g.palette = append(g.palette, t)
		number = uint32(len(g.palette))
		g.numbers[t] = number
		g.longestSide, g.stray = max(g.longestSide, t.Size[0], t.Size[1]), max(g.stray, t.stray())
	}
	g.turned = g.turned || cell.Sixths%6 != 0
	return number<<poseBits | uint32(cell.Sixths%6)<<flipBits | uint32(cell.Flip&allFlips)
}

func (g *Grid) unpack(packed uint32) Cell {
	if packed == 0 {
		return Cell{}
	}
	return Cell{g.palette[packed>>poseBits-1], sprite.Flip(packed) & allFlips, uint8(packed&(1<<poseBits-1)) >> flipBits}
}

// In yields the cells of area that have a tile, row by row.
func (g *Grid) In(area image.Rectangle) iter.Seq2[image.Point, Cell] {
	return func(yield func(image.Point, Cell) bool) { g.visit(area, forwards, forwards, yield) }
}

type direction bool

const forwards direction = false

// nth returns the i-th of count things, taken in that direction.
func (d direction) nth(i, count int) int {
	if d == forwards {
		return i
	}
	return count - 1 - i
}

func (g *Grid) visit(area image.Rectangle, across, down direction, yield func(image.Point, Cell) bool) {
	g.visitRows(area, down, func(chunks []chunk, y int) bool { return g.visitRow(chunks, y, area, across, yield) })
}

// visitRows spends time only on the chunks that are there, however large area is.
func (g *Grid) visitRows(area image.Rectangle, down direction, yield func(chunks []chunk, y int) bool) {
	if area = area.Intersect(g.Bounds()); area.Empty() {
		return
	}
	first, _ := g.findBand(area.Min.Y >> chunkBits)
	end, _ := g.findBand((area.Max.Y-1)>>chunkBits + 1)
	for i := range end - first {
		b := &g.bands[first+down.nth(i, end-first)]
		left, _ := b.findChunk(area.Min.X >> chunkBits)
		right, _ := b.findChunk((area.Max.X-1)>>chunkBits + 1)
		top, rows := within(b.y, area.Min.Y, area.Max.Y)
		for row := range rows {
			if !yield(b.chunks[left:right], top+down.nth(row, rows)) {
				return
			}
		}
	}
}

func (g *Grid) visitRow(chunks []chunk, y int, area image.Rectangle, across direction, yield func(image.Point, Cell) bool) (more bool) {
	for i := range chunks {
		c := chunks[across.nth(i, len(chunks))]
		left, columns := within(c.x, area.Min.X, area.Max.X)
		for column := range columns {
			x := left + across.nth(column, columns)
			if packed := c.cells[y&(chunkSide-1)][x&(chunkSide-1)]; packed != 0 && !yield(image.Pt(x, y), g.unpack(packed)) {
				return false
			}
		}
	}
	return true
}

// within returns, along one axis, the cells of a chunk that lie from low up to high.
func within(chunk, low, high int) (first, count int) {
	first = max(chunk<<chunkBits, low)
	return first, min((chunk+1)<<chunkBits, high) - first
}

func (g *Grid) clone() *Grid {
	if g == nil {
		return nil
	}
	clone := *g
	clone.bands, clone.palette, clone.numbers = slices.Clone(g.bands), slices.Clone(g.palette), maps.Clone(g.numbers)
	for i, b := range g.bands {
		clone.bands[i].chunks = make([]chunk, len(b.chunks))
		for j, c := range b.chunks {
			clone.bands[i].chunks[j] = chunk{c.x, new(*c.cells)}
		}
	}
	return &clone
}
