//go:build !js

package app

import (
	"image"
	"os"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// unseenRun is a run whose frames a test makes, in a window of 400 by 300.
func unseenRun(t *testing.T, config game.Config, options Options) *run {
	t.Helper()
	window, err := OpenWindow(WindowOptions{Size: image.Pt(400, 300), Backend: SDL, Headless: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(window.Close)
	options.fillIn()
	r := &run{Options: options, window: window, interrupts: make(chan os.Signal, 2)}
	if err := r.start(config, game.Options{}); err != nil {
		t.Fatal(err)
	}
	return r
}

func frames(t *testing.T, r *run, count int) {
	t.Helper()
	for range count {
		if err := r.pollEvents(); err != nil {
			t.Fatal(err)
		}
		r.followWindow()
		r.advance(time.Second / 60)
	}
}

func TestAnElasticFieldFollowsItsWindowAtTheSameScale(t *testing.T) {
	config := game.Config{Size: mgl32.Vec2{200, 150}, Elastic: true, Start: func(*game.Scene) error { return nil }}
	r := unseenRun(t, config, Options{Scale: 2})
	frames(t, r, 2)
	r.window.window.SetSize(300, 100)
	for range 3 {
		frames(t, r, 1)
		if density := r.runner.Scene().HUD.Density(); density != 2 {
			t.Errorf("the density is %v", density)
		}
	}
	if size := r.runner.Scene().HUD.Size(); size != (mgl32.Vec2{150, 50}) || r.screen().Viewport() != image.Rect(0, 0, 300, 100) {
		t.Errorf("a field of %v is shown at %v", size, r.screen().Viewport())
	}
}

func TestClosingAsksEvenWhilePausedAndASecondSignalDoesNot(t *testing.T) {
	asked := 0
	r := unseenRun(t, game.Config{Start: func(s *game.Scene) error {
		s.OnQuit = func() { asked++ }
		return nil
	}}, Options{})
	r.inspector.SetOpen(true)
	r.send(input.Event{Kind: input.KeyPress, Key: input.KeyF5})
	if r.inspector.Speed() != 0 {
		t.Fatal("the run is not paused")
	}
	if _, err := sdl.PushEvent(&sdl.QuitEvent{Type: sdl.QUIT}); err != nil {
		t.Fatal(err)
	}
	frames(t, r, 2)
	r.interrupts <- os.Interrupt
	frames(t, r, 2)
	if asked != 2 || r.over() {
		t.Fatalf("asked %d times; over: %v", asked, r.over())
	}
	r.interrupts <- os.Interrupt
	frames(t, r, 1)
	if asked != 2 || !r.over() {
		t.Errorf("asked %d times; over: %v", asked, r.over())
	}
}
