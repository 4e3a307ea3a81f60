package game_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"pgregory.net/rapid"
)

// gap is the distance from p to a collider, worked out the obvious way.
func gap(c *game.Collider, p mgl32.Vec2) float32 {
	toLocal, _ := c.Actor().Affine().Inverse()
	local := toLocal.Apply(p)
	if c.Radius > 0 {
		return local.Len() - c.Radius
	}
	return sprite.Centered(mgl32.Vec2{}, c.Size).Clamp(local).Sub(local).Len()
}

func TestQueriesAgreeWithAskingEveryCollider(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const slack = 0.05
		point := func() mgl32.Vec2 {
			return mgl32.Vec2{float32(rapid.IntRange(-300, 300).Draw(t, "x")), float32(rapid.IntRange(-300, 300).Draw(t, "y"))}
		}
		size := func() float32 { return rapid.SampledFrom([]float32{0.5, 7, 8, 31, 32, 33, 250}).Draw(t, "size") }
		w := newWorld()
		var all []*game.Collider
		for i := range 150 {
			c := []*game.Collider{game.NewCircle(size()), game.NewBox(size(), size())}[i%2]
			a := w.Spawn(point(), c)
			a.Angle = float32(i % 3)
			if all = append(all, c); i%7 == 6 {
				all[i/2].Actor().Kill()
				all[i/3].Actor().Pos = point()
				_ = w.Step(5)
			}
		}
		center, radius := point(), size()
		found := w.AppendInCircle(nil, center, radius, game.AllLayers)
		hit, blocked := w.Ray(center, center.Add(mgl32.Vec2{410, 290}), game.AllLayers)
		end := map[bool]mgl32.Vec2{true: hit.Pos, false: center.Add(mgl32.Vec2{410, 290})}[blocked]
		if blocked && mgl32.Abs(gap(hit.Collider, hit.Pos)) > slack {
			t.Fatalf("the hit %v is not on its collider", hit)
		}
		for _, c := range all {
			apart := gap(c, center) - radius
			if mgl32.Abs(apart) > slack && slices.Contains(found, c) != (apart < 0 && c.Actor().Alive()) {
				t.Fatalf("a collider %v away was misjudged", apart)
			}
			for i := 0; i < 20 && c.Actor().Alive() && c.Radius > 0 && gap(c, center) > slack; i++ {
				if gap(c, center.Add(end.Sub(center).Mul(float32(i)/20))) < -slack {
					t.Fatal("the ray went through a collider")
				}
			}
		}
	})
}

func TestTriggersEnterAndExitOnceAndKeepToLayers(t *testing.T) {
	w, log := newWorld(), ""
	zone := game.NewBox(20, 20)
	zone.Sees = 2
	zone.OnEnter = func(other *game.Collider) { log += "+" + other.Actor().Name }
	zone.OnExit = func(other *game.Collider) { log += "-" + other.Actor().Name }
	w.Spawn(mgl32.Vec2{}, zone).Angle = math.Pi / 4
	spawn := func(name string, pos mgl32.Vec2, is game.Layers, speed float32) *game.Actor {
		c := game.NewBox(2, 2)
		c.Is = is
		a := w.Spawn(pos, c, &game.Mover{Velocity: mgl32.Vec2{speed, 0}})
		a.Name = name
		return a
	}
	spawn("passer", mgl32.Vec2{-30, 0}, 2, 120)
	spawn("unseen", mgl32.Vec2{}, 4, 0)
	spawn("corner", mgl32.Vec2{9.5, 9.5}, 2, 0)
	spawn("nowhere", mgl32.Vec2{mgl32.NaN, 0}, 2, 0)
	victim := spawn("victim", mgl32.Vec2{}, 2, 0)
	stepWorld(t, w, 12)
	check(t, "how many it touches", len(zone.Touching()), 2)
	victim.Kill()
	stepWorld(t, w, 30)
	check(t, "the contacts", log, "+victim+passer-victim-passer")
}

func TestAShotThatDiesHitsOnlyOneOfTwo(t *testing.T) {
	w, shot, hits := newWorld(), game.NewCircle(5), 0
	shot.OnEnter = func(*game.Collider) { hits++; shot.Actor().Kill() }
	for _, c := range []*game.Collider{shot, game.NewCircle(5), game.NewCircle(5)} {
		w.Spawn(mgl32.Vec2{}, c)
	}
	stepWorld(t, w, 2)
	check(t, "the hits", hits, 1)
}

func TestSlidingGlidesAlongWallsAndNeverTunnels(t *testing.T) {
	for _, body := range []*game.Collider{game.NewCircle(5), game.NewBox(10, 10)} {
		w, wall := newWorld(), game.NewBox(0.2, 9000)
		wall.Solid = true
		w.Spawn(mgl32.Vec2{100.1, 0}, wall)
		w.Spawn(mgl32.Vec2{50, 0}, game.NewBox(20, 9000))
		a := w.Spawn(mgl32.Vec2{}, body)
		stepWorld(t, w, 1)
		hits := body.Slide(mgl32.Vec2{1000, 300})
		check(t, "whether it hit the wall alone", len(hits) == 1 && hits[0].Collider == wall, true)
		checkNear(t, "the normal", hits[0].Normal, mgl32.Vec2{-1, 0})
		checkNear(t, "where it hit", hits[0].Pos, mgl32.Vec2{100, 28.5})
		checkNear(t, "where it ends", a.Pos, mgl32.Vec2{95, 300})
		body.Slide(mgl32.Vec2{mgl32.NaN, 0})
		checkNear(t, "where it is after NaN", a.Pos, mgl32.Vec2{95, 300})
	}
}

// BenchmarkContacts keeps the density, so the time for each actor should not grow.
func BenchmarkContacts(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			w, side := newWorld(), 40*float32(math.Sqrt(float64(count)))
			for range count {
				c := game.NewCircle(4 + 8*w.Random.Float32())
				c.OnEnter = func(*game.Collider) {}
				mover := &game.Mover{Velocity: sprite.Heading(7 * w.Random.Float32()).Mul(90), Wrap: sprite.Box(0, 0, side, side)}
				w.Spawn(mgl32.Vec2{w.Random.Float32(), w.Random.Float32()}.Mul(side), mover, c)
			}
			for b.Loop() {
				stepWorld(b, w, 1)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/actor")
		})
	}
}
