package tilemap

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Orientation says how the cells of a map lie.
type Orientation uint8

const (
	// Orthogonal cells are rectangles.
	Orthogonal Orientation = iota
	// Isometric cells are diamonds. Columns count down to the right, and rows down to the left.
	Isometric
	// Staggered cells are diamonds in level rows: see [Stagger].
	Staggered
	// Hexagonal cells are staggered too.
	Hexagonal
)

// String returns the name in lower case.
func (o Orientation) String() string {
	if names := [...]string{"orthogonal", "isometric", "staggered", "hexagonal"}; int(o) < len(names) {
		return names[o]
	}
	return "unknown"
}

// Stagger says which cells of a staggered or hexagonal map are shifted by half a
// cell. The zero Stagger shifts the odd rows to the right.
type Stagger struct {
	// Columns shifts columns down instead, and Even shifts the even ones.
	Columns, Even bool
	// Side is the length of a hexagon's two upright sides or, with Columns, of its level ones.
	Side float32
}

// CellAt returns the column and row that hold a point, in a layer with no offset
// and no tile size of its own.
func (m *Map) CellAt(p mgl32.Vec2) image.Point { return m.LayerCellAt(nil, p) }

// CellArea returns the box around a cell, in a layer with no offset and no tile size of its own.
func (m *Map) CellArea(at image.Point) sprite.Rect { return m.LayerCellArea(nil, at) }

// LayerCellAt is [Map.CellAt] with a layer's offset and tile size.
func (m *Map) LayerCellAt(l *Layer, p mgl32.Vec2) image.Point {
	cells := m.lattice(l)
	return cells.at(p.Sub(l.offset()))
}

// LayerCellArea is [Map.CellArea] with a layer's offset and tile size.
func (m *Map) LayerCellArea(l *Layer, at image.Point) sprite.Rect {
	cells := m.lattice(l)
	return moved(cells.area(at), l.offset())
}

func (l *Layer) offset() mgl32.Vec2 {
	if l == nil {
		return mgl32.Vec2{}
	}
	return l.Offset
}

// A lattice is the geometry of one layer's cells, without its offset.
type lattice struct {
	orientation Orientation
	size        mgl32.Vec2 // of the box around a cell
	top         float32    // the x of an isometric map's top corner

	// A staggered lattice is a pile of lines, which are its rows or its columns.
	along, across int     // the axis within a line, and that from line to line
	shifted       int     // the parity of the lines that are shifted
	tip           float32 // how far a cell reaches into the next line
	pitch         float32 // from line to line
}

// lattice takes nil for a layer with the map's own tile size.
func (m *Map) lattice(l *Layer) lattice {
	if m == nil {
		return lattice{}
	}
	c := lattice{orientation: m.Orientation, size: m.TileSize}
	if l != nil && l.TileSize != (mgl32.Vec2{}) {
		c.size = l.TileSize
	}
	switch m.Orientation {
	case Isometric:
		c.top = float32(m.Rows) * c.size[0] / 2
	case Staggered:
		c.stagger(m.Stagger, 0)
	case Hexagonal:
		c.stagger(m.Stagger, m.Stagger.Side)
	default:
		c.orientation = Orthogonal
	}
	return c
}

func (c *lattice) stagger(s Stagger, side float32) {
	c.along, c.across = 0, 1
	if s.Columns {
		c.along, c.across = 1, 0
	}
	if !s.Even {
		c.shifted = 1
	}
	c.size = mgl32.Vec2{evened(c.size[0]), evened(c.size[1])}
	side = min(max(side, 0), c.size[c.across])
	c.tip = evened(c.size[c.across]-side) / 2
	c.pitch = c.tip + side
}

// evened takes a pixel off an odd length, as Tiled does to keep cells on whole pixels.
func evened(length float32) float32 {
	if length > 1 && math.Mod(float64(length), 2) == 1 {
		return length - 1
	}
	return length
}

func (c *lattice) isShifted(line int) bool { return line&1 == c.shifted }

// area rounds each product before any sum, so that neighbours agree on their edge on every processor.
func (c *lattice) area(at image.Point) sprite.Rect {
	var corner mgl32.Vec2
	switch c.orientation {
	case Orthogonal:
		return sprite.Rect{Min: c.times(at), Max: c.times(at.Add(image.Pt(1, 1)))}
	case Isometric:
		corner[0] = c.top + float32((float32(at.X)-float32(at.Y)-1)*c.size[0]/2)
		corner[1] = float32((float32(at.X) + float32(at.Y)) * c.size[1] / 2)
	default:
		index := [2]int{at.X, at.Y}
		place := float32(index[c.along])
		if c.isShifted(index[c.across]) {
			place += 0.5
		}
		corner[c.along] = float32(place * c.size[c.along])
		corner[c.across] = float32(float32(index[c.across]) * c.pitch)
	}
	return sprite.Rect{Min: corner, Max: corner.Add(c.size)}
}

