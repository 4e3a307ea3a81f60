package assets_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

const (
	smallMap = `<map width="1" height="1" tilewidth="2" tileheight="2">`
	smallSet = `<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="p.png"/>`
)

func oneFrame(frame string) string {
	return `{"frames":{"a":{` + frame + `}},"meta":{"image":"p.png"}}`
}

func TestOnlyTopLevelKeysMakeGLTF(t *testing.T) {
	library := folder{"map": `{"tilewidth":8,"layers":[{"name":"nodes"},{"name":"asset"}]}`, "sheet": `{"frames":{"asset":{},"scenes":{}}}`}.library()
	wantEqual(t, "map", loaded(library.KindOf("map")), assets.MapKind)
	wantEqual(t, "sheet", loaded(library.KindOf("sheet")), assets.SheetKind)
}

func TestPaddedAndUntrimmedFramesKeepTheirPixels(t *testing.T) {
	for frame, want := range map[string]string{
		`"frame":{"x":0,"y":0,"w":4,"h":3},"spriteSourceSize":{"x":1,"y":0,"w":2,"h":1},"sourceSize":{"w":3,"h":1}`:     ".ab",
		`"frame":{"x":1,"y":1,"w":2,"h":1},"trimmed":false,"spriteSourceSize":{"x":1,"y":1},"sourceSize":{"w":2,"h":1}`: "ab",
	} {
		library := folder{"s": oneFrame(frame), "p.png": lettersPNG("..../.ab./....")}.library()
		wantEqual(t, frame, lettersOfAll(loaded(library.Sheet("s")).Textures()), want)
		wantEqual(t, "warnings", len(library.Warnings()), 0)
	}
}

func TestWhatIsLostLeavesAWarning(t *testing.T) {
	x := func(number string) string {
		return "xof 0303txt 0032\nMesh { 3; 0;0;0;," + number + ";0;0;,0;1;0;; 1; 3;0,1,2;; }"
	}
	for data, want := range map[string]string{
		x("nan"):      "not finite",
		x("1e39"):     "not finite",
		x("1e999"):    "not finite",
		x("1.#QNAN0"): "not finite",
		x("1") + "AnimationSet { Animation { {a} AnimationOptions {0;0;} } }":                                               "spline",
		smallMap + `<layer><data encoding="csv">5</data></layer></map>`:                                                     "no tileset",
		smallMap + smallSet + `<tile id="0"><animation><frame tileid="9" duration="1"/></animation></tile></tileset></map>`: "lacks the tile 9",
		oneFrame(`"frame":{"x":0,"y":0,"w":2,"h":2},"sourceSize":{"w":1,"h":2}`):                                            "do not fit",
	} {
		library := folder{"f": data, "p.png": lettersPNG("ab/cd")}.library()
		if err := loadByContent(library, "f"); err != nil || !strings.Contains(fmt.Sprint(library.Warnings()), want) {
			t.Errorf("%s: got %v and %q, want a warning with %q", data, err, library.Warnings(), want)
		}
	}
}

func TestModelLinesMayEndInCR(t *testing.T) {
	library := folder{"x": "xof 0303txt 0032\r\rMesh { zz }", "gltf": "{\"asset\":{},\r\"nodes\":\r?}"}.library()
	wantError(t, loadByContent(library, "x"), "line 3")
	wantError(t, loadByContent(library, "gltf"), "line 3")
}

func TestWholeNumbersMayBeWrittenAsFloats(t *testing.T) {
	const gltf = `{"asset":{"version":"2.0"},"nodes":[{"mesh":0e0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0.0}}]}],
"accessors":[{"componentType":5126,"type":"VEC3","count":%s}]}`
	library := folder{"whole": fmt.Sprintf(gltf, "3.0"), "part": fmt.Sprintf(gltf, "3.5")}.library()
	wantEqual(t, "3.0", loadByContent(library, "whole"), nil)
	wantError(t, loadByContent(library, "part"), "line 2")
	for text, want := range map[string]int{"120.0": 120, "1e+06": 1e6, "1.5": -1, "1e30": -1, "e": -1} {
		wantEqual(t, text, tilemap.Properties{"n": {Value: text}}.Int("n", -1), want)
	}
}

func TestObjectsAreSolid(t *testing.T) {
	level := loaded(folder{"p.png": lettersPNG("ab/cd"), "m": smallMap + smallSet + `
<tile id="0"><objectgroup><object width="1" height="1"/></objectgroup></tile></tileset>
<objectgroup><object gid="2147483649" x="10" y="4" width="4" height="4"/><object gid="1" visible="0"/><object width="5" height="5"/></objectgroup>
<objectgroup><properties><property name="solid" value="true"/></properties>
<object x="20" width="3" height="4"/><object><point/></object><object x="200" width="1" height="1"/></objectgroup></map>`}.library().Map("m"))
	var boxes []sprite.Rect
	for _, solid := range level.AppendSolids(nil, sprite.Box(-9, -9, 99, 99)) {
		boxes = append(boxes, solid.Box)
		wantEqual(t, "the shape's middle", solid.Transform.Apply(solid.Shape.Size.Mul(0.5)), solid.Box.Center())
	}
	wantEqual(t, "boxes", fmt.Sprint(boxes), fmt.Sprint([]sprite.Rect{sprite.Box(12, 0, 2, 2), sprite.Box(20, 0, 3, 4)}))
}

func TestWhatEditorsAndSpreadsheetsLeaveIsReadOrNamed(t *testing.T) {
	pasted := folder{"m": strings.Replace(risingTriangle, "AnimationSet Rise {", "AnimationSet\u00a0Rise\u00a0{", 1)}
	wantEqual(t, "the clip", loaded(pasted.library().Model("m")).Clips()[0].Name(), "Rise")
	wantEqual(t, "the error", loadByContent(mapFolder(`{"type": " Map",`+tmj("")[1:]).library(), "map"), nil)
	for want, data := range map[string]string{
		"line 1: the file starts with a comment":         "\ufeff// exported\n" + packedJSON,
		`a name and a brace should be, after "leftover"`: risingTriangle + " leftover\n",
	} {
		wantError(t, loadByContent(folder{"a": data}.library(), "a"), want)
	}
	wantError(t, loadByContent(folder{"a.csv": "0.000;1.0\n2.000;3"}.library(), "a.csv"), `line 2: column 1: "2.000" may be 2 or 2000`)
}
