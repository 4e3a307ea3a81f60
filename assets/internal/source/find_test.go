package source_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/assets/internal/source"
	"pgregory.net/rapid"
)

func project() fstest.MapFS {
	return fstest.MapFS{"maps/a.tmx": {}, "maps/near.png": {}, "maps/tiles.png": {}, "Art/tiles.png": {}, "Art/cafe\u0301.png": {}, "top.png": {}}
}

func TestReferencesAreFoundAsPeopleWriteThem(t *testing.T) {
	for reference, want := range map[string]string{
		"./near.png":                     "maps/near.png",
		`..\Art\tiles.png`:               "Art/tiles.png",
		"../art/TILES.PNG":               "Art/tiles.png",
		"../Art/café.png":                "Art/cafe\u0301.png",
		"Art/tiles.png":                  "Art/tiles.png",
		`C:\Users\jo\game\art\tiles.png`: "Art/tiles.png",
		"file:///home/jo/near.png":       "maps/near.png",
		"../../../near.png":              "maps/near.png",
		"top.png":                        "",
		"../Art":                         "",
		"":                               "",
	} {
		files := source.Files{Root: project()}
		if got, err := files.Find("maps/a.tmx", reference); got != want || errors.Is(err, fs.ErrNotExist) != (want == "") {
			t.Errorf("%s: got %q and %v, want %q", reference, got, err, want)
		}
	}
}

// strictFS fails the test if it is asked for a name outside itself.
type strictFS struct {
	files fs.FS
	t     *rapid.T
}

func (s strictFS) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		s.t.Fatalf("%q was asked for", name)
	}
	return s.files.Open(name)
}

func TestReferencesNeverLeaveTheRoot(t *testing.T) {
	piece := rapid.SampledFrom([]string{"..", ".", "/", `\`, "C:", "maps", "top.png", "file://"})
	rapid.Check(t, func(t *rapid.T) {
		files := source.Files{Root: strictFS{project(), t}}
		if name, err := files.Find("maps/a.tmx", strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")); err == nil && project()[name] == nil {
			t.Fatalf("found %q", name)
		}
	})
}
