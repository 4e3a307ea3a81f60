package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Walker moves over the ground and turns to face where it goes. Make one with [NewWalker].
type Walker struct {
	Pos mgl32.Vec3
	// Heading is the angle about y from +z to the way it faces, from -π to π.
	Heading float32
	// Speed is in units a second, and TurnRate in radians a second.
	Speed, TurnRate float32
	// Facing is the heading that the model has in its file: 0 if it faces +z.
	Facing float32
}

// NewWalker returns a walker at the origin, whose speed and turn rate are 12.
func NewWalker() Walker { return Walker{Speed: 12, TurnRate: 12} }

// Walk moves along direction, which is what [Camera.Steer] returns, and turns
// towards it the short way, without overshoot.
func (w *Walker) Walk(direction mgl32.Vec3, dt state.Ticks) {
	if direction[0] == 0 && direction[2] == 0 || !finite(direction[:]...) {
		return
	}
	w.Pos = w.Pos.Add(direction.Mul(w.Speed * dt.Seconds()))
	goal := float32(math.Atan2(float64(direction[0]), float64(direction[2])))
	if turn, most := shortest(goal-w.Heading), w.TurnRate*dt.Seconds(); mgl32.Abs(turn) > most {
		goal = shortest(w.Heading + most*handedness(turn))
	}
	w.Heading = goal
}

// Move applies a clip's root motion.
func (w *Walker) Move(motion Motion) {
	w.Pos, w.Heading = w.Pos.Add(turned(motion.Move, w.Heading-w.Facing)), shortest(w.Heading+motion.Turn)
}

// Forward returns the unit vector of the heading.
func (w Walker) Forward() mgl32.Vec3 { return turned(mgl32.Vec3{0, 0, 1}, w.Heading) }

// Place returns the matrix for the walker's [Figure].
func (w Walker) Place() mgl32.Mat4 { return Motion{w.Pos, w.Heading - w.Facing}.Mat4() }
