// Command ebiten draws the sprite workload with Ebitengine: with one DrawImage
// for each sprite, or as a batch of triangles.
//
//	ebiten [-screenshot FILE] N FRAMES [each|batch]
package main

import (
	"image"
	"image/color"
	"log"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/tickhud/tickhud/cmd/bench/peers/internal/report"
	"github.com/tickhud/tickhud/cmd/bench/peers/internal/sprites"
)

// game steps its bodies as it draws them, in one pass, as the other peers do.
type game struct {
	options sprites.Options
	bodies  []sprites.Body
	image   *ebiten.Image
	batch   *batch // nil for a call for each sprite

	last    time.Time
	times   []time.Duration
	picture *image.RGBA // of the frame after the timed ones
}

func (g *game) timed() bool { return len(g.times) == report.WarmUp+g.options.Frames }

func (g *game) Update() error {
	if !g.timed() {
		now := time.Now()
		g.times = append(g.times, now.Sub(g.last))
		g.last = now
	}
	if g.timed() && (g.options.Screenshot == "" || g.picture != nil) {
		return ebiten.Termination
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.batch != nil {
		g.batch.draw(screen, g.image, g.bodies)
	} else {
		g.drawEach(screen)
	}
	if g.timed() {
		g.picture = image.NewRGBA(screen.Bounds())
		screen.ReadPixels(g.picture.Pix)
	}
}

func (g *game) drawEach(screen *ebiten.Image) {
	var op ebiten.DrawImageOptions
	for i := range g.bodies {
		b := &g.bodies[i]
		b.Step()
		op.GeoM.Reset()
		op.GeoM.Translate(-sprites.Side/2, -sprites.Side/2)
		op.GeoM.Rotate(float64(b.Degrees) * (math.Pi / 180))
		op.GeoM.Translate(float64(b.X), float64(b.Y))
		screen.DrawImage(g.image, &op)
	}
}

func (g *game) Layout(int, int) (int, int) { return sprites.Width, sprites.Height }

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	options, err := sprites.ParseOptions()
	if err != nil {
		return err
	}
	g := &game{options: options, bodies: sprites.NewBodies(options.Count), image: ebiten.NewImage(sprites.Side, sprites.Side)}
	g.image.Fill(color.NRGBA{R: 64, G: 128, B: 255, A: 192})
	if options.Batch {
		g.batch = newBatch()
	}
	ebiten.SetWindowSize(sprites.Width, sprites.Height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(g); err != nil {
		return err
	}
	report.Print(g.times)
	if g.picture == nil {
		return nil
	}
	return options.SaveScreenshot(g.picture)
}
