package assets_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// ldtk returns a project whose tileset 1 is page.png, in tiles of one pixel.
func ldtk(members string) string {
	return `{"jsonVersion": "1.5.3", "defs": {
"tilesets": [{"uid": 1, "identifier": "Page", "relPath": "page.png", "tileGridSize": 1, "__cWid": 2,
"enumTags": [{"enumValueId": "Solid", "tileIds": [3]}], "customData": [{"tileId": 3, "data": "rock"}]},
{"uid": 2, "identifier": "Gone", "relPath": "gone.png", "tileGridSize": 1}, {"uid": 3, "identifier": "Icons", "relPath": null, "tileGridSize": 1},
{"uid": 4, "identifier": "Whole", "relPath": "page.png", "tileGridSize": 2}],
"layers": [{"uid": 7, "intGridValuesGroups": [{"uid": 1, "identifier": "One_way"}], "intGridValues": [
{"value": 1, "identifier": "wall", "color": "#770a00"}, {"value": 3, "identifier": "ledge", "color": "#6c0a00", "groupUid": 1}]},
{"uid": 8, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": true}],
"entities": [{"uid": 5, "width": 2, "height": 1, "tileRenderMode": "FitInside"}, {"uid": 6, "tileRenderMode": "Repeat"}]},
` + members + `}`
}

func ldtkLevel(name, layers string) string {
	return `{"identifier": "` + name + `", "iid": "` + name + `-id", "pxWid": 4, "pxHei": 2, "layerInstances": [` + layers + `]}`
}

// ldtkLayer has 2×2 cells of one pixel. Its members come first, and so stand in for the rest.
func ldtkLayer(kind, members string) string {
	return fmt.Sprintf(`{%s, "__identifier": %q, "__type": %[2]q, "__cWid":2, "__cHei": 2, "__gridSize": 1, "__tilesetDefUid": 1, "layerDefUid": 7}`, members, kind)
}

func ldtkOf(layers ...string) string {
	return ldtk(`"levels": [` + ldtkLevel("One", strings.Join(layers, ",")) + `]`)
}

const ldtkEntities = `"__pxTotalOffsetX": 10, "__gridSize": 4, "entityInstances": [{"__identifier": "Door", "iid": "door-id", "defUid": 5, "px": [3, 2],
"__pivot": [0.5, 1], "__tags": ["solid"], "__tile": {"tilesetUid": 3, "x": 0, "y": 0, "w": 1, "h": 1}, "fieldInstances": [
{"__identifier": "cost", "__type": "Int", "__value": 3}, {"__identifier": "unset", "__type": "Int", "__value": null},
{"__identifier": "tint", "__type": "Color", "__value": "#010203"}, {"__identifier": "key", "__type": "LocalEnum.Key", "__value": "Gold"},
{"__identifier": "song", "__type": "FilePath", "__value": "music/a.ogg"}, {"__identifier": "exit", "__type": "Point", "__value": {"cx": 1, "cy": 0}},
{"__identifier": "path", "__type": "Array<Point>", "__value": [{"cx": 0, "cy": 0}, null, {"cx": 0, "cy": 1}]},
{"__identifier": "words", "__type": "Array<String>", "__value": ["null", null]},
{"__identifier": "icon", "__type": "Tile", "__value": {"tilesetUid": 1, "x": 1, "y": 0, "w": 1, "h": 1}},
{"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": "mat-id", "levelIid": "Two-id"}}]}]`

func sampleProject() string {
	one := ldtkLevel("One", ldtkLayer("Tiles", `"gridTiles": [{"px": [1, 0], "src": [1, 0], "f": 1, "a": 1}]`)+","+ldtkLayer("Entities", ldtkEntities)+","+
		ldtkLayer("IntGrid", `"intGridCsv": [1, 0, 3, 9], "autoLayerTiles": [{"px": [0, 0], "src": [0, 0]}]`))
	two := ldtkLevel("Two", ldtkLayer("Entities", `"entityInstances": [{"iid": "mat-id", "px": [1, 1], "defUid": 6, "width": 3, "height": 1,
"__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 2, "h": 1}}]`))
	return ldtk(`"worldLayout": "LinearHorizontal", "levels": [` + one + `, {"bgRelPath": "page.png", "bgPos": "Repeat", ` + two[1:] + `]`)
}

