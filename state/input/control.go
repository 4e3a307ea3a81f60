package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Control is something that an action can be bound to: a [Key], a
// [MouseButton], a [WheelTurn], a [PadButton] or a [Tilt]. Its String is a name
// without spaces that [ParseControl] reads.
type Control interface {
	fmt.Stringer
	control()
}

func (Key) control()         {}
func (MouseButton) control() {}
func (WheelTurn) control()   {}
func (PadButton) control()   {}
func (Tilt) control()        {}

// MouseButton is a button of the mouse.
type MouseButton uint8

// The mouse buttons.
const (
	MouseLeft MouseButton = iota + 1
	MouseMiddle
	MouseRight
	MouseBack
	MouseForward
)

// PadButton is a button of a gamepad, named by its place on an Xbox pad.
type PadButton uint8

// The gamepad buttons.
const (
	PadA PadButton = iota + 1
	PadB
	PadX
	PadY
	PadBack
	PadGuide
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadUp
	PadDown
	PadLeft
	PadRight
)

// Axis is one axis of a gamepad.
type Axis uint8

// The gamepad axes.
const (
	AxisLeftX Axis = iota + 1
	AxisLeftY
	AxisRightX
	AxisRightY
	AxisLeftTrigger
	AxisRightTrigger
)

// Tilt is one direction of a stick, or a trigger: a control with a value from 0 to 1.
type Tilt uint8

// The tilts.
const (
	LeftStickLeft Tilt = iota + 1
	LeftStickRight
	LeftStickUp
	LeftStickDown
	RightStickLeft
	RightStickRight
	RightStickUp
	RightStickDown
	LeftTrigger
	RightTrigger
)

// Tilts returns the controls for the two ends of the axis. A trigger has no
// negative end, and gives 0 for it.
func (a Axis) Tilts() (negative, positive Tilt) {
	switch a {
	case AxisLeftX, AxisLeftY, AxisRightX, AxisRightY:
		return Tilt(2*a - 1), Tilt(2 * a)
	case AxisLeftTrigger:
		return 0, LeftTrigger
	case AxisRightTrigger:
		return 0, RightTrigger
	}
	return 0, 0
}

// An enum names the values of a type. A value without a name is written as
// the prefix and its number. The names are part of the recording format.
type enum[T ~uint8 | ~uint16] struct {
	prefix string
	names  []string
}

func (e enum[T]) name(v T) string {
	if int(v) < len(e.names) && e.names[v] != "" {
		return e.names[v]
	}
	return e.prefix + strconv.Itoa(int(v))
}

func (e enum[T]) parse(name string) (T, bool) {
	if i := slices.IndexFunc(e.names, func(n string) bool { return n != "" && strings.EqualFold(n, name) }); i >= 0 {
		return T(i), true
	}
	digits, numbered := strings.CutPrefix(name, e.prefix)
	n, err := strconv.ParseUint(digits, 10, 16)
	return T(n), numbered && err == nil && uint64(T(n)) == n
}

var (
	mouseButtons = enum[MouseButton]{"Mouse#", []string{"", "MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"}}
	wheelTurns   = enum[WheelTurn]{"Wheel#", []string{"", "WheelUp", "WheelDown", "WheelLeft", "WheelRight"}}
	padButtons   = enum[PadButton]{"Pad#", []string{
		"", "PadA", "PadB", "PadX", "PadY", "PadBack", "PadGuide", "PadStart", "PadLeftStick", "PadRightStick",
		"PadLeftShoulder", "PadRightShoulder", "PadUp", "PadDown", "PadLeft", "PadRight",
	}}
	axes  = enum[Axis]{"Axis#", []string{"", "LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"}}
	tilts = enum[Tilt]{"Tilt#", []string{
		"", "LeftStickLeft", "LeftStickRight", "LeftStickUp", "LeftStickDown",
		"RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown", "LeftTrigger", "RightTrigger",
	}}
	kinds = enum[Kind]{"kind#", []string{
		"", "key-press", "key-release", "text-input", "text-edit",
		"mouse-move", "mouse-press", "mouse-release", "mouse-leave", "mouse-wheel",
		"touch-press", "touch-move", "touch-release",
		"pad-added", "pad-removed", "pad-press", "pad-release", "pad-move", "focus-lost", "focus-gained", "file-drop",
	}}
)

func (k Key) String() string         { return keys.name(k) }
func (b MouseButton) String() string { return mouseButtons.name(b) }
func (t WheelTurn) String() string   { return wheelTurns.name(t) }
func (b PadButton) String() string   { return padButtons.name(b) }
func (a Axis) String() string        { return axes.name(a) }
func (t Tilt) String() string        { return tilts.name(t) }
func (k Kind) String() string        { return kinds.name(k) }

// ParseControl returns the control of that name, in any letter case. Its error
// suggests the name that may have been meant.
func ParseControl(name string) (Control, error) {
	if key, ok := keys.parse(name); ok {
		return key, nil
	}
	if button, ok := mouseButtons.parse(name); ok {
		return button, nil
	}
	if turn, ok := wheelTurns.parse(name); ok {
		return turn, nil
	}
	if button, ok := padButtons.parse(name); ok {
		return button, nil
	}
	if tilt, ok := tilts.parse(name); ok {
		return tilt, nil
	}
	return nil, fmt.Errorf("no key, button or stick is named %q%s", name, suggestion(meantControl(name)))
}
