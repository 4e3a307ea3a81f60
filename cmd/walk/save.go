package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
)

// place is where the pilot stands and faces, and from where the camera looks.
type place struct {
	X       float32 `json:"x"`
	Z       float32 `json:"z"`
	Heading float32 `json:"heading"`
	Yaw     float32 `json:"yaw"`
}

func (p place) pos() mgl32.Vec2 { return mgl32.Vec2{p.X, p.Z} }

func placeFile() game.SaveFile[place] { return game.SaveFile[place]{Name: "place", Version: 1} }

// loadPlace returns the saved place, or the middle of the arena if there is
// none in which the pilot could stand.
func loadPlace(s *game.Scene) (place, error) {
	middle := place{Yaw: 0.45}
	at := middle
	err := placeFile().Load(s.Runner.Saves, &at)
	const slack = 0.05 // a pilot who touches a wall is not in it
	if !grounds().Contains(at.pos()) || len(s.World.AppendInCircle(nil, at.pos(), pilotRadius-slack, stoneLayer|gateLayer)) > 0 {
		return middle, err
	}
	at.Heading = float32(math.Remainder(float64(at.Heading), 2*math.Pi))
	return at, err
}

func storePlace(s *game.Scene, p *pilot, c *camera) error {
	return placeFile().Store(s.Runner.Saves, place{p.actor.Pos[0], p.actor.Pos[1], p.actor.Angle, c.orbit.Yaw})
}