func projectOf(data string) *tilemap.Project { return loaded(mapFolder(data).library().Project("map")) }

func TestLDtkLayersAreDrawnAsInTheEditor(t *testing.T) {
	tiles := func(members string) string { return ldtkLayer("Tiles", members) }
	entity := func(members string) string {
		return ldtkLayer("Entities", `"entityInstances": [{"px": [0, 0], "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 2, "h": 2}, `+members+`}]`)
	}
	noTileset := func(members string) string {
		return strings.Replace(ldtkLayer("IntGrid", members), `"__tilesetDefUid": 1`, `"__tilesetDefUid": null`, 1)
	}
	const a, b, whole = `{"px": [0, 0], "src": [0, 0]}`, `{"px": [0, 0], "src": [1, 0]}`, `"__tilesetDefUid": 4, "__gridSize": 2, `
	background := func(members string) string {
		return strings.Replace(ldtkOf(), `"pxWid"`, `"bgRelPath": "page.png", `+members+`, "pxWid"`, 1)
	}
	for name, c := range map[string][2]string{
		"top layer first": {ldtkOf(tiles(`"gridTiles": [`+a+`]`), tiles(`"gridTiles": [`+b+`]`)), "a.../...."},
		"top tile last":   {ldtkOf(tiles(`"gridTiles": [` + a + `,` + b + `]`)), "b.../...."},
		"hidden":          {ldtkOf(tiles(`"visible": false, "gridTiles": [` + a + `]`)), "..../...."},
		"clear tile":      {ldtkOf(tiles(`"gridTiles": [{"px": [0, 0], "src": [0, 0], "a": 0}]`)), "..../...."},
		"offset":          {ldtkOf(tiles(`"__pxTotalOffsetX": 3, "gridTiles": [` + a + `]`)), "...a/...."},
		"flips":           {ldtkOf(tiles(whole + `"gridTiles": [{"px": [0, 0], "src": [0, 0], "f": 1}, {"px": [2, 0], "src": [0, 0], "f": 2}]`)), "bacd/dcab"},
		"between cells":   {ldtkOf(ldtkLayer("AutoLayer", whole+`"autoLayerTiles": [{"px": [1, 0], "src": [0, 0]}, {"px": [2, 0], "src": [0, 0]}]`)), ".aab/.ccd"},
		"own grids":       {ldtkOf(tiles(`"gridTiles": [`+b+`]`), tiles(whole+`"gridTiles": [{"px": [2, 0], "src": [0, 0]}]`)), "b.ab/..cd"},
		"values":          {ldtkOf(noTileset(`"intGridCsv": [1, 0, 0, 3]`)), "w.../.l.."},
		"early values":    {ldtkOf(noTileset(`"intGrid": [{"coordId": 1, "v": 0}]`)), ".w../...."},
		"values' tiles":   {ldtkOf(ldtkLayer("IntGrid", `"intGridCsv": [1, 1, 1, 1], "autoLayerTiles": [`+b+`]`)), "b.../...."},
		"scaled parallax": {ldtkOf(tiles(`"layerDefUid": 8, ` + whole + `"gridTiles": [{"px": [0, -1], "src": [0, 0]}]`)), ".d../...."},
		"entity inside":   {ldtkOf(entity(`"defUid": 5, "width": 4, "height": 2`)), "ab../cd.."},
		"entity repeated": {ldtkOf(entity(`"defUid": 6, "width": 3, "height": 1`)), "aba./...."},
		"entity":          {ldtkOf(entity(`"width": 4, "height": 2`)), "aabb/ccdd"},
		"background":      {background(`"__bgPos": {"topLeftPx": [1, 0], "scale": [2, 1], "cropRect": [1, 0, 1, 2]}`), ".bb./.dd."},
		"repeated":        {background(`"bgPos": "Repeat"`), "baba/dcdc"},
	} {
		m := projectOf(c[0]).Levels[0]
		wantEqual(t, name, lettersOfMap(m, m.Bounds(), 0), c[1])
	}
}

