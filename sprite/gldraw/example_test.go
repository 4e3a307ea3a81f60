//go:build !js

package gldraw_test

import (
	"cmp"
	"image"
	"image/color"
	"log"
	"runtime"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/veandco/go-sdl2/sdl"
)

// A red square, until the window is closed.
func Example() {
	runtime.LockOSThread()
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		log.Fatal(err)
	}
	defer sdl.Quit()
	err := cmp.Or(
		sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_CORE),
	)
	if err != nil {
		log.Fatal(err)
	}
	window, err := sdl.CreateWindow("gldraw", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, 640, 480, sdl.WINDOW_OPENGL)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := window.GLCreateContext(); err != nil {
		log.Fatal(err)
	}
	backend, err := gldraw.New()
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
		window.GLSwap()
	}
}
