// Package keys sorts key presses by what they mean to a text field.
package keys

import "github.com/tickhud/tickhud/state/input"

// Modifies reports whether a key only changes what other keys do.
func Modifies(key input.Key) bool {
	return input.KeyLeftCtrl <= key && key <= input.KeyRightSuper || key == input.KeyCapsLock || key == input.KeyNumLock
}

// Commands reports whether mods make a shortcut of a key. Ctrl with Alt does not:
// that is how Windows reports AltGr, which types.
func Commands(mods input.Mods) bool {
	return mods&(input.Ctrl|input.Super) != 0 && mods&input.Alt == 0
}

// Types reports whether e is the press of a key that may type a character.
// Layouts differ, so that is any key that is not known to do something else.
func Types(e input.Event) bool {
	switch e.Key {
	case input.KeyEnter, input.KeyNumEnter, input.KeyEscape, input.KeyBackspace, input.KeyTab:
		return false
	}
	functionOrMovement := input.KeyF1 <= e.Key && e.Key <= input.KeyUp
	return e.Kind == input.KeyPress && !functionOrMovement && !Modifies(e.Key) && !Commands(e.Mods)
}