func (c *lattice) times(at image.Point) mgl32.Vec2 {
	return mgl32.Vec2{float32(float32(at.X) * c.size[0]), float32(float32(at.Y) * c.size[1])}
}

func (c *lattice) at(p mgl32.Vec2) image.Point {
	x, y := float64(p[0]-c.top)/float64(c.size[0]), float64(p[1])/float64(c.size[1])
	switch c.orientation {
	case Orthogonal:
		return image.Pt(whole(x), whole(y))
	case Isometric:
		return image.Pt(whole(y+x), whole(y-x))
	}
	line := whole(float64(p[c.across]) / float64(c.pitch))
	// Beside the tip of a cell lie those of the line before.
	place := c.placeIn(line, p)
	fromMiddle := math.Abs(2*(place-math.Floor(place)) - 1)
	if depth := float64(p[c.across]) - float64(line)*float64(c.pitch); depth < fromMiddle*float64(c.tip) {
		line--
		place = c.placeIn(line, p)
	}
	var index [2]int
	index[c.along], index[c.across] = whole(place), line
	return image.Pt(index[0], index[1])
}

// placeIn returns how many cells along a line a point lies.
func (c *lattice) placeIn(line int, p mgl32.Vec2) float64 {
	place := float64(p[c.along]) / float64(c.size[c.along])
	if c.isShifted(line) {
		place -= 0.5
	}
	return place
}

// whole rounds down to a column or row that a grid can have.
func whole(at float64) int {
	const most = farthest - 2 // leaves room for a neighbour, and for a width, in 32 bits
	if at != at {
		return 0
	}
	return int(min(max(math.Floor(at), -most), most))
}

// bounds returns the box around a rectangle of cells.
func (c *lattice) bounds(cells image.Rectangle) sprite.Rect {
	if c.orientation == Orthogonal {
		return sprite.Rect{Min: c.times(cells.Min), Max: c.times(cells.Max)}
	}
	if cells.Empty() {
		return sprite.Rect{}
	}
	first, last := cells.Min, cells.Max.Sub(image.Pt(1, 1))
	box := c.area(first)
	// The outermost cells are at the corners or, where lines are shifted, next to the first.
	for _, x := range [...]int{first.X, min(first.X+1, last.X), last.X} {
		for _, y := range [...]int{first.Y, min(first.Y+1, last.Y), last.Y} {
			box = around(box, c.area(image.Pt(x, y)))
		}
	}
	if c.orientation != Isometric {
		box.Max[c.across] -= c.size[c.across] - c.pitch - c.tip // the pixel that an odd side leaves over
	}
	return box
}

// near returns cells that include all whose tiles may touch area.
func (c *lattice) near(g *Grid, area sprite.Rect) image.Rectangle {
	overhang := max(g.longestSide-min(c.size[0], c.size[1]), 0) + g.stray
	if g.turned {
		overhang += max(g.longestSide, c.size[0], c.size[1])/2 + g.stray
	}
	area = area.Inset(-overhang)
	if c.orientation != Orthogonal {
		// The boxes of these cells overlap, and each is at most this far from its middle.
		area = area.Inset(-max(c.size[0], c.size[1]) / 2)
	}
	cells := image.Rectangle{Min: c.at(area.Min), Max: c.at(area.Max)}
	if c.orientation == Isometric {
		cells.Min.Y = c.at(mgl32.Vec2{area.Max[0], area.Min[1]}).Y
		cells.Max.Y = c.at(mgl32.Vec2{area.Min[0], area.Max[1]}).Y
	}
	// A cell that ends where the area starts touches it too.
	return image.Rectangle{Min: cells.Min.Sub(image.Pt(1, 1)), Max: cells.Max.Add(image.Pt(1, 1))}
}

// outline returns the corners of a diamond or a hexagon, from the top left of its box.
func (c *lattice) outline() []mgl32.Vec2 {
	w, h := c.size.Elem()
	if c.orientation == Isometric || c.tip == c.pitch {
		return []mgl32.Vec2{{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}}
	}
	near, far, end := c.tip, c.pitch, c.pitch+c.tip
	if c.across == 0 {
		return []mgl32.Vec2{{near, 0}, {far, 0}, {end, h / 2}, {far, h}, {near, h}, {0, h / 2}}
	}
	return []mgl32.Vec2{{w / 2, 0}, {w, near}, {w, far}, {w / 2, end}, {0, far}, {0, near}}
}

// around returns the least rectangle that holds both, even if they are empty.
func around(a, b sprite.Rect) sprite.Rect {
	for axis := range a.Min {
		a.Min[axis] = min(a.Min[axis], b.Min[axis])
		a.Max[axis] = max(a.Max[axis], b.Max[axis])
	}
	return a
}
