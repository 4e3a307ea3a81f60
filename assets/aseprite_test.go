package assets_test

import (
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/state"
)

// pack joins strings as they are, and numbers as little-endian.
func pack(parts ...any) string {
	var data []byte
	for _, part := range parts {
		if text, ok := part.(string); ok {
			part = []byte(text)
		}
		data = loaded(binary.Append(data, binary.LittleEndian, part))
	}
	return string(data)
}

func deflated(data string) string {
	var packed strings.Builder
	writer := zlib.NewWriter(&packed)
	loaded(writer.Write([]byte(data)))
	_ = writer.Close() // a builder takes all
	return packed.String()
}

func aseText(text string) string { return pack(uint16(len(text)), text) }

func aseChunk(kind uint16, parts ...any) string {
	body := pack(parts...)
	return pack(uint32(6+len(body)), kind, body)
}

type aseSprite struct {
	width, height uint16
	bits          uint16 // 0 is 32
	composed      bool
	transparent   uint8
}

// file gives frame n, from 0, a duration of 100(n+1) ms.
func (s aseSprite) file(frames ...[]string) string {
	var body strings.Builder
	for i, chunks := range frames {
		joined := strings.Join(chunks, "")
		body.WriteString(pack(uint32(16+len(joined)), uint16(0xf1fa), uint16(0xffff), uint16(100*(i+1)), uint16(0), uint32(len(chunks)), joined))
	}
	flags := uint32(1)
	if s.composed {
		flags |= 2
	}
	if s.bits == 0 {
		s.bits = 32
	}
	return pack(uint32(128+body.Len()), uint16(0xa5e0), uint16(len(frames)), s.width, s.height, s.bits, flags, uint16(100), [8]byte{}, s.transparent, [99]byte{}, body.String())
}

// The flags of a layer, but that the first is turned round.
const aseHidden, aseBackground, aseReference = 1, 8, 64

type aseLayer struct {
	flags, kind, level, mode uint16
	fade                     uint8
}

func (l aseLayer) chunk() string {
	return aseChunk(0x2004, l.flags^aseHidden, l.kind, l.level, uint32(0), l.mode, 255-l.fade, [3]byte{}, aseText("layer"), uint32(0))
}

type aseCel struct {
	layer   int
	x, y, z int16
	fade    uint8
}

func (c aseCel) head(kind uint16) string {
	return pack(uint16(c.layer), c.x, c.y, 255-c.fade, kind, c.z, [5]byte{})
}

func rgbaOfLetters(rows string) (pixels string) {
	for _, letter := range strings.ReplaceAll(rows, "/", "") {
		pixels += pack(letterColor(letter))
	}
	return pixels
}

func (c aseCel) chunk(rows string) string {
	lines := strings.Split(rows, "/")
	return c.of(len(lines[0]), len(lines), rgbaOfLetters(rows))
}

func (c aseCel) of(width, height int, pixels string) string {
	return aseChunk(0x2005, c.head(2), uint16(width), uint16(height), deflated(pixels))
}

func aseLink(layer int, frame uint16) string {
	return aseChunk(0x2005, aseCel{layer: layer}.head(1), frame)
}

func aseTag(name string, from, to uint16, direction uint8, repeat uint16) string {
	return aseChunk(0x2018, uint16(1), [8]byte{}, from, to, direction, repeat, [10]byte{}, aseText(name))
}

func asePalette(first uint32, letters string) string {
	var entries string
	for _, letter := range letters {
		entries += pack(uint16(1), letterColor(letter), aseText("named"))
	}
	return aseChunk(0x2019, uint32(256), first, first+uint32(len(letters))-1, [8]byte{}, entries)
}

func aseTilemap(tiles ...uint32) []string {
	return []string{
		aseChunk(0x2023, uint32(0), uint32(6), uint32(2), uint16(2), uint16(2), [16]byte{}, aseText("set"), uint32(0), deflated(rgbaOfLetters("../../ab/cd"))),
		aseLayer{kind: 2}.chunk(),
		aseChunk(0x2005, aseCel{}.head(3), uint16(len(tiles)), uint16(1), uint16(32), [4]uint32{1<<29 - 1, 1 << 31, 1 << 30, 1 << 29}, [10]byte{}, deflated(pack(tiles))),
	}
}

