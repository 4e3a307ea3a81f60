package assets_test

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/assets"
)

// each joins n copies of item, in which # stands for the copy's number.
func each(n int, item, separator string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
	}
	return strings.Join(items, separator)
}

// A growth makes the file "a", and those that it refers to, larger in one way.
type growth func(n int) folder

// alone is a growth of "a". In its pattern «item» stands for n copies, as [each]
// makes them, ‹item› for the same with commas between them, and ¤ for n.
func alone(pattern string) growth { return with(pattern, nil) }

func with(pattern string, others folder) growth {
	expand := func(text string, n int) string {
		for _, form := range [][3]string{{"«", "»", ""}, {"‹", "›", ","}} {
			for before, rest, found := strings.Cut(text, form[0]); found; before, rest, found = strings.Cut(text, form[0]) {
				item, after, _ := strings.Cut(rest, form[1])
				text = before + each(n, item, form[2]) + after
			}
		}
		return strings.ReplaceAll(text, "¤", strconv.Itoa(n))
	}
	return func(n int) folder {
		files := folder{"a": expand(pattern, n), "page.png": lettersPNG("ab/cd")}
		for name, text := range others {
			for i := range 1 + (n-1)*strings.Count(name, "#") {
				files[strings.ReplaceAll(name, "#", strconv.Itoa(i))] = expand(text, n)
			}
		}
		return files
	}
}

func xGrowths() map[string]growth {
	const head, triangle, matrix = "xof 0303txt 0032\n", "3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2;", "1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1;"
	const paint, keys = "1;1;1;1; 0; 0;0;0; 0;0;0;", "AnimationKey { 2; 1; 0;3;0;0;0; }"
	const strip = "¤; «#;1;0;» ¤; «3;0,0,#;»"
	return map[string]growth{
		"frames":              alone(head + "«Frame f# {}»"),
		"frames of one name":  alone(head + "Frame top { «Frame f {}» }"),
		"depth":               alone(head + "«Frame f# {» «}»"),
		"meshes":              alone(head + "«Mesh m# {" + triangle + "}»"),
		"uses of a mesh":      alone(head + "Mesh m {" + strip + "} «Frame { {m} }»"),
		"one polygon":         alone(head + "Mesh { ¤; «#;1;0;» 1; ¤; «#,» }"),
		"normals of a vertex": alone(head + "Mesh {" + strip + "MeshNormals {" + strip + "} }"),
		"materials":           alone(head + "«Material m# {" + paint + "}» Mesh {" + strip + "MeshMaterialList { ¤; ¤; «#,» «{m#}» } }"),
		"uses of a texture":   alone(head + "Mesh {" + strip + "MeshMaterialList { ¤; ¤; «#,» «Material {" + paint + `TextureFilename {"PAGE.png";}}» } }`),
		"missing textures":    alone(head + "Mesh {" + strip + "MeshMaterialList { ¤; ¤; «#,» «Material {" + paint + `TextureFilename {"#.png";}}» } }`),
		"bones":               alone(head + "«Frame f# {}» Mesh {" + strip + `«SkinWeights { "f#"; 1; #; 1;` + matrix + "}» }"),
		"uses of a skin":      alone(head + "«Frame f# { {m} }» Mesh m {" + triangle + `«SkinWeights { "f#"; 1; 0; 1;` + matrix + "}» }"),
		"empty lists":         alone(head + "Mesh {" + strip + "«MeshTextureCoords { 0; } MeshVertexColors { 0; }» }"),
		"clips":               alone(head + "«Frame f# {}» «AnimationSet s { Animation { {f#}" + keys + "} }»"),
		"tracks":              alone(head + "AnimationSet s { «Animation { {f#}" + keys + "}» }"),
		"keys":                alone(head + "AnimationSet s { Animation { {f} AnimationKey { 2; ¤; «-#;3;#;0;0;» } «" + keys + "» } }"),
		"unknown objects":     alone(head + "Frame f { «Odd# { 1; }» } «// comment\n»"),
	}
}

