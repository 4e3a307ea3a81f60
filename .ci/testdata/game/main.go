// Command beacon is a game in a module of its own, for the tests of cmd/dist to pack.
//
// It draws a picture from its asset folder, which is green at (48, 60), and a character from its packed
// font, which is white at (160, 60). It prints a greeting from its assets, and how many times it has run.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image/color"
	"os"

	"example.com/beacon/early"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

var (
	panics    = flag.Bool("panic", false, "panic in the first step")
	elsewhere = flag.Bool("panic-elsewhere", false, "panic in the first step, on another goroutine")
	fails     = flag.Bool("fail", false, "end with an error in the first step")
)

func main() { app.Main(load) }

func load() (game.Config, error) {
	art := assets.New(os.DirFS("assets"), assets.Options{})
	start := func(s *game.Scene) error { return errors.Join(addTile(s, art), addLabel(s), countRun(s)) }
	window := game.Window{Title: "The Beacon"}
	return game.Config{Name: "beacon", Window: window, Size: mgl32.Vec2{320, 120}, Atlas: art.Atlas(), Start: start}, early.Err
}

func addTile(s *game.Scene, art *assets.Library) error {
	tile, err := art.Texture("tile.png")
	if err != nil {
		return err
	}
	s.World.Spawn(mgl32.Vec2{48, 60}, game.NewSprite(tile)).OnUpdate = func(*game.Actor, state.Ticks) {
		switch {
		case *panics:
			panic("the beacon is out")
		case *elsewhere:
			go panic("the beacon is out elsewhere")
			select {}
		case *fails:
			s.World.Fail(errors.New("the beacon has no oil"))
		}
	}
	return nil
}

// addLabel shows a character that is a hollow box in an installed font, and a solid one in the packed font.
func addLabel(s *game.Scene) error {
	label := widget.NewLabel("口")
	label.SetStyle(text.Style{Size: 80})
	label.SetInk(color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	s.HUD.Add(label, hud.Center)
	return nil
}

func countRun(s *game.Scene) error {
	file := game.SaveFile[int]{Name: "runs", Version: 1}
	var runs int
	if err := file.Load(s.Runner.Saves, &runs); err != nil {
		return err
	}
	runs++
	fmt.Printf("%s runs=%d\n", early.Greeting, runs)
	return file.Store(s.Runner.Saves, runs)
}
