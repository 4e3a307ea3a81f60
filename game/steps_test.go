package game_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"pgregory.net/rapid"
)

func worldOf(origin mgl32.Vec2, objects ...tilemap.Object) *game.World {
	w, layer := newWorld(), tilemap.NewLayer("ground")
	layer.Solidity, layer.Objects = tilemap.AllSolid, objects
	w.Spawn(origin, game.NewTiles(&tilemap.Map{TileSize: mgl32.Vec2{tileSide, tileSide}, Layers: []*tilemap.Layer{layer}}))
	return w
}

func slab(x, y, width, height float32) tilemap.Object {
	return tilemap.Object{Pos: mgl32.Vec2{x, y}, Size: mgl32.Vec2{width, height}}
}

func traced(shape tilemap.Shape, points ...mgl32.Vec2) tilemap.Object {
	return tilemap.Object{Shape: shape, Points: points}
}

func oneWay(o tilemap.Object) tilemap.Object {
	o.OneWay = true
	return o
}

// tallColliders reach 20 below their middle.
func tallColliders() []*game.Collider {
	return []*game.Collider{game.NewBox(20, 40), game.NewCircle(20)}
}

func anyTallCollider(t *rapid.T) *game.Collider {
	return tallColliders()[rapid.IntRange(0, 1).Draw(t, "round")]
}

// cross walks to x, and fails if the hero leaves the ground, reports a wall, leaps by
// more than lead, or lags by a quarter of that.
func (h hero) cross(x, speed, lead float32) {
	h.t.Helper()
	for (x-h.Pos[0])*speed > 0 {
		from := h.Pos
		h.run(speed, 1)
		ahead := mgl32.Abs(h.Pos[0]-from[0]) - mgl32.Abs(speed/60)
		walled := slices.ContainsFunc(h.Hits(), func(hit game.Hit) bool { return hit.Normal[0]*speed < 0 && hit.Normal[1] > -0.6 })
		if !h.OnGround() || (h.Pos[0]-from[0])*speed <= 0 || ahead < -0.1-lead/4 || ahead > lead || walled || h.Crushed() {
			h.t.Fatalf("from %v to %v, on %v, with hits %+v", from, h.Pos, h.Ground().Normal, h.Hits())
		}
	}
}

func TestABodyCrossesGroundWhosePiecesDoNotQuiteMeet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const pieces, width = 8, 64
		jitter := func(x, y float32) mgl32.Vec2 {
			return mgl32.Vec2{x + between(t, "x", -10, 10)/20, y + between(t, "y", -10, 10)/20}
		}
		objects, y := []tilemap.Object{slab(-200, 0, 200, 400)}, float32(0)
		for i := range pieces {
			x, next := float32(i*width), y+rapid.SampledFrom([]float32{0, 0, -20, 20, -50, 50}).Draw(t, "rise")
			o := traced(tilemap.Polygon, jitter(x, y), jitter(x+width, next), jitter(x+width, 500), jitter(x, 500))
			if rapid.Bool().Draw(t, "line") {
				o = traced(tilemap.Polyline, o.Points[:2]...)
			}
			o.OneWay = rapid.Bool().Draw(t, "one way")
			objects, y = append(objects, o), next
		}
		origin := anyOrigin(t)
		w := worldOf(origin, append(objects, slab(pieces*width, y, 200, 400))...)
		h := spawnHero(t, w, origin.Add(mgl32.Vec2{-40, -20}), anyTallCollider(t))
		h.run(0, 2)
		h.cross(origin[0]+pieces*width+40, between(t, "speed", 60, 900), 1+h.Collider.Radius/2)
		h.cross(origin[0]-40, -between(t, "speed", 60, 900), 1+h.Collider.Radius/2)
		h.mustRest(0)
	})
}

func TestABodySeenFromAboveGlidesAlongAWallWhosePiecesDoNotQuiteMeet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		turn := sprite.Place(mgl32.Vec2{}, float32(rapid.IntRange(0, 3).Draw(t, "turn"))*math.Pi/2, mgl32.Vec2{1, 1})
		var wall []tilemap.Object
		for x := float32(-64); x < 400; x += 64 {
			piece := traced(tilemap.Polygon)
			for _, corner := range []mgl32.Vec2{{x, 0}, {x + 64, 0}, {x + 64, 32}, {x, 32}} {
				piece.Points = append(piece.Points, turn.Apply(corner.Add(anyPoint(t, 10).Mul(0.05))))
			}
			wall = append(wall, piece)
		}
		h := spawnHero(t, worldOf(mgl32.Vec2{}, wall...), turn.Apply(mgl32.Vec2{0, -21}), anyTallCollider(t))
		speed, inwards := between(t, "speed", 120, 600), between(t, "inwards", 0, 1)
		for h.Gravity = (mgl32.Vec2{}); h.Pos.Len() < 350; {
			from := h.Pos
			h.Velocity = turn.Apply(mgl32.Vec2{speed, speed * inwards})
			if h.run(h.Velocity[0], 1); h.Pos.Sub(from).Len() < speed/60/3 || h.sunk(0.1) {
				t.Fatalf("from %v to %v, with hits %+v", from, h.Pos, h.Hits())
			}
		}
	})
}

func TestABodyWalksUpAndDownStairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rise, tread, thin := between(t, "rise", 1, 16), between(t, "tread", 24, 40), rapid.Bool().Draw(t, "one way")
		objects := []tilemap.Object{slab(-200, 0, 900, 9)}
		for i := range 5 {
			stair := slab(float32(i)*tread, -float32(i+1)*rise, 400, rise)
			stair.OneWay = thin
			objects = append(objects, stair)
		}
		h := spawnHero(t, worldOf(mgl32.Vec2{}, objects...), mgl32.Vec2{-40, -20}, anyTallCollider(t))
		h.StepHeight = rise + between(t, "to spare", 0, 4)
		h.run(0, 2)
		speed := between(t, "speed", 60, 900)
		h.cross(5*tread, speed, 1+h.Collider.Radius)
		checkNear(t, "where it has climbed to", h.Pos, mgl32.Vec2{h.Pos[0], -20 - 5*rise})
		h.cross(-40, -speed, 1+h.Collider.Radius)
		checkNear(t, "where it has come down to", h.Pos, mgl32.Vec2{h.Pos[0], -20})
	})
}

func TestWhatABodyStepsOnto(t *testing.T) {
	for _, c := range []struct {
		name   string
		step   float32
		ahead  []tilemap.Object
		height float32 // at which it ends
		passes bool
	}{
		{"a lip", 0, []tilemap.Object{slab(0, -2.4, 900, 9)}, 2.4, true},
		{"a kerb", 0, []tilemap.Object{slab(0, -9, 900, 9)}, 0, false},
		{"a kerb with no steps", -1, []tilemap.Object{slab(0, -9, 900, 9)}, 0, false},
		{"too high a stair", 12, []tilemap.Object{slab(0, -12.5, 900, 20)}, 0, false},
		{"a sill under a lintel", 18, []tilemap.Object{slab(0, -9, 900, 9), slab(0, -99, 900, 49.9)}, 9, true},
		{"a stair under a low roof", 18, []tilemap.Object{slab(0, -12, 900, 12), slab(-99, -99, 900, 57)}, 0, false},
		{"a cliff", 18, []tilemap.Object{traced(tilemap.Polyline, mgl32.Vec2{}, mgl32.Vec2{100, -150})}, 0, false},
		{"a low platform", 0, []tilemap.Object{oneWay(slab(0, -0.3, 900, 8))}, 0.3, true},
		{"a high platform", 0, []tilemap.Object{oneWay(slab(0, -14, 900, 14))}, 0, true},
		{"a platform under a low roof", 18, []tilemap.Object{oneWay(slab(0, -14, 900, 14)), slab(-99, -99, 900, 57)}, 0, true},
	} {
		for _, collider := range tallColliders() {
			h := spawnHero(t, worldOf(mgl32.Vec2{}, append(c.ahead, slab(-99, 0, 999, 9))...), mgl32.Vec2{-40, -20}, collider)
			h.StepHeight = c.step
			if h.run(120, 90); h.Pos[0] > 100 != c.passes || mgl32.Abs(h.Pos[1]+20+c.height) > 0.1 {
				t.Errorf("at %s, with a radius of %v, it ends at %v", c.name, collider.Radius, h.Pos)
			}
		}
	}
}

func TestFeetThatAreJustInAPlatformStandOnIt(t *testing.T) {
	for step, wantHeld := range map[float32]bool{0: true, 18: true, 0.5: false, -1: false} {
		for _, c := range tallColliders() {
			h := spawnHero(t, worldOf(mgl32.Vec2{}, oneWay(slab(-99, 0, 200, 4)), oneWay(slab(-99, 16, 200, 4))), mgl32.Vec2{0, -19}, c)
			h.StepHeight = step
			if h.run(0, 30); wantHeld {
				checkNear(t, "where it stands", h.Pos, mgl32.Vec2{0, -20})
				h.Drop()
				h.run(0, 30)
			}
			checkNear(t, fmt.Sprint("where it has fallen to with a step of ", step), h.Pos, mgl32.Vec2{0, -4})
		}
	}
}

func TestASlopeInDegreesOrAnOddStepFailsTheStep(t *testing.T) {
	for want, bodies := range map[string][]game.Body{
		"radians":    {{MaxSlope: 45}, {MaxSlope: math.Pi / 2}},
		"not finite": {{StepHeight: mgl32.NaN}, {StepHeight: mgl32.InfPos}},
	} {
		for i := range bodies {
			w := newWorld()
			w.Spawn(mgl32.Vec2{}, &bodies[i], game.NewCircle(1))
			if err := w.Step(5); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}
