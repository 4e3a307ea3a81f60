package tilemap

import (
	"image"

	"github.com/tickhud/tickhud/sprite"
)

// Solidity says which of a layer's tiles are solid. Of a solid tile that has
// shapes, only those are.
type Solidity uint8

const (
	// SolidByTile leaves it to each tile: those with shapes, and those marked Solid.
	SolidByTile Solidity = iota
	// AllSolid is for a layer of walls.
	AllSolid
	// NoneSolid is for scenery.
	NoneSolid
)

// Solid is a solid tile, or one shape of a tile.
type Solid struct {
	// Box holds it, in the map's units.
	Box   sprite.Rect
	Layer *Layer
	At    image.Point
	Cell  Cell
	// Shape is nil for a whole tile. Transform takes its points into the map.
	Shape     *Object
	Transform sprite.Affine
}

// AppendSolids appends the solids that overlap area or touch its edge, layer by
// layer and row by row. It allocates only to grow out. Parallax moves no solids.
func (m *Map) AppendSolids(out []Solid, area sprite.Rect) []Solid {
	for _, l := range m.Layers {
		if l.Tiles == nil || l.Solidity == NoneSolid {
			continue
		}
		l.Tiles.visit(m.cellsNear(l.Tiles, moved(area, l.Offset.Mul(-1))), forwards, forwards, func(at image.Point, cell Cell) bool {
			if l.Solidity == AllSolid || cell.Tile.Solid || len(cell.Tile.Shapes) > 0 {
				box := moved(cell.area(m.CellArea(at), m.TileSize), l.Offset)
				out = appendParts(out, Solid{Box: box, Layer: l, At: at, Cell: cell, Transform: cell.transform(box)}, area)
			}
			return true
		})
	}
	return out
}

func appendParts(out []Solid, whole Solid, area sprite.Rect) []Solid {
	shapes := whole.Cell.Tile.Shapes
	if len(shapes) == 0 && touch(whole.Box, area) {
		return append(out, whole)
	}
	for i := range shapes {
		part := whole
		part.Shape, part.Transform = &shapes[i], whole.Transform.Mul(shapes[i].Transform())
		if part.Box = shapes[i].boundsUnder(part.Transform); shapes[i].Shape != Point && touch(part.Box, area) {
			out = append(out, part)
		}
	}
	return out
}