func gltfGrowths() map[string]growth {
	const head = `{"asset":{"version":"2.0"},"buffers":[{"uri":"data"}],"bufferViews":[{"buffer":0,"byteLength":¤00}],`
	const lists = `"accessors":[{"componentType":5126,"type":"VEC3","count":¤,"bufferView":0},{"componentType":5121,"type":"SCALAR","count":3},
		{"componentType":5126,"type":"SCALAR","count":¤,"bufferView":0},{"componentType":5126,"type":"MAT4","count":¤,"bufferView":0}],`
	const part = `{"attributes":{"POSITION":0},"indices":1`
	const channel = `{"sampler":0,"target":{"node":#,"path":"scale"}}`
	file := func(body string) growth {
		return with(head+lists+body+"}", folder{"data": "«" + string(make([]byte, 100)) + "»"})
	}
	return map[string]growth{
		"nodes":             file(`"nodes":[‹{"name":"n#"}›]`),
		"nodes of one name": file(`"nodes":[‹{"name":"n"}›,{"children":[‹#›]}]`),
		"depth":             file(`"nodes":[{},‹{"children":[#]}›]`),
		"primitives":        file(`"nodes":[{"mesh":0}],"meshes":[{"primitives":[‹` + part + `}›]}]`),
		"uses of a mesh":    file(`"nodes":[‹{"mesh":0}›],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]`),
		"uses of a skin":    file(`"nodes":[‹{"mesh":0,"skin":0}›],"meshes":[{"primitives":[` + part + `}]}],"skins":[{"joints":[‹#›]}]`),
		"skins of one list": file(`"nodes":[‹{"mesh":0,"skin":#}›],"meshes":[{"primitives":[` + part + `}]}],"skins":[‹{"joints":[0],"inverseBindMatrices":3}›]`),
		"uses of positions": file(`"nodes":[{"mesh":0}],"meshes":[{"primitives":[‹{"attributes":{"POSITION":0,"_OWN":#},"indices":1}›]}]`),
		"materials": file(`"nodes":[{"mesh":0}],"meshes":[{"primitives":[‹` + part + `,"material":#}›]}],
			"materials":[‹{"normalTexture":{"index":#}}›],"textures":[‹{"source":#}›],"images":[‹{"uri":"page.png"}›]`),
		"uses of keys": file(`"nodes":[‹{}›],"animations":[{"samplers":[{"input":2,"output":0}],"channels":[‹` + channel + `›]}]`),
		"clips":        file(`"nodes":[‹{}›],"animations":[‹{"name":"c#"}›]`),
		"extensions":   file(`"nodes":[{"mesh":0.0}],"meshes":[{}],"extensionsUsed":[‹"EXT_#"›]`),
		"a data URI": func(n int) folder {
			return folder{"a": `{"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
			"accessors":[{"componentType":5126,"type":"VEC3","count":3,"bufferView":0}],"bufferViews":[{"buffer":0,"byteLength":36}],
			"buffers":[{"uri":"data:;base64,` + base64.StdEncoding.EncodeToString(make([]byte, 100*n)) + `"}]}`}
		},
	}
}

func sheetGrowths() map[string]growth {
	const frame, box = `{"frame":{"x":0,"y":0,"w":1,"h":1}}`, `"bounds":{"x":0,"y":0,"w":1,"h":1}`
	file := func(frames, meta string) growth {
		return alone(`{"frames":{` + frames + `},"meta":{"image":"page.png"` + meta + `}}`)
	}
	return map[string]growth{
		"frames":             file(`‹"walk #.png":`+frame+`›`, ""),
		"numbered clips":     file(`‹"c#_1":`+frame+`,"c#_2":`+frame+`›`, ""),
		"frames of one name": file(`‹"a":`+frame+`›`, ""),
		"cropped frames":     file(`‹"#":{"frame":{"x":0,"y":0,"w":2,"h":2},"sourceSize":{"w":1,"h":1},"spriteSourceSize":{"x":#}}›`, ""),
		"tags":               file(`‹"a #.ase":`+frame+`›`, `,"frameTags":[‹{"name":"t#","from":#,"to":#}›]`),
		"slices":             file(`‹"#":`+frame+`›`, `,"slices":[‹{"name":"pivot","keys":[{"frame":#,`+box+`}]}›]`),
		"unknown keys":       file(`"a":`+frame, `,‹"k#":[1]›`),
		"depth":              file(`"a":`+frame, `,"k":«[»«]»`),
		"animations":         alone(`{"frames":{‹"#":` + frame + `›},"animations":{‹"a#":["#"]›},"meta":{"image":"page.png"}}`),
		"pages":              alone(`{"textures":[‹{"image":"page.png","frames":[` + frame + `]}›]}`),
		"packs": with(`{"frames":[`+frame+`],"meta":{"image":"page.png","related_multi_packs":[‹"p#"›]}}`,
			folder{"p#": `{"frames":[` + frame + `],"meta":{"image":"page.png","related_multi_packs":["a"]}}`}),
		"XML frames":    alone(`<TextureAtlas imagePath="page.png">«<SubTexture name="f#" x="0" y="0" width="1" height="1" pivotX="1"/>»</TextureAtlas>`),
		"atlas regions": alone("page.png\n«r#\nbounds:0,0,1,1\nindex:#\n»"),
		"atlas pages":   alone("«\npage.png\nr\nbounds:0,0,1,1\nindex:#\n»"),
		"Aseprite frames": func(n int) folder {
			frames := slices.Repeat([][]string{{aseLink(0, 0)}}, n)
			frames[0] = []string{aseLayer{}.chunk(), aseCel{}.chunk("a")}
			return folder{"a": aseSprite{width: 1, height: 1}.file(frames...)}
		},
		"Aseprite layers": func(n int) folder {
			var chunks []string
			for i := range n {
				chunks = append(chunks, aseLayer{}.chunk(), aseChunk(0x2005, aseCel{layer: i}.head(0), uint16(1), uint16(1), "rgba"))
			}
			return folder{"a": aseSprite{width: 1, height: 1}.file(chunks)}
		},
		"GIF frames": func(n int) folder {
			var file strings.Builder
			frames := slices.Repeat([]*image.Paletted{image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{color.White})}, n)
			_ = gif.EncodeAll(&file, &gif.GIF{Image: frames, Delay: make([]int, n)}) // a builder takes all
			return folder{"a": file.String()}
		},
	}
}

