package assets_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
)

const oldAtlas = `
page.png
size: 3,2
format: RGBA8888
filter: Nearest,Nearest
repeat: none
big panel
  rotate: false
  xy: 0, 0
  size: 3, 2
  split: 1, 0, 0, 1
  pad: 0, 1, -1, -1
  orig: 3, 2
  offset: 0, 0
  index: -1
walk
  rotate: true
  xy: 0, 0
  size: 2, 3
  orig: 2, 3
  offset: 0, 0
  index: 10
walk
  rotate: false
  xy: 1, 0
  size: 2, 1
  orig: 3, 3
  offset: 1, 0
  index: 2
`

const newAtlas = `page.png
size:3,2
big panel
bounds:0,0,3,2
split:1,0,0,1
pad:0,1,-1,-1
walk
index:10
bounds:0,0,2,3
rotate:90
walk
index:2
bounds:1,0,2,1
offsets:1,0,3,3
`

func atlasFolder(data string) folder { return folder{"a": data, "page.png": lettersPNG("abc/def")} }

func TestBothFormsOfAtlasGiveTheSameSheet(t *testing.T) {
	for _, data := range []string{oldAtlas, newAtlas, strings.ReplaceAll(newAtlas, "\n", " \n\n"), "tool: 2\n" + newAtlas + "\ngone.png\nsize:1,1\n"} {
		library := atlasFolder(data).library()
		wantEqual(t, "kind", loaded(library.KindOf("a")), assets.SheetKind)
		sheet := loaded(library.Sheet("a"))
		wantEqual(t, "frames", lettersOfAll(sheet.Textures()), "abc/def da/eb/fc .../.../.bc")
		wantEqual(t, "the clip", lettersOfAll(loaded(sheet.Animation("walk")).Frames), ".../.../.bc da/eb/fc")
		wantEqual(t, "by index", loaded(sheet.Sprite("walk_10")).Texture, sheet.Frames[1].Texture)
		wantEqual(t, "the nine-slice", loaded(sheet.NineSlice("big panel")), sheet.Frames[0].NineSlice)
		wantEqual(t, "middle", sheet.Frames[0].Middle, image.Rect(1, 0, 3, 1))
		wantEqual(t, "content", sheet.Frames[0].Content, image.Rect(0, 0, 2, 1))
	}
}

func TestAtlasPagesTurnsAndPremultipliedColours(t *testing.T) {
	glass := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	glass.SetNRGBA(0, 0, color.NRGBA{R: 100, A: 128})
	files := atlasFolder("page.png\na\nbounds:0,0,3,2\nrotate:180\nb\nbounds:0,0,2,3\nrotate:270\n\nglass.png\npma:true\nc\nbounds:0,0,1,1")
	files["glass.png"] = encodePNG(glass)
	textures := loaded(files.library().Sheet("a")).Textures()
	wantEqual(t, "turned", lettersOfAll(textures[:2]), "fed/cba cf/be/ad")
	wantEqual(t, "not multiplied twice", firstPixel(textures[2]), color.RGBA{R: 100, A: 128})
}

func TestBadAtlasesNameLineAndCause(t *testing.T) {
	for data, want := range map[string]string{
		"page.png\na\nbounds:0,0,1":                         `line 3: bounds "0,0,1" is not 4 numbers`,
		"page.png\na\nbounds:0,0,1,x":                       `line 3: bounds "x" is not a number`,
		"page.png\na\nxy:0,0":                               `line 2: "size" is missing`,
		"page.png\na\nsize:1,1\nindex:1":                    `line 2: region "a" has neither`,
		"page.png\na\nbounds:0,0,1,1\nui:b\nbounds:0,0,1,1": `line 5: "a" has "bounds" twice`,
		"page.png\na\nbounds:0,0,1,1\nrotate:45":            `line 4: rotate "45" is not`,
		"page.png\na\nbounds:9,9,1,1":                       "line 2: the frame at (9,9)-(10,10) is not inside",
		"a\nbounds:0,0,1,1":                                 `line 1: region "a" comes before any page`,
		"gone.png\na\nbounds:0,0,1,1":                       `line 1: "gone.png": file does not exist`,
		"page.png\nsize:1,1":                                "line 1: the atlas has no regions",
	} {
		wantError(t, errorOf(folder{"a.atlas": data, "page.png": lettersPNG("a")}.library().Sheet("a.atlas")), "a.atlas: "+want)
	}
}

// ninePatch is lettersPNG in which * is black.
func ninePatch(rows string) string {
	lines := strings.Split(rows, "/")
	img := image.NewNRGBA(image.Rect(0, 0, len(lines[0]), len(lines)))
	for y, line := range lines {
		for x, letter := range line {
			img.SetNRGBA(x, y, letterColor(letter))
			if letter == '*' {
				img.SetNRGBA(x, y, color.NRGBA{A: 255})
			}
		}
	}
	return encodePNG(img)
}

func TestNinePatchesStretchWhereTheyAreMarked(t *testing.T) {
	for rows, want := range map[string]string{
		"..*../.abc*/*def./.**..": "abbbc/deeef/deeef (0,0)-(2,1) 0",
		"..*../.abc./.def./.....": "abbbc/deeef/deeef (1,0)-(2,2) 0",
		".*.*./.aaa./*ddd./.....": "aaaaa/ddddd/ddddd (0,1)-(3,2) 1",
		"aaa/aaa/aaa":             "aaaaa/aaaaa/aaaaa (0,0)-(3,3) 1",
	} {
		library := folder{"ui/Panel.9.PNG": ninePatch(rows)}.library()
		wantEqual(t, "kind", loaded(library.KindOf("ui/Panel.9.PNG")), assets.SheetKind)
		sheet := loaded(library.Sheet("ui/Panel.9.PNG"))
		drawn := lettersDrawn(5, 3, func(list *sprite.List) {
			loaded(sheet.NineSlice("Panel")).Draw(list, sprite.Box(0, 0, 5, 3), sprite.Plain())
		})
		wantEqual(t, rows, fmt.Sprint(drawn, " ", sheet.Frames[0].Content, " ", len(library.Warnings())), want)
	}
}

func FuzzNinePatch(f *testing.F) {
	f.Add("..*../.abc*/*def./.**..")
	f.Fuzz(func(t *testing.T, rows string) {
		if rows == "" || rows[0] == '/' || len(rows) > 1024 {
			return
		}
		frame := loaded(folder{"a.9.png": ninePatch(rows)}.library().Sheet("a.9.png")).Frames[0]
		size := frame.Texture.Size()
		if frame.Middle.Empty() || !frame.Middle.Union(frame.Content).In(image.Rect(0, 0, int(size[0]), int(size[1]))) {
			t.Fatal(frame.Middle, frame.Content, size)
		}
	})
}
