package ldtk

import (
	"cmp"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// A tileset is read when a level first needs it.
type tileset struct {
	*tilemap.Tileset // nil until a layer has its tiles
	def              *document.Node
	grid             pixels.Grid
	columns          int
	byCorner         map[image.Point]*tilemap.Tile

	opened bool
	image  image.Image // nil for the editor's own icons, which it does not save
	err    error       // why there is no image
	warned bool
}

func (r *reader) openTileset(set *tileset) {
	if set.opened {
		return
	}
	set.opened = true
	if reference := set.def.Get("relPath").Text(); reference != "" {
		set.image, set.err = r.store.Referred(r.name, reference, false)
	}
}

// tilesOf returns the tileset of a layer that has tiles, or nil after noting a fault.
func (r *reader) tilesOf(uid *document.Node, y *layer) *tileset {
	set := r.defs.tilesets[uid.Int(-1)]
	if set == nil {
		y.node.Failf("layer %.80q has tiles, but no tileset that the project defines", y.Name)
		return nil
	}
	if set.Tileset != nil {
		return set
	}
	name := set.def.Get("identifier").Text()
	r.openTileset(set)
	if set.err != nil {
		y.node.Failf("tileset %.80q: %w", name, set.err)
		return nil
	}
	if set.image == nil {
		r.warnf("the tiles of %.80q are not drawn, as it has no image outside the editor", name)
	}
	set.Tileset = &tilemap.Tileset{Name: name, Tiles: map[int]*tilemap.Tile{}}
	if !set.def.Check(r.cutTiles(set)) {
		return nil
	}
	r.readTileData(set)
	return set
}

func (r *reader) cutTiles(set *tileset) error {
	side := set.def.Need("tileGridSize").Count(1)
	if side == 0 {
		return fmt.Errorf("tileset %.80q has tiles of no size", set.Name)
	}
	set.grid = pixels.Grid{Cell: image.Pt(side, side), Margin: set.def.Get("padding").Count(0), Spacing: set.def.Get("spacing").Count(0)}
	set.byCorner = map[image.Point]*tilemap.Tile{}
	// The editor counts a part of a tile at the edge as a tile.
	pitch := side + set.grid.Spacing
	count := func(length int) int { return max(length-2*set.grid.Margin+pitch-1, 0) / pitch }
	var size image.Point
	if set.image != nil {
		size = set.image.Bounds().Size()
	}
	set.columns = cmp.Or(set.def.Get("__cWid").Count(0), count(size.X))
	for row := range count(size.Y) {
		for column := range min(count(size.X), set.columns) {
			if _, err := r.tileAt(set, mapload.Vec(set.grid.At(column, row).Min)); err != nil {
				return err
			}
		}
	}
	return nil
}

// tileAt returns the tile whose top left corner is at a pixel of the image.
func (r *reader) tileAt(set *tileset, pixel mgl32.Vec2) (*tilemap.Tile, error) {
	const farthest = 1 << 15
	corner := image.Pt(int(mgl32.Clamp(pixel[0], -farthest, farthest)), int(mgl32.Clamp(pixel[1], -farthest, farthest)))
	if tile := set.byCorner[corner]; tile != nil {
		return tile, nil
	}
	grid := set.grid
	at := corner.Sub(image.Pt(grid.Margin, grid.Margin)).Div(grid.Cell.X + grid.Spacing)
	tile := &tilemap.Tile{ID: at.Y*set.columns + at.X, Size: mapload.Vec(grid.Cell)}
	set.byCorner[corner] = tile
	if set.Tiles[tile.ID] == nil {
		set.Tiles[tile.ID] = tile
	}
	area := image.Rectangle{Max: grid.Cell}.Add(corner)
	switch {
	case set.image == nil:
	case area.Overlaps(set.image.Bounds()):
		part, err := r.store.Cut(set.image, area)
		if err != nil {
			return nil, err
		}
		r.Pictures = append(r.Pictures, mapload.Picture{Image: part, Texture: &tile.Texture})
	case !set.warned:
		set.warned = true
		r.warnf("tiles are not drawn where the image of %.80q lacks them; the first is at %v", set.Name, corner)
	}
	return tile, r.store.Count(1, "tiles")
}

// readTileData makes properties of a tile's tags and its custom data. Its first tag is its class too.
func (r *reader) readTileData(set *tileset) {
	add := func(id *document.Node, name string, property tilemap.Property) *tilemap.Tile {
		tile := set.Tiles[id.Int(-1)]
		if tile == nil || !id.Check(r.store.Count(1, "properties")) {
			return nil
		}
		tile.Properties = with(tile.Properties, name, property)
		return tile
	}
	for tag := range set.def.Get("enumTags").Children() {
		name := tag.Get("enumValueId").Text()
		for id := range tag.Get("tileIds").Children() {
			if tile := add(id, name, marked()); tile != nil {
				tile.Class = cmp.Or(tile.Class, name)
			}
		}
	}
	for data := range set.def.Get("customData").Children() {
		if id := data.Need("tileId"); id != nil {
			add(id, "data", tilemap.Property{Type: "string", Value: data.Get("data").Text()})
		}
	}
	for _, tile := range set.Tiles {
		tile.Solid, tile.OneWay = solidity(tile.Properties)
	}
}

// imageOf returns the image of a tileset and the part that a rectangle names. It returns nil
// if there is none: such a picture only stands for a thing in the editor.
func (r *reader) imageOf(rect *document.Node) (image.Image, image.Rectangle) {
	set := r.defs.tilesets[rect.Get("tilesetUid").Int(-1)]
	if rect == nil || set == nil {
		return nil, image.Rectangle{}
	}
	r.openTileset(set)
	if set.err != nil && !set.warned {
		set.warned = true
		r.warnf("icons and entities are not drawn from tileset %.80q: %v", set.def.Get("identifier").Text(), set.err)
	}
	box := []int{rect.Get("x").Rounded(0), rect.Get("y").Rounded(0), rect.Get("w").Rounded(0), rect.Get("h").Rounded(0)}
	if early := rect.Get("srcRect"); early != nil {
		box = early.Ints(4)
	}
	part := pixels.Box(box[0], box[1], box[2], box[3])
	if part.Empty() {
		return nil, image.Rectangle{}
	}
	return set.image, part
}
