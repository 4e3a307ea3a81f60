package ldtk

import (
	"image"
	"image/color"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// definitions are what all the levels share.
type definitions struct {
	layers, entities map[int]*document.Node // by uid
	tilesets         map[int]*tileset
	values           map[valuesKey]*tilemap.Tileset
	pictures         map[pictureKey]*tilemap.Tile
}

func (r *reader) readDefinitions(defs *document.Node) {
	r.defs = definitions{
		layers: r.byUID(defs.Get("layers")), entities: r.byUID(defs.Get("entities")),
		tilesets: map[int]*tileset{}, values: map[valuesKey]*tilemap.Tileset{}, pictures: map[pictureKey]*tilemap.Tile{},
	}
	for uid, def := range r.byUID(defs.Get("tilesets")) {
		r.defs.tilesets[uid] = &tileset{def: def}
	}
}

func (r *reader) byUID(list *document.Node) map[int]*document.Node {
	defs := map[int]*document.Node{}
	for def := range list.Children() {
		def.Check(r.store.Count(1, "definitions"))
		defs[def.Need("uid").Int(0)] = def
	}
	return defs
}

type valuesKey struct {
	def   *document.Node
	name  string
	shown bool
}

// valuesOf returns those of an IntGrid, as solid tiles whose IDs are the values and whose classes are their names.
func (r *reader) valuesOf(y *layer, shown bool) *tilemap.Tileset {
	key := valuesKey{y.def, y.Name, shown}
	if known := r.defs.values[key]; known != nil {
		return known
	}
	set := &tilemap.Tileset{Name: y.Name, Tiles: map[int]*tilemap.Tile{}}
	r.defs.values[key] = set
	groups := map[int]string{}
	for group := range y.def.Get("intGridValuesGroups").Children() {
		group.Check(r.store.Count(1, "IntGrid values"))
		groups[group.Get("uid").Int(0)] = group.Get("identifier").Text()
	}
	count := 0
	for def := range y.def.Get("intGridValues").Children() {
		count++
		tile, err := r.value(set, def.Get("value").Int(count))
		def.Check(err)
		tile.Class = def.Get("identifier").Text()
		group := groups[def.Get("groupUid").Int(0)]
		if group != "" {
			tile.Properties = tilemap.Properties{group: marked()}
		}
		tile.OneWay = meansOneWay(tile.Class) || meansOneWay(group)
		if shown {
			r.showValue(tile, def)
		}
	}
	return set
}

// value also gives a tile for a value that is no longer defined.
func (r *reader) value(set *tilemap.Tileset, value int) (tile *tilemap.Tile, err error) {
	if set.Tiles[value] == nil {
		set.Tiles[value] = &tilemap.Tile{ID: value, Solid: true}
		err = r.store.Count(1, "IntGrid values")
	}
	return set.Tiles[value], err
}

// showValue gives a value its icon, or else its colour.
func (r *reader) showValue(tile *tilemap.Tile, def *document.Node) {
	if img, part := r.imageOf(def.Get("tile")); img != nil {
		icon, err := r.store.Cut(img, part)
		if def.Check(err) {
			r.Pictures = append(r.Pictures, mapload.Picture{Image: icon, Texture: &tile.Texture})
		}
		return
	}
	swatch := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	swatch.SetNRGBA(0, 0, mapload.Color(def.Get("color"), color.NRGBA{}))
	r.Pictures = append(r.Pictures, mapload.Picture{Image: swatch, Texture: &tile.Texture})
}

// marked is the property that a tag stands for.
func marked() tilemap.Property { return tilemap.Property{Type: "bool", Value: "true"} }

// meansOneWay takes any of the editor's styles of names: One_way, ONEWAY and so on.
func meansOneWay(name string) bool {
	return strings.EqualFold(strings.ReplaceAll(name, "_", ""), "oneway")
}

// solidity reads the fields or tags that mark an entity or a tile as a wall or a platform.
func solidity(properties tilemap.Properties) (solid, oneWay bool) {
	for name := range properties {
		if properties.Bool(name, false) {
			oneWay = oneWay || meansOneWay(name)
			solid = solid || strings.EqualFold(name, "solid") || strings.EqualFold(name, "collides")
		}
	}
	return solid || oneWay, oneWay
}
