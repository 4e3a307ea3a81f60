package main

import (
	"image"

	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	fieldWidth, fieldHeight = 1024, 768
	ticksPerFrame           = state.Second / 60
)

// A scene is the work that is measured.
type scene interface {
	// fill advances by one frame, and adds that frame to list.
	fill(list *sprite.List) error
}

// A workload is a scene before it has a window and a size.
type workload struct {
	build      func(window *app.Window, count int) (scene, error)
	usualCount int
	window     image.Point
	// timesListOnly ends the measured frames at the finished list, as the peer's end.
	timesListOnly bool
}

func workloads() map[string]workload {
	field := image.Pt(fieldWidth, fieldHeight)
	return map[string]workload{
		"sprites": {build: newSprites, usualCount: 20_000, window: field},
		"actors":  {build: newActors, usualCount: 20_000, window: field},
		"hud":     {build: newWidgets, usualCount: 1000, window: boardSize(1000), timesListOnly: true},
		"glides":  {build: newGlidingWidgets, usualCount: 1000, window: boardSize(1000), timesListOnly: true},
		"models":  {build: newCrowd, usualCount: 100, window: field},
	}
}
