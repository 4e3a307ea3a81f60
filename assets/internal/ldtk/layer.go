package ldtk

import (
	"cmp"
	"image"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// The types of layer, which become their classes.
const entityLayer, intGridLayer, tileLayer, autoLayer = "Entities", "IntGrid", "Tiles", "AutoLayer"

// A layer is one that is being read.
type layer struct {
	*tilemap.Layer
	node, def *document.Node // def may be nil
	side      int            // of a cell, before scaling
	cells     image.Rectangle
	scale     float32
	// covered holds the cells that a decal overlaps. A later tile there must be a decal too, to lie over it.
	covered tilemap.Grid
}

func (l *level) readLayer(node *document.Node) *tilemap.Layer {
	y := &layer{Layer: tilemap.NewLayer(node.Get("__identifier").Text()), node: node, def: l.defs.layers[node.Get("layerDefUid").Int(-1)]}
	node.Check(l.store.Count(1, "layers"))
	y.readSettings(l.Place.Area.Size())
	if node.Err() != nil {
		return y.Layer
	}
	switch y.Class {
	case entityLayer:
		l.readEntities(y)
		return y.Layer
	case intGridLayer, tileLayer, autoLayer:
	default:
		l.warnf("layer %.80q is of the unknown type %.40q, and is left empty", y.Name, y.Class)
		return y.Layer
	}
	if l.finest == 0 || y.side < l.finest {
		l.finest = y.side
		l.setGrid(y.side, y.cells.Dx(), y.cells.Dy())
	}
	// A grid takes memory in squares of 16.
	if !node.Check(l.countCells(int64((y.cells.Dx()+15)&^15) * int64((y.cells.Dy()+15)&^15))) {
		return y.Layer
	}
	y.Tiles = &tilemap.Grid{}
	uid := cmp.Or(node.Get("__tilesetDefUid"), node.Get("overrideTilesetUid"), y.def.Get("tilesetDefUid"), y.def.Get("autoTilesetDefUid"))
	if y.Class == intGridLayer {
		l.readValues(y, uid == nil)
	}
	l.readTiles(y, node.Get("autoLayerTiles"), uid, mgl32.Vec2{})
	l.readTiles(y, node.Get("gridTiles"), uid, mapload.ReadVec(y.def, "tilePivotX", "tilePivotY", mgl32.Vec2{}))
	return y.Layer
}

func (y *layer) readSettings(levelSize mgl32.Vec2) {
	node := y.node
	y.Class, y.Hidden = node.Need("__type").Text(), !node.Get("visible").Bool(true)
	y.Tint.A = uint8(math.Round(255 * min(max(node.Get("__opacity").Float(1), 0), 1)))
	y.Offset = mapload.ReadVec(node, "__pxTotalOffsetX", "__pxTotalOffsetY", mapload.ReadVec(node, "pxOffsetX", "pxOffsetY", mgl32.Vec2{}))
	y.cells = image.Rect(0, 0, node.Need("__cWid").Count(0), node.Need("__cHei").Count(0))
	y.side = node.Need("__gridSize").Count(1)
	if y.side == 0 {
		node.Failf("layer %.80q has cells of no size", y.Name)
	}
	// The editor's factor is by how much a layer lags, and may shrink it about the level's middle.
	lag := mapload.ReadVec(y.def, "parallaxFactorX", "parallaxFactorY", mgl32.Vec2{})
	y.Parallax, y.scale = mgl32.Vec2{1, 1}.Sub(lag), 1
	if lag != (mgl32.Vec2{}) {
		y.Solidity = tilemap.NoneSolid
	}
	if y.def.Get("parallaxScaling").Bool(true) {
		y.scale = max(1-lag[0], 0.01)
		y.Offset = y.Offset.Add(mapload.Times(levelSize, lag).Mul(0.5))
	}
	y.TileSize = mgl32.Vec2{1, 1}.Mul(float32(y.side) * y.scale)
}

// readValues fills the cells of an IntGrid. The editor shows their colours if the layer has no tileset.
func (l *level) readValues(y *layer, shown bool) {
	values := l.valuesOf(y, shown)
	l.list(values)
	width, total := y.cells.Dx(), y.cells.Dx()*y.cells.Dy()
	set := func(node *document.Node, index, value int) {
		if index >= total {
			node.Failf("layer %.80q has more than %d×%d cells", y.Name, width, y.cells.Dy())
		} else if value != 0 {
			tile, err := l.value(values, value)
			node.Check(err)
			y.Tiles.Set(image.Pt(index%width, index/width), tilemap.Cell{Tile: tile})
		}
	}
	list := y.node.Get("intGridCsv")
	if list == nil { // early versions list only the cells that are set, and count values from 0
		for cell := range y.node.Get("intGrid").Children() {
			set(cell, cell.Need("coordId").Count(0), cell.Need("v").Int(0)+1)
		}
		return
	}
	count := 0
	for field := range strings.FieldsFuncSeq(list.Raw(), func(r rune) bool { return r == ',' || r == '"' || unicode.IsSpace(r) }) {
		value, err := strconv.ParseFloat(field, 64)
		if err != nil || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
			list.Failf("layer %.80q: cell %d: %.40q is not a whole number", y.Name, count, field)
		}
		if list.Err() != nil {
			return
		}
		set(list, count, int(value))
		count++
	}
	if count > 0 && count < total {
		list.Failf("layer %.80q has %d cells, not %d×%d", y.Name, count, width, y.cells.Dy())
	}
}

