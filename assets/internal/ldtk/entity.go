package ldtk

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// A cellSpace takes the cells that fields name to positions in the map.
type cellSpace struct {
	origin mgl32.Vec2
	side   float32
}

// readEntities moves the layer's offset into its objects, so that their positions are the map's.
func (l *level) readEntities(y *layer) {
	space := cellSpace{y.Offset, y.TileSize[0]}
	for node := range y.node.Get("entityInstances").Children() {
		o := l.readEntity(node, space)
		o.Pos, o.Size = o.Pos.Mul(y.scale).Add(y.Offset), o.Size.Mul(y.scale)
		l.entities++
		o.ID = l.entities
		y.Objects = append(y.Objects, o)
	}
	y.Offset = mgl32.Vec2{}
}

func (r *reader) readEntity(node *document.Node, space cellSpace) tilemap.Object {
	node.Check(r.store.Count(1, "entities"))
	def := r.defs.entities[node.Get("defUid").Int(-1)]
	o := tilemap.Object{
		Name: node.Get("iid").Text(), Class: node.Get("__identifier").Text(), Properties: r.readFields(node, space),
		Size:  mapload.ReadVec(node, "width", "height", mapload.ReadVec(def, "width", "height", mgl32.Vec2{})),
		Pivot: mapload.ReadVec(def, "pivotX", "pivotY", mgl32.Vec2{}),
	}
	numbers(node.Need("px"), o.Pos[:])
	numbers(node.Get("__pivot"), o.Pivot[:])
	for tag := range node.Get("__tags").Children() {
		if _, isField := o.Properties[tag.Text()]; !isField {
			tag.Check(r.store.Count(1, "properties"))
			o.Properties = with(o.Properties, tag.Text(), marked())
		}
	}
	o.Solid, o.OneWay = solidity(o.Properties)
	if def.Get("renderMode").Text() == "Ellipse" {
		o.Shape = tilemap.Ellipse
	}
	if img, part := r.imageOf(node.Get("__tile")); img != nil {
		var err error
		o.Cell.Tile, err = r.picture(fitted(img, part, def.Get("tileRenderMode").Text(), o.Size, o.Pivot))
		node.Check(err)
	}
	return o
}

func with(properties tilemap.Properties, name string, property tilemap.Property) tilemap.Properties {
	if properties == nil {
		properties = tilemap.Properties{}
	}
	properties[name] = property
	return properties
}

// readFields leaves out those that are null, so that the program's default counts.
func (r *reader) readFields(holder *document.Node, space cellSpace) (properties tilemap.Properties) {
	for field := range holder.Get("fieldInstances").Children() {
		if value := field.Get("__value"); value != nil {
			properties = with(properties, field.Need("__identifier").Text(), r.readValue(value, field.Get("__type").Text(), space))
		}
	}
	return properties
}

func (r *reader) readValue(node *document.Node, kind string, space cellSpace) tilemap.Property {
	if !node.Check(r.store.Count(1, "properties")) || node.IsNull() {
		return tilemap.Property{}
	}
	switch {
	case node.IsArray():
		list := tilemap.Property{Type: "list"}
		for item := range node.Children() {
			list.Items = append(list.Items, r.readValue(item, strings.TrimSuffix(strings.TrimPrefix(kind, "Array<"), ">"), space))
		}
		return list
	case node.IsObject():
		return r.readRecord(node, kind, space)
	case kind == "FilePath" && node.Text() != "":
		return tilemap.Property{Type: "file", Value: mapload.FileName(r.name, node.Text())}
	case kind == "Int", kind == "Float", kind == "Bool", kind == "Color":
		return tilemap.Property{Type: strings.ToLower(kind), Value: node.Text()}
	}
	return tilemap.Property{Type: "string", Value: node.Text()}
}

// readRecord keeps the members of a point, a reference or a tile, and adds what a program needs of it.
func (r *reader) readRecord(node *document.Node, kind string, space cellSpace) tilemap.Property {
	p := tilemap.Property{Type: "class"}
	for member := range node.Children() {
		p.Members = with(p.Members, strings.Clone(member.Name), r.readValue(member, "", space))
	}
	switch kind {
	case "Point":
		cell := mgl32.Vec2{float32(node.Need("cx").Int(0)) + 0.5, float32(node.Need("cy").Int(0)) + 0.5}
		middle := space.origin.Add(cell.Mul(space.side))
		p.Type, p.Value = "point", fmt.Sprint(middle[0], ",", middle[1])
	case "EntityRef":
		p.Type, p.Value = "entity", node.Need("entityIid").Text()
		p.Members = with(p.Members, "level", tilemap.Property{Type: "string", Value: r.levelNames[node.Get("levelIid").Text()]})
	case "Tile":
		set := cmp.Or(r.defs.tilesets[node.Get("tilesetUid").Int(-1)], &tileset{})
		if reference := set.def.Get("relPath").Text(); reference != "" {
			p.Members = with(p.Members, "image", tilemap.Property{Type: "file", Value: mapload.FileName(r.name, reference)})
		}
	}
	return p
}
