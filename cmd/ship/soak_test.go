package main

import (
	"cmp"
	"image"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/cmd/internal/soak"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
)

func TestAnHourOfAutoplayLeaksNothing(t *testing.T) {
	if !soak.Alone(t) {
		return
	}
	check := func(errs ...error) {
		if err := cmp.Or(errs...); err != nil {
			t.Fatal(err)
		}
	}
	config, err := load("")
	check(err)
	window, err := app.OpenWindow(app.WindowOptions{Size: image.Pt(160, 120), Backend: "gl", Headless: true, NoVSync: true})
	check(err)
	defer window.Close()
	r, err := game.NewRunner(config, game.Options{Seed: 5, Autoplay: true, NewView3D: func() sprite.View3D {
		view, err := window.NewView3D()
		check(err)
		return view
	}})
	check(err)
	var list sprite.List
	draw := func() {
		list.Reset(sprite.Screen{Pixels: window.Pixels(), Logical: config.Size})
		r.Draw(&list)
		check(window.Backend.Draw(&list))
		gl.Flush() // as presenting would, on a screen
	}
	scenes, stepOfSound := map[string]int{}, make([]sound.Frame, sound.Rate/60)
	growth := soak.Growth(t, soak.Rounds(120, 3600), func(int) {
		for step := range 60 {
			if check(r.Step(), r.Mixer.Mix(stepOfSound)); step%soak.Rounds(20, 1) == 0 {
				draw()
			}
		}
		scenes[r.SceneName()]++
	}, func() {
		for range 64 {
			check(window.Backend.Draw(new(sprite.List)))
		}
	})
	if t.Logf("seconds in each scene: %v", scenes); !growth.Flat() || r.Done() {
		t.Errorf("it grew by %+v; the run is over: %v", growth, r.Done())
	}
}
