// Package racer is the toy game under racer.xml: three laps against four rivals.
// The car cruises by itself, so that one pointer is enough to drive it.
package racer

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state/input"
)

// dashboard is all that the HUD file names. Times are in seconds.
type dashboard struct {
	// The file writes these.
	Stick                mgl32.Vec2
	Gas, Brake, Boosting bool

	Countdown               int // from 4, with no light on, to 0
	Finished                bool
	Place, Lap, Laps        int
	Clock, LapTime, BestLap float32
	Gap                     float32 // how far the best rival is ahead
	Speed, Revs, Boost      float32 // in km/h, a minute, and from 0 to 1
	Gear                    int
	Cars                    [5]car                // the first is the player's
	Lapped                  markup.Event[float32] // with the lap's time
	Restart                 func()
}

type car struct {
	Name   string
	Color  color.NRGBA
	Player bool
	Place  int
	Gap    float32    // how far it is ahead of the player
	At     mgl32.Vec2 // on the map

	distance, speed float32 // in metres, and metres a second
	side            float32 // from -1 to 1 between the kerbs
	pace            float32 // the speed that a rival aims at
}

// Start is that of a show.Demo.
func Start(s *game.Scene, library *assets.Library) (map[string]markup.Value, error) {
	r, err := start(s, library)
	if err != nil {
		return nil, err
	}
	return markup.Fields(&r.dashboard), nil
}

func start(s *game.Scene, library *assets.Library) (*race, error) {
	actions := &s.Runner.Actions
	actions.Bind("left", input.KeyLeft, input.KeyA, input.LeftStickLeft, input.PadLeft)
	actions.Bind("right", input.KeyRight, input.KeyD, input.LeftStickRight, input.PadRight)
	actions.Bind("gas", input.KeyUp, input.KeyW, input.RightTrigger, input.MouseRight)
	actions.Bind("brake", input.KeyDown, input.KeyS, input.LeftTrigger)
	actions.Bind("boost", input.KeySpace, input.PadX)
	actions.Bind("restart", input.KeyR, input.PadY)

	track, err := loadTrack()
	r := &race{scene: s, track: track}
	r.Restart = r.reset
	r.reset()
	s.OnUpdate = r.update
	s.OnHash = r.hash
	s.Bot = r.autopilot
	return r, errors.Join(err, r.spawnScenery(library))
}

// loadTrack returns evenly spaced points of the map, from the start line on.
func loadTrack() ([]mgl32.Vec2, error) {
	const name = "racer/track.json"
	data, err := huds.FS.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var track struct{ Points []mgl32.Vec2 }
	if err := json.Unmarshal(data, &track); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return track.Points, nil
}
