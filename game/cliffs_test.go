package game_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// addCrowd fills a world with colliders that are far from the origin.
func addCrowd(w *game.World, count int) {
	for i := range count {
		w.Spawn(mgl32.Vec2{float32(1000 + i%100*40), float32(i / 100 * 40)}, game.NewCircle(8))
	}
}

func foundAt(w *game.World, x float32, layers game.Layers) int {
	return len(w.AppendInCircle(nil, mgl32.Vec2{x, 0}, 1, layers))
}

func TestQueriesFindAnyMixOfLayersAsTheyChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layers := rapid.Map(rapid.Uint32Range(0, 255), func(n uint32) game.Layers { return game.Layers(n) })
		w := newWorld()
		var all []*game.Collider
		for range 4 {
			for range 30 {
				c := game.NewCircle(5)
				w.Spawn(mgl32.Vec2{}, c)
				all = append(all, c)
			}
			for _, c := range all {
				if rapid.Bool().Draw(t, "changes") {
					c.Is = layers.Draw(t, "is")
					c.Solid = c.Is%3 == 0
				}
			}
			_ = w.Step(5)
			wanted := layers.Draw(t, "wanted")
			want := slices.DeleteFunc(slices.Clone(all), func(c *game.Collider) bool { return c.Is&wanted == 0 })
			if got := w.AppendInCircle(nil, mgl32.Vec2{}, 1, wanted); !slices.Equal(got, want) {
				t.Fatalf("it found %d colliders, want %d", len(got), len(want))
			}
		}
	})
}

func TestQueriesBetweenStepsSeeWhatIsNewOrTeleported(t *testing.T) {
	w := newWorld()
	addCrowd(w, 200)
	for i := range 10 {
		c := game.NewCircle(2)
		a := w.Spawn(mgl32.Vec2{-500, 0}, c)
		a.Pos[0] = float32(20 * i)
		c.Is = 2
		check(t, "what is found where it was set up", foundAt(w, a.Pos[0], 2), 1)
		a.Teleport(mgl32.Vec2{a.Pos[0] + 10, 0})
		check(t, "what is found after a teleport", foundAt(w, a.Pos[0], 2), 1)
	}
	stepWorld(t, w, 1)
	w.Actors()[0].Pos = mgl32.Vec2{-100, 0}
	check(t, "what the first query after a step finds", foundAt(w, -100, 1), 1)
}

func TestInACrowdAContactSeesWhatAnEarlierOneChanged(t *testing.T) {
	w, shot, enemy, hits := newWorld(), game.NewCircle(2), game.NewCircle(2), 0
	addCrowd(w, 200)
	shot.OnEnter = func(*game.Collider) { shot.Is = 4 }
	enemy.Sees = 4
	enemy.OnEnter = func(*game.Collider) { hits++ }
	w.Spawn(mgl32.Vec2{}, shot)
	w.Spawn(mgl32.Vec2{}, enemy)
	stepWorld(t, w, 1)
	check(t, "the hits", hits, 1)
}

func TestInACrowdABodyStopsAtWhatHasBecomeSolid(t *testing.T) {
	w, door := newWorld(), game.NewBox(10, 100)
	addCrowd(w, 200)
	w.Spawn(mgl32.Vec2{50, 0}, door)
	hero := w.Spawn(mgl32.Vec2{}, game.NewBox(10, 10), &game.Body{Velocity: mgl32.Vec2{60, 0}})
	stepWorld(t, w, 10)
	door.Solid = true
	stepWorld(t, w, 60)
	check(t, "where it stops", math.Round(float64(hero.Pos[0])), 40)
}

func TestAMoverKeepsItsSpeedsFarOut(t *testing.T) {
	const steps = 60 * 600
	w := newWorld()
	a := w.Spawn(mgl32.Vec2{4e6, -4e6}, &game.Mover{Velocity: mgl32.Vec2{250, 1}, Spin: 0.01})
	a.Angle = 1e5
	stepWorld(t, w, steps)
	wantAngle := float32(math.Remainder(1e5+6, 2*math.Pi))
	if a.Pos.Sub(mgl32.Vec2{4e6 + 150_000, -4e6 + 600}).Len() > 0.5 || mgl32.Abs(sprite.Turn(a.Angle, wantAngle)) > 1e-4 {
		t.Errorf("it is at %v, with an angle of %v, want %v", a.Pos, a.Angle, wantAngle)
	}
}

func TestARecordingOfFormat1ReplaysByItsOwnRules(t *testing.T) {
	var fan *game.Actor
	found := 0
	r := start(t, game.Options{Replay: &input.Recording{Header: input.Header{Step: 5}, End: 50}}, func(s *game.Scene) error {
		addCrowd(s.World, 200)
		fan = s.World.Spawn(mgl32.Vec2{}, game.NewCircle(2), &game.Mover{Spin: 6000})
		s.OnUpdate = func(state.Ticks) {
			for range 5 {
				fan.Pos[0] -= 10
				found += foundAt(s.World, fan.Pos[0], 1)
			}
		}
		return nil
	})
	for !r.Done() {
		succeed(t, r.Step())
	}
	check(t, "the angle", math.Round(float64(fan.Angle)), 1000)
	check(t, "the queries that saw a move", found, 50)
}

func BenchmarkQueries(b *testing.B) {
	for _, from := range []string{"actor", "outside"} {
		b.Run(from, func(b *testing.B) {
			w := newWorld()
			addCrowd(w, 5000)
			var found []*game.Collider
			ask := func(*game.Actor, state.Ticks) {
				for i := range 300 {
					found = w.AppendInCircle(found[:0], mgl32.Vec2{float32(1000 + i*13), 40}, 10, game.AllLayers)
				}
			}
			if from == "actor" {
				w.Spawn(mgl32.Vec2{}).OnUpdate = ask
			}
			for b.Loop() {
				stepWorld(b, w, 1)
				if from != "actor" {
					ask(nil, 0)
				}
			}
		})
	}
}

// BenchmarkIgnoring has bullets that do not see each other, and bodies that do not stop each other.
func BenchmarkIgnoring(b *testing.B) {
	for _, what := range []string{"bullets", "bodies"} {
		for _, gap := range []float32{40, 0.2} {
			b.Run(fmt.Sprint(what, "/gap=", gap), func(b *testing.B) {
				w := newWorld()
				for i := range 5000 {
					c := game.NewCircle(4)
					a := w.Spawn(mgl32.Vec2{float32(i % 100), float32(i / 100)}.Mul(gap), c)
					if what == "bodies" {
						a.Add(&game.Body{Velocity: mgl32.Vec2{1, 0}})
					} else {
						c.Sees = 2
						c.OnEnter = func(*game.Collider) {}
					}
				}
				for b.Loop() {
					stepWorld(b, w, 1)
				}
			})
		}
	}
}
