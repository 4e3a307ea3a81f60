package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	orbitRate      = 2.2 // radians a second
	radiansPerUnit = 0.006
	zoomPerNotch   = 1.12

	lowestPitch, highestPitch = 0.12, 1.4
	nearest, farthest         = 8, 36
)

// camera is the orbit about the pilot, who is its target only in the picture.
type camera struct {
	orbit, before model.Orbit
	actions       *input.Actions

	mouse mgl32.Vec2
	// What the mouse has asked for since the last update.
	dragged mgl32.Vec2
	notches float32
}

func newCamera(actions *input.Actions, yaw float32) *camera {
	orbit := model.Orbit{Pitch: 0.42, Distance: 17}
	orbit.Turn(yaw, 0)
	return &camera{orbit: orbit, before: orbit, actions: actions}
}

func (c *camera) handle(e input.Event) {
	if e.Kind == input.MouseMove && c.actions.Held(dragView) {
		c.dragged = c.dragged.Add(e.Pos.Sub(c.mouse))
	}
	if e.Points() {
		c.mouse = e.Pos
	}
	c.notches += e.Wheel[1]
}

func (c *camera) Update(_ *game.Actor, dt state.Ticks) {
	held := mgl32.Vec2{c.actions.Axis(lookLeft, lookRight), c.actions.Axis(lookUp, lookDown)}
	turn := held.Mul(orbitRate * dt.Seconds()).Add(c.dragged.Mul(radiansPerUnit))
	c.before = c.orbit
	c.orbit.Turn(-turn[0], turn[1])
	c.orbit.Zoom(float32(math.Pow(zoomPerNotch, float64(c.notches))))
	c.orbit.Pitch = mgl32.Clamp(c.orbit.Pitch, lowestPitch, highestPitch)
	c.orbit.Distance = mgl32.Clamp(c.orbit.Distance, nearest, farthest)
	c.dragged, c.notches = mgl32.Vec2{}, 0
}

func (c *camera) Hash(h *state.Hash) { h.Float(c.orbit.Yaw, c.orbit.Pitch, c.orbit.Distance) }

func (c *camera) steer(right, forward float32) mgl32.Vec3 {
	return c.orbit.Camera().Steer(right, forward)
}

// at returns the view of target as it was a fraction of the way through the last step.
func (c *camera) at(fraction float32, target mgl32.Vec3) model.Camera {
	return model.Orbit{
		Target:   target,
		Yaw:      c.before.Yaw + fraction*sprite.Turn(c.before.Yaw, c.orbit.Yaw),
		Pitch:    mix(c.before.Pitch, c.orbit.Pitch, fraction),
		Distance: mix(c.before.Distance, c.orbit.Distance, fraction),
	}.Camera()
}

func mix(from, to, fraction float32) float32 { return from + fraction*(to-from) }
