package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Mover moves and turns its actor, through any solid: see [Body]. The zero Mover stands still.
type Mover struct {
	// Velocity is in units a second, and Acceleration in units a second squared.
	Velocity, Acceleration mgl32.Vec2
	// Spin is in radians a second.
	Spin float32
	// Wrap, unless it is empty, brings the actor in on one side as it leaves by the other.
	Wrap sprite.Rect
}

// Update moves the actor.
func (m *Mover) Update(a *Actor, dt state.Ticks) {
	seconds := dt.Seconds()
	m.Velocity[0] += m.Acceleration[0] * seconds
	m.Velocity[1] += m.Acceleration[1] * seconds
	a.Angle += m.Spin * seconds
	a.Pos[0] += m.Velocity[0] * seconds
	a.Pos[1] += m.Velocity[1] * seconds
	// Rect's methods would copy the position, and stall on the stores just above.
	low := &m.Wrap.Min
	high := &m.Wrap.Max
	x, y := a.Pos[0], a.Pos[1]
	if inside := low[0] <= x && x < high[0] && low[1] <= y && y < high[1]; !inside && !m.Wrap.Empty() {
		pos := a.Pos.Sub(m.Wrap.Min)
		size := m.Wrap.Size()
		for axis := range pos {
			pos[axis] -= size[axis] * float32(math.Floor(float64(pos[axis]/size[axis])))
		}
		a.Teleport(pos.Add(m.Wrap.Min))
	}
}

// Hash adds the motion.
func (m *Mover) Hash(h *state.Hash) {
	h.Float(m.Velocity[0], m.Velocity[1], m.Acceleration[0], m.Acceleration[1], m.Spin)
}
