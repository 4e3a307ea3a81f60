// Command gosdl draws the workload with one go-sdl2 call a sprite.
package main

import (
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/tickhud/tickhud/cmd/bench/peers/internal/report"
	"github.com/veandco/go-sdl2/sdl"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func main() {
	runtime.LockOSThread()
	n, frames := must(strconv.Atoi(os.Args[1])), must(strconv.Atoi(os.Args[2]))
	must(0, sdl.Init(sdl.INIT_VIDEO))
	win := must(sdl.CreateWindow("peer", 0, 0, 1024, 768, sdl.WINDOW_OPENGL))
	r := must(sdl.CreateRenderer(win, -1, sdl.RENDERER_ACCELERATED))
	surface := must(sdl.CreateRGBSurfaceWithFormat(0, 16, 16, 32, sdl.PIXELFORMAT_ABGR8888))
	must(0, surface.FillRect(nil, 0xc0ff8040))
	tex := must(r.CreateTextureFromSurface(surface))
	type body struct{ x, y, vx, vy, angle float32 }
	bodies := make([]body, n)
	for i := range bodies {
		bodies[i] = body{rand.Float32() * 1024, rand.Float32() * 768, rand.Float32()*4 - 2, rand.Float32()*4 - 2, rand.Float32() * 360}
	}
	var times []time.Duration
	var dst sdl.FRect
	for range frames + report.WarmUp {
		start := time.Now()
		for sdl.PollEvent() != nil {
		}
		_ = r.Clear()
		for i := range bodies {
			b := &bodies[i]
			b.x, b.y, b.angle = b.x+b.vx, b.y+b.vy, b.angle+1
			if b.x < 0 || b.x > 1024 {
				b.vx = -b.vx
			}
			if b.y < 0 || b.y > 768 {
				b.vy = -b.vy
			}
			dst = sdl.FRect{X: b.x - 8, Y: b.y - 8, W: 16, H: 16}
			_ = r.CopyExF(tex, nil, &dst, float64(b.angle), nil, sdl.FLIP_NONE)
		}
		r.Present()
		times = append(times, time.Since(start))
	}
	report.Print(times)
}
