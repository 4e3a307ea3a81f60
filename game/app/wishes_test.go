//go:build !js

package app

import (
	"flag"
	"image"
	"image/color"
	"io"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

func emptyScene(*game.Scene) error { return nil }

func TestAWindowOpensAsTheGameWantsAndIsInReach(t *testing.T) {
	var runner *game.Runner
	config := game.Config{Name: "folder", Window: game.Window{Title: "Title", Size: image.Pt(90, 70)}, Start: func(s *game.Scene) error {
		runner = s.Runner
		window := SDLWindow(runner)
		if width, height := window.GetSize(); window.GetTitle() != "Title" || width != 180 || height != 140 {
			t.Errorf("%q is %d by %d", window.GetTitle(), width, height)
		}
		return nil
	}}
	if err := Run(config, Options{Headless: true, StopAt: 5, Scale: 2, Output: io.Discard}); err != nil {
		t.Fatal(err)
	}
	if runner == nil || SDLWindow(runner) != nil {
		t.Error("the window is in reach after the run")
	}
}

func TestTheWindowFollowsChangesAndOtherwiseTheUser(t *testing.T) {
	r := unseenRun(t, game.Config{Size: mgl32.Vec2{100, 50}, Start: emptyScene}, Options{Scale: 2})
	r.name = "folder"
	window := r.window.window
	expect := func(title string, size image.Point) {
		t.Helper()
		r.followRunner()
		if width, height := window.GetSize(); window.GetTitle() != title || image.Pt(int(width), int(height)) != size {
			t.Errorf("%q is %d by %d, want %q and %v", window.GetTitle(), width, height, title, size)
		}
	}
	r.runner.Window = game.Window{Title: "Cave", Size: image.Pt(320, 240)}
	expect("Cave", image.Pt(640, 480))
	window.SetSize(111, 99)
	expect("Cave", image.Pt(111, 99))
	r.runner.Window = game.Window{}
	expect("folder", image.Pt(200, 100))
	if allocs := testing.AllocsPerRun(10, r.followRunner); allocs > 0 {
		t.Errorf("a steady frame allocates %v times", allocs)
	}
}

func TestPixelArtTakesClicksWhereItIsShown(t *testing.T) {
	for elastic, want := range map[bool]mgl32.Vec2{false: {10, 20}, true: {40, 45}} {
		var got mgl32.Vec2
		r := unseenRun(t, game.Config{Size: mgl32.Vec2{140, 100}, PixelArt: true, Elastic: elastic, Start: func(s *game.Scene) error {
			s.OnEvent = func(e input.Event) { got = e.Pos }
			return nil
		}}, Options{Scale: 2.2})
		frames(t, r, 3)
		r.send(input.Event{Kind: input.MousePress, Pos: mgl32.Vec2{80, 90}})
		frames(t, r, 2)
		if density := r.runner.Scene().HUD.Density(); got != want || density != 2 {
			t.Errorf("elastic %v: the click is at %v, want %v; the density is %v", elastic, got, want, density)
		}
	}
}

func TestAReleaseHasNoInspectorAndNoDebuggingFlags(t *testing.T) {
	options, flags := Options{Release: true}, flag.NewFlagSet("", flag.ContinueOnError)
	options.Flags(flags)
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	if !slices.Equal(names, []string{"backend", "narrate", "scale"}) {
		t.Error("the flags are", names)
	}
	var got input.Key
	r := unseenRun(t, game.Config{Start: func(s *game.Scene) error {
		s.OnEvent = func(e input.Event) { got = e.Key }
		return nil
	}}, options)
	r.send(input.Event{Kind: input.KeyPress, Key: input.KeyF3})
	frames(t, r, 2)
	if r.inspector.IsOpen() || got != input.KeyF3 {
		t.Errorf("the game got %v; the inspector is open: %v", got, r.inspector.IsOpen())
	}
}

func TestACursorsPictureIsScaledSharplyWithStraightAlpha(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.SetNRGBA(0, 0, color.NRGBA{R: 255, A: 128})
	picture := new(sprite.Atlas).Add(img, sprite.Linear)
	scaled, err := rasterize(picture, 3)
	if err != nil {
		t.Fatal(err)
	}
	surface, err := newSurface(scaled)
	if err != nil {
		t.Fatal(err)
	}
	defer surface.Free()
	if edge := surface.Pixels()[4*2 : 4*4]; surface.W != 6 || surface.H != 3 || !slices.Equal(edge, []byte{255, 0, 0, 128, 0, 0, 0, 0}) {
		t.Errorf("it is %d by %d, and its edge is %v", surface.W, surface.H, edge)
	}
	if got := []int{scaleSpot(-4, 2, 6), scaleSpot(1, 2, 6), scaleSpot(9, 2, 6)}; !slices.Equal(got, []int{0, 4, 5}) {
		t.Error("the hotspots are", got)
	}
	if _, err := rasterize(new(sprite.Texture), 1); err == nil {
		t.Error("an empty texture is taken")
	}
}
