package assets_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

func TestWhatIsNotNeededIsAWarningAndWhatIsAnError(t *testing.T) {
	const used, unused = `<layer><data encoding="csv">9,0,0,0</data></layer>`, `<layer><data encoding="csv">1,0,0,0</data></layer>`
	const frame, glyph = `{"frame":{"x":0,"y":0,"w":1,"h":1}}`, "\nchar id=1 x=0 y=0 width=1 height=1 xadvance=1 page="
	pairs := [][2]string{
		{tmx("", `<imagelayer visible="0"><image source="gone.png"/></imagelayer>`), tmx("", `<imagelayer><image source="gone.png"/></imagelayer>`)},
	}
	for _, set := range []string{
		`<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="gone.png"/></tileset>`,
		`<tileset firstgid="9"><tile id="0"><image source="gone.png"/></tile></tileset>`, `<tileset firstgid="9" source="gone.tsx"/>`,
	} {
		pairs = append(pairs, [2]string{tmx("", set+unused), tmx("", set+used)})
	}
	const pages, font = `{"textures":[{"image":"page.png","frames":[` + frame + `]},{"image":"gone.png","frames":[`, "common lineHeight=9 pages=2\npage id=0 file=page.png\npage id=1 file=gone.png"
	pairs = append(pairs, [2]string{pages + `]}]}`, pages + frame + `]}]}`}, [2]string{font + glyph + "0", font + glyph + "1"}, [2]string{
		ldtkOf(ldtkLayer("Entities", `"entityInstances": [{"px": [0, 0], "__tile": {"tilesetUid": 2, "w": 1, "h": 1}}]`)),
		ldtkOf(ldtkLayer("Tiles", `"__tilesetDefUid": 2, "gridTiles": [{"px": [0, 0], "src": [0, 0]}]`)),
	})
	for _, pair := range pairs {
		library := mapFolder(pair[0]).library()
		wantEqual(t, pair[0], loadByContent(library, "map"), nil)
		wantError(t, fmt.Errorf("%v", library.Warnings()), `"gone.`)
		wantError(t, loadByContent(mapFolder(pair[1]).library(), "map"), `"gone.`)
	}
}

func TestOnlyExtensionsThatChangeTheShapeAreRefused(t *testing.T) {
	for extension, refused := range map[string]bool{"KHR_lights_punctual": false, "KHR_materials_transmission": false, "KHR_draco_mesh_compression": true, "EXT_new": true} {
		library := folder{"a": `{"asset":{"version":"2.0"},"nodes":[{}],"extensionsRequired":["` + extension + `"]}`}.library()
		err := loadByContent(library, "a")
		wantEqual(t, extension, err != nil, refused)
		wantError(t, fmt.Errorf("%v %v", err, library.Warnings()), extension)
	}
}

