package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// finger flies the ship by dragging anywhere, so that the hand need not cover it.
type finger struct {
	down bool
	id   int64
	at   mgl32.Vec2
	goal mgl32.Vec2 // of the ship, which keeps to its usual speed
}

func (f *finger) handle(e input.Event, ship mgl32.Vec2) {
	switch {
	case !f.down && (e.Kind == input.TouchPress || e.Kind == input.TouchMove): // a second finger takes over from the first
		*f = finger{down: true, id: e.Finger, at: e.Pos, goal: ship}
	case !f.down || e.Finger != f.id:
	case e.Kind == input.TouchMove:
		f.goal = shipRoom().Clamp(f.goal.Add(e.Pos.Sub(f.at)))
		f.at = e.Pos
	case e.Kind == input.TouchRelease:
		f.down = false
	}
}

// velocity returns that which takes the ship towards the goal in so many seconds, and not past it.
func (f *finger) velocity(ship mgl32.Vec2, seconds float32) mgl32.Vec2 {
	wanted := f.goal.Sub(ship).Mul(1 / seconds)
	return mgl32.Vec2{mgl32.Clamp(wanted[0], -speedAcross, speedAcross), mgl32.Clamp(wanted[1], -speedUpDown, speedUpDown)}
}