func fontGrowths() map[string]growth {
	const head, glyph = "common lineHeight=9\n", "char id=# x=0 y=0 width=1 height=1 xadvance=1\n"
	const page, one = "page id=0 file=page.png\n", "char id=1 x=0 y=0 width=1 height=1 xadvance=1"
	return map[string]growth{
		"glyphs":        alone(head + page + "«" + glyph + "»"),
		"kerning pairs": alone(head + page + one + "«\nkerning first=# second=1 amount=1»"),
		"pages":         alone(head + "«page id=# file=page.png\n»" + one),
		"a long line":   alone(head + page + one + `« k#="v" empty# = »`),
		"XML glyphs":    alone(`<font><common lineHeight="9"/><page file="page.png"/><chars>«<char id="#" x="0" y="0" width="1" height="1" xadvance="1"/>»</chars></font>`),
		"binary pairs": func(n int) folder {
			files := fontFolder("")
			files["a"] = binaryFont() + "\x05" + string(binary.LittleEndian.AppendUint32(nil, uint32(10*n))) + each(n, "kern#", "")[:4*n] + strings.Repeat("pair..", n)
			return files
		},
	}
}

func mapGrowths() map[string]growth {
	const set, properties = `tilewidth="1" tileheight="1"><image source="page.png"/>`, `<properties>«<property name="p#" value="1"/>»</properties>`
	const chunk = `width="1" height="1">1</chunk>`
	endless := func(body string) growth {
		return alone(tmx(`infinite="1"`, `<layer><data encoding="csv">`+body+`</data></layer>`))
	}
	return map[string]growth{
		"layers":             alone(tmx("", `«<layer name="l"><data encoding="csv">1,2,3,4</data></layer>»`)),
		"a long row":         alone(tmx("", `<layer width="¤" height="1"><data encoding="csv">‹1›</data></layer>`)),
		"a tall column":      alone(tmx("", `<layer width="1" height="¤"><data>«<tile gid="1"/>»</data></layer>`)),
		"unknown tiles":      alone(tmx("", `<layer width="¤" height="1"><data encoding="csv">‹#›</data></layer>`)),
		"chunks leftwards":   endless(`«<chunk x="-#00" y="0" ` + chunk + `»`),
		"chunks aslant":      endless(`«<chunk x="-#00" y="#00" ` + chunk + `»`),
		"tilesets":           alone(tmx("", `«<tileset firstgid="#0" `+set+`</tileset>»`)),
		"uses of a tileset":  with(tmx("", `«<tileset firstgid="#0" source="t"/>»`), folder{"t": `<tileset ` + set + properties + `</tileset>`}),
		"tiles":              alone(tmx("", `<tileset firstgid="9" `+set+`«<tile id="#"><image source="page.png"/><animation><frame tileid="#" duration="9"/></animation></tile>»</tileset>`)),
		"a tile many times":  alone(tmx("", `<tileset firstgid="9" `+set+`«<tile id="0"><objectgroup><object width="1"/></objectgroup></tile>»</tileset>`)),
		"objects":            alone(tmx("", `<objectgroup>«<object gid="1" y="-#"/>»</objectgroup>`)),
		"points":             alone(tmx("", `<objectgroup><object><polygon points="«#,1 »"/></object></objectgroup>`)),
		"uses of a template": with(tmx("", `<objectgroup>«<object template="T"/>»</objectgroup>`), folder{"t": `<template><object>` + properties + `</object></template>`}),
		"templates":          with(tmx("", `<objectgroup>«<object template="t#"/>»</objectgroup>`), folder{"t#": `<template><object/></template>`}),
		"properties":         alone(tmx("", `<group>`+properties+`«<objectgroup/>»</group>`)),
		"attributes":         alone(tmx(`«k#="1" »`, `«<objectgroup/>»`)),
		"depth":              alone(tmx("", `«<group><objectgroup/>»«</group>»`)),
		"JSON objects":       alone(tmj(`{"type":"objectgroup","objects":[‹{"x":#,"properties":[{"name":"p","value":1}]}›]}`)),
		"JSON depth":         alone(tmj(`«{"type":"group","layers":[{"type":"objectgroup"},»{"type":"objectgroup"}«]}»`)),
		"JSON classes":       alone(tmj(`{"type":"objectgroup","properties":«{"a":»1«}»}`)),
		"LDtk levels":        alone(ldtk(`"levels":[‹` + ldtkLevel("l#", ldtkLayer("Tiles", `"gridTiles":[{"px":[0,0],"src":[0,0]}]`)) + `›]`)),
		"LDtk stacks":        alone(ldtkOf(ldtkLayer("Tiles", `"gridTiles":[‹{"px":[0,0],"src":[0,0]}›]`))),
		"LDtk entities":      alone(ldtkOf(ldtkLayer("Entities", `"entityInstances":[‹{"px":[#,0],"defUid":5,"__tile":{"tilesetUid":1,"x":0,"y":0,"w":1,"h":1}}›]`))),
		"LDtk files":         with(ldtk(`"levels":[‹{"pxWid":1,"pxHei":1,"externalRelPath":"l#"}›]`), folder{"l#": ldtkLevel("l", "")}),
		"CSV rows":           alone("«1,2\n»"),
		"CSV columns":        alone("‹1›\n‹2›\n"),
	}
}

