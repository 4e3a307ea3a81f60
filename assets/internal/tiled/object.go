package tiled

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// A template is an object as it is written, before it takes anything from its tile.
type template struct {
	tilemap.Object
	tileset *tileset
}

func (s *scope) readTemplate(root *document.Node) *template {
	if node := root.Get("tileset"); node != nil {
		s.addTileset(node)
	}
	if node := root.Need("object"); node != nil {
		return s.readTileObject(node, &template{})
	}
	return nil
}

// readInstance reads an object of a layer.
func (s *scope) readInstance(node *document.Node) tilemap.Object {
	base := &template{}
	if reference := node.Get("template"); reference != nil {
		found, missing := readOther(s, reference, "template", s.templates, (*scope).readTemplate)
		reference.Check(missing)
		base = cmp.Or(found, base)
	}
	read := s.readTileObject(node, base)
	o, tile := read.Object, read.Cell.Tile
	if read.tileset == nil {
		return o
	}
	o.Class, o.Pivot = cmp.Or(o.Class, tile.Class), read.tileset.pivot
	o.Properties = s.merge(node, tile.Properties, o.Properties)
	o.Size = mgl32.Vec2{cmp.Or(o.Size[0], tile.Size[0]), cmp.Or(o.Size[1], tile.Size[1])}
	// The tileset's offset stretches with the object.
	o.Pivot = o.Pivot.Sub(mgl32.Vec2{tile.Offset[0] / max(tile.Size[0], 1), tile.Offset[1] / max(tile.Size[1], 1)})
	return o
}

func (s *scope) readTileObject(node *document.Node, base *template) *template {
	o := s.readObject(node, base)
	if node := node.Get("gid"); node != nil {
		gid, err := parseGID(node.Text())
		node.Check(err)
		o.Cell, o.tileset, err = s.cell(gid)
		node.Check(err)
	}
	return o
}

// readObject returns base with all that node states in its place, but for the tile.
func (s *scope) readObject(node *document.Node, base *template) *template {
	o := *base
	node.Check(s.store.Count(1, "objects"))
	o.ID, o.Pos = node.Get("id").Count(0), mapload.ReadVec(node, "x", "y", mgl32.Vec2{})
	o.Size, o.Hidden = mapload.ReadVec(node, "width", "height", o.Size), !node.Get("visible").Bool(!o.Hidden)
	o.Class = cmp.Or(node.Get("class").Text(), node.Get("type").Text(), o.Class)
	o.Properties = s.readProperties(node, o.Properties)
	o.Solid, _ = mapload.Solidity(o.Properties)
	o.OneWay = mapload.OneWay(o.Properties)
	if name := node.Get("name"); name != nil {
		o.Name = name.Text()
	}
	if rotation := node.Get("rotation"); rotation != nil {
		o.Angle = 0 - mgl32.DegToRad(float32(rotation.Float(0))) // Tiled turns clockwise
	}
	if text := node.Get("text"); text.IsObject() {
		o.Text = text.Get("text").Text()
	} else if text != nil {
		o.Text = text.Text()
	}
	for _, mark := range []struct {
		name  string
		shape tilemap.Shape
	}{{"ellipse", tilemap.Ellipse}, {"capsule", tilemap.Capsule}, {"point", tilemap.Point}, {"polygon", tilemap.Polygon}, {"polyline", tilemap.Polyline}} {
		switch found := node.Get(mark.name); {
		case found == nil:
		case mark.shape == tilemap.Polygon || mark.shape == tilemap.Polyline:
			o.Shape, o.Points = mark.shape, readPoints(found)
		case found.Bool(true):
			o.Shape, o.Points = mark.shape, nil
		}
	}
	return &o
}

func readPoints(node *document.Node) (points []mgl32.Vec2) {
	if !node.IsXML() {
		for point := range node.Children() {
			points = append(points, mgl32.Vec2{float32(point.Need("x").Float(0)), float32(point.Need("y").Float(0))})
		}
		return points
	}
	for pair := range strings.FieldsSeq(node.Need("points").Raw()) {
		left, right, _ := strings.Cut(pair, ",")
		x, xErr := strconv.ParseFloat(left, 32)
		y, yErr := strconv.ParseFloat(right, 32)
		point := mgl32.Vec2{float32(x), float32(y)}
		if xErr != nil || yErr != nil || math.IsNaN(x+y) || math.IsInf(x+y, 0) {
			node.Failf("%.40q is not a point of the form x,y", pair)
		}
		points = append(points, point)
	}
	return points
}
