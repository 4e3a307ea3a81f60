package tilemap

import (
	"cmp"
	"image"
	"slices"
)

// visitInOrder yields the cells of area that have a tile, from back to front.
func (m *Map) visitInOrder(g *Grid, cells *lattice, area image.Rectangle, yield func(image.Point, Cell) bool) {
	switch {
	case cells.orientation == Orthogonal:
		g.visit(area, direction(m.Leftward), direction(m.Upward), yield)
	case cells.orientation == Isometric:
		g.visitDiagonals(area, yield)
	case m.Stagger.Columns:
		g.visitStaggered(area, cells, yield)
	default:
		g.visit(area, forwards, forwards, yield)
	}
}

// visitStaggered takes each row twice: its upper cells, and then those that are shifted down.
func (g *Grid) visitStaggered(area image.Rectangle, cells *lattice, yield func(image.Point, Cell) bool) {
	g.visitRows(area, forwards, func(chunks []chunk, y int) bool {
		for _, lower := range [...]bool{false, true} {
			more := g.visitRow(chunks, y, area, forwards, func(at image.Point, cell Cell) bool {
				return cells.isShifted(at.X) != lower || yield(at, cell)
			})
			if !more {
				return false
			}
		}
		return true
	})
}

// visitDiagonals goes down the screen of an isometric map, and from left to right.
func (g *Grid) visitDiagonals(area image.Rectangle, yield func(image.Point, Cell) bool) {
	area = area.Intersect(g.Bounds())
	const mostEmpty = 64 // cells that are looked at, for each that takes memory
	if float64(area.Dx())*float64(area.Dy()) > mostEmpty*chunkSide*chunkSide*float64(g.chunks) {
		g.visitSorted(area, yield)
		return
	}
	for diagonal := range area.Dx() + area.Dy() - 1 {
		for x := max(diagonal-area.Dy()+1, 0); x <= min(diagonal, area.Dx()-1); x++ {
			at := area.Min.Add(image.Pt(x, diagonal-x))
			if cell := g.At(at); cell.Tile != nil && !yield(at, cell) {
				return
			}
		}
	}
}

// visitSorted is visitDiagonals for a far view of scattered chunks. It allocates.
func (g *Grid) visitSorted(area image.Rectangle, yield func(image.Point, Cell) bool) {
	var places []image.Point
	for at := range g.In(area) {
		places = append(places, at)
	}
	slices.SortFunc(places, func(a, b image.Point) int {
		return cmp.Or(cmp.Compare(a.X+a.Y, b.X+b.Y), cmp.Compare(a.X, b.X))
	})
	for _, at := range places {
		if !yield(at, g.At(at)) {
			return
		}
	}
}
