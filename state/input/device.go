package input

import "github.com/go-gl/mathgl/mgl32"

// Device is a kind of device.
type Device uint8

// The kinds of device.
const (
	Keyboard Device = iota + 1
	Mouse
	Gamepad
	Touch
)

var deviceNames = enum[Device]{"device#", []string{"", "keyboard", "mouse", "pad", "touch"}}

// String returns "keyboard", "mouse", "pad" or "touch".
func (d Device) String() string { return deviceNames.name(d) }

// Suits reports whether a player on this kind of device can press the control. The keyboard
// and the mouse count as one, and a touch screen has no controls.
func (d Device) Suits(control Control) bool {
	switch control.(type) {
	case Key, MouseButton, WheelTurn:
		return d == Keyboard || d == Mouse
	case PadButton, Tilt:
		return d == Gamepad
	}
	return false
}

// device returns the kind that the event comes from, or 0 for one of the window.
func (e *Event) device() Device {
	switch e.Kind {
	case KeyPress, KeyRelease, TextInput, TextEdit:
		return Keyboard
	case MouseMove, MousePress, MouseRelease, MouseLeave, MouseWheel:
		return Mouse
	case TouchPress, TouchMove, TouchRelease:
		return Touch
	case PadAdded, PadRemoved, PadPress, PadRelease, PadMove:
		return Gamepad
	}
	return 0
}

// mouseJitter is how far the mouse may stray, in logical units, without counting as used.
const mouseJitter = 8

// usage follows which kind of device was used last.
type usage struct {
	last       Device     // 0 until one has been
	mouse      mgl32.Vec2 // where that has last moved to
	rest       mgl32.Vec2 // where it was when a device was last used
	mouseKnown bool
}

// notice reports whether the event counts as use.
func (u *usage) notice(e *Event) (used bool) {
	switch e.Kind {
	case KeyPress:
		used = !e.Repeat
	case MousePress, MouseWheel, TouchPress, PadPress:
		used = true
	case PadMove:
		used = mgl32.Abs(e.Value) >= pressAt
	case MouseMove:
		if !u.mouseKnown { // so there is no telling how far it has come
			u.rest = e.Pos
		}
		u.mouseKnown = true
		u.mouse = e.Pos
		used = u.mouse.Sub(u.rest).LenSqr() > mouseJitter*mouseJitter
	}
	if used {
		u.last = e.device()
		u.rest = u.mouse
	}
	return used
}
