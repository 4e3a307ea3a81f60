package state_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tickhud/tickhud/state"
)

type turret struct{ shots int }

func ExampleGraph() {
	gun := &turret{}
	g := state.NewGraph(gun)
	reload := g.Add("reload", state.Wait[*turret](state.Seconds(0.25)))
	fire := g.Add("fire", state.Do(func(t *turret) { t.shots++ }))
	reload.Link(state.Done, fire)
	fire.Link(state.Done, reload)

	if err := g.Advance(state.Second); err != nil {
		log.Fatal(err)
	}
	fmt.Println(gun.shots, g.Current())
	// Output: 4 reload
}

func ExampleStack() {
	screen := func(name string) state.State[int] {
		return &state.Func[int]{
			OnEnter: func(int) { fmt.Println("enter", name) },
			OnExit:  func(int) { fmt.Println("exit", name) },
		}
	}
	screens := state.NewStack(0)
	if err := errors.Join(screens.Push("play", screen("play")), screens.Push("pause", screen("pause")), screens.Pop()); err != nil {
		log.Fatal(err)
	}
	fmt.Println("on top:", screens.Current())
	// Output:
	// enter play
	// enter pause
	// exit pause
	// on top: play
}

// A display that jitters around 60 Hz still gets one step in each frame.
func ExampleClock() {
	clock := state.Clock{Step: state.Second / 60}
	for _, micros := range []time.Duration{16_200, 17_100, 16_600, 33_400} {
		fmt.Print(clock.Advance(micros*time.Microsecond), " ")
	}
	// Output: 1 1 1 2
}
