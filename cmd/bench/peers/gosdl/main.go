// Command gosdl draws the sprite workload with go-sdl2: with one CopyExF for
// each sprite, or as a batch of triangles.
//
//	gosdl [-screenshot FILE] N FRAMES [each|batch]
package main

import (
	"image"
	"log"
	"runtime"
	"time"
	"unsafe"

	"github.com/tickhud/tickhud/cmd/bench/peers/internal/report"
	"github.com/tickhud/tickhud/cmd/bench/peers/internal/sprites"
	"github.com/veandco/go-sdl2/sdl"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func main() {
	log.SetFlags(0)
	runtime.LockOSThread()
	options := must(sprites.ParseOptions())
	check(sdl.Init(sdl.INIT_VIDEO))
	window := must(sdl.CreateWindow("peer", 0, 0, sprites.Width, sprites.Height, sdl.WINDOW_OPENGL))
	renderer := must(sdl.CreateRenderer(window, -1, sdl.RENDERER_ACCELERATED))
	surface := must(sdl.CreateRGBSurfaceWithFormat(0, sprites.Side, sprites.Side, 32, sdl.PIXELFORMAT_ABGR8888))
	check(surface.FillRect(nil, 0xc0ff8040))
	s := scene{renderer, must(renderer.CreateTextureFromSurface(surface)), sprites.NewBodies(options.Count)}
	draw := s.drawEach
	if options.Batch {
		draw = newBatch(s).draw
	}

	times := make([]time.Duration, report.WarmUp+options.Frames)
	for i := range times {
		start := time.Now()
		for sdl.PollEvent() != nil {
		}
		check(renderer.Clear())
		draw()
		renderer.Present()
		times[i] = time.Since(start)
	}
	if options.Screenshot != "" {
		check(renderer.Clear())
		draw()
		check(options.SaveScreenshot(s.picture()))
	}
	report.Print(times)
}

type scene struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	bodies   []sprites.Body
}

func (s scene) drawEach() {
	area := sdl.FRect{W: sprites.Side, H: sprites.Side}
	for i := range s.bodies {
		b := &s.bodies[i]
		b.Step()
		area.X, area.Y = b.X-sprites.Side/2, b.Y-sprites.Side/2
		check(s.renderer.CopyExF(s.texture, nil, &area, float64(b.Degrees), nil, sdl.FLIP_NONE))
	}
}

func (s scene) picture() image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, sprites.Width, sprites.Height))
	check(s.renderer.ReadPixels(nil, sdl.PIXELFORMAT_BGR888, unsafe.Pointer(&picture.Pix[0]), picture.Stride))
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	return picture
}
