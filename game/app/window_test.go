//go:build !js

package app_test

import (
	"flag"
	"image"
	"io"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
)

func TestAWindowThatIsNotOpenOnlyGivesErrors(t *testing.T) {
	windows := []*app.Window{{}}
	for _, backend := range []app.Backend{app.GL, app.SDL} {
		w, err := app.OpenWindow(app.WindowOptions{Size: image.Pt(0, -5), Backend: backend, Headless: true})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := w.NewView3D(); err != nil || w.Pixels() != image.Pt(1, 1) {
			t.Errorf("%s: %v pixels: %v", backend, w.Pixels(), err)
		}
		w.Close()
		var list sprite.List
		list.Reset(sprite.Screen{Pixels: image.Pt(1, 1)})
		if w.Backend.Draw(&list) == nil {
			t.Errorf("%s draws after closing", backend)
		}
		windows = append(windows, w)
	}
	for i, w := range windows {
		w.Present()
		w.Close()
		_, err := w.NewView3D()
		if err == nil || w.Screenshot(filepath.Join(t.TempDir(), "shot.png")) == nil || w.Pixels() != (image.Point{}) {
			t.Errorf("window %d still answers", i)
		}
	}
}

func TestSizesThatNoWindowCanHaveAreRefused(t *testing.T) {
	for _, size := range []mgl32.Vec2{{mgl32.NaN, 9}, {9, mgl32.InfPos}, {-9, 9}, {0, 9}} {
		config := game.Config{Size: size, Start: func(*game.Scene) error { return nil }}
		if app.Run(config, app.Options{Headless: true, StopAt: 5, Output: io.Discard}) == nil {
			t.Errorf("%v is taken", size)
		}
	}
	if _, err := app.OpenWindow(app.WindowOptions{Size: image.Pt(1<<20, 1<<20), Headless: true}); err == nil {
		t.Error("a vast window is opened")
	}
}

func TestOptionsAreTheDefaultsOfTheirFlags(t *testing.T) {
	options, flags := app.Options{Scale: 3, Seed: 7, Backend: app.SDL, Inspect: true}, flag.NewFlagSet("", flag.ContinueOnError)
	options.Flags(flags)
	err := flags.Parse([]string{"-backend", "gl"})
	if want := (app.Options{Scale: 3, Seed: 7, Backend: app.GL, Inspect: true, FPS: 60}); err != nil || options != want {
		t.Errorf("got %+v, %v", options, err)
	}
}