// readTiles adds a list of tiles. One of another size than its cell has its pivot on that of the cell.
func (l *level) readTiles(y *layer, list, uid *document.Node, pivot mgl32.Vec2) {
	var set *tileset
	for node := range list.Children() {
		if set == nil {
			if set = l.tilesOf(uid, y); set == nil {
				return
			}
			l.list(set.Tileset)
		}
		var corner, from mgl32.Vec2
		numbers(node.Need("px"), corner[:])
		numbers(node.Need("src"), from[:])
		tile, err := l.tileAt(set, from)
		if !node.Check(cmp.Or(err, l.countCells(1))) {
			return
		}
		cell := tilemap.Cell{Tile: tile}
		flips := node.Get("f").Count(0)
		if flips&1 != 0 {
			cell.Flip |= sprite.FlipX
		}
		if flips&2 != 0 {
			cell.Flip |= sprite.FlipY
		}
		corner = corner.Add(pivot.Mul(float32(y.side - set.grid.Cell.X)))
		area := sprite.Rect{Min: corner, Max: corner.Add(tile.Size)}
		node.Check(l.place(y, tilemap.Decal{Cell: cell, Area: area, Fade: 1 - float32(node.Get("a").Float(1))}))
	}
}

// place puts a tile in its cell if it fills that and is the first there. The cells of an IntGrid hold its values.
func (l *level) place(y *layer, decal tilemap.Decal) error {
	if y.Class != intGridLayer && y.scale == 1 {
		side := float32(y.side)
		cells := cellsUnder(decal.Area, side).Intersect(y.cells)
		at := cells.Min
		fits := !cells.Empty() && decal.Area == sprite.Box(float32(at.X)*side, float32(at.Y)*side, side, side)
		if fits && decal.Fade == 0 && y.Tiles.At(at).Tile == nil && y.covered.At(at).Tile == nil {
			y.Tiles.Set(at, decal.Cell)
			return nil
		}
		if err := l.countCells(int64(cells.Dx()) * int64(cells.Dy())); err != nil {
			return err
		}
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for column := cells.Min.X; column < cells.Max.X; column++ {
				y.covered.Set(image.Pt(column, row), decal.Cell)
			}
		}
	}
	decal.Area = sprite.Rect{Min: decal.Area.Min.Mul(y.scale), Max: decal.Area.Max.Mul(y.scale)}
	y.Decals.Add(decal)
	return nil
}

func cellsUnder(area sprite.Rect, side float32) image.Rectangle {
	index := func(round func(float64) float64, at float32) int {
		return int(min(max(round(float64(at)/float64(side)), -1), 1<<28))
	}
	return image.Rect(index(math.Floor, area.Min[0]), index(math.Floor, area.Min[1]), index(math.Ceil, area.Max[0]), index(math.Ceil, area.Max[1]))
}
