// Package tilemap holds and draws levels made of tiles, images and objects, and
// tells a game which parts of them are solid.
//
// A [Map] comes from the assets library, or is put together in code. Its units
// are the pixels of its tiles, with y pointing down. It keeps no time, so any
// number of worlds can share one that they do not change.
package tilemap

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// DefaultOrder is the draw order that layers start with: under sprites.
const DefaultOrder = sprite.DefaultOrder / 2

// Map is a level. A nil Map reads as an empty one, and nil layers are skipped.
type Map struct {
	// Name and Place are those of a level in a [Project].
	Name  string
	Place Place
	// Columns and Rows are the stated size. An infinite map is not bound by them: see [Map.Bounds].
	Columns, Rows int
	Infinite      bool
	// TileSize is that of the box around a cell.
	TileSize    mgl32.Vec2
	Orientation Orientation
	Stagger     Stagger
	// Background is for [sprite.List.Clear]. Drawing the map does not use it.
	Background color.NRGBA
	// ParallaxOrigin is where the middle of the view is when all layers line up.
	ParallaxOrigin mgl32.Vec2
	// Leftward and Upward reverse the order in which an orthogonal layer's tiles
	// are drawn, which shows where they are larger than their cells.
	Leftward, Upward bool
	// Layers go from back to front. A group's settings are folded into its layers.
	Layers     []*Layer
	Tilesets   []*Tileset
	Class      string
	Properties Properties

	outline atomic.Value // a *cellOutline, made by the first goroutine that needs it
}

// Layer holds tiles, an image or objects. Make one with [NewLayer].
type Layer struct {
	Name string
	// Group names the groups that the layer is in, as "outer/inner".
	Group      string
	Class      string
	Properties Properties

	sprite.Paint
	// Hidden layers are not drawn, but are as solid as any.
	Hidden bool
	// Offset moves all that the layer holds.
	Offset mgl32.Vec2
	// Parallax is how much the layer moves when the camera does, as in [sprite.Parallax].
	Parallax mgl32.Vec2

	// Tiles is nil unless it is a tile layer.
	Tiles *Grid
	// TileSize is the size of the layer's cells. Zero means the map's.
	TileSize mgl32.Vec2
	// Decals are drawn over its tiles.
	Decals   Decals
	Solidity Solidity
	// OneWay makes all that is solid in it platforms, which hold only from above.
	OneWay bool

	Image            *sprite.Texture
	RepeatX, RepeatY bool

	Objects []Object
}

// NewLayer returns an empty, untinted layer that is part of the world.
func NewLayer(name string) *Layer {
	l := &Layer{Name: name, Paint: sprite.Plain(), Parallax: mgl32.Vec2{1, 1}}
	l.Order = DefaultOrder
	return l
}

func (m *Map) layers(yield func(*Layer) bool) {
	if m == nil {
		return
	}
	for _, l := range m.Layers {
		if l != nil && !yield(l) {
			return
		}
	}
}

// Layer returns the first layer with that name, or with that "group/name". It
// returns nil if there is none.
func (m *Map) Layer(name string) *Layer {
	for l := range m.layers {
		if l.Name == name || l.Group+"/"+l.Name == name {
			return l
		}
	}
	return nil
}

// Objects yields the objects of all layers. In a map from a file their positions
// include their layer's offset.
func (m *Map) Objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for l := range m.layers {
			for i := range l.Objects {
				if !yield(&l.Objects[i]) {
					return
				}
			}
		}
	}
}

// Bounds returns the area of the stated size or, for an infinite map, that of its tiles.
// A level that has a place is as large as that, which may end inside a cell.
func (m *Map) Bounds() sprite.Rect {
	if m == nil {
		return sprite.Rect{}
	}
	if !m.Place.Area.Empty() {
		return sprite.Rect{Max: m.Place.Area.Size()}
	}
	cells := image.Rect(0, 0, m.Columns, m.Rows)
	if m.Infinite {
		cells = image.Rectangle{}
		for l := range m.layers {
			cells = cells.Union(l.Tiles.Bounds())
		}
	}
	lattice := m.lattice(nil)
	return lattice.bounds(cells)
}

// Clone returns a copy whose layers, cells, decals and objects can be changed. It shares
// the tiles, the properties and the objects' points.
func (m *Map) Clone() *Map {
	if m == nil {
		return nil
	}
	clone := *m
	clone.Layers = make([]*Layer, 0, len(m.Layers))
	for l := range m.layers {
		layer := *l
		layer.Tiles, layer.Objects = l.Tiles.clone(), slices.Clone(l.Objects)
		layer.Decals = l.Decals.clone()
		clone.Layers = append(clone.Layers, &layer)
	}
	return &clone
}
