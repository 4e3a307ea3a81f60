package input

import "github.com/go-gl/mathgl/mgl32"

// WheelTurn is one direction of the mouse's wheel. As a control it is never held:
// each notch is a press and a release.
type WheelTurn uint8

// The directions of the wheel. Up is away from the user.
const (
	WheelUp WheelTurn = iota + 1
	WheelDown
	WheelLeft
	WheelRight
)

// Turn returns the way that a [MouseWheel] event mainly goes, since a finger on a
// touchpad never goes quite straight. It is 0 for any other event.
func (e Event) Turn() WheelTurn {
	x, y := e.Wheel[0], e.Wheel[1]
	switch {
	case e.Kind != MouseWheel:
	case x > mgl32.Abs(y):
		return WheelRight
	case -x > mgl32.Abs(y):
		return WheelLeft
	case y > 0:
		return WheelUp
	case y < 0:
		return WheelDown
	}
	return 0
}

const (
	// mostNotches is all that one event counts for.
	mostNotches = 64
	// notchSlack lets fractions make a notch though they have been rounded.
	notchSlack = 1e-4
)

// NotchCounter adds up the fractions of a notch that a touchpad sends. Its zero value is ready.
type NotchCounter struct {
	axes [2]partNotch
}

type partNotch struct {
	turn   WheelTurn
	amount float32
}

// Count returns how many notches the event completes in the direction of its
// [Event.Turn], up to 64. A turn the opposite way starts afresh.
func (c *NotchCounter) Count(e Event) int {
	turn := e.Turn()
	if turn == 0 {
		return 0
	}
	axis := 1
	if turn == WheelLeft || turn == WheelRight {
		axis = 0
	}
	part := &c.axes[axis]
	if part.turn != turn {
		*part = partNotch{turn: turn}
	}
	part.amount = min(part.amount+mgl32.Abs(e.Wheel[axis]), mostNotches)
	notches := int(part.amount + notchSlack)
	part.amount -= float32(notches)
	return notches
}