func TestLDtkEntitiesHaveTheirFields(t *testing.T) {
	project := projectOf(sampleProject())
	level := project.Level("One")
	door := level.Layer("Entities").Objects[0]
	wantEqual(t, "class, name and box", fmt.Sprint(door.Class, door.Name, door.Bounds(), door.Solid), fmt.Sprint("Door", "door-id", sprite.Box(12, 1, 2, 1), true))
	p := door.Properties
	wantEqual(t, "numbers", [2]int{p.Int("cost", 0), p.Int("unset", 7)}, [2]int{3, 7})
	wantEqual(t, "colour", p.Color("tint", color.NRGBA{}), color.NRGBA{1, 2, 3, 255})
	wantEqual(t, "enum and file", p.Text("key", "")+" "+p.Text("song", ""), "Gold music/a.ogg")
	wantEqual(t, "point", p.Point("exit", vec2{}), vec2{16, 2})
	wantEqual(t, "path", fmt.Sprint(p.Points("path")), "[[12 2] [12 6]]")
	wantEqual(t, "nulls", p["words"].Items[0].Value+"/"+p["words"].Items[1].Value, "null/")
	wantEqual(t, "tile", p["icon"].Members.Text("image", "")+p["icon"].Members.Text("x", ""), "page.png1")
	mat, there := project.Object(p.Text("to", ""))
	wantEqual(t, "reference", fmt.Sprint(mat.Pos, there.Name, p["to"].Members.Text("level", "")), "[1 1]TwoTwo")
	wantEqual(t, "in front of the entities", level.Layer("Tiles").Order > sprite.DefaultOrder, true)
	wantEqual(t, "behind them", level.Layer("IntGrid").Order, tilemap.DefaultOrder)
}

func TestLDtkValuesAndTaggedTilesAreSolid(t *testing.T) {
	const grass, rock = `{"px": [0, 0], "src": [0, 0]}`, `{"px": [0, 0], "src": [1, 1]}`
	m := projectOf(ldtkOf(ldtkLayer("Tiles", `"gridTiles": [`+grass+`,`+rock+`]`), ldtkLayer("IntGrid", `"__gridSize": 8, "intGridCsv": [1, 0, 3, 9]`))).Levels[0]
	var got string
	for _, s := range m.AppendSolids(nil, sprite.Box(0, 0, 99, 99)) {
		got += fmt.Sprintf("%d %s %v %v %s; ", s.Cell.Tile.ID, s.Cell.Tile.Class, s.Box, s.OneWay, s.Cell.Tile.Properties.Text("data", ""))
	}
	wantEqual(t, "solids", got, "1 wall {[0 0] [8 8]} false ; 3 ledge {[0 8] [8 16]} true ; 9  {[8 8] [16 16]} false ; 3 Solid {[0 0] [1 1]} false rock; ")
	wantEqual(t, "the map's grid is the finest", m.TileSize, vec2{1, 1})
	wantEqual(t, "a cell of the layer's", m.LayerCellAt(m.Layer("IntGrid"), vec2{9, 3}), image.Pt(1, 0))
}

func TestLDtkWorldsPlaceTheirLevels(t *testing.T) {
	at := func(name, place string) string { return `{` + place + `, ` + ldtkLevel(name, "")[1:] }
	project := projectOf(ldtk(`"levels": [], "worlds": [
{"identifier": "Tower", "worldLayout": "LinearVertical", "levels": [` + at("A", `"worldX": -1`) + `,` + at("B", `"worldX": -1`) + `]},
{"identifier": "Land", "worldLayout": "Free", "levels": [` + at("A", `"worldX": 10`) + `,` + at("Up", `"worldX": 14, "worldDepth": 1`) + `,` + at("East", `"worldX": 14, "worldY": -1`) + `]}]`))
	wantEqual(t, "stacked", project.Level("B").Place, tilemap.Place{World: "Tower", Area: sprite.Box(0, 2, 4, 2)})
	from := project.Level("Land/A").Clone()
	next, point := project.Beyond(from, vec2{5, 0})
	wantEqual(t, "to the east", fmt.Sprint(next.Name, point), "East[1 1]")
	for _, point := range []vec2{{1, 1}, {-9, 1}} {
		next, _ = project.Beyond(from, point)
		wantEqual(t, "inside, or only in another world", next, nil)
	}
}

