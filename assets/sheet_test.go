package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// The page holds abc/def upright, and then turned clockwise.
const packedPage = "abcda/defeb/...fc"

const packedJSON = `{"frames": {
"whole.png":   {"frame": {"x":0,"y":0,"w":3,"h":2}},
"trimmed.png": {"frame": {"x":0,"y":0,"w":3,"h":2}, "spriteSourceSize": {"x":1,"y":2}, "sourceSize": {"w":6,"h":4}, "pivot": {"x":0.5,"y":0.5}},
"turned.png":  {"frame": {"x":3,"y":0,"w":3,"h":2}, "rotated": true, "anchor": {"x":0,"y":0}},
"both.png":    {"frame": {"x":3,"y":0,"w":3,"h":2}, "rotated": true, "spriteSourceSize": {"x":1,"y":2}, "sourceSize": {"w":6,"h":4}}
}, "meta": {"image": "page.png", "scale": "0.5"}}`

const packedXML = `<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="page.png" scale="0.5">
<SubTexture name="whole" x="-0" y="0" width="3" height="2"/>
<SubTexture name="trimmed" x="0" y="0" width="3" height="2" frameX="-1" frameY="-2" frameWidth="6" frameHeight="4" pivotX="3" pivotY="2"/>
<SubTexture name="turned" x="3" y="0" width="2" height="3" rotated="true" pivotX="0" pivotY="0"/>
<SubTexture name="both" x="3" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-2" frameWidth="6" frameHeight="4"/>
</TextureAtlas>`

func TestTrimmedAndRotatedFramesDrawWholeAndUpright(t *testing.T) {
	const whole, padded = "abc/def", "....../....../.abc../.def.."
	for _, data := range []string{packedJSON, packedXML} {
		sheet := loaded(folder{"sheet": data, "page.png": lettersPNG(packedPage)}.library().Sheet("sheet"))
		wantEqual(t, "frames", lettersOfAll(sheet.Textures()), strings.Join([]string{whole, padded, whole, padded}, " "))
		wantEqual(t, "scale", sheet.Scale, 0.5)
		wantEqual(t, "a pivot of zero", loaded(sheet.Sprite("turned")).Pivot, vec2{})
		wantEqual(t, "a pivot on the untrimmed size", loaded(sheet.Sprite("trimmed")).Pivot, vec2{0.5, 0.5})
		for flips, want := range map[[2]bool]string{
			{false, false}: padded,
			{true, false}:  "....../....../..cba./..fed.",
			{false, true}:  ".def../.abc../....../......",
			{true, true}:   "..fed./..cba./....../......",
		} {
			s := loaded(sheet.Sprite("both"))
			s.Pos, s.FlipX, s.FlipY = vec2{3, 2}, flips[0], flips[1]
			wantEqual(t, fmt.Sprint("flips ", flips), lettersDrawn(6, 4, func(list *sprite.List) { list.Add(&s) }), want)
		}
	}
}

// asepriteJSON has one frame for each of the pixels in a row, each 100 ms long.
func asepriteJSON(frames int, meta string) string {
	var list []string
	for i := range frames {
		list = append(list, fmt.Sprintf(`{"filename": "hero %d.aseprite", "frame": {"x":%d,"y":0,"w":1,"h":1}, "duration": 100}`, i, i))
	}
	return fmt.Sprintf("{\"frames\": [\n%s],\n\"meta\": {\"image\": \"page.png\", %s}}", strings.Join(list, ",\n"), meta)
}

// played returns the letters that a strip shows, one for each step, until it ends.
func played(strip sprite.Strip, steps int, step state.Ticks) (letters string) {
	for ; steps > 0 && !strip.Done(); steps-- {
		letters += lettersOf(strip.Texture)
		strip.Advance(step)
	}
	return letters
}

func TestTagsPlayInTheirDirectionAndRepeat(t *testing.T) {
	for settings, want := range map[string]string{
		`"direction": "forward"`:                         "bcdbcdbcd",
		`"direction": "reverse"`:                         "dcbdcbdcb",
		`"direction": "pingpong"`:                        "bcdcbcdcb",
		`"direction": "pingpong_reverse"`:                "dcbcdcbcd",
		`"direction": "forward", "repeat": "2"`:          "bcdbcd",
		`"direction": "pingpong", "repeat": "1"`:         "bcd",
		`"direction": "pingpong", "repeat": "2"`:         "bcdcb",
		`"direction": "pingpong_reverse", "repeat": "3"`: "dcbcdcb",
	} {
		data := asepriteJSON(5, `"frameTags": [{"name": "walk", "from": 1, "to": 3, `+settings+`}]`)
		sheet := loaded(folder{"hero.json": data, "page.png": lettersPNG("abcde")}.library().Sheet("hero.json"))
		wantEqual(t, settings, played(sprite.NewStrip(loaded(sheet.Animation("walk"))), 9, 30), want)
	}
}

