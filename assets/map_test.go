package assets_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

// tmx returns a map of 2×2 cells of one pixel, whose tiles 1 to 4 are a to d.
func tmx(attributes, body string) string {
	return `<map ` + attributes + ` width="2" height="2" tilewidth="1" tileheight="1">
<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="page.png"/></tileset>
` + body + `</map>`
}

func tmj(layers string) string {
	return `{"width": 2, "height": 2, "tilewidth": 1, "tileheight": 1,
"tilesets": [{"firstgid": 1, "tilewidth": 1, "tileheight": 1, "image": "page.png"}],
"layers": [` + layers + `]}`
}

func mapFolder(data string) folder { return folder{"map": data, "page.png": lettersPNG("ab/cd")} }

func lettersOfMap(m *tilemap.Map, view sprite.Rect, elapsed state.Ticks) string {
	return lettersDrawn(int(view.Size()[0]), int(view.Size()[1]), func(list *sprite.List) {
		list.Push(sprite.Translate(view.Min.Mul(-1)))
		m.Draw(list, elapsed)
	})
}

func encodedCells(compression string, cells ...uint32) string {
	var data bytes.Buffer
	if packer := map[string]io.WriteCloser{"zlib": zlib.NewWriter(&data), "gzip": gzip.NewWriter(&data), "zstd": loaded(zstd.NewWriter(&data))}[compression]; packer != nil {
		_ = binary.Write(packer, binary.LittleEndian, cells)
		_ = packer.Close()
	} else {
		_ = binary.Write(&data, binary.LittleEndian, cells)
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

// sampleMaps all show d./ba.
func sampleMaps() []string {
	maps := []string{
		tmx("", "<layer><data encoding=\"csv\">\n4,0,\n2,1\n</data></layer>"),
		tmx("", `<layer><data><tile gid="4"/><tile/><tile gid="2"/><tile gid="1"/></data></layer>`),
		tmx(`infinite="1"`, `<layer offsetx="17"><data encoding="csv"><chunk x="-16" y="0" width="1" height="2">0,1</chunk>
		<chunk x="-17" y="0" width="1" height="2">4,2</chunk></data></layer><layer><data encoding="csv"/></layer>`),
		tmj(`{"type": "tilelayer", "data": [4, 0, "2", 1]}`),
		tmj(`{"type": "tilelayer", "chunks": [{"x": 0, "y": -1, "width": 2, "height": 3, "data": [0, 0, 4, 0, 2, 1]}]}`),
	}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		cells := encodedCells(compression, 4, 0, 2, 1)
		maps = append(maps,
			tmx("", fmt.Sprintf("<layer><data encoding=\"base64\" compression=%q>\n  %s\n</data></layer>", compression, cells)),
			tmj(fmt.Sprintf(`{"type": "tilelayer", "encoding": "base64", "compression": %q, "data": %q}`, compression, cells)))
	}
	return maps
}

func TestEveryEncodingGivesTheSameMap(t *testing.T) {
	for _, data := range sampleMaps() {
		wantEqual(t, data, lettersOfMap(loaded(mapFolder(data).library().Map("map")), sprite.Box(0, 0, 2, 2), 0), "d./ba")
	}
}

func TestAllEightFlipsAreDrawnAsTiledDrawsThem(t *testing.T) {
	const horizontal, vertical, diagonal, hexagonal = 1 << 31, 1 << 30, 1 << 29, 1 << 28
	for flags, want := range map[uint32]string{
		0: "ab/cd", hexagonal: "ab/cd", horizontal: "ba/dc", vertical: "cd/ab", horizontal | vertical: "dc/ba",
		diagonal: "ac/bd", diagonal | horizontal: "ca/db", diagonal | vertical: "bd/ac", diagonal | horizontal | vertical: "db/ca",
	} {
		data := fmt.Sprintf(`<map width="1" height="1" tilewidth="2" tileheight="2">
		<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="page.png"/></tileset>
		<layer><data encoding="csv">%d</data></layer><objectgroup><object gid="%[1]d" x="0" y="4"/></objectgroup></map>`, flags|1)
		m := loaded(mapFolder(data).library().Map("map"))
		wantEqual(t, fmt.Sprintf("cell and object with flags %x", flags), lettersOfMap(m, sprite.Box(0, 0, 2, 4), 0), want+"/"+want)
	}
}

func TestTilesetInAnotherFolderFindsItsImagesBesideIt(t *testing.T) {
	library := folder{
		"maps/a.tmx": `<map width="3" height="1" tilewidth="1" tileheight="1"><tileset firstgid="5" source="..\Sets\one.tsj"/>
		<tileset firstgid="1" source="../sets/two.tsx"/><layer><data encoding="csv">5,2,3</data></layer></map>`,
		"sets/one.tsj": `{"tilewidth": 1, "tileheight": 1, "margin": 1, "spacing": 1, "image": "page.png", "tiles": [
		{"id": 0, "animation": [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 50}]}]}`,
		"sets/two.tsx": `<tileset><tile id="1" x="1" y="0" width="1" height="2"><image source="tall.png"/></tile>
		<tile id="2"><image source="keyed.png" trans="ffffff"/></tile></tileset>`,
		"sets/page.png": lettersPNG("...../.a.b./....."), "maps/page.png": lettersPNG("xxxxx/xxxxx"),
		"sets/tall.png": lettersPNG("xt/xu"), "sets/keyed.png": lettersPNG("#k"),
	}.library()
	m := loaded(library.Map("maps/a.tmx"))
	for elapsed, want := range map[state.Ticks]string{29: ".t../au.k", 30: ".t../bu.k", 45: ".t../au.k"} {
		wantEqual(t, fmt.Sprint("at tick ", elapsed), lettersOfMap(m, sprite.Box(0, -1, 4, 2), elapsed), want)
	}
	wantEqual(t, "warnings", len(library.Warnings()), 0)
}

const groupedLayers = `<group name="far" offsetx="1" parallaxx="0.5" opacity="0.5" tintcolor="#ff8000" visible="0">
<properties><property name="solid" type="bool" value="true"/></properties>
<group name="farther" offsetx="2" parallaxx="0.5" opacity="0.5"><layer name="wall"><data encoding="csv">1,1,1,1</data></layer></group></group>
<imagelayer name="sky" parallaxx="0.5" repeatx="1"><image source="page.png"/></imagelayer>`

func TestGroupsFoldIntoLayersAndImageLayersLag(t *testing.T) {
	m := loaded(mapFolder(tmx(`parallaxoriginx="2"`, groupedLayers)).library().Map("map"))
	wall := m.Layer("far/farther/wall")
	wantEqual(t, "offset and parallax", [2]vec2{wall.Offset, wall.Parallax}, [2]vec2{{3, 0}, {0.25, 1}})
	wantEqual(t, "tint", wall.Tint, color.NRGBA{255, 128, 0, 64})
	wantEqual(t, "hidden and solid", wall.Hidden && wall.Solidity == tilemap.AllSolid, true)
	wantEqual(t, "at the origin", lettersOfMap(m, sprite.Box(0, 0, 4, 3), 0), "abab/cdcd/....")
	wantEqual(t, "two to the right", lettersOfMap(m, sprite.Box(2, 0, 4, 3), 0), "baba/dcdc/....")
}

const xmlObjects = `<objectgroup offsetx="10">
<object id="1" template="things/coin.tj" x="1" y="2"><properties><property name="worth" type="int" value="5"/></properties></object>
<object id="2" name="path" class="route" rotation="90"><polyline points="0,0 4,-1.5"/><properties>
<property name="note">two
lines</property><property name="next" type="file" value="../b.tmx"/>
<property name="stats" type="class"><properties><property name="rank" value="7"/></properties></property>
<property name="stops" type="list"><item type="float" value="0.5"/></property></properties></object>
<object id="3" width="2" height="3" visible="0"><ellipse/></object><object id="4"><text>Hello</text></object></objectgroup>`

const jsonObjects = `{"type": "objectgroup", "offsetx": 10, "objects": [
{"id": 1, "template": "things/coin.tj", "x": 1, "y": 2, "properties": [{"name": "worth", "type": "int", "value": 5}]},
{"id": 2, "name": "path", "type": "route", "rotation": 90, "polyline": [{"x": 0, "y": 0}, {"x": 4, "y": -1.5}], "properties": [
{"name": "note", "value": "two\nlines"}, {"name": "next", "type": "file", "value": "../b.tmx"},
{"name": "stats", "type": "class", "value": {"rank": 7}}, {"name": "stops", "type": "list", "value": [{"type": "float", "value": 0.5}]}]},
{"id": 3, "width": 2, "height": 3, "visible": false, "ellipse": true, "point": false}, {"id": 4, "text": {"text": "Hello"}}]}`

func TestObjectsTakeFromTemplatesAndTiles(t *testing.T) {
	want := []tilemap.Object{
		{ID: 1, Name: "coin", Class: "pickup", Pos: vec2{11, 2}, Size: vec2{2, 1}, Pivot: vec2{0.5, 0}, Properties: tilemap.Properties{
			"worth": {Type: "int", Value: "5"}, "shine": {Type: "string", Value: "gold"}, "weight": {Type: "string", Value: "light"},
		}},
		{ID: 2, Name: "path", Class: "route", Pos: vec2{10, 0}, Angle: -math.Pi / 2, Shape: tilemap.Polyline, Points: []vec2{{0, 0}, {4, -1.5}}, Properties: tilemap.Properties{
			"note": {Type: "string", Value: "two\nlines"}, "next": {Type: "file", Value: "b.tmx"},
			"stats": {Type: "class", Members: tilemap.Properties{"rank": {Type: "string", Value: "7"}}},
			"stops": {Type: "list", Items: []tilemap.Property{{Type: "float", Value: "0.5"}}},
		}},
		{ID: 3, Pos: vec2{10, 0}, Size: vec2{2, 3}, Shape: tilemap.Ellipse, Hidden: true},
		{ID: 4, Pos: vec2{10, 0}, Text: "Hello"},
	}
	for _, data := range []string{tmx("", xmlObjects), tmj(jsonObjects)} {
		m := loaded(folder{
			"maps/a": data, "maps/page.png": lettersPNG("ab/cd"),
			"maps/things/coin.tj": `{"type": "template", "tileset": {"firstgid": 1, "source": "set.tsx"}, "object": {"name": "coin", "gid": 2,
			"properties": [{"name": "worth", "value": 1}, {"name": "shine", "value": "gold"}]}}`,
			"maps/things/set.tsx": `<tileset tilewidth="2" tileheight="1" objectalignment="top"><image source="../page.png"/><tile id="1" type="pickup">
			<properties><property name="shine" value="dull"/><property name="weight" value="light"/></properties></tile></tileset>`,
		}.library().Map("maps/a"))
		got := slices.Clone(m.Layers[0].Objects)
		coin := got[0].Sprite()
		wantEqual(t, "in the map", lettersOfMap(m, sprite.Box(10, 2, 2, 1), 0), "cd")
		wantEqual(t, "as a sprite", lettersDrawn(12, 3, func(list *sprite.List) { list.Add(&coin) })[36:], "cd")
		got[0].Cell = tilemap.Cell{}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestSolidsComeFromShapesAndProperties(t *testing.T) {
	m := loaded(mapFolder(`<map width="3" height="1" tilewidth="10" tileheight="10">
	<tileset firstgid="1" tilewidth="1" tileheight="1" tilerendersize="grid"><image source="page.png"/>
	<tile id="0"><objectgroup><object x="0" y="0.5" width="0.5" height="0.5"/></objectgroup></tile>
	<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>
	<layer><data encoding="csv">2147483649,2,3</data></layer><layer parallaxx="0.5"><data encoding="csv">2,2,2</data></layer></map>`).library().Map("map"))
	var boxes []sprite.Rect
	for _, solid := range m.AppendSolids(nil, m.Bounds()) {
		boxes = append(boxes, solid.Box)
	}
	if want := []sprite.Rect{sprite.Box(5, 5, 5, 5), sprite.Box(10, 0, 10, 10)}; !slices.Equal(boxes, want) {
		t.Errorf("got %v, want %v", boxes, want)
	}
}

func TestOneWayAndSolidAreReadFromTilesShapesObjectsAndGroups(t *testing.T) {
	marked := func(name string) string {
		return `<properties><property name="` + name + `" type="bool" value="true"/></properties>`
	}
	m := loaded(mapFolder(`<map width="4" height="1" tilewidth="1" tileheight="1">
	<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="page.png"/>
	<tile id="0">` + marked("oneway") + `</tile>
	<tile id="1"><objectgroup><object width="1" height="1">` + marked("oneway") + `</object><object width="1" height="1"/></objectgroup></tile></tileset>
	<layer><data encoding="csv">1,2,3,0</data></layer>
	<group>` + marked("oneway") + `<layer><data encoding="csv">0,0,0,3</data></layer></group>
	<objectgroup><object x="4" width="1" height="1">` + marked("oneway") + `</object>
	<object x="5" width="1" height="1">` + marked("solid") + `</object><object x="6" width="1" height="1"/><object x="7" y="1" gid="1"/></objectgroup></map>`).library().Map("map"))
	var got string
	for _, solid := range m.AppendSolids(nil, sprite.Box(0, 0, 9, 1)) {
		got += fmt.Sprintf("%v %v, ", solid.Box.Min[0], solid.OneWay)
	}
	if want := "0 true, 1 true, 1 false, 3 true, 4 true, 5 false, 7 true, "; got != want {
		t.Errorf("got %s want %s", got, want)
	}
}

func TestCSVLayers(t *testing.T) {
	for _, data := range []string{"3,-1\n  \n1,0\n", "3,-1,\r\n1,0\r\n\r\n", "\ufeffsep=;\n\"3\";\n 1; 0", "3\t\r1\t-2147483648"} {
		files := folder{"back.csv": data, "front.csv": "-1,2", "page.png": lettersPNG("ab/cd"), "set.tsx": `<tileset tilewidth="1" tileheight="1"><image source="page.png"/></tileset>`}
		for _, tileset := range []string{"page.png", "set.tsx"} {
			m := loaded(files.library().CSVMap(tileset, assets.Grid{Columns: 2, Rows: 2}, "back.csv", "front.csv"))
			wantEqual(t, data, lettersOfMap(m, m.Bounds(), 0), "dc/ba")
		}
		wantEqual(t, "with no tileset", loaded(files.library().Map("back.csv")).Layer("back").Tiles.At(image.Pt(0, 0)).Tile.ID, 3)
	}
}

func TestBadMapsNameFileLineAndCause(t *testing.T) {
	layer := func(data string) string { return tmx("", `<layer name="x">`+data+`</layer>`) }
	for data, want := range map[string]string{
		tmx(`orientation="oblique"`, ""):                                                                         `line 1: the orientation "oblique" is not`,
		layer(`<data encoding="base64" compression="zstd">AA</data>`):                                            `line 3: layer "x": cell 0: zstd: unexpected EOF`,
		layer(`<data encoding="csv">1,2,3</data>`):                                                               `line 3: layer "x": there are 3 cells, not 2×2`,
		layer(`<data encoding="csv">1,2,x,4</data>`):                                                             `line 3: layer "x": cell 2: "x" is not a tile number`,
		layer(`<data encoding="base64" compression="zlib">` + encodedCells("zlib", 1, 2, 3, 4, 5) + `</data>`):   `line 3: layer "x": there are more than 2×2 cells`,
		tmx(`backgroundcolor="red"`, ""):                                                                         `line 1: "red" is not a colour`,
		tmx("", `<tileset source="map"/>`):                                                                       "line 3: map: line 1: the file is a map, not a tileset",
		tmx("", `<tileset firstgid="9" source="../out.tsx"/><layer><data encoding="csv">9,0,0,0</data></layer>`): `line 3: layer "": cell 0: tileset "out", in map: "../out.tsx" leads out of the root`,
		tmx("", `<tileset><image><data/></image></tileset>`):                                                     "line 3: images embedded in the file are not supported",
		tmj(`{"type": "tiles"}`):                                                                                 `line 3: the layer type "tiles"`,
		tmj(`{"type": "tilelayer"}`):                                                                             `line 3: "data" is missing`,
		"1,2,3\n1,2\n":                                                                                           "line 2: the row has 2 cells, and the first has 3",
		"1,2\n1,2-\n":                                                                                            `line 2: column 2: "2-" is not a tile number`,
	} {
		_, err := mapFolder(data).library().Map("map")
		wantError(t, err, "map: "+want)
	}
}
