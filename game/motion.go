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
	// Spin is in radians a second. Whole turns are taken off an Angle that has passed 16 of them.
	Spin float32
	// Wrap, unless it is empty, brings the actor in on one side as it leaves by the other.
	Wrap sprite.Rect

	// Rounding to float32 would slow down, and in the end stop, what has gone or turned
	// far. So from then on, what one step has lost is carried into the next.
	lostPos   [2]float32
	lostAngle float64
	longSpun  bool
}

const (
	farPos   = 1 << 13
	farAngle = 16 * 2 * math.Pi
)

// Update moves the actor.
func (m *Mover) Update(a *Actor, dt state.Ticks) {
	seconds := dt.Seconds()
	vx := m.Velocity[0] + m.Acceleration[0]*seconds
	vy := m.Velocity[1] + m.Acceleration[1]*seconds
	change(&m.Velocity[0], vx)
	change(&m.Velocity[1], vy)
	far := m.longSpun || a.Angle*a.Angle > farAngle*farAngle || a.Pos[0]*a.Pos[0]+a.Pos[1]*a.Pos[1] > farPos*farPos
	if far && (a.world == nil || !a.world.rulesOf1) {
		m.moveExactly(a, float64(dt)/state.Second)
	} else {
		a.Angle += m.Spin * seconds
		a.Pos[0] += vx * seconds
		a.Pos[1] += vy * seconds
	}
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

// change writes only what differs, which keeps a cache line clean.
func change(field *float32, value float32) {
	if math.Float32bits(*field) != math.Float32bits(value) {
		*field = value
	}
}

func (m *Mover) moveExactly(a *Actor, seconds float64) {
	for axis := range a.Pos {
		if m.Velocity[axis] != 0 {
			exact := float64(a.Pos[axis]) + float64(m.lostPos[axis]) + float64(m.Velocity[axis])*seconds
			a.Pos[axis] = float32(exact)
			m.lostPos[axis] = float32(lostInRounding(exact))
		}
	}
	if m.Spin == 0 {
		return
	}
	exact := float64(a.Angle) + m.lostAngle + float64(m.Spin)*seconds
	if math.Abs(exact) > farAngle {
		exact = math.Remainder(exact, 2*math.Pi)
		m.longSpun = true
	}
	a.Angle = float32(exact)
	m.lostAngle = lostInRounding(exact)
}

// lostInRounding is 0 where v is no number, or so large that the loss would show after a teleport.
func lostInRounding(v float64) float64 {
	if lost := v - float64(float32(v)); math.Abs(lost) <= 8 {
		return lost
	}
	return 0
}

// Hash adds the motion.
func (m *Mover) Hash(h *state.Hash) {
	h.Float(m.Velocity[0], m.Velocity[1], m.Acceleration[0], m.Acceleration[1], m.Spin)
}