func asepriteSamples() []string {
	return []string{
		aseSprite{width: 3, height: 2, composed: true}.file([]string{
			aseLayer{}.chunk(), aseLayer{kind: 1}.chunk(), aseLayer{level: 1}.chunk(), aseChunk(0x7777, "unknown"),
			aseTag("walk", 0, 2, 2, 3), aseTag("back", 1, 9, 1, 0),
			aseChunk(0x2022, uint32(1), uint32(3), uint32(0), aseText("box"), uint32(0), [10]int32{1, 0, 2, 2, 1, 1, 1, 1, 2, 1}),
			aseCel{}.chunk("abc/def"), aseCel{layer: 2, x: -1, y: 1}.chunk("xy/zz"),
		}, []string{aseLink(0, 0)}, []string{aseLink(0, 0)}),
		aseSprite{width: 2, height: 1, bits: 8}.file([]string{asePalette(0, "ab"), aseLayer{}.chunk(), aseChunk(0x2005, aseCel{}.head(0), uint16(2), uint16(1), "\x00\x01")}),
		aseSprite{width: 1, height: 1, bits: 8}.file([]string{aseChunk(0x0011, uint16(1), "\x01\x01\x3f\x3f\x3f"), aseLayer{mode: 12}.chunk(), aseCel{}.of(1, 1, "\x01")}),
		aseSprite{width: 4, height: 2}.file(aseTilemap(1, 1<<29|1)),
	}
}

// manyCoats is a small sprite that has much to paint.
func manyCoats() string {
	var first []string
	for i := range 600 {
		first = append(first, aseLayer{}.chunk(), aseChunk(0x2005, aseCel{layer: i}.head(0), uint16(1), uint16(1), "rgba"))
	}
	return aseSprite{width: 1, height: 1}.file(first)
}

func sheetOf(data string) *assets.Sheet { return loaded(folder{"a": data}.library().Sheet("a")) }

func TestAsepriteFramesTagsAndSlices(t *testing.T) {
	library := folder{"a": asepriteSamples()[0]}.library()
	sheet := loaded(library.Sheet("a"))
	wantEqual(t, "frames", lettersOfAll(sheet.Textures()), "abc/yef abc/def abc/def")
	wantEqual(t, "duration", sheet.Frames[2].Duration, state.Millis(300))
	wantEqual(t, "clips", fmt.Sprint(sheet.Clips), fmt.Sprint([]assets.Clip{
		{Name: "walk", File: "a", Frames: []int{0, 1, 2}, Mode: anim.PingPong, Repeat: 3},
		{Name: "back", File: "a", Frames: []int{1, 2}, Mode: anim.Reverse},
	}))
	wantError(t, fmt.Errorf("%v", library.Warnings()), `tag "back" runs from frame 1 to 9`)
	wantEqual(t, "the slice", lettersOf(sheet.Slices[0].Texture), "bc/ef")
	wantEqual(t, "its middle", sheet.Slices[0].Middle, image.Rect(1, 1, 2, 2))
	wantEqual(t, "a frame's pivot", sheet.Frames[1].Pivot, vec2{1, 0.5})
	wantEqual(t, "a tag as a sprite", loaded(sheet.Sprite("back")).Texture, sheet.Frames[1].Texture)
	wantEqual(t, "as a texture", lettersOf(loaded(library.Texture("a"))), "abc/yef")
}

