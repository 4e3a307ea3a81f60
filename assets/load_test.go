package assets_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

func TestKindsAreToldByContent(t *testing.T) {
	for data, want := range map[string]assets.Kind{
		lettersPNG("a"): assets.TextureKind, packedJSON: assets.SheetKind, packedXML: assets.SheetKind, packedJSON[:40]: assets.SheetKind,
		textFont: assets.FontKind, xmlFont: assets.FontKind, binaryFont(): assets.FontKind,
		tmx("", ""): assets.MapKind, tmj(""): assets.MapKind, "1,2\n": assets.MapKind, "RIFF\x00\x00\x00\x00WAVE": assets.SoundKind,
	} {
		wantEqual(t, fmt.Sprintf("%.30q", data), loaded(folder{"a.dat": data}.library().KindOf("a.dat")), want)
	}
	for data, want := range map[string]string{"hello": "a: byte 0: not an image", "{\n\"a\" 1}": "a: line 2: invalid character"} {
		_, err := folder{"a": data}.library().KindOf("a")
		wantError(t, err, want)
	}
}

func TestRegisteredKeysComeBeforeFiles(t *testing.T) {
	library := folder{"a.png": lettersPNG("a"), "hero": lettersPNG("x")}.library()
	texture := loaded(library.Texture("a.png"))
	wantEqual(t, "error", errors.Join(assets.Register(library, "hero", texture), assets.Register(library, "hero", texture)), nil)
	wantEqual(t, "texture", loaded(library.Texture("hero")), texture)
	wantError(t, assets.Register(library, "hero", &sprite.Texture{}), "hero: the key is taken")
	wantError(t, assets.Register[sprite.Texture](library, "none", nil), "no asset")
}

func TestCallerSuppliesTheImage(t *testing.T) {
	for _, stated := range []string{"page.png", "missing.png", ""} {
		files := folder{"a.json": strings.Replace(asepriteJSON(1, `"":0`), "page.png", stated, 1), "page.png": lettersPNG("x"), "art/real.png": lettersPNG("r")}
		library := assets.New(files.fs(), assets.Options{Substitute: func(file, reference string) string {
			return map[[2]string]string{{"a.json", stated}: "art/real.png"}[[2]string{file, reference}]
		}})
		wantEqual(t, stated, lettersOfAll(loaded(library.Sheet("a.json")).Textures()), "r")
	}
}

// gatedFS opens one file for each token that it is sent.
type gatedFS struct {
	fs.StatFS
	gate chan struct{}
}

func (g gatedFS) Open(name string) (fs.File, error) {
	<-g.gate
	return g.StatFS.Open(name)
}

func TestPreloadsArriveInOrderAndOnlyWhenAskedFor(t *testing.T) {
	root := gatedFS{folder{"a": lettersPNG("a"), "bad": "?", "c": lettersPNG("c")}.fs(), make(chan struct{}, 3)}
	library := assets.New(root, assets.Options{})
	progress := func() string { return fmt.Sprint(library.Progress()) }
	library.Preload("a", "bad", "./c")
	wantEqual(t, "before any file opens", len(library.Poll()), 0)
	root.gate <- struct{}{}
	var outcomes []assets.Outcome
	for ; len(outcomes) == 0; runtime.Gosched() {
		wantEqual(t, "between polls", progress(), "0 3")
		outcomes = library.Poll()
	}
	wantEqual(t, "first", outcomes[0], assets.Outcome{Name: "a"})
	root.gate <- struct{}{}
	root.gate <- struct{}{}
	// There is no token for a second reading of either.
	wantEqual(t, "asked for by name", lettersOf(loaded(library.Texture("a")))+lettersOf(loaded(library.Texture("c"))), "ac")
	wantEqual(t, "progress", progress(), "1 3")
	outcomes = library.Await(9)
	wantError(t, outcomes[0].Err, "bad: byte 0")
	wantEqual(t, "last", outcomes[1], assets.Outcome{Name: "c"})
	wantEqual(t, "progress", progress(), "3 3")
}

// editable returns a library, and a function that saves a file and reloads.
func editable(files folder) (*assets.Library, func(name, data string) []assets.Outcome) {
	root, clock := files.fs(), time.Unix(0, 0)
	library := assets.New(root, assets.Options{Filter: sprite.Nearest})
	return library, func(name, data string) []assets.Outcome {
		clock = clock.Add(time.Second)
		root[name] = folder{name: data}.fs()[name]
		root[name].ModTime = clock
		return library.Reload()
	}
}

func TestReloadChangesSheetsInPlaceAndABrokenSaveKeepsThem(t *testing.T) {
	walkTo := func(last int) string {
		return asepriteJSON(last+1, fmt.Sprintf(`"frameTags": [{"name": "walk", "from": 0, "to": %d}]`, last))
	}
	library, save := editable(folder{"hero.json": walkTo(1), "page.png": lettersPNG("abc")})
	page, sheet := loaded(library.Texture("page.png")), loaded(library.Sheet("hero.json"))
	strip, still := sprite.NewStrip(loaded(sheet.Animation("walk"))), loaded(sheet.Sprite("hero 1"))
	strip.Advance(6000)
	wantEqual(t, "with no change", len(library.Reload()), 0)

	wantEqual(t, "users of the image", len(save("page.png", lettersPNG("wxyz"))), 2)
	wantEqual(t, "new pixels", lettersOf(page)+lettersOf(still.Texture)+played(strip, 3, 30), "wxyz"+"x"+"wxw")
	save("hero.json", walkTo(2))
	wantEqual(t, "a longer clip", played(strip, 4, 30), "wxyw")

	wantError(t, save("hero.json", walkTo(0)[:30])[0].Err, "hero.json: line 2")
	wantEqual(t, "reported again", len(library.Reload()), 0)
	wantError(t, save("hero.json", strings.Replace(walkTo(0), "page", "later", 1))[0].Err, "later.png")
	wantEqual(t, "after broken saves", played(strip, 4, 30), "wxyw")
	strip.Advance(60)
	wantEqual(t, "the missing image comes", save("later.png", lettersPNG("q"))[0], assets.Outcome{Name: "hero.json"})
	strip.Advance(0)
	wantEqual(t, "a shorter clip", played(strip, 3, 30), "qqq")
}

func TestReloadChangesTextAndLayersInPlace(t *testing.T) {
	library, save := editable(fontFolder(textFont))
	var setter text.Setter
	block := setter.NewBlock("A", text.Style{Font: loaded(library.Font("font")).WithFallback(nil)})
	drawn := func() string {
		return lettersDrawn(2, 2, func(list *sprite.List) { block.Draw(list, vec2{}, sprite.Plain()) })
	}
	wantEqual(t, "before", drawn(), "ab/cd")
	save("first page.png", lettersPNG("wx/yz"))
	wantEqual(t, "after", drawn(), "wx/yz")

	library, save = editable(mapFolder(sampleMaps()[0]))
	layer := loaded(library.Map("map")).Layers[0]
	save("map", strings.Replace(sampleMaps()[0], "4,0", "3,0", 1))
	wantEqual(t, "cell", lettersOf(layer.Tiles.At(image.Pt(0, 0)).Texture(0)), "c")
}
