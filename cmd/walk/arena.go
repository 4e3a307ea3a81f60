package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
)

const (
	arenaReach    = 22 // from the middle to the inside of a wall
	gateReach     = 4  // from the middle of a gate to its side
	wallThickness = 2
	wallHeight    = 4
	pillarReach   = 10 // from the middle to a pillar, along each axis
	pillarSide    = 4
)

const (
	stoneLayer game.Layers = 1 << iota
	// gateLayer stops the pilot, and lets balls out.
	gateLayer
	moverLayer
)

// grounds is the arena with its walls.
func grounds() sprite.Rect { return square(mgl32.Vec2{}, 2*(arenaReach+wallThickness)) }

func square(center mgl32.Vec2, side float32) sprite.Rect {
	return sprite.Centered(center, mgl32.Vec2{side, side})
}

// stones returns the plan of the walls and pillars.
func stones() []sprite.Rect {
	const length = arenaReach - gateReach
	return allRound(
		sprite.Box(gateReach, arenaReach, length+wallThickness, wallThickness),
		sprite.Box(-arenaReach, arenaReach, length, wallThickness),
		square(mgl32.Vec2{pillarReach, pillarReach}, pillarSide),
	)
}

// gates returns the plan of the gaps in the walls.
func gates() []sprite.Rect {
	return allRound(sprite.Box(-gateReach, arenaReach, 2*gateReach, wallThickness))
}

// allRound repeats one side of the arena on all four.
func allRound(side ...sprite.Rect) (all []sprite.Rect) {
	quarterTurn := sprite.Affine{0, 1, -1, 0, 0, 0}
	for _, r := range side {
		for range 4 {
			all, r = append(all, r), quarterTurn.Bounds(r)
		}
	}
	return all
}

func buildArena(world *game.World) {
	addSolids(world, stones(), stoneLayer)
	addSolids(world, gates(), gateLayer)
}

func addSolids(world *game.World, plan []sprite.Rect, layer game.Layers) {
	for _, r := range plan {
		box := game.NewBox(r.Size().Elem())
		box.Is, box.Solid = layer, true
		world.Spawn(r.Center(), box)
	}
}

func newBody(radius float32, stoppedBy game.Layers) *game.Collider {
	body := game.NewCircle(radius)
	body.Is, body.Sees = moverLayer, stoppedBy
	return body
}

// raised returns the point of the scene that is so high above a point of the plan.
func raised(p mgl32.Vec2, height float32) mgl32.Vec3 { return mgl32.Vec3{p[0], height, p[1]} }

// onPlan returns the point of the plan under a point of the scene.
func onPlan(p mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{p[0], p[2]} }
