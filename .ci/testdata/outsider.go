// Command outsider is a user's program: it puts a HUD on an SDL renderer, and clicks its button.
package main

import (
	"fmt"
	"log"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/veandco/go-sdl2/sdl"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return err
	}
	defer sdl.Quit()
	window, renderer, err := sdl.CreateWindowAndRenderer(320, 200, sdl.WINDOW_HIDDEN)
	if err != nil {
		return err
	}
	id, err := window.GetID()
	if err != nil {
		return err
	}
	ui, err := sdlhud.OnRenderer(renderer)
	if err != nil {
		return err
	}
	defer ui.Close()
	ui.Add(widget.NewButton("Fire", func() { fmt.Println("fired") }), hud.Center)
	for _, kind := range []uint32{sdl.MOUSEBUTTONDOWN, sdl.MOUSEBUTTONUP} {
		ui.Handle(&sdl.MouseButtonEvent{Type: kind, WindowID: id, Button: sdl.BUTTON_LEFT, Clicks: 1, X: 160, Y: 100})
		if err := ui.Frame(); err != nil {
			return err
		}
	}
	return nil
}