func TestAsepriteShowsWhatTheEditorExports(t *testing.T) {
	plain, indexed := aseSprite{width: 2, height: 1}, aseSprite{width: 2, height: 1, bits: 8, transparent: 1}
	layer, a, b := aseLayer{}.chunk(), aseCel{}.chunk("aa"), aseCel{layer: 1}.chunk("b.")
	indexes := aseCel{}.of(2, 1, "\x00\x01")
	const flipX, flipY, swap = 1 << 31, 1 << 30, 1 << 29
	for name, c := range map[string][2]string{
		"layers":             {plain.file([]string{layer, layer, b, a}), "ba"},
		"hidden":             {plain.file([]string{layer, aseLayer{flags: aseHidden}.chunk(), a, b}), "aa"},
		"reference":          {plain.file([]string{layer, aseLayer{flags: aseReference}.chunk(), a, b}), "aa"},
		"hidden group":       {plain.file([]string{aseLayer{kind: 1, flags: aseHidden}.chunk(), aseLayer{level: 1}.chunk(), layer, b, aseCel{layer: 2}.chunk(".c")}), ".c"},
		"group's opacity":    {plain.file([]string{aseLayer{kind: 1, fade: 255}.chunk(), aseLayer{level: 1}.chunk(), b}), "b."},
		"composed group":     {aseSprite{width: 2, height: 1, composed: true}.file([]string{aseLayer{kind: 1, fade: 255}.chunk(), aseLayer{level: 1}.chunk(), b}), ".."},
		"z index":            {plain.file([]string{layer, layer, aseCel{z: 1}.chunk("aa"), b}), "aa"},
		"transparent index":  {indexed.file([]string{asePalette(0, "ab"), layer, indexes}), "a."},
		"background":         {indexed.file([]string{asePalette(0, "ab"), aseLayer{flags: aseBackground}.chunk(), indexes}), "ab"},
		"changing palette":   {indexed.file([]string{asePalette(0, "ab"), layer, indexes}, []string{asePalette(0, "c"), aseLink(0, 0)}), "a. c."},
		"old palette":        {indexed.file([]string{aseChunk(4, uint16(1), "\x00\x01q\x0a\x00"), layer, indexes}), "q."},
		"old palette passed": {indexed.file([]string{asePalette(0, "a"), aseChunk(4, uint16(1), "\x00\x01q\x0a\x00"), layer, indexes}), "a."},
		"six-bit palette":    {asepriteSamples()[2], "#"},
		"grey":               {aseSprite{width: 2, height: 1, bits: 16}.file([]string{layer, aseCel{}.of(2, 1, "\xff\xff\xff\x00")}), "#."},
		"tiles":              {aseSprite{width: 12, height: 2}.file(aseTilemap(1, 0, flipX|1, flipY|1, swap|flipX|1, 7)), "ab..bacdca../cd..dcabdb.."},
	} {
		wantEqual(t, name, lettersOfAll(sheetOf(c[0]).Textures()), c[1])
	}
}

func firstPixel(texture *sprite.Texture) color.RGBA {
	var list sprite.List
	var backend softdraw.Backend
	list.Reset(sprite.Screen{Pixels: image.Pt(1, 1)})
	list.Stretch(texture, sprite.Rect{Max: texture.Size()}, sprite.Plain())
	if err := backend.Draw(&list); err != nil {
		panic(err)
	}
	return backend.Image(image.Pt(1, 1)).RGBAAt(0, 0)
}

func TestAsepriteBlendModes(t *testing.T) {
	blend := func(mode int, back, top color.NRGBA, fade uint8) color.RGBA {
		return firstPixel(sheetOf(aseSprite{width: 1, height: 1}.file([]string{
			aseLayer{}.chunk(), aseLayer{mode: uint16(mode), fade: fade}.chunk(), aseCel{}.of(1, 1, pack(back)), aseCel{layer: 1, fade: fade}.of(1, 1, pack(top)),
		})).Frames[0].Texture)
	}
	check := func(what string, got color.RGBA, want [4]int) {
		for i, level := range [...]uint8{got.R, got.G, got.B, got.A} {
			if max(int(level)-want[i], want[i]-int(level)) > 1 {
				t.Errorf("%s: got %v, want %v", what, got, want)
			}
		}
	}
	// Worked out from the W3C's formulas, for (0.8, 0.4, 0.2) under (0.2, 0.4, 1).
	back, top := color.NRGBA{204, 102, 51, 255}, color.NRGBA{51, 102, 255, 255}
	for mode, want := range [][4]int{
		{51, 102, 255}, {41, 41, 51}, {214, 163, 255}, {173, 82, 102}, {51, 102, 51}, {204, 102, 255}, {255, 170, 255}, {0, 0, 51},
		{82, 82, 255}, {180, 90, 114}, {153, 0, 204}, {173, 122, 204}, {88, 126, 241}, {230, 94, 26}, {84, 127, 255}, {181, 79, 28},
		{255, 204, 255}, {153, 0, 0}, {255, 255, 51},
	} {
		want[3] = 255
		check(fmt.Sprint("mode ", mode), blend(mode, back, top, 0), want)
		check(fmt.Sprint("mode ", mode, " over nothing"), blend(mode, color.NRGBA{}, top, 0), [4]int{51, 102, 255, 255})
	}
	check("half of half", blend(0, color.NRGBA{}, top, 127), [4]int{13, 26, 64, 64})
	back.A = 128 // mixed half way to the product twice
	check("multiplied over glass", blend(1, back, top, 0), [4]int{43, 56, 102, 255})
}

