package sdldraw_test

import (
	"image"
	"image/color"
	"log"
	"runtime"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/veandco/go-sdl2/sdl"
)

// A red square, until the window is closed.
func Example() {
	runtime.LockOSThread()
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		log.Fatal(err)
	}
	defer sdl.Quit()
	_, renderer, err := sdl.CreateWindowAndRenderer(640, 480, 0)
	if err != nil {
		log.Fatal(err)
	}
	backend, err := sdldraw.New(renderer)
	if err != nil {
		log.Fatal(err)
	}
	defer backend.Close()

	var list sprite.List
	for {
		if _, quit := sdl.WaitEvent().(*sdl.QuitEvent); quit {
			return
		}
		list.Reset(sprite.Screen{Pixels: image.Pt(640, 480)})
		list.Clear(color.NRGBA{A: 255})
		list.Fill(sprite.Box(270, 190, 100, 100), sprite.Tint(color.NRGBA{R: 255, A: 255}))
		if err := backend.Draw(&list); err != nil {
			log.Fatal(err)
		}
		renderer.Present()
	}
}