func TestEmptyTagListLoadsAndDurationsMayBeFractional(t *testing.T) {
	data := strings.ReplaceAll(asepriteJSON(2, `"frameTags": []`), "100", "12.5")
	sheet := loaded(folder{"hero.json": data, "page.png": lettersPNG("ab")}.library().Sheet("hero.json"))
	wantEqual(t, "length", loaded(sheet.Animation("")).Clip.Length(), state.Millis(25))
	_, err := sheet.Animation("run")
	wantError(t, err, `hero.json: there is no clip "run"`)
}

func TestTagsOverShuffledFramesGiveAWarning(t *testing.T) {
	data := asepriteJSON(3, `"frameTags": [{"name": "walk", "from": 0, "to": 1}]`)
	for name, want := range map[string]int{"hero 1.": 0, "hero 10.": 1, "slime 1.": 1} {
		library := folder{"hero.json": strings.Replace(data, "hero 1.", name, 1), "page.png": lettersPNG("abc")}.library()
		loaded(library.Sheet("hero.json"))
		wantEqual(t, name, len(library.Warnings()), want)
	}
}

func TestSlicesGiveNineSlicesAndPivots(t *testing.T) {
	const box = `{"x":0,"y":0,"w":4,"h":4}`
	files := folder{"page.png": lettersPNG("..../.abc/.def/.ghi"), "ui.json": `{
	"frames": {"0": {"frame": ` + box + `, "duration": 100}, "1": {"frame": ` + box + `, "duration": 100}},
	"meta": {"image": "page.png", "slices": [
		{"name": "panel", "keys": [{"frame": 0, "bounds": {"x":1,"y":1,"w":3,"h":3}, "center": {"x":1,"y":1,"w":1,"h":1}}]},
		{"name": "feet", "keys": [
			{"frame": 0, "bounds": {"x":1,"y":1,"w":1,"h":1}, "pivot": {"x":1,"y":3}},
			{"frame": 1, "bounds": {"x":0,"y":0,"w":1,"h":1}, "pivot": {"x":1,"y":1}}]}]}}`,
		"packed.json": `{"meta": {"image": "page.png"}, "frames": {
		"pixi":   {"frame": {"x":1,"y":1,"w":3,"h":3}, "borders": {"left":1,"top":1,"right":1,"bottom":1}},
		"phaser": {"frame": {"x":1,"y":1,"w":3,"h":3}, "scale9Borders": {"x":1,"y":1,"w":1,"h":1}}}}`}
	library := files.library()
	for name, file := range map[string]string{"panel": "ui.json", "pixi": "packed.json", "phaser": "packed.json"} {
		panel := loaded(loaded(library.Sheet(file)).NineSlice(name))
		got := lettersDrawn(5, 4, func(list *sprite.List) { panel.Draw(list, sprite.Box(0, 0, 5, 4), sprite.Plain()) })
		wantEqual(t, name, got, "abbbc/deeef/deeef/ghhhi")
	}
	sheet := loaded(library.Sheet("ui.json"))
	strip := sprite.NewStrip(loaded(sheet.Animation("")))
	wantEqual(t, "first pivot", strip.Pivot, vec2{0.5, 1})
	strip.Advance(30)
	strip.Show(loaded(sheet.Animation(""))) // the same one goes on
	wantEqual(t, "second pivot", strip.Pivot, vec2{0.25, 0.25})
	_, err := sheet.NineSlice("feet")
	wantError(t, err, "no nine-slice borders")
}

func TestSeveralPagesAndClipsFromNames(t *testing.T) {
	frame := func(name string, x int) string {
		return fmt.Sprintf(`{"filename": %q, "frame": {"x":%d,"y":0,"w":1,"h":1}}`, name, x)
	}
	first, second := frame("run_10.png", 0)+","+frame("run_1.png", 1), frame("run_02.png", 0)+","+frame("runner.png", 1)
	library := folder{
		"0.png": lettersPNG("ca"), "1.png": lettersPNG("bx"),
		"phaser.json": `{"textures": [{"image": "0.png", "frames": [` + first + `]}, {"image": "1.png", "frames": [` + second + `]}]}`,
		"0.json":      `{"frames": [` + first + `], "animations": {"back": ["run_02.png", "run_1.png"]}, "meta": {"related_multi_packs": ["1.json"]}}`,
		"1.json":      `{"frames": [` + second + `], "meta": {"related_multi_packs": ["0.json"]}}`,
	}.library()
	for _, name := range []string{"phaser.json", "0.json", "1.json"} {
		sheet := loaded(library.Sheet(name))
		wantEqual(t, name, played(sprite.NewStrip(loaded(sheet.Animation("run"))), 4, 25), "abca")
		strip := sprite.NewStrip(nil)
		strip.Show(loaded(sheet.AnimationAt("run", 30, anim.Once|anim.Reverse)))
		wantEqual(t, name+" at another rate", played(strip, 9, 10), "cba")
	}
	wantEqual(t, "across packs", played(sprite.NewStrip(loaded(loaded(library.Sheet("1.json")).Animation("back"))), 2, 25), "ba")
}