func catalogGrowths() map[string]growth {
	return map[string]growth{
		"entries":         alone("«msgid \"#\"\nmsgstr \"#\"\n»"),
		"one long entry":  alone("msgid \"a\"\nmsgstr «\"#\\n\\101\"\n»"),
		"rows":            alone("keys,en,de\n«k#,\"a\"\"\nb\",c\n»"),
		"rows of one key": alone("keys,en\n«k,#\n»"),
		"plurals":         alone("keys,?plural,en\n«k#,p,one\n,,more\n»"),
	}
}

func growths(yield func(string, growth) bool) {
	formats := map[string]map[string]growth{"x": xGrowths(), "glTF": gltfGrowths(), "sheet": sheetGrowths(), "font": fontGrowths(), "map": mapGrowths(), "catalog": catalogGrowths()}
	for _, format := range slices.Sorted(maps.Keys(formats)) {
		for _, name := range slices.Sorted(maps.Keys(formats[format])) {
			if !yield(format+"/"+name, formats[format][name]) {
				return
			}
		}
	}
}

// indexedFS spares misses the search of all names that fstest.MapFS makes, which would hide the reader's own growth.
type indexedFS struct{ files fstest.MapFS }

func (f indexedFS) Open(name string) (fs.File, error) {
	if f.files[name] == nil && path.Clean(name) != "." {
		return nil, fs.ErrNotExist
	}
	return f.files.Open(name)
}

func loadGrown(t testing.TB, files fstest.MapFS) {
	library := assets.New(indexedFS{files}, assets.Options{Limits: assets.Limits{ModelDepth: 1 << 14, DataDepth: 1 << 14}})
	if err := loadByContent(library, "a"); err != nil {
		t.Fatal(err)
	}
	library.Warnings()
	if loaded(library.KindOf("a")) == assets.SheetKind {
		sheet := loaded(library.Sheet("a"))
		for _, frame := range sheet.Frames {
			loaded(sheet.Sprite(frame.Name))
		}
		for _, name := range sheet.ClipNames() {
			loaded(sheet.Animation(name))
		}
	}
}

func TestMemoryGrowsInStepWithTheFile(t *testing.T) {
	// The fixed costs are taken off. Lists that grow by doubling make up to twice the ideal of 8.
	const n, most = 128, 16
	for name, grow := range growths {
		t.Run(name, func(t *testing.T) {
			cost := func(n int) int64 {
				files := grow(n).fs()
				return bytesAllocated(func() { loadGrown(t, files) })
			}
			cost(2)
			const slack = 256 << 10 // for the pools and caches of Go's own packages
			if base, small, large := cost(2), cost(n), cost(8*n); large-base > most*(small-base)+slack {
				t.Errorf("2, %d and %d take %d, %d and %d bytes", n, 8*n, base, small, large)
			}
		})
	}
}

// BenchmarkGrowth should give both sizes of a file about the same time for each item.
func BenchmarkGrowth(b *testing.B) {
	for name, grow := range growths {
		for _, n := range []int{500, 4000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				files := grow(n).fs()
				for b.Loop() {
					loadGrown(b, files)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}
