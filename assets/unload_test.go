package assets_test

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

func TestUnloadForgetsEveryKindOfANameAndItsPreloads(t *testing.T) {
	files := folder{"a.png": lettersPNG("ab"), "b.png": lettersPNG("b"), "c.png": lettersPNG("c"), "odd.9.png": lettersPNG("x")}.fs()
	library := assets.New(files, assets.Options{})
	kept, old := loaded(library.Texture("b.png")), loaded(library.Texture("a.png"))
	loaded(library.Grid("a.png", assets.Grid{Columns: 2}))
	loaded(library.Sheet("odd.9.png"))
	wantEqual(t, "registering", assets.Register(library, "key", kept), nil)
	library.Preload("c.png")
	wantEqual(t, "names", fmt.Sprint(library.Names()), "[b.png a.png odd.9.png]")

	library.Unload(`.\a.png`, "odd.9.png", "key", "c.png", "never loaded", "../out")
	wantEqual(t, "the preload still has its outcome", len(library.Await(1)), 1)
	wantEqual(t, "names", fmt.Sprint(library.Names()), "[b.png]")
	wantEqual(t, "warnings", len(library.Warnings()), 0)
	wantError(t, errorOf(library.Texture("key")), "does not exist")
	files["a.png"].Data = []byte(lettersPNG("new"))
	wantEqual(t, "reloads", len(library.Reload()), 0)
	wantEqual(t, "what was handed out", lettersOf(old), "ab")
	wantEqual(t, "read afresh", lettersOf(loaded(library.Texture("a.png"))), "new")
	wantEqual(t, "the rest", loaded(library.Texture("b.png")), kept)
}

func TestMemoryStaysFlatOverAThousandLevels(t *testing.T) {
	const levels = 1000
	files := folder{"hero.png": lettersPNG("h"), "page.png": encodePNG(image.NewGray(image.Rect(0, 0, 192, 192)))}
	for i := range levels {
		files[fmt.Sprint("level", i)] = strings.ReplaceAll(sampleProject(), `"tileGridSize": 1`, `"tileGridSize": 96`)
		files[fmt.Sprint("enemy", i)] = newAtlas
	}
	library := files.library()
	hero := loaded(library.Texture("hero.png"))
	shared := len(library.Names())
	var list sprite.List
	var backend softdraw.Backend
	var live []uint64
	for i := range levels {
		list.Reset(sprite.Screen{Pixels: image.Pt(4, 4)})
		loaded(library.Project(fmt.Sprint("level", i))).Levels[0].Draw(&list, 0)
		list.Stretch(loaded(library.Sheet(fmt.Sprint("enemy", i))).Frames[0].Texture, sprite.Box(0, 0, 1, 1), sprite.Plain())
		list.Stretch(hero, sprite.Box(0, 0, 1, 1), sprite.Plain())
		wantEqual(t, "drawing", backend.Draw(&list), nil)
		library.Unload(library.Names()[shared:]...)
		if i%50 == 49 {
			// Both hold on to a page or two of the last levels, for a time that the collector decides.
			list, backend = sprite.List{}, softdraw.Backend{}
			live = append(live, liveBytes())
		}
	}
	t.Log("live bytes:", live)
	// The hero's page of the atlas is full by level 200. The least leaves out levels that lie across two pages.
	if early, late := slices.Min(live[4:8]), slices.Min(live[16:]); late > early+256<<10 {
		t.Errorf("memory grew from %d to %d bytes", early, late)
	}
}

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
