package main

import (
	"bytes"
	"encoding/json"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	_ "github.com/tickhud/tickhud/.ci/testenv" // keeps caches out of the user's folders
)

func TestEachSceneDrawsInFewCallsAndAllocatesOnlyWhatItCreates(t *testing.T) {
	const allocsPerBirth = 3 // the actor and its two components
	for _, c := range []struct {
		scene         string
		count         int
		draws, allocs int
	}{
		{"sprites", 500, 1, 0},
		{"actors", 500, 1, 500 / 100 * allocsPerBirth},
		{"hud", 100, 1, 0},
		{"glides", 100, 1, 0},
		{"hud-move", 100, 1, 0},
		{"hud-fade", 100, 1, 0},
		{"hud-scroll", 100, 1, 0},
		{"hud-scroll-contained", 100, 1, 0},
		{"models", 2, 2, 0},
	} {
		for _, backend := range []string{"gl", "sdl"} {
			t.Run(c.scene+"/"+backend, func(t *testing.T) {
				var output bytes.Buffer
				picture := filepath.Join(t.TempDir(), "shot.png")
				err := run(options{scene: c.scene, backend: backend, count: c.count, frames: 30, headless: true, screenshot: picture}, &output)
				if err != nil {
					t.Fatal(err)
				}
				var got figures
				if err := json.Unmarshal(output.Bytes(), &got); err != nil {
					t.Fatal(err)
				}
				// The count is the whole process's, so the runtime may add a fraction.
				if got.Draws != c.draws || int(got.Allocs) != c.allocs {
					t.Errorf("got %+v, want %d draw calls and %d allocations", got, c.draws, c.allocs)
				}
				if lit := litPixels(t, picture); lit < 30*c.count {
					t.Errorf("only %d pixels were drawn", lit)
				}
			})
		}
	}
}

func litPixels(t *testing.T, path string) (count int) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); r+g+b > 0 {
				count++
			}
		}
	}
	return count
}

func TestBadOptionsAreErrors(t *testing.T) {
	for _, o := range []options{
		{scene: "teapots", frames: 1},
		{scene: "hud", frames: 0},
		{scene: "hud", frames: 1, count: -1},
		{scene: "hud", frames: 1, backend: "vulkan"},
	} {
		if run(o, io.Discard) == nil {
			t.Errorf("no error for %+v", o)
		}
	}
}
