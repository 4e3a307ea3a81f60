package app_test

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"log"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

func ExampleMain() {
	app.Main(func() (game.Config, error) {
		return game.Config{Name: "hello", Start: func(s *game.Scene) error {
			s.HUD.Add(widget.NewButton("Quit", s.Runner.Quit), hud.Center)
			return nil
		}}, nil
	})
}

// A game of few pixels opens three times as large, unless -scale says otherwise.
func ExampleOptions_Main() {
	options := app.Options{Scale: 3}
	options.Main(func() (game.Config, error) {
		return game.Config{Name: "tiny", Size: mgl32.Vec2{320, 180}, Start: func(*game.Scene) error { return nil }}, nil
	})
}

func ExampleRun() {
	config := game.Config{Start: func(s *game.Scene) error {
		s.OnExit = func() { fmt.Println("played for", s.World.Now().Duration()) }
		return nil
	}}
	if err := app.Run(config, app.Options{Headless: true, StopAt: 60 * state.Second, Output: io.Discard}); err != nil {
		log.Fatal(err)
	}
	// Output: played for 1m0s
}

func ExampleOpenWindow() {
	window, err := app.OpenWindow(app.WindowOptions{Size: image.Pt(64, 64), Headless: true})
	if err != nil {
		log.Fatal(err)
	}
	defer window.Close()
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: window.Pixels()})
	list.Clear(color.NRGBA{B: 128, A: 255})
	fmt.Println(window.Pixels(), window.Backend.Draw(&list))
	window.Present()
	// Output: (64,64) <nil>
}
