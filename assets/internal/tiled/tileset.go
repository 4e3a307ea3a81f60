package tiled

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

// The top four bits of a gid are flags. The lowest of them is for hexagonal maps.
const (
	thirdOfATurn = 1 << 28
	idBits       = thirdOfATurn - 1
	flipShift    = 29
)

type tileset struct {
	*tilemap.Tileset
	cellSize image.Point
	pivot    mgl32.Vec2 // of its tiles as objects
	offset   mgl32.Vec2
	// isometric is the size of the grid along which its shapes lie, or zero if they are upright.
	isometric mgl32.Vec2
	// lacks says why a tile has no picture, by its ID or wholeSet. It is an error only where the tile is used.
	lacks map[int]error
}

const wholeSet = -1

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
		var missing error
		set, missing = readOther(s, source, "tileset", s.tilesets, (*scope).readTileset)
		if missing != nil && source.Check(s.store.Count(1, "tilesets")) {
			set = s.newTileset(bareName(source.Text()))
			s.noteLack(set, wholeSet, missing)
		}
	} else {
		set = s.readTileset(node)
	}
	if set != nil {
		s.ranges = append(s.ranges, gidRange{uint32(node.Get("firstgid").Count(1)), set})
	}
}

func (s *scope) noteLack(set *tileset, id int, cause error) {
	if set.lacks == nil {
		set.lacks = map[int]error{}
	}
	set.lacks[id] = fmt.Errorf("tileset %.80q, in %s: %w", set.Name, path.Base(s.file), cause)
	s.warnf("tiles that the map does not use are left out of tileset %.80q: %v", set.Name, cause)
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
		if err := cmp.Or(r.lacks[wholeSet], r.lacks[int(local)]); err != nil {
			return tilemap.Cell{}, nil, err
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
	if s.Map.Orientation == tilemap.Isometric {
		set.pivot[0] = 0.5
	}
	s.Map.Tilesets = append(s.Map.Tilesets, set.Tileset)
	return set
}

func (s *scope) readTileset(node *document.Node) *tileset {
	set := s.newTileset(node.Get("name").Text())
	node.Check(s.store.Count(1, "tilesets"))
	set.Properties, set.offset = s.readProperties(node, nil), mapload.ReadVec(node.Get("tileoffset"), "x", "y", mgl32.Vec2{})
	set.cellSize = image.Pt(node.Get("tilewidth").Count(0), node.Get("tileheight").Count(0))
	if alignment := node.Get("objectalignment").Text(); alignment != "" && alignment != "unspecified" {
		set.pivot = mgl32.Vec2{side(alignment, "left", "right"), side(alignment, "top", "bottom")}
	}
	if grid := node.Get("grid"); keyword(grid.Get("orientation")) == "isometric" {
		set.isometric = mapload.ReadVec(grid, "width", "height", mapload.Vec(set.cellSize))
	}
	if img, err := s.readImage(node); err != nil {
		s.noteLack(set, wholeSet, err)
	} else if img != nil {
		grid := pixels.Grid{Cell: set.cellSize, Margin: node.Get("margin").Count(0), Spacing: node.Get("spacing").Count(0)}
		node.Check(s.cutTiles(set, img, grid, savedColumns(node, img)))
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

// savedColumns returns the stated columns if the image has changed its width since
// they were saved, as the map's tiles are numbered by those. Otherwise it returns 0:
// Tiled works the columns out from the width, whatever the file states.
func savedColumns(node *document.Node, img image.Image) int {
	width := node.Get("imagewidth")
	if node.IsXML() {
		width = node.Get("image").Get("width")
	}
	if width.Count(0) == img.Bounds().Dx() {
		return 0
	}
	return node.Get("columns").Count(0)
}

// cutTiles numbers the tiles by columns or, if that is 0, by those of the image.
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
	tile := &tilemap.Tile{ID: id, Size: mapload.Vec(area.Size()), Offset: set.offset}
	set.Tiles[id], s.Pictures = tile, append(s.Pictures, mapload.Picture{Image: part, Texture: &tile.Texture})
	return s.store.Count(1, "tiles")
}

func (s *scope) readTile(node *document.Node, set *tileset) {
	id := node.Need("id").Count(0)
	if img, err := s.readImage(node); err != nil && node.Check(s.store.Count(1, "tiles")) {
		s.noteLack(set, id, err)
	} else if img != nil {
		size := img.Bounds().Size()
		area := pixels.Box(node.Get("x").Count(0), node.Get("y").Count(0), node.Get("width").Count(size.X), node.Get("height").Count(size.Y))
		node.Check(s.cutTile(set, id, img, area))
	}
	tile := set.Tiles[id]
	if tile == nil {
		return // what is left of a tile that the image no longer has
	}
	tile.Class, tile.Properties = cmp.Or(node.Get("class").Text(), node.Get("type").Text()), s.readProperties(node, nil)
	tile.Solid, _ = mapload.Solidity(tile.Properties)
	tile.OneWay = mapload.OneWay(tile.Properties)
	for shape := range list(node.Get("objectgroup"), "object", "objects") {
		// Following a template here could lead back to this tileset.
		if shape.Get("template") != nil {
			s.warnf("a collision shape of tileset %.80q is read without its template", set.Name)
		}
		object := s.readObject(shape, &template{}).Object
		if cell := set.isometric; cell[0] > 0 && cell[1] > 0 {
			projection{cell, mgl32.Vec2{cell[0] / 2, tile.Size[1] - cell[1]}}.apply(&object)
		}
		tile.Shapes = append(tile.Shapes, object)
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
	mode := anim.Loop
	if last := slices.IndexFunc(durations, func(d state.Span) bool { return d <= 0 }); last >= 0 {
		// Tiled stays on a frame of no duration.
		frames, durations = frames[:last+1], durations[:last+1]
		mode = anim.Once
	}
	if tile := set.Tiles[node.Get("id").Count(0)]; tile != nil && len(frames) > 0 {
		tile.Frames, tile.Clip = frames, anim.NewTimedClip(durations, mode)
	}
}

// fit scales a tile and its shapes to the size of a cell.
func fit(tile *tilemap.Tile, cell mgl32.Vec2, keepAspect bool) {
	scale := mgl32.Vec2{cell[0] / max(tile.Size[0], 1), cell[1] / max(tile.Size[1], 1)}
	if keepAspect {
		scale = mgl32.Vec2{1, 1}.Mul(min(scale[0], scale[1]))
		cell, tile.Size = cell.Sub(mapload.Times(tile.Size, scale)), mapload.Times(tile.Size, scale)
		tile.Offset = mapload.Times(tile.Offset, scale).Add(mgl32.Vec2{cell[0] / 2, -cell[1] / 2})
	} else {
		tile.Size, tile.Offset = cell, mapload.Times(tile.Offset, scale)
	}
	for i := range tile.Shapes {
		shape := &tile.Shapes[i]
		shape.Pos, shape.Size = mapload.Times(shape.Pos, scale), mapload.Times(shape.Size, scale)
		for j, point := range shape.Points {
			shape.Points[j] = mapload.Times(point, scale)
		}
	}
}
