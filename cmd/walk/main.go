// Walk is a small 3D arena. The pilot moves as the camera sees it, jumps or
// throws a bouncing ball, and starts where the last run ended.
//
// The simulation is the ground plan: an actor's x and y are the scene's x and
// z, so the world's own colliders and interpolation serve for 3D.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/state"
)

func main() {
	app.Main(func() (game.Config, error) {
		if flag.NArg() > 0 {
			return game.Config{}, fmt.Errorf("it takes only flags, not %q", flag.Arg(0))
		}
		return newGame(os.Stderr)
	})
}

// newGame returns the game. A save that fails as it ends is reported to notices.
func newGame(notices io.Writer) (game.Config, error) {
	art, err := loadArt(assets.New(demo.Files(), assets.Options{}))
	return game.Config{
		Name: "tickhud-walk", Version: "1", Size: mgl32.Vec2{1152, 720},
		MaxFrame: state.Second / 4, // OpenGL in software draws only a few frames a second
		Start:    func(s *game.Scene) error { return start(s, art, notices) },
	}, err
}

func start(s *game.Scene, art *art, notices io.Writer) error {
	actions := &s.Runner.Actions
	bindControls(actions)
	buildArena(s.World)

	at, loadErr := loadPlace(s)
	camera := newCamera(actions, at.Yaw)
	s.World.Spawn(mgl32.Vec2{}, camera)
	pilot, err := spawnPilot(s.World, art.pilot, actions, camera, at)
	if err != nil {
		return err
	}
	s.World.Spawn(mgl32.Vec2{}, newPicture(s.Runner.NewView3D(), art, camera, pilot))
	addHUD(s, pilot, loadErr)

	s.OnEvent = camera.handle
	s.OnUpdate = quitOnRequest(s.Runner)
	s.Bot = bot{s.World, camera, pilot}.play
	s.OnExit = func() {
		if err := storePlace(s, pilot, camera); err != nil {
			fmt.Fprintf(notices, "%s: %v\n", s.Runner.Config().Name, err)
		}
	}
	return nil
}
