package tiled

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// readLayers adds the layers of a map or a group.
func (s *scope) readLayers(holder *document.Node, group *tilemap.Layer) {
	if !holder.IsXML() {
		holder = holder.Get("layers")
	}
	for node := range holder.Children() {
		kind := node.Name
		if !node.IsXML() {
			kind = node.Need("type").Text()
		}
		switch kind {
		case "layer", "tilelayer":
			s.readTiles(node, s.addLayer(node, group))
		case "objectgroup":
			s.readObjects(node, s.addLayer(node, group))
		case "imagelayer":
			s.readImageLayer(node, s.addLayer(node, group))
		case "group":
			s.readLayers(node, s.readSettings(node, group))
		default:
			if !node.IsXML() { // in XML, layers lie among other elements
				node.Failf("the layer type %.40q is not tilelayer, objectgroup, imagelayer or group", kind)
			}
		}
	}
}

func (s *scope) addLayer(node *document.Node, group *tilemap.Layer) *tilemap.Layer {
	layer := s.readSettings(node, group)
	s.Map.Layers = append(s.Map.Layers, layer)
	return layer
}

// readSettings reads what all layers have, and folds in the settings of their group.
func (s *scope) readSettings(node *document.Node, group *tilemap.Layer) *tilemap.Layer {
	l := tilemap.NewLayer(node.Get("name").Text())
	l.Group = strings.TrimPrefix(group.Group+"/"+group.Name, "/")
	// Every layer holds a copy of its groups' names, so long ones count for more.
	node.Check(s.store.Count(1+len(l.Group)/256, "layers"))
	l.Class, l.Properties = node.Get("class").Text(), s.readProperties(node, group.Properties)
	l.Hidden = group.Hidden || !node.Get("visible").Bool(true)
	l.Offset = group.Offset.Add(mapload.ReadVec(node, "offsetx", "offsety", mgl32.Vec2{}))
	l.Parallax = mapload.Times(group.Parallax, mapload.ReadVec(node, "parallaxx", "parallaxy", mgl32.Vec2{1, 1}))
	l.Tint = tinted(group.Tint, mapload.Color(node.Get("tintcolor"), l.Tint), node.Get("opacity").Float(1))
	l.Order, l.Blend = l.Properties.Int("order", l.Order), group.Blend
	switch mode := node.Get("mode").Text(); mode {
	case "", "normal":
	case "add":
		l.Blend = sprite.Additive
	case "multiply":
		l.Blend = sprite.Multiply
	default:
		s.warnf("layer %.80q is drawn without its blend mode, %.40s", l.Name, mode)
	}
	l.OneWay = mapload.OneWay(l.Properties)
	switch solid, stated := mapload.Solidity(l.Properties); {
	case solid:
		l.Solidity = tilemap.AllSolid
	case stated || l.Parallax != mgl32.Vec2{1, 1}:
		l.Solidity = tilemap.NoneSolid
	}
	return l
}

func tinted(a, b color.NRGBA, opacity float64) color.NRGBA {
	mix := func(a, b uint8, by float64) uint8 { return uint8(math.Round(float64(a) * float64(b) / 255 * by)) }
	return color.NRGBA{R: mix(a.R, b.R, 1), G: mix(a.G, b.G, 1), B: mix(a.B, b.B, 1), A: mix(a.A, b.A, min(max(opacity, 0), 1))}
}

func (s *scope) readImageLayer(node *document.Node, layer *tilemap.Layer) {
	layer.RepeatX, layer.RepeatY = node.Get("repeatx").Bool(false), node.Get("repeaty").Bool(false)
	if node.Get("offsetx") == nil && node.Get("offsety") == nil { // early versions wrote x and y
		layer.Offset = layer.Offset.Add(mapload.ReadVec(node, "x", "y", mgl32.Vec2{}))
	}
	img, err := s.readImage(node)
	switch {
	case err != nil && layer.Hidden:
		s.warnf("the hidden layer %.80q has no image: %v", layer.Name, err)
	case node.Check(err) && img != nil && node.Check(s.store.Reserve(img.Bounds().Size())):
		s.Pictures = append(s.Pictures, mapload.Picture{Image: img, Texture: &layer.Image})
	}
}

// readObjects moves the layer's offset into its objects, so that their positions are the map's.
func (s *scope) readObjects(node *document.Node, layer *tilemap.Layer) {
	for child := range list(node, "object", "objects") {
		object := s.readInstance(child)
		if m := s.Map; m.Orientation == tilemap.Isometric {
			projection{m.TileSize, mgl32.Vec2{float32(m.Rows) * m.TileSize[0] / 2, 0}}.apply(&object)
			child.Check(s.store.Count(len(object.Points)/pointsPerItem, "objects"))
		}
		object.Pos = object.Pos.Add(layer.Offset)
		layer.Objects = append(layer.Objects, object)
	}
	layer.Offset = mgl32.Vec2{}
	if node.Get("draworder").Text() != "index" {
		sortTilesByY(layer.Objects)
	}
}

// sortTilesByY puts the objects that are drawn in Tiled's order, and leaves the others in their places.
func sortTilesByY(objects []tilemap.Object) {
	drawn := slices.DeleteFunc(slices.Clone(objects), func(o tilemap.Object) bool { return o.Cell.Tile == nil })
	slices.SortStableFunc(drawn, func(a, b tilemap.Object) int { return cmp.Compare(a.Pos[1], b.Pos[1]) })
	for i := range objects {
		if objects[i].Cell.Tile != nil {
			objects[i], drawn = drawn[0], drawn[1:]
		}
	}
}
