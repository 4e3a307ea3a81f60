// Package tiled reads the maps of the Tiled editor, as XML, JSON or CSV.
//
// XML and JSON hold the same things under nearly the same names, so one reader
// serves both, and a map may use tilesets and templates of the other form.
package tiled

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"iter"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/klauspost/compress/zstd"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Recognizes reports whether data looks like one of Tiled's XML or JSON files.
func Recognizes(data []byte) bool {
	outline := document.Glance(data)
	keys := outline.Keys
	return outline.Root == "map" || outline.Root == "tileset" || outline.Root == "template" ||
		keys["tilewidth"] || keys["tiledversion"] || keys["layers"] && (keys["height"] || keys["tilesets"])
}

type reader struct {
	mapload.Level
	files *source.Files
	store *pixels.Store
	// What other files gave, by name.
	tilesets  map[string]*tileset
	templates map[string]*template

	measured map[*tilemap.Tile]*tilemap.Grid // the last to count each tile's shapes

	cells, inflated int64         // so far, for the limits
	zstd            *zstd.Decoder // nil until a layer needs it
}

// A scope is one file: references start from it, and it numbers tiles in its own way.
type scope struct {
	*reader
	file    string
	ranges  []gidRange
	unknown map[uint32]*tilemap.Tile
}

func newScope(files *source.Files, name string) *scope {
	r := &reader{files: files, store: pixels.NewStore(files), tilesets: map[string]*tileset{}, templates: map[string]*template{}}
	r.Map, r.measured = &tilemap.Map{}, map[*tilemap.Tile]*tilemap.Grid{}
	return r.scope(name)
}

func (r *reader) scope(file string) *scope {
	return &scope{reader: r, file: file, unknown: map[uint32]*tilemap.Tile{}}
}

// Read reads a map with its tilesets, templates and images.
func Read(files *source.Files, name string, data []byte) (*mapload.Level, error) {
	root, err := document.Parse(data, files.Limits.DataDepth)
	if err != nil {
		return nil, err
	}
	expect(root, "map")
	s := newScope(files, name)
	tileSize := image.Pt(root.Need("tilewidth").Count(0), root.Need("tileheight").Count(0))
	if min(tileSize.X, tileSize.Y) == 0 {
		root.Failf("tiles of %d×%d are empty", tileSize.X, tileSize.Y)
	}
	*s.Map = tilemap.Map{
		Columns: root.Get("width").Count(0), Rows: root.Get("height").Count(0), Infinite: root.Get("infinite").Bool(false),
		TileSize: mapload.Vec(tileSize), Background: mapload.Color(root.Get("backgroundcolor"), color.NRGBA{}),
		ParallaxOrigin: mapload.ReadVec(root, "parallaxoriginx", "parallaxoriginy", mgl32.Vec2{}),
		Class:          root.Get("class").Text(), Properties: s.readProperties(root, nil),
	}
	readOrientation(root, s.Map)
	s.addTilesets(list(root, "tileset", "tilesets"))
	s.readLayers(root, tilemap.NewLayer(""))
	if len(s.ranges) == 0 && len(s.unknown) > 0 {
		s.warnf("the tiles are not drawn, as the map has no tileset")
	}
	return &s.Level, root.Err()
}

// expect checks what kind of Tiled file root is, if it says.
func expect(root *document.Node, kind string) {
	found := root.Name
	if !root.IsXML() {
		found = cmp.Or(keyword(root.Get("type")), kind)
	}
	if found != kind {
		root.Failf("the file is a %.40s, not a %s", found, kind)
	}
}

// readOther returns what read makes of the file that reference names, reading each only
// once. A file that is not there is left to the caller; any other fault is noted.
func readOther[T any](s *scope, reference *document.Node, kind string, known map[string]*T, read func(*scope, *document.Node) *T) (_ *T, missing error) {
	name, err := s.files.Find(s.file, reference.Text())
	if err != nil {
		return nil, err
	}
	if known[name] != nil {
		return known[name], nil
	}
	data, err := s.files.Read(name, s.files.Limits.DataBytes)
	if err == nil {
		known[name], err = parseOther(s.scope(name), data, kind, read)
	}
	if err != nil {
		reference.Failf("%s: %w", name, err)
	}
	return known[name], nil
}

func parseOther[T any](s *scope, data []byte, kind string, read func(*scope, *document.Node) *T) (*T, error) {
	root, err := document.Parse(data, s.files.Limits.DataDepth)
	if err != nil {
		return nil, err
	}
	if expect(root, kind); root.Err() != nil {
		return nil, root.Err()
	}
	made := read(s, root)
	if root.Err() != nil {
		return nil, root.Err()
	}
	return made, nil
}

// list yields the elements with a tag or, in JSON, the items of an array.
func list(node *document.Node, tag, key string) iter.Seq[*document.Node] {
	if node.IsXML() {
		return node.All(tag)
	}
	return node.Get(key).Children()
}

func (s *scope) warnf(format string, args ...any) { s.files.Warn(s.file, fmt.Sprintf(format, args...)) }