func TestLDtkLevelsInTheirOwnFilesLoadAndReload(t *testing.T) {
	level := func(source int) *fstest.MapFile {
		data := ldtkLevel("Cave", ldtkLayer("Tiles", fmt.Sprintf(`"gridTiles": [{"px": [0, 0], "src": [%d, 0]}]`, source)))
		return &fstest.MapFile{Data: []byte(data), ModTime: time.Unix(int64(source), 0)}
	}
	files := folder{
		"art/game.ldtk": ldtk(`"levels": [{"identifier": "Cave", "iid": "Cave-id", "worldX": 8, "pxWid": 4, "pxHei": 2, "layerInstances": null, "externalRelPath": "game/Cave.ldtkl"}]`),
		"art/page.png":  lettersPNG("ab/cd"),
	}.fs()
	files["art/game/Cave.ldtkl"] = level(0)
	library := assets.New(files, assets.Options{})
	wantEqual(t, "kinds", loaded(library.KindOf("art/game.ldtk"))+" "+loaded(library.KindOf("art/game/Cave.ldtkl")), "project map")
	maps := []*tilemap.Map{loaded(library.Project("art/game.ldtk")).Level("Cave"), loaded(library.Map("art/game.ldtk")), loaded(library.Map("art/game/Cave.ldtkl"))}
	for _, want := range []string{"a", "b"} {
		for _, m := range maps {
			wantEqual(t, "the tile", lettersOfMap(m, sprite.Box(0, 0, 1, 1), 0), want)
			wantEqual(t, "the place", m.Place.Area, sprite.Box(8, 0, 4, 2))
		}
		files["art/game/Cave.ldtkl"] = level(1)
		library.Reload()
	}
	wantEqual(t, "warnings", len(library.Warnings()), 0)
	delete(files, "art/game.ldtk")
	wantError(t, errorOf(assets.New(files, assets.Options{}).Map("art/game/Cave.ldtkl")), `a level needs its project: "../game.ldtk"`)
}

func TestBadProjectsNameLineAndCause(t *testing.T) {
	const tile = `"gridTiles": [{"px": [0, 0], "src": [0, 0]}]`
	for data, want := range map[string]string{
		ldtk(`"levels": []`): "line 1: the project has no levels",
		tmj(""):              "line 1: not an LDtk project",
		ldtkOf(ldtkLayer("Tiles", `"__tilesetDefUid": 2, `+tile)):            `line 10: tileset "Gone": "gone.png": file does not exist`,
		ldtkOf(ldtkLayer("Tiles", `"__tilesetDefUid": 9, `+tile)):            `line 10: layer "Tiles" has tiles, but no tileset`,
		ldtkOf(ldtkLayer("Tiles", `"gridTiles": [{"px": [0]}]`)):             `line 10: "px" has 1 numbers, not 2`,
		ldtkOf(ldtkLayer("IntGrid", `"intGridCsv": [1, 1, 1]`)):              `line 10: layer "IntGrid" has 3 cells, not 2×2`,
		ldtkOf(ldtkLayer("IntGrid", `"intGridCsv": [1, 1, 1, 1, 1]`)):        `line 10: layer "IntGrid" has more than 2×2 cells`,
		ldtk(`"levels": [{"pxWid": 1, "pxHei": 1, "externalRelPath": "l"}]`): `line 10: "l": file does not exist`,
	} {
		wantError(t, errorOf(mapFolder(data).library().Project("map")), "map: "+want)
	}
}
