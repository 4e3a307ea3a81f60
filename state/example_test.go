package state_test

import (
	"fmt"
	"log"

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
