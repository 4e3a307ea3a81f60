//go:build !js

package view3d_test

import (
	"fmt"
	"image"
	"log"
	"runtime"

	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/view3d"
	"github.com/veandco/go-sdl2/sdl"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A walking character, as a sprite in a program that has an sdl.Renderer.
func Example() {
	runtime.LockOSThread()
	if err := sdl.VideoInit(testenv.VideoDriver()); err != nil {
		log.Fatal(err)
	}
	defer sdl.Quit()
	host := must(sdl.CreateRenderer(must(sdl.CreateWindow("", 0, 0, 640, 480, 0)), -1, 0))

	renderer := must(view3d.OnRenderer(host))
	defer renderer.Close()
	view := renderer.NewView()

	pilot := must(assets.New(demo.Files(), assets.Options{}).Model("model/pilot.glb"))
	player := model.NewPlayer(pilot)
	player.Play(pilot.Clip("Walk"), model.Playback{})
	orbit := model.Orbit{Yaw: 0.5, Pitch: 0.2}
	orbit.Fit(pilot.Rest().Bounds())
	scene := model.Scene{Figures: []model.Figure{model.NewFigure(pilot)}}

	// In each frame:
	player.Advance(5)
	scene.Camera, scene.Figures[0].Pose = orbit.Camera(), player.Pose()
	scene.LightFromCamera()
	portrait := sprite.New(must(view.Render(&scene, image.Pt(128, 192))))

	fmt.Println(portrait.Texture.Size())
	// Output: [128 192]
}