func TestGridsAndNumberedFiles(t *testing.T) {
	library := folder{
		"grid.png":   lettersPNG("......./.ab.cd./......./.ef.gh./......."),
		"w/go10.png": lettersPNG("c"), "w/go2.png": lettersPNG("b"), "w/Go01.png": lettersPNG("a"), "w/gone3.png": lettersPNG("x"),
	}.library()
	for _, grid := range []assets.Grid{{Width: 2, Height: 1, Margin: 1, Spacing: 1}, {Columns: 2, Rows: 2, Margin: 1, Spacing: 1}} {
		wantEqual(t, fmt.Sprint(grid), lettersOfAll(loaded(library.Grid("grid.png", grid)).Textures()), "ab cd ef gh")
	}
	for _, grid := range []assets.Grid{{Width: 8}, {Width: -1}, {Columns: 9}, {Columns: -1}, {Spacing: -1}} {
		_, err := library.Grid("grid.png", grid)
		wantError(t, err, "grid.png: ")
	}
	wantEqual(t, "sequence", lettersOfAll(loaded(library.Sequence("w/go2.png")).Textures()), "a b c")
}

// sampleGIF leaves, clears and takes back a patch, and plays twice.
func sampleGIF() string {
	palette := color.Palette{letterColor('.'), letterColor('a'), letterColor('b'), letterColor('c'), letterColor('d')}
	patch := func(from, to int, index uint8) *image.Paletted {
		img := image.NewPaletted(image.Rect(from, 0, to, 1), palette)
		img.Pix = slices.Repeat([]uint8{index}, to-from)
		return img
	}
	var file bytes.Buffer
	_ = gif.EncodeAll(&file, &gif.GIF{
		Image:    []*image.Paletted{patch(0, 3, 1), patch(0, 1, 2), patch(1, 2, 3), patch(2, 3, 4)},
		Disposal: []byte{gif.DisposalNone, gif.DisposalBackground, gif.DisposalPrevious, gif.DisposalNone},
		Delay:    []int{10, 20, 0, 10}, LoopCount: 1,
	})
	return file.String()
}

func TestAnimatedGIFIsComposedAndTimed(t *testing.T) {
	library := folder{"spin.gif": sampleGIF()}.library()
	wantEqual(t, "kind", loaded(library.KindOf("spin.gif")), assets.SheetKind)
	got := played(sprite.NewStrip(loaded(loaded(library.Sheet("spin.gif")).Animation("spin"))), 99, 30)
	wantEqual(t, "frames", got, strings.Repeat("aaa"+"baa"+"baa"+".ca"+".ad", 2))
}

func TestBadSheetsNameFileLineAndCause(t *testing.T) {
	for data, want := range map[string]string{
		strings.Replace(packedJSON, `"x":3`, `"x":"three"`, 1):                       `line 4: x "three" is not a number`,
		strings.Replace(packedJSON, `"x":3`, `"x":30`, 1):                            "line 4: the frame at (30,0)-(32,3) is not inside",
		strings.Replace(packedJSON, `"w":6`, `"w":-6`, 1):                            "line 3: a size of -6×2 is negative",
		strings.Replace(packedJSON, `"frame"`, `"form"`, 1):                          `line 2: "frame" is missing`,
		strings.Replace(packedJSON, "page.png", "gone.png", 1):                       `line 6: "gone.png": file does not exist`,
		strings.Replace(packedXML, "<SubTexture", "<sprite", 1):                      "line 3: TexturePacker's generic XML is not supported",
		asepriteJSON(1, `"frameTags": [{"name": "a", "from": 1, "to": 0}]`):          `line 3: tag "a" runs from frame 1 back to 0`,
		asepriteJSON(1, `"frameTags": [{"from": 0, "to": 0, "direction": "aside"}]`): `line 3: the direction "aside"`,
		packedJSON[:200]:        "line 3: unexpected end",
		packedXML[:200]:         "line 4: unexpected EOF",
		asepriteJSON(0, `"":0`): "line 1: the sheet has no frames",
		sampleGIF()[:100]:       "GIF data, by byte 100",
	} {
		_, err := folder{"sheet": data, "page.png": lettersPNG(packedPage)}.library().Sheet("sheet")
		wantError(t, err, "sheet: "+want)
	}
}

func TestClipNamesAreTheFilesOrElseThoseThatFramesShare(t *testing.T) {
	var frames []string
	for _, name := range []string{"walk_1.png", "logo.png", "fly (1)", "walk_2.png", "fly (2)", "walk_3.png", "gem7", "1", "2"} {
		frames = append(frames, fmt.Sprintf(`{"filename": %q, "frame": {"x":0,"y":0,"w":1,"h":1}}`, name))
	}
	for tags, want := range map[string]string{
		``: "fly walk",
		`{"name":"run","from":0,"to":1}, {"name":"duck","from":1,"to":1}, {"name":"run","from":2,"to":2}`: "run duck",
	} {
		file := fmt.Sprintf(`{"frames": [%s], "meta": {"image": "a.png", "frameTags": [%s]}}`, strings.Join(frames, ","), tags)
		sheet := loaded(folder{"a.json": file, "a.png": lettersPNG("a")}.library().Sheet("a.json"))
		wantEqual(t, "names", strings.Join(sheet.ClipNames(), " "), want)
	}
}
