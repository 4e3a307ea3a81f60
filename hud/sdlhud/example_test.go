package sdlhud_test

import (
	"log"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/veandco/go-sdl2/sdl"
)

// The host's own.
var (
	renderer    *sdl.Renderer
	running     bool
	hostHandles func(sdl.Event)
	hostDraws   func()
)

func Example() {
	ui, err := sdlhud.OnRenderer(renderer)
	if err != nil {
		log.Fatal(err)
	}
	defer ui.Close()
	ui.Add(widget.NewButton("Quit", func() { running = false }), hud.BottomRight)
	for running {
		for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
			if !ui.Handle(e) {
				hostHandles(e)
			}
		}
		hostDraws()
		if err := ui.Frame(); err != nil {
			log.Print(err)
		}
		renderer.Present()
	}
}

// A tool sleeps until there is something to do.
func ExampleHUD_Timeout() {
	ui, err := sdlhud.OnRenderer(renderer)
	for running && err == nil {
		if e := sdl.WaitEventTimeout(ui.Timeout()); e != nil && !ui.Handle(e) {
			hostHandles(e)
		}
		if err = ui.Update(); err == nil && ui.NeedsRedraw() {
			hostDraws()
			err = ui.Draw()
			renderer.Present()
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	ui.Close()
}

// A name tag follows something that the host draws under a logical size.
func ExampleHUD_FromRenderer() {
	ui, err := sdlhud.OnRenderer(renderer)
	if err != nil {
		log.Fatal(err)
	}
	defer ui.Close()
	slime := mgl32.Vec2{100, 90}
	ui.Add(widget.NewMarker(widget.NewLabel("Slime"), func() mgl32.Vec2 { return ui.FromRenderer(slime) }), hud.TopLeft)
}
