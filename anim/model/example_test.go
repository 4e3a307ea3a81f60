package model_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/state"
)

// A clip that travels moves the walker, and the pose stays in place.
func ExamplePlayer_TakeMotion() {
	pilot, err := assets.New(demo.Files(), assets.Options{}).Model("model/pilot.glb")
	if err != nil {
		log.Fatal(err)
	}
	player, walker := model.NewPlayer(pilot), model.NewWalker()
	player.Lock = model.AxisX | model.AxisZ
	if err := player.Show("Stride", model.Playback{}); err != nil {
		log.Fatal(err)
	}
	player.Advance(3 * state.Second)
	walker.Move(player.TakeMotion())

	hips, _ := pilot.Find("Hips")
	fmt.Printf("walked %.1f, hips at %.1f\n", walker.Pos.Z(), player.Pose().World(hips).Col(3).Z())
	// Output: walked 6.5, hips at 0.0
}

func ExampleCamera_Steer() {
	camera := model.Camera{Eye: mgl32.Vec3{-8, 5, 0}}
	walker := model.NewWalker()
	walker.Walk(camera.Steer(0, 1), state.Second/2)
	fmt.Printf("at %.0f, heading %.0f°\n", walker.Pos, mgl32.RadToDeg(walker.Heading))
	// Output: at [6 0 0], heading 90°
}
