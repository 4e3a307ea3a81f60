package assets_test

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
)

func TestAnOverlayTakesEachNameFromTheFirstThatHasIt(t *testing.T) {
	mod := fstest.MapFS{"art/hero.txt": {Data: []byte("mod")}, "art/extra.txt": {}}
	own := fstest.MapFS{"art/hero.txt": {Data: []byte("the game's")}, "art/bat.txt": {}, "levels/one.txt": {}}
	joined := assets.Overlay(mod, own)
	if err := fstest.TestFS(joined, "art/hero.txt", "art/extra.txt", "art/bat.txt", "levels/one.txt"); err != nil {
		t.Error(err)
	}
	if data, err := fs.ReadFile(joined, "art/hero.txt"); string(data) != "mod" {
		t.Errorf("it holds %q, %v", data, err)
	}
	if _, err := joined.Open("art/none.txt"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestAReferenceCrossesTheLayersOfAnOverlay(t *testing.T) {
	const sheet = `{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}}, "meta": {"image": "SPARK.png"}}`
	mod := fstest.MapFS{"art/mine.json": {Data: []byte(sheet)}}
	loaded, err := assets.New(assets.Overlay(mod, demo.Files()), assets.Options{}).Sheet("art/mine.json")
	if err != nil || len(loaded.Frames) != 1 {
		t.Errorf("the sheet is %v, %v", loaded, err)
	}
}
