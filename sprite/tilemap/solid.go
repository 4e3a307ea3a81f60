package tilemap

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Solidity says which of a layer's tiles and objects are solid. Of a solid tile that has
// shapes, only those are. A decal is solid all over if its tile is Solid, in any layer but
// one that is NoneSolid.
type Solidity uint8

const (
	// SolidByTile leaves it to each tile and object: those with shapes, and those marked Solid.
	SolidByTile Solidity = iota
	// AllSolid is for a layer of walls.
	AllSolid
	// NoneSolid is for scenery.
	NoneSolid
)

// Solid is a solid tile or object, or one shape of a tile.
type Solid struct {
	// Box holds it, in the map's units.
	Box   sprite.Rect
	Layer *Layer
	At    image.Point
	Cell  Cell
	// Object is the one that it comes from, or nil for the cell At.
	Object *Object
	// Shape is nil for the whole tile of an orthogonal cell, or of a decal. Other cells
	// are polygons. Transform takes its points into the map.
	Shape     *Object
	Transform sprite.Affine
	// OneWay is set if its shape, object, tile or layer is.
	OneWay bool
}

// AppendSolids appends the solids that overlap area or touch its edge, layer by
// layer, object by object and row by row. It allocates only to grow out. Tiles
// outside area cost nothing, but each object is looked at. Parallax moves no solids.
func (m *Map) AppendSolids(out []Solid, area sprite.Rect) []Solid {
	for l := range m.layers {
		if l.Solidity == NoneSolid {
			continue
		}
		for i := range l.Objects {
			out = l.appendObject(out, &l.Objects[i], area)
		}
		if l.Tiles != nil {
			out = m.appendCells(out, l, area)
		}
		out = m.appendDecals(out, l, area)
	}
	return out
}

func (m *Map) appendCells(out []Solid, l *Layer, area sprite.Rect) []Solid {
	cells := m.lattice(l)
	l.Tiles.visit(cells.near(l.Tiles, moved(area, l.Offset.Mul(-1))), forwards, forwards, func(at image.Point, cell Cell) bool {
		shaped := len(cell.Tile.Shapes) > 0
		if !shaped && !cell.Tile.Solid && l.Solidity != AllSolid {
			return true
		}
		whole := Solid{Layer: l, At: at, Cell: cell, OneWay: l.OneWay || cell.Tile.OneWay}
		if shaped || cells.orientation == Orthogonal {
			whole.Box = moved(cell.area(cells.area(at), cells.size), l.Offset)
			whole.Transform = cell.transform(whole.Box)
		} else {
			// The picture of such a tile stands on its cell, and overlaps those around.
			whole.Box = moved(cells.area(at), l.Offset)
			whole.Shape = m.outlineOf(&cells)
			whole.Transform = sprite.Translate(whole.Box.Min)
		}
		if shaped && cell.Sixths != 0 {
			whole.Transform = cell.turn(whole.Box).Mul(whole.Transform)
		}
		out = appendParts(out, whole, area)
		return true
	})
	return out
}

// A cellOutline is the shape of every cell of a lattice.
type cellOutline struct {
	of    lattice
	shape Object
}

func (m *Map) outlineOf(cells *lattice) *Object {
	outline, _ := m.outline.Load().(*cellOutline)
	if outline == nil || outline.of != *cells {
		outline = &cellOutline{*cells, Object{Shape: Polygon, Points: cells.outline()}}
		m.outline.Store(outline)
	}
	return &outline.shape
}

func (m *Map) appendDecals(out []Solid, l *Layer, area sprite.Rect) []Solid {
	l.Decals.visit(moved(area, l.Offset.Mul(-1)), func(decal *Decal) bool {
		if cell := decal.Cell; cell.Tile.Solid {
			box := moved(decal.Area, l.Offset)
			at := m.LayerCellAt(l, box.Center())
			out = append(out, Solid{Box: box, Layer: l, At: at, Cell: cell, Transform: cell.transform(box), OneWay: l.OneWay || cell.Tile.OneWay})
		}
		return true
	})
	return out
}

// appendObject leaves out a hidden object, since an actor has taken its place.
func (l *Layer) appendObject(out []Solid, o *Object, area sprite.Rect) []Solid {
	tile := o.Cell.Tile
	shaped := tile != nil && len(tile.Shapes) > 0
	solid := shaped || o.Solid || l.Solidity == AllSolid || tile != nil && tile.Solid
	if !solid || o.Hidden || o.Shape == Point || o.Text != "" || o.Size == (mgl32.Vec2{}) && len(o.Points) == 0 {
		return out
	}
	whole := Solid{Layer: l, Cell: o.Cell, Object: o, Shape: o, Transform: sprite.Translate(l.Offset).Mul(o.Transform())}
	whole.OneWay = l.OneWay || o.OneWay || tile != nil && tile.OneWay
	if shaped {
		whole.Transform = whole.Transform.Mul(o.tileTransform())
		return appendParts(out, whole, area)
	}
	if whole.Box = o.boundsUnder(whole.Transform); touch(whole.Box, area) {
		out = append(out, whole)
	}
	return out
}

// tileTransform flips the object's tile, and stretches it over the object's box.
func (o *Object) tileTransform() sprite.Affine {
	size, box := o.Cell.Tile.Size, o.box()
	if o.Cell.Flip&sprite.FlipDiagonal != 0 {
		size = mgl32.Vec2{size[1], size[0]}
	}
	if size[0] == 0 || size[1] == 0 {
		return o.Cell.transform(box)
	}
	stretch := sprite.Affine{o.Size[0] / size[0], 0, 0, o.Size[1] / size[1], box.Min[0], box.Min[1]}
	return stretch.Mul(o.Cell.transform(sprite.Rect{Max: size}))
}

func appendParts(out []Solid, whole Solid, area sprite.Rect) []Solid {
	shapes := whole.Cell.Tile.Shapes
	if len(shapes) == 0 && touch(whole.Box, area) {
		return append(out, whole)
	}
	for i := range shapes {
		part := whole
		part.Shape, part.Transform = &shapes[i], whole.Transform.Mul(shapes[i].Transform())
		part.OneWay = whole.OneWay || shapes[i].OneWay
		if part.Box = shapes[i].boundsUnder(part.Transform); shapes[i].Shape != Point && touch(part.Box, area) {
			out = append(out, part)
		}
	}
	return out
}
