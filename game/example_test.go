package game_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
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

func ExampleWorld_Ray() {
	world := game.NewWorld(mgl32.Vec2{640, 480}, 1)
	world.Spawn(mgl32.Vec2{300, 100}, game.NewCircle(20)).Name = "barrel"
	if hit, ok := world.Ray(mgl32.Vec2{0, 100}, mgl32.Vec2{640, 100}, game.AllLayers); ok {
		fmt.Println(hit.Collider.Actor().Name, "at", hit.Pos)
	}
	// Output: barrel at [280 100]
}

func ExampleBody() {
	world := game.NewWorld(mgl32.Vec2{640, 480}, 1)
	ledge := game.NewBox(200, 20)
	ledge.OneWay = true
	world.Spawn(mgl32.Vec2{100, 210}, ledge).Name = "ledge"

	body := &game.Body{Velocity: mgl32.Vec2{0, -800}, Gravity: mgl32.Vec2{0, 2000}}
	hero := world.Spawn(mgl32.Vec2{100, 280}, game.NewBox(20, 40), body)
	for !body.OnGround() {
		if err := world.Step(5); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("jumped through the %s, and stands at y=%.0f\n", body.Ground().Collider.Actor().Name, hero.Pos[1])
	// Output: jumped through the ledge, and stands at y=180
}

func ExampleCollider_Slide() {
	world := game.NewWorld(mgl32.Vec2{640, 480}, 1)
	wall := game.NewBox(20, 400)
	wall.Solid = true
	world.Spawn(mgl32.Vec2{110, 200}, wall).Name = "wall"

	shape := game.NewCircle(10)
	ball := world.Spawn(mgl32.Vec2{0, 0}, shape)
	for _, hit := range shape.Slide(mgl32.Vec2{180, 100}) {
		fmt.Printf("met the %s at %.0f\n", hit.Collider.Actor().Name, hit.Pos)
	}
	fmt.Printf("glided to %.0f\n", ball.Pos)
	// Output:
	// met the wall at [100 50]
	// glided to [90 100]
}

// fuse is a component that kills its actor after a while.
type fuse struct{ left state.Ticks }

func (f *fuse) Update(a *game.Actor, dt state.Ticks) {
	if f.left -= dt; f.left <= 0 {
		a.Kill()
	}
}

func ExampleComponent() {
	world := game.NewWorld(mgl32.Vec2{640, 480}, 1)
	bomb := world.Spawn(mgl32.Vec2{}, &fuse{left: 2 * state.Second})
	for bomb.Alive() {
		if err := world.Step(5); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(world.Now().Duration())
	// Output: 2s
}

func ExampleNewMachine() {
	world, mover := game.NewWorld(mgl32.Vec2{640, 480}, 1), &game.Mover{Velocity: mgl32.Vec2{60, 0}}
	g := state.NewGraph(mover)
	walk := g.Add("walk", state.Wait[*game.Mover](state.Second))
	turn := g.Add("turn", state.Do(func(m *game.Mover) { m.Velocity = m.Velocity.Mul(-1) }))
	walk.Link(state.Done, turn)
	turn.Link(state.Done, walk)

	guard := world.Spawn(mgl32.Vec2{}, mover, game.NewMachine(g))
	for range 4 {
		if err := world.Step(state.Second / 2); err != nil {
			log.Fatal(err)
		}
		fmt.Print(guard.Pos[0], " ")
	}
	// Output: 30 60 30 0
}

func ExampleRunner() {
	config := game.Config{Start: func(s *game.Scene) error {
		s.Runner.Actions.Bind("pause", input.KeyEscape)
		s.OnUpdate = func(state.Ticks) {
			if s.Runner.Actions.Pressed("pause") {
				s.Runner.Push("paused", nil)
			}
		}
		return nil
	}}
	runner, err := game.NewRunner(config, game.Options{})
	if err != nil {
		log.Fatal(err)
	}
	runner.Send(input.Event{Kind: input.KeyPress, Key: input.KeyEscape})
	err = runner.Step()
	fmt.Println(runner.SceneName(), runner.Now(), err)
	// Output: paused 5 <nil>
}

func ExampleTimeline() {
	config := game.Config{Start: func(s *game.Scene) error {
		s.World.Spawn(mgl32.Vec2{}, &game.Mover{Velocity: mgl32.Vec2{60, 0}})
		return nil
	}}
	recording := &input.Recording{Header: input.Header{Step: 5}, End: 10 * state.Second}
	timeline, err := game.NewTimeline(config, game.Options{Replay: recording})
	if err != nil {
		log.Fatal(err)
	}
	for _, tick := range []state.Ticks{8 * state.Second, 2 * state.Second} {
		if err := timeline.Seek(tick); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.0f\n", timeline.Runner().Scene().World.Actors()[0].Pos[0])
	}
	// Output:
	// 480
	// 120
}

func ExampleSaveFile() {
	type progress struct{ Level, Lives int }
	file, saves := game.SaveFile[progress]{Name: "progress", Version: 1}, new(game.Saves) // a game has Runner.Saves
	if err := file.Store(saves, progress{Level: 7, Lives: 2}); err != nil {
		log.Fatal(err)
	}
	var loaded progress
	err := file.Load(saves, &loaded)
	fmt.Println(loaded, err)
	// Output: {7 2} <nil>
}
