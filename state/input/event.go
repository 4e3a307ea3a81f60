// Package input holds input events as plain values, maps them to named actions,
// and stores them in recordings. It knows nothing of SDL.
package input

import "github.com/go-gl/mathgl/mgl32"

// Kind says what happened, and so which fields of an [Event] are set.
type Kind uint8

// The kinds of event, each with its fields.
const (
	KeyPress     Kind = iota + 1 // Key, Rune, Mods, Repeat; and Text, the clipboard, for a paste
	KeyRelease                   // Key, Rune, Mods
	TextInput                    // Text: typed, or committed by an input method
	TextEdit                     // Text, Cursor, Length: an input method's composition so far
	MouseMove                    // Pos
	MousePress                   // Pos, Button, Clicks, Mods
	MouseRelease                 // Pos, Button, Mods
	MouseLeave                   // the pointer left the window
	MouseWheel                   // Pos, Wheel, Mods
	TouchPress                   // Pos, Finger
	TouchMove                    // Pos, Finger
	TouchRelease                 // Pos, Finger
	PadAdded                     // Pad; and Text, if known: an identity that outlasts unplugging
	PadRemoved                   // Pad
	PadPress                     // Pad, PadButton
	PadRelease                   // Pad, PadButton
	PadMove                      // Pad, Axis, Value
	FocusLost                    // the window lost the keyboard
	FocusGained                  // the window got it back
	FileDrop                     // Text: the path of a file that was dropped on the window
)

// Event is one input event. It is a single comparable struct for all kinds, so
// that passing, queueing and recording events allocates nothing.
type Event struct {
	Kind Kind

	Key    Key  // the key's place on the keyboard
	Rune   rune // its character in the user's layout, in lower case; 0 if it has none
	Mods   Mods
	Repeat bool // the press comes from holding the key

	Text           string
	Cursor, Length int // the selected part of a composition, in runes

	Pos    mgl32.Vec2 // in logical units, y down
	Button MouseButton
	Clicks int        // 2 for the second press of a double click
	Wheel  mgl32.Vec2 // in notches; positive is right, and away from the user
	Finger int64

	Pad       int // names one gamepad for as long as it is plugged in
	PadButton PadButton
	Axis      Axis
	Value     float32 // -1 to 1, right and down positive; 0 to 1 for a trigger
}

// Points reports whether the event is of a kind that has a Pos.
func (e Event) Points() bool {
	return MouseMove <= e.Kind && e.Kind <= TouchRelease && e.Kind != MouseLeave
}

// Shortcut returns the letter of a key press for shortcuts such as Ctrl+V: the
// one printed on the key or, in a layout that is not Latin, the one in its place
// on a US keyboard. It is 0 for other keys.
func (e Event) Shortcut() rune {
	switch {
	case 'a' <= e.Rune && e.Rune <= 'z':
		return e.Rune
	case (e.Rune == 0 || e.Rune > 0x7f) && KeyA <= e.Key && e.Key <= KeyZ:
		return 'a' + rune(e.Key-KeyA)
	}
	return 0
}

// Mods is a set of modifier keys.
type Mods uint8

// The modifier keys. Super is the Windows or Command key.
const (
	Shift Mods = 1 << iota
	Ctrl
	Alt
	Super
)
