package main

import (
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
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
		"models":  {build: newCrowd, usualCount: 100, window: field},

		"hud":      boardWorkload(instant, (*widgets).changeFew),
		"hud-move": boardWorkload(instant, (*widgets).slide),
		"hud-fade": boardWorkload(instant, (*widgets).fade),
		"hud-all":  boardWorkload(instant, (*widgets).changeAll),
		"glides":   boardWorkload(hud.Dark, (*widgets).changeFew),

		"hud-scroll":           hudWorkload(func(count int) *widgets { return newScrolledColumn(count, false) }),
		"hud-scroll-contained": hudWorkload(func(count int) *widgets { return newScrolledColumn(count, true) }),
	}
}

func sceneNames() string { return strings.Join(slices.Sorted(maps.Keys(workloads())), ", ") }

func boardWorkload(theme func() *hud.Theme, change func(*widgets)) workload {
	return hudWorkload(func(count int) *widgets { return newBoard(theme(), count, change) })
}

func hudWorkload(newScene func(count int) *widgets) workload {
	const usualCount = 1000
	build := func(_ *app.Window, count int) (scene, error) { return newScene(count), nil }
	return workload{build: build, usualCount: usualCount, window: boardSize(usualCount), timesListOnly: true}
}
