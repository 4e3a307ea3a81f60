// Command ebiten draws the workload with Ebitengine.
package main

import (
	"image/color"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/tickhud/tickhud/cmd/bench/peers/internal/report"
)

type body struct{ x, y, vx, vy, angle float64 }

type game struct {
	bodies []body
	image  *ebiten.Image
	frames int
	last   time.Time
	times  []time.Duration
}

func (g *game) Update() error {
	g.times, g.last = append(g.times, time.Since(g.last)), time.Now()
	if len(g.times) >= g.frames+report.WarmUp {
		return ebiten.Termination
	}
	for i := range g.bodies {
		b := &g.bodies[i]
		b.x, b.y, b.angle = b.x+b.vx, b.y+b.vy, b.angle+0.0175
		if b.x < 0 || b.x > 1024 {
			b.vx = -b.vx
		}
		if b.y < 0 || b.y > 768 {
			b.vy = -b.vy
		}
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	var op ebiten.DrawImageOptions
	for i := range g.bodies {
		b := &g.bodies[i]
		op.GeoM.Reset()
		op.GeoM.Translate(-8, -8)
		op.GeoM.Rotate(b.angle)
		op.GeoM.Translate(b.x, b.y)
		screen.DrawImage(g.image, &op)
	}
}

func (g *game) Layout(int, int) (int, int) { return 1024, 768 }

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	frames, _ := strconv.Atoi(os.Args[2])
	g := &game{bodies: make([]body, n), image: ebiten.NewImage(16, 16), frames: frames}
	g.image.Fill(color.NRGBA{64, 128, 255, 192})
	for i := range g.bodies {
		g.bodies[i] = body{rand.Float64() * 1024, rand.Float64() * 768, rand.Float64()*4 - 2, rand.Float64()*4 - 2, rand.Float64() * 6.28}
	}
	ebiten.SetWindowSize(1024, 768)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
	report.Print(g.times)
}