func TestAsepriteReloadsInPlace(t *testing.T) {
	version := func(letters string) []byte {
		return []byte(aseSprite{width: 1, height: 1}.file([]string{aseLayer{}.chunk(), aseTag("walk", 0, 0, 0, 0), aseCel{}.chunk(letters)}))
	}
	files := fstest.MapFS{"hero.ase": {Data: version("a")}}
	library := assets.New(files, assets.Options{})
	walk := loaded(loaded(library.Sheet("hero.ase")).Animation("walk"))
	files["hero.ase"] = &fstest.MapFile{Data: version("b")[:150], ModTime: time.Unix(1, 0)}
	wantError(t, library.Reload()[0].Err, "hero.ase: byte 128: frame 0 needs")
	wantEqual(t, "while it is being saved", lettersOfAll(walk.Frames), "a")
	files["hero.ase"] = &fstest.MapFile{Data: version("b"), ModTime: time.Unix(2, 0)}
	wantEqual(t, "the outcome", library.Reload()[0].Err, nil)
	wantEqual(t, "after", lettersOfAll(walk.Frames), "b")
}

func TestAsepriteIsKnownWhateverItsSizeSpells(t *testing.T) {
	for _, size := range []string{"BMF\x00", "\xff\xd8\x00\x00", "\xff\xfb\x00\x00", "{\x01\x00\x00", "<\x01\x00\x00", "\x00\x01\x00\x00"} {
		library := folder{"a": size + asepriteSamples()[1][4:]}.library()
		wantEqual(t, size, loaded(library.KindOf("a")), assets.SheetKind)
		wantEqual(t, size, lettersOfAll(loaded(library.Sheet("a")).Textures()), ".b")
	}
}

func TestDamagedAsepriteNamesByteAndCause(t *testing.T) {
	for _, sample := range asepriteSamples() {
		for end := 14; end < len(sample); end++ {
			wantError(t, errorOf(folder{"a": sample[:end]}.library().Sheet("a")), "a: byte ")
		}
	}
	one := func(chunks ...string) string { return aseSprite{width: 1, height: 1}.file(chunks) }
	sound := one(aseLayer{}.chunk(), aseCel{}.chunk("a"))
	for want, data := range map[string]string{
		"byte 144: a cel is in layer 0, of 0":   one(aseCel{}.chunk("a")),
		"the pixels are damaged: zlib: invalid": sound[:len(sound)-1] + "?",
		"byte 0: a depth of 24 bits":            aseSprite{width: 1, height: 1, bits: 24}.file(nil),
		"byte 144: a chunk is cut short":        one(aseChunk(0x2004, "\x01")),
	} {
		wantError(t, errorOf(folder{"a": data}.library().Sheet("a")), want)
	}
}

func TestExportsOfSomeFramesKeepTheirTags(t *testing.T) {
	const tags = `"frameTags": [{"name": "idle", "from": 0, "to": 1}, {"name": "jump 2", "from": 2, "to": 3}, {"name": "all", "from": 0, "to": 3}]`
	for names, want := range map[string]string{
		"h #jump 2 0.ase,h #jump 2 1.ase":                             "jump 2 [0 1] ",
		"h #jump 2 0.ase,h #jump 2 1.ase,h #idle 0.ase,h #idle 1.ase": "idle [2 3] jump 2 [0 1] ",
		"h #idle 0.ase,h #idle 1.ase,h #jump 2 0.ase,h #jump 2 1.ase": "idle [0 1] jump 2 [2 3] all [0 1 2 3] ",
		"h 2.ase,h 3.ase":    "jump 2 [0 1] all [0 1] ",
		"first,second,third": "idle [0 1] jump 2 [2] all [0 1 2] ",
	} {
		var frames []string
		for name := range strings.SplitSeq(names, ",") {
			frames = append(frames, fmt.Sprintf(`%q: {"frame": {"x":0,"y":0,"w":1,"h":1}}`, name))
		}
		data := `{"frames": {` + strings.Join(frames, ",") + `}, "meta": {"image": "p.png", ` + tags + `}}`
		var got string
		for clip := range slices.Values(loaded(folder{"a": data, "p.png": lettersPNG("a")}.library().Sheet("a")).Clips) {
			got += fmt.Sprintf("%s %v ", clip.Name, clip.Frames)
		}
		wantEqual(t, names, got, want)
	}
}
