package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"pgregory.net/rapid"
)

// anyRoom is hollow from -100 to 100 each way.
func anyRoom(t *rapid.T) *game.World {
	wall := between(t, "wall", 1, 32)
	far := 100 + wall
	inner := []mgl32.Vec2{{-100, -100}, {-100, 100}, {100, 100}, {100, -100}, {-100, -100}}
	return worldOf(mgl32.Vec2{}, rapid.SampledFrom([][]tilemap.Object{
		{slab(-far, 100, 2*far, wall), slab(-far, -far, 2*far, wall), slab(100, -100, wall, 200), slab(-far, -100, wall, 200)},
		{traced(tilemap.Polyline, inner...)},
		{traced(tilemap.Polygon, append(inner, []mgl32.Vec2{{-far, -far}, {far, -far}, {far, far}, {-far, far}, {-far, -far}}...)...)},
	}).Draw(t, "room")...)
}

func spawnRam(t *rapid.T, w *game.World, pos, velocity mgl32.Vec2, c *game.Collider) (hero, *game.Actor) {
	c.Solid, c.Is = true, 2
	var h hero
	var ram *game.Actor
	for _, spawn := range rapid.Permutation([]func(){
		func() { ram = w.Spawn(pos, &game.Mover{Velocity: velocity}, c) },
		func() { h = spawnHero(t, w, mgl32.Vec2{0, 80}, anyTallCollider(t)) },
	}).Draw(t, "order") {
		spawn()
	}
	return h, ram
}

func TestNothingPushesABodyThroughAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, heading := anyRoom(t), sprite.Heading(between(t, "heading", 0, 8)*math.Pi/4)
		c := rapid.SampledFrom([]*game.Collider{game.NewBox(100, 40), game.NewBox(40, 400), game.NewCircle(50)}).Draw(t, "ram")
		h, ram := spawnRam(t, w, mgl32.Vec2{0, 80}.Sub(heading.Mul(150)), heading.Mul(between(t, "speed", 100, 900)), c)
		ram.Angle = rapid.SampledFrom([]float32{0, 0, 0.02, 0.3, 1}).Draw(t, "angle")
		h.Gravity = h.Gravity.Mul(float32(rapid.IntRange(0, 1).Draw(t, "falls")))
		h.StepHeight = between(t, "step", 0, 20)
		speed := between(t, "walk", -100, 100)
		for range 150 {
			if h.run(speed, 1); h.sunk(0.2) || !sprite.Box(-100, -100, 200, 200).Contains(h.Pos) {
				t.Fatalf("it is in the wall at %v", h.Pos)
			}
		}
	})
}

func TestABodyIsCrushedOnlyWhileThereIsNoRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heading := rapid.SampledFrom([]mgl32.Vec2{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}).Draw(t, "heading")
		plate := game.NewBox(400, 400)
		h, ram := spawnRam(t, anyRoom(t), heading.Mul(-300), heading.Mul(between(t, "speed", 100, 400)), plate)
		size := h.Collider.Radius*2 + mgl32.Abs(h.Collider.Size.Dot(heading))
		room := func() float32 { return -100 - ram.Pos.Dot(heading) }
		for room() > 5 {
			if h.run(0, 1); mgl32.Abs(room()-size) > 1 && h.Crushed() != (room() < size) {
				t.Fatalf("at %v with %v of room, crushed is %v", h.Pos, room(), h.Crushed())
			}
			for _, normal := range []mgl32.Vec2{heading, heading.Mul(-1)} {
				if h.Crushed() && !slices.ContainsFunc(h.Hits(), func(hit game.Hit) bool { return hit.Normal.Dot(normal) > 0.99 }) {
					t.Fatalf("no hit of %+v has the normal %v", h.Hits(), normal)
				}
			}
		}
		ram.Kill()
		h.run(0, 1)
		check(t, "whether it is still crushed", h.Crushed(), false)
	})
}

func TestAPistonPushesABodyUpASlope(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := worldOf(mgl32.Vec2{}, traced(tilemap.Polyline, mgl32.Vec2{-99, 100}, mgl32.Vec2{40, 100}, mgl32.Vec2{440, between(t, "top", -300, 99)}))
		h, ram := spawnRam(t, w, mgl32.Vec2{-50, 0}, mgl32.Vec2{200, 0}, game.NewBox(40, 900))
		for range 60 {
			if h.run(0, 1); h.Crushed() || h.sunk(0.2) || h.Pos[0] < ram.Pos[0]+29.8 {
				t.Fatalf("it is at %v, and the piston at %v", h.Pos, ram.Pos)
			}
		}
	})
}

func TestABodyThatStartsInTheGroundComesOutOnTop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var tiles []tilemap.Object
		outline := traced(tilemap.Polygon, mgl32.Vec2{160, 200}, mgl32.Vec2{-160, 200})
		for x := float32(-160); x < 160; x += 32 {
			tiles, outline.Points = append(tiles, slab(x, 0, 32, 32), slab(x, 32, 32, 32)), append(outline.Points, mgl32.Vec2{x, 0})
		}
		w, deepest := worldOf(mgl32.Vec2{}, tiles...), 10
		if rapid.Bool().Draw(t, "outline") {
			w, deepest = worldOf(mgl32.Vec2{}, outline), 70
		}
		h := spawnHero(t, w, mgl32.Vec2{between(t, "x", -32, 32), between(t, "y", -20, deepest)}, anyTallCollider(t))
		h.run(0, 3)
		checkNear(t, "where it stands", h.Pos, mgl32.Vec2{mgl32.Clamp(h.Pos[0], -64, 64), -20})
	})
}
