package tiled

import (
	"cmp"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

// The top four bits of a gid are flags. The lowest of them is for hexagonal maps.
const idBits, flipShift = 1<<28 - 1, 29

type tileset struct {
	*tilemap.Tileset
	cellSize image.Point
	pivot    mgl32.Vec2 // of its tiles as objects
	offset   mgl32.Vec2
}

// A gidRange gives a tileset the gids from first up to the next range.
type gidRange struct {
	first uint32
	*tileset
}

func (s *scope) findRange(gid uint32) (index int, exact bool) {
	return slices.BinarySearchFunc(s.ranges, gid, func(r gidRange, gid uint32) int { return cmp.Compare(r.first, gid) })
}

func (s *scope) addTilesets(nodes iter.Seq[*document.Node]) {
	for node := range nodes {
		s.addTileset(node)
	}
	slices.SortStableFunc(s.ranges, func(a, b gidRange) int { return cmp.Compare(a.first, b.first) })
}

// addTileset gives the file a tileset that it holds or refers to.
func (s *scope) addTileset(node *document.Node) {
	var set *tileset
	if source := node.Get("source"); source != nil {
		set = readOther(s, source, "tileset", s.tilesets, (*scope).readTileset)
	} else {
		set = s.readTileset(node)
	}
	if set != nil {
		s.ranges = append(s.ranges, gidRange{uint32(node.Get("firstgid").Count(1)), set})
	}
}

// cell also returns the tile's tileset, if it has one. A gid that none has, as
// is left behind when a tileset shrinks, gives a tile with no picture.
func (s *scope) cell(gid uint32) (tilemap.Cell, *tileset, error) {
	id, flip := gid&idBits, sprite.Flip(gid>>flipShift)
	if id == 0 {
		return tilemap.Cell{}, nil, nil
	}
	local := id - 1
	if i, _ := s.findRange(id + 1); i > 0 {
		r := s.ranges[i-1]
		if local = id - r.first; r.Tiles[int(local)] != nil {
			return tilemap.Cell{Tile: r.Tiles[int(local)], Flip: flip}, r.tileset, nil
		}
	}
	var err error
	if s.unknown[id] == nil {
		if len(s.unknown) == 0 && len(s.ranges) > 0 {
			s.warnf("cells are not drawn where their tileset lacks the tile; the first has the ID %d", local)
		}
		s.unknown[id], err = &tilemap.Tile{ID: int(local)}, s.store.Count(1, "tiles")
	}
	return tilemap.Cell{Tile: s.unknown[id], Flip: flip}, nil, err
}

func (s *scope) newTileset(name string) *tileset {
	set := &tileset{Tileset: &tilemap.Tileset{Name: name, Tiles: map[int]*tilemap.Tile{}}, pivot: mgl32.Vec2{0, 1}}
	s.Map.Tilesets = append(s.Map.Tilesets, set.Tileset)
	return set
}

func (s *scope) readTileset(node *document.Node) *tileset {
	set := s.newTileset(node.Get("name").Text())
	node.Check(s.store.Count(1, "tilesets"))
	set.Properties, set.offset = s.readProperties(node, nil), readVec(node.Get("tileoffset"), "x", "y", mgl32.Vec2{})
	set.cellSize = image.Pt(node.Get("tilewidth").Count(0), node.Get("tileheight").Count(0))
	if alignment := node.Get("objectalignment").Text(); alignment != "" && alignment != "unspecified" {
		set.pivot = mgl32.Vec2{side(alignment, "left", "right"), side(alignment, "top", "bottom")}
	}
	if img := s.readImage(node); img != nil {
		grid := pixels.Grid{Cell: set.cellSize, Margin: node.Get("margin").Count(0), Spacing: node.Get("spacing").Count(0)}
		node.Check(s.cutTiles(set, img, grid, node.Get("columns").Count(0)))
	}
	if tiles := node.Get("tiles"); tiles.IsObject() {
		tiles.Failf("the tiles are an object, as early versions of Tiled wrote them: save the file again")
	}
	for tile := range list(node, "tile", "tiles") {
		s.readTile(tile, set)
	}
	for tile := range list(node, "tile", "tiles") {
		s.readAnimation(tile, set)
	}
	if node.Get("tilerendersize").Text() == "grid" && s.Map.TileSize != (mgl32.Vec2{}) {
		keepAspect := node.Get("fillmode").Text() == "preserve-aspect-fit"
		for _, tile := range set.Tiles {
			fit(tile, s.Map.TileSize, keepAspect)
		}
	}
	return set
}

// side returns where an alignment such as "topleft" lies along one axis, from 0 to 1.
func side(alignment, low, high string) float32 {
	switch {
	case strings.Contains(alignment, low):
		return 0
	case strings.Contains(alignment, high):
		return 1
	}
	return 0.5
}

// cutTiles numbers the tiles by the stated columns, if there are any, since the
// map was saved against those even if the image has grown since.
func (s *scope) cutTiles(set *tileset, img image.Image, grid pixels.Grid, columns int) error {
	cells, err := grid.Fit(img.Bounds().Size())
	if err != nil {
		return err
	}
	if columns = cmp.Or(columns, cells.X); columns != cells.X {
		s.warnf("tileset %.80q states %d columns, but its image has %d", set.Name, columns, cells.X)
	}
	for row := range cells.Y {
		for column := range min(columns, cells.X) {
			if err := s.cutTile(set, row*columns+column, img, grid.At(column, row)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *scope) cutTile(set *tileset, id int, img image.Image, area image.Rectangle) error {
	part, err := s.store.Cut(img, area)
	if err != nil {
		return err
	}
	tile := &tilemap.Tile{ID: id, Size: vec(area.Size()), Offset: set.offset}
	set.Tiles[id], s.Pictures = tile, append(s.Pictures, Picture{part, &tile.Texture})
	return s.store.Count(1, "tiles")
}

func (s *scope) readTile(node *document.Node, set *tileset) {
	id := node.Need("id").Count(0)
	if img := s.readImage(node); img != nil {
		size := img.Bounds().Size()
		area := pixels.Box(node.Get("x").Count(0), node.Get("y").Count(0), node.Get("width").Count(size.X), node.Get("height").Count(size.Y))
		node.Check(s.cutTile(set, id, img, area))
	}
	tile := set.Tiles[id]
	if tile == nil {
		return // what is left of a tile that the image no longer has
	}
	tile.Class, tile.Properties = cmp.Or(node.Get("class").Text(), node.Get("type").Text()), s.readProperties(node, nil)
	tile.Solid, _ = solidity(tile.Properties)
	tile.OneWay = oneWay(tile.Properties)
	for shape := range list(node.Get("objectgroup"), "object", "objects") {
		// Following a template here could lead back to this tileset.
		if shape.Get("template") != nil {
			s.warnf("a collision shape of tileset %.80q is read without its template", set.Name)
		}
		tile.Shapes = append(tile.Shapes, s.readObject(shape, &template{}).Object)
	}
}

func (s *scope) readAnimation(node *document.Node, set *tileset) {
	var frames []*tilemap.Tile
	var durations []state.Span
	for frame := range node.Get("animation").Children() {
		frame.Check(s.store.Count(1, "animations"))
		id := frame.Need("tileid").Count(0)
		if set.Tiles[id] == nil {
			s.warnf("an animation is blank where tileset %.80q lacks the tile %d", set.Name, id)
		}
		frames = append(frames, set.Tiles[id])
		durations = append(durations, state.Millis(frame.Need("duration").Float(0)))
	}
	if tile := set.Tiles[node.Get("id").Count(0)]; tile != nil && len(frames) > 0 {
		tile.Frames, tile.Clip = frames, anim.NewTimedClip(durations, anim.Loop)
	}
}

// fit scales a tile and its shapes to the size of a cell.
func fit(tile *tilemap.Tile, cell mgl32.Vec2, keepAspect bool) {
	scale := mgl32.Vec2{cell[0] / max(tile.Size[0], 1), cell[1] / max(tile.Size[1], 1)}
	if keepAspect {
		scale = mgl32.Vec2{1, 1}.Mul(min(scale[0], scale[1]))
		cell, tile.Size = cell.Sub(times(tile.Size, scale)), times(tile.Size, scale)
		tile.Offset = times(tile.Offset, scale).Add(mgl32.Vec2{cell[0] / 2, -cell[1] / 2})
	} else {
		tile.Size, tile.Offset = cell, times(tile.Offset, scale)
	}
	for i := range tile.Shapes {
		shape := &tile.Shapes[i]
		shape.Pos, shape.Size = times(shape.Pos, scale), times(shape.Size, scale)
		for j, point := range shape.Points {
			shape.Points[j] = times(point, scale)
		}
	}
}
