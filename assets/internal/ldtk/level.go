package ldtk

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// frontOrder is the draw order of layers in front of all entities: over sprites.
const frontOrder = sprite.DefaultOrder + tilemap.DefaultOrder

// An entry is a level as the project lists it.
type entry struct {
	node  *document.Node
	place tilemap.Place
}

// listLevels lays the levels of a linear world end to end, as the file gives them no positions.
func (r *reader) listLevels(world *document.Node, name string) {
	layout := world.Get("worldLayout").Text()
	var end mgl32.Vec2
	for node := range world.Get("levels").Children() {
		corner, size := mapload.ReadVec(node, "worldX", "worldY", mgl32.Vec2{}), sizeOf(node)
		switch layout {
		case "LinearHorizontal":
			corner = mgl32.Vec2{end[0], 0}
		case "LinearVertical":
			corner = mgl32.Vec2{0, end[1]}
		}
		end = corner.Add(size)
		node.Check(r.store.Count(1, "levels"))
		r.levelNames[node.Get("iid").Text()] = node.Get("identifier").Text()
		r.entries = append(r.entries, entry{node, tilemap.Place{World: name, Area: sprite.Rect{Min: corner, Max: end}, Depth: node.Get("worldDepth").Int(0)}})
	}
}

func sizeOf(level *document.Node) mgl32.Vec2 {
	return mgl32.Vec2{float32(level.Need("pxWid").Count(0)), float32(level.Need("pxHei").Count(0))}
}

// readEntry reads a level from the project or from its own file.
func (r *reader) readEntry(e entry) *tilemap.Map {
	reference := e.node.Get("externalRelPath")
	if reference.Text() == "" || e.node.Get("layerInstances") != nil {
		return r.readLevel(e.node, e.place)
	}
	name, err := r.files.Find(r.name, reference.Text())
	if !reference.Check(err) {
		return nil
	}
	m, err := r.readExternal(name, e.place)
	if err != nil {
		reference.Failf("%s: %w", name, err)
	}
	return m
}

func (r *reader) readExternal(name string, place tilemap.Place) (*tilemap.Map, error) {
	limits := &r.files.Limits
	data, err := r.files.Read(name, limits.DataBytes)
	if err != nil {
		return nil, err
	}
	r.bytes += int64(len(data))
	if r.bytes > limits.DataBytes {
		return nil, fmt.Errorf("the project and its levels together are over the limit of %d bytes", limits.DataBytes)
	}
	root, err := document.Parse(data, limits.DataDepth)
	if err != nil {
		return nil, err
	}
	m := r.readLevel(root, place)
	return m, root.Err()
}

func (r *reader) readLevel(node *document.Node, place tilemap.Place) *tilemap.Map {
	size := sizeOf(node)
	place.Area.Max = place.Area.Min.Add(size)
	m := &tilemap.Map{
		Name: node.Get("identifier").Text(), Place: place, ParallaxOrigin: size.Mul(0.5),
		Background: mapload.Color(node.Get("__bgColor"), mapload.Color(r.root.Get("defaultLevelBgColor"), color.NRGBA{})),
	}
	l := level{reader: r, Map: m, listed: map[*tilemap.Tileset]bool{}}
	side := max(r.root.Get("defaultGridSize").Count(16), 1)
	l.setGrid(side, (int(size[0])+side-1)/side, (int(size[1])+side-1)/side)
	m.Properties = r.readFields(node, cellSpace{side: float32(side)})
	l.readLayers(node.Need("layerInstances"))
	if background := r.readBackground(node, size); background != nil {
		m.Layers = append(m.Layers, background)
	}
	slices.Reverse(m.Layers)
	return m
}

// A level is one that is being read.
type level struct {
	*reader
	*tilemap.Map
	listed   map[*tilemap.Tileset]bool
	finest   int // the smallest cell of its tile layers so far, or 0
	entities int
}

func (l *level) setGrid(side, columns, rows int) {
	l.TileSize = mgl32.Vec2{float32(side), float32(side)}
	l.Columns, l.Rows = columns, rows
}

// readLayers adds them as the file has them, from front to back.
func (l *level) readLayers(list *document.Node) {
	for node := range list.Children() {
		l.Layers = append(l.Layers, l.readLayer(node))
	}
	front := slices.IndexFunc(l.Layers, func(layer *tilemap.Layer) bool { return layer.Class == entityLayer })
	for _, layer := range l.Layers[:max(front, 0)] {
		layer.Order = frontOrder
	}
}

func (l *level) list(set *tilemap.Tileset) {
	if !l.listed[set] {
		l.listed[set] = true
		l.Tilesets = append(l.Tilesets, set)
	}
}
