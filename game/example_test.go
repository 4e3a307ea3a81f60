package game_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
)

func ExampleWorld() {
	world := game.NewWorld(mgl32.Vec2{640, 480}, 1)
	world.Spawn(mgl32.Vec2{300, 100}, game.NewBox(40, 40)).Name = "crate"

	body := game.NewCircle(8)
	shot := world.Spawn(mgl32.Vec2{0, 100}, &game.Mover{Velocity: mgl32.Vec2{600, 0}}, body)
	body.OnEnter = func(other *game.Collider) {
		fmt.Println("hit the", other.Actor().Name, "in the step from tick", world.Now())
		shot.Kill()
	}
	for shot.Alive() {
		if err := world.Step(5); err != nil {
			log.Fatal(err)
		}
	}
	// Output: hit the crate in the step from tick 135
}