func TestOnlyTheMirroredOneOfTwoSkinnedTwinsIsTurned(t *testing.T) {
	data := pack([]float32{0, 0, 0, 1, 0, 0, 0, 1, 0}, [12]uint8{}, []float32{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
	m := loaded(folder{"a": `{"asset":{"version":"2.0"},"buffers":[{"uri":"data:;base64,` + base64.StdEncoding.EncodeToString([]byte(data)) + `"}],
"bufferViews":[{"buffer":0,"byteLength":96}],"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
{"bufferView":0,"byteOffset":36,"componentType":5121,"count":3,"type":"VEC4"},{"bufferView":0,"byteOffset":48,"componentType":5126,"count":3,"type":"VEC4"}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]}],"skins":[{"joints":[2]},{"joints":[3]}],
"nodes":[{"mesh":0,"skin":0},{"mesh":0,"skin":1},{"scale":[-1,1,1]},{}]}`}.library().Model("a"))
	var got string
	for g := range m.Rest().Skinned() {
		a, b, c := g.Positions[g.Indices[0]], g.Positions[g.Indices[1]], g.Positions[g.Indices[2]]
		got += fmt.Sprint(a[0]+b[0]+c[0], b.Sub(a).Cross(c.Sub(a))[2], g.Normals[0][2], "; ")
	}
	wantEqual(t, "side, winding and normal", got, "-1 1 1; 1 1 1; ")
}

func TestAFileIsKnownByMoreThanItsFirstBytes(t *testing.T) {
	bmp := pack("BMF\x03\x00\x00", []uint32{0, 54, 40, 1, 1, 32<<16 | 1, 0, 0, 0, 0, 0, 0, 0})
	wantEqual(t, "a BMP", loaded(folder{"a": bmp}.library().KindOf("a")), assets.TextureKind)
	for _, word := range []string{"BMF", "BM", "true", "OTTO", "RIFF", "GIF8"} {
		library := folder{"a": word + "_notes,keys,en\nx,a,b\n"}.library()
		wantEqual(t, word, loaded(library.KindOf("a")), assets.CatalogKind)
	}
}

func TestAMessageSaysWhatAFileReallyIs(t *testing.T) {
	for data, want := range map[string]string{
		"version https://git-lfs.github.com/spec/v1\noid sha256:0\n": "Git LFS pointer",
		"<!DOCTYPE html>\n<html><br></html>":                         "a web page",
		"8BPS\x00\x01":                                               "a Photoshop document",
	} {
		library := folder{"a": data}.library()
		for _, err := range []error{
			errorOf(library.KindOf("a")), errorOf(library.Texture("a")), errorOf(library.Sheet("a")), errorOf(library.Font("a")),
			errorOf(library.Map("a")), errorOf(library.Project("a")), errorOf(library.Model("a")), errorOf(library.Catalogs("a")),
		} {
			wantError(t, err, want)
		}
	}
}

func TestADeclaredEncodingIsHonoured(t *testing.T) {
	titled := func(encoding, title string) *assets.Library {
		return mapFolder(`<?xml version='1.0' encoding='` + encoding + `'?>` + tmx(`class="`+title+`"`, "")).library()
	}
	for want, c := range map[string][2]string{"Пе": {"windows-1251", "\xcf\xe5"}, "洞": {"Shift_JIS", "\x93\xb4"}, "é": {"IBM437", "\x82"}, "ü": {"ISO-8859-1", "ü"}} {
		wantEqual(t, c[0], loaded(titled(c[0], c[1]).Map("map")).Class, want)
	}
	wantError(t, errorOf(titled("own", "\xff").Map("map")), `line 1: the encoding "own" is not supported`)
}

func TestJSONStringsMayHoldLineBreaks(t *testing.T) {
	m := loaded(mapFolder(`{"class": "a` + "\n\t" + `\"b",` + tmj("")[1:]).library().Map("map"))
	wantEqual(t, "the text", m.Class, "a\n\t\"b")
	wantError(t, errorOf(mapFolder("{\"class\": \"a,\n"+tmj("")[1:]).library().Map("map")), "line 1")
}

func TestColumnsCountOnlyIfTheImageHasChanged(t *testing.T) {
	for width, want := range map[string]string{"2": "b", "1": "c"} {
		data := strings.Replace(tmx("", `<layer><data encoding="csv">2,0,0,0</data></layer>`), `><image `, ` columns="1"><image width="`+width+`" `, 1)
		wantEqual(t, "saved with the width "+width, lettersOfMap(loaded(mapFolder(data).library().Map("map")), sprite.Box(0, 0, 1, 1), 0), want)
	}
}

func TestATileStaysOnAFrameOfNoDuration(t *testing.T) {
	const frames = `<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="0"/><frame tileid="3" duration="100"/></animation></tile></tileset>`
	m := loaded(mapFolder(strings.Replace(tmx("", `<layer><data encoding="csv">1,0,0,0</data></layer>`), "</tileset>", frames, 1)).library().Map("map"))
	for elapsed, want := range map[state.Ticks]string{29: "b", 30: "c", 45: "c", 3000: "c"} {
		wantEqual(t, fmt.Sprint("at tick ", elapsed), lettersOfMap(m, sprite.Box(0, 0, 1, 1), elapsed), want)
	}
}

func TestBlankCellsAfterTheLastDoNotEnlargeACSVMap(t *testing.T) {
	m := loaded(folder{"a.csv": "0,-1,,\r\n,,,\r\n-1,-1,,\r\n,,,\r\n,,\r\n"}.library().Map("a.csv"))
	wantEqual(t, "size", image.Pt(m.Columns, m.Rows), image.Pt(2, 3))
}
