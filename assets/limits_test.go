package assets_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets"
)

// wantRefusal wants an error, for little more memory than it takes to look through the bytes that are there.
func wantRefusal(t *testing.T, present int, want string, load func() error) {
	t.Helper()
	const fixed, perByte = 1 << 20, 64
	var err error
	if taken := bytesAllocated(func() { err = load() }); taken > fixed+perByte*int64(present) {
		t.Errorf("%s: %d bytes of memory were taken for a file of %d", want, taken, present)
	}
	wantError(t, err, want)
}

// boastfulPNG claims a size, and has no pixels to match.
func boastfulPNG(width, height uint32) string {
	file := []byte(lettersPNG("a"))
	binary.BigEndian.PutUint64(file[16:], uint64(width)<<32|uint64(height))
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

func TestEachLimitRefusesBeforeTakingTheMemory(t *testing.T) {
	sized := func(side string) string {
		return strings.Replace(packedJSON, `"w":6,"h":4`, `"w":`+side+`,"h":`+side, 1)
	}
	zeros := `<layer width="64" height="64"><data encoding="base64" compression="zlib">` + encodedCells("zlib", make([]uint32, 64*64)...) + `</data></layer>`
	const x, triangle = "xof 0303txt 0032 ", "3; 0;0;0; 0;1;0; 1;0;0; 1; 3;0,1,2;"
	const bone = `SkinWeights { "f"; 0; 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1; }`
	gltf := func(old, fresh string) string { return strings.Replace(paintedGLTF, old, fresh, 1) }
	for _, c := range []struct {
		data   string
		limits assets.Limits
		want   string
	}{
		{boastfulPNG(32769, 1), assets.Limits{}, "limit of 32768 pixels a side"},
		{boastfulPNG(1<<14, 1<<13+1), assets.Limits{}, "limit of 134217728 pixels"},
		{boastfulPNG(1<<14, 1<<13), assets.Limits{}, "bytes cannot hold 16384×8192 pixels"},
		{x + strings.Repeat("Frame{", 1<<16), assets.Limits{}, "deeper than the limit of 1024"},
		{x + strings.Repeat("Frame bone {}\n", 1<<18+1), assets.Limits{}, "limit of 262144 nodes"},
		{x + "Mesh {" + triangle + strings.Repeat(bone, 4097) + "}", assets.Limits{}, "limit of 4096 joints"},
		{x + "Mesh { 999999999; }", assets.Limits{}, "longer than the rest of the file"},
		{"xof 0303tzip0032\x11\x00\x00\x40", assets.Limits{}, "unpacks to more than the limit of 1073741824 bytes"},
		{gltf(`"count":3`, `"count":99999999`), assets.Limits{}, "unpacks to more than the limit of 1073741824 bytes"},
		{gltf(`"count":3`, `"count":9999999`), assets.Limits{}, "claims to unpack to"},
		{gltf(`{"mesh":0}`, each(999, `{"name":"bone #"}`, ",")), assets.Limits{ModelNodes: 99}, "limit of 99 nodes"},
		{gltf(`{"mesh":0}`, "{},"+each(1024, `{"children":[#]}`, ",")), assets.Limits{}, "deeper than the limit of 1024"},
		{gltf(`{"mesh":0}]`, `{"mesh":0,"skin":0}],"skins":[{"joints":[`+each(4097, "0", ",")+"]}]"), assets.Limits{}, "limit of 4096 joints"},
		{x + "Mesh m { 3; 0;0;0; 0;1;0; 1;0;0; 999;" + each(999, "3;0,1,2;", "") + "}" + each(999, "Frame{{m}}", ""), assets.Limits{ModelBytes: 1 << 20}, "with every copy of its meshes"},
		{"common lineHeight=9\npage file=page.png\nchar id=1 x=0 y=0 width=2049 height=2048 xadvance=1", assets.Limits{}, "limit of 2048 pixels a side"},
		{textFont + each(99, "\nkerning first=# second=1 amount=1", ""), assets.Limits{DataItems: 99}, "kerning pairs bring"},
		{tmx("", each(99, "<objectgroup/>", "")), assets.Limits{DataItems: 99}, "layers bring"},
		{tmx("", "<properties>"+each(100, `<property name="#"/>`, "")+"</properties>"), assets.Limits{DataItems: 99}, "properties bring"},
		{tmx("", `<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="page.png"/><tile id="0"><objectgroup>`+each(99, "<object/>", "")+
			"</objectgroup></tile></tileset>"+each(99, `<layer><data encoding="csv">9,9,9,9</data></layer>`, "")), assets.Limits{DataItems: 300}, "collision shapes bring"},
		{sized("40000"), assets.Limits{}, "limit of 32768 pixels a side"},
		{sized("20000"), assets.Limits{}, "limit of 134217728 pixels"},
		{sized("10000"), assets.Limits{}, "limit of 256 times the size of their images"},
		{textFont, assets.Limits{ImagePixels: 7}, "the images together are over the limit of 7 pixels"},
		{sampleGIF(), assets.Limits{ImagePixels: 11}, "limit of 11 pixels"},
		{packedJSON, assets.Limits{ImageFileBytes: 20}, "page.png: the file is larger than the limit of 20 bytes"},
		{packedJSON, assets.Limits{DataBytes: 99}, "limit of 99 bytes"},
		{textFont, assets.Limits{DataBytes: 99}, "limit of 99 bytes"},
		{textFont, assets.Limits{FontFileBytes: 99}, "limit of 99 bytes"},
		{"RIFF\x00\x00\x00\x00WAVE", assets.Limits{SoundFileBytes: 9}, "limit of 9 bytes"},
		{tmx("", zeros), assets.Limits{DataBytes: 1000}, "limit of 1000 bytes once decoded"},
		{tmj(`{"type": "tilelayer", "width": 9000, "height": 9000, "data": []}`), assets.Limits{}, "limit of 67108864 cells"},
		{"1,2\n", assets.Limits{DataCells: 255}, "limit of 255 cells"},
		{tmx("", strings.Repeat("<group>", 256)), assets.Limits{}, "deeper than the limit of 256"},
		{tmj(strings.Repeat("[", 255) + strings.Repeat("]", 255)), assets.Limits{}, "deeper than the limit of 256"},
		{aseSprite{width: 40000, height: 1}.file(nil), assets.Limits{}, "limit of 32768 pixels a side"},
		{aseSprite{width: 20000, height: 20000}.file(nil), assets.Limits{}, "limit of 134217728 pixels"},
		{aseSprite{width: 10000, height: 10000}.file(nil), assets.Limits{}, "limit of 256 times the size"},
		{aseSprite{width: 1, height: 1}.file([]string{aseLayer{}.chunk(), aseChunk(0x2005, aseCel{}.head(2), uint16(9000), uint16(9000), deflated("a"))}),
			assets.Limits{}, "bytes cannot hold 81000000 pixels"},
		{manyCoats(), assets.Limits{ImagePixels: 1 << 12}, "over 8 times the limit of 4096 pixels"},
		{asepriteSamples()[0], assets.Limits{DataItems: 3}, "over the limit of 3 items"},
		{aseSprite{width: 1, height: 1}.file([]string{aseLayer{kind: 1}.chunk(), aseLayer{kind: 1, level: 1}.chunk()}), assets.Limits{DataDepth: 1}, "deeper than the limit of 1"},
		{newAtlas, assets.Limits{DataItems: 3}, "over the limit of 3 items"},
		{"page.png\na\nbounds:0,0,1,1\noffsets:0,0,20000,20000", assets.Limits{}, "limit of 134217728 pixels"},
		{strings.Replace(ldtkOf(ldtkLayer("IntGrid", `"intGridCsv":[]`)), `"__cWid":2`, `"__cWid":99999999`, 1), assets.Limits{}, "limit of 67108864 cells"},
		{sampleProject(), assets.Limits{DataItems: 20}, "over the limit of 20 items"},
		{tmx("", `<layer><data encoding="base64" compression="zstd">KLUv/aAAAAAIAQAA</data></layer>`), assets.Limits{}, "12 bytes cannot hold the 134217728"},
		{packedJSON, assets.Limits{DataItems: 3}, "frames bring the file over the limit of 3 items"},
		{sheetSamples()[2], assets.Limits{DataItems: 4}, "clips bring"},
		{textFont, assets.Limits{DataItems: 3}, "glyphs bring"},
		{tmx("", ""), assets.Limits{DataItems: 9}, "tiles bring"},
		{tmx("", xmlObjects), assets.Limits{DataItems: 17}, "objects bring"},
	} {
		library := besideSamples(c.data, c.limits)
		wantRefusal(t, len(c.data), c.want, func() error { return loadByContent(library, "a") })
	}
	library := folder{"a": encodePNG(image.NewGray(image.Rect(0, 0, 1025, 1024)))}.library()
	wantRefusal(t, 1025*1024/32, "limit of 1048576 items", func() error { return errorOf(library.Grid("a", assets.Grid{Width: 1, Height: 1})) })
}

func errorOf[T any](_ T, err error) error { return err }

func TestAFileOverItsLimitIsNotRead(t *testing.T) {
	root := t.TempDir()
	library := assets.New(os.DirFS(root), assets.Options{})
	for _, c := range []struct {
		start     string
		mebibytes int64
		load      func() error
	}{
		{"\x89PNG", 512, func() error { return errorOf(library.Texture("a")) }},
		{"OTTO", 256, func() error { return errorOf(library.Font("a")) }},
		{"RIFF....WAVE", 256, func() error { return errorOf(library.Sound("a")) }},
		{"glTF", 1024, func() error { return errorOf(library.Model("a")) }},
		{`{"frames": [`, 256, func() error { return errorOf(library.Sheet("a")) }},
		{"<map>", 256, func() error { return errorOf(library.Map("a")) }},
	} {
		path, limit := filepath.Join(root, "a"), c.mebibytes<<20
		if err := errors.Join(os.WriteFile(path, []byte(c.start), 0o600), os.Truncate(path, limit+1)); err != nil { // it takes no room
			t.Fatal(err)
		}
		for _, load := range []func() error{c.load, func() error { return loadByContent(library, "a") }, func() error { return errorOf(library.KindOf("a")) }} {
			wantRefusal(t, 0, fmt.Sprintf("a: the file is larger than the limit of %d bytes", limit), load)
		}
	}
}

func TestTexturesOverTheModelsLimitAreNotDecoded(t *testing.T) {
	library := assets.New(folder{"a": paintedGLTF, "skin": boastfulPNG(2048, 2048)}.fs(), assets.Options{Limits: assets.Limits{ModelBytes: 1 << 20}})
	wantRefusal(t, 0, `texture "skin": PNG header: 2048×2048 is over the limit of 262144 pixels`, func() error {
		return errors.Join(loadByContent(library, "a"), fmt.Errorf("%v", library.Warnings()))
	})
}
