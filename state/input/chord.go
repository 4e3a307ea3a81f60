package input

import (
	"fmt"
	"slices"
	"strings"
)

// Chord is a control with the modifier keys that go with it, such as Ctrl+S.
type Chord struct {
	Control Control
	Mods    Mods
}

type modifier struct {
	name string
	mod  Mods
}

// modifiers are in the order in which they are written.
var modifiers = []modifier{{"Ctrl", Ctrl}, {"Alt", Alt}, {"Shift", Shift}, {"Super", Super}}

// ParseChord reads the name of a control, as [ParseControl] does. That of a key, a
// mouse button or a turn of the wheel may follow any of "Ctrl+", "Alt+", "Shift+" and "Super+".
func ParseChord(text string) (Chord, error) {
	var chord Chord
	rest := text
	for {
		name, after, found := strings.Cut(rest, "+")
		if !found {
			break
		}
		i := slices.IndexFunc(modifiers, func(m modifier) bool { return strings.EqualFold(m.name, name) })
		switch {
		case i < 0:
			return Chord{}, fmt.Errorf("%q: only Ctrl, Alt, Shift or Super can come before a +, not %q%s",
				shorten(text), shorten(name), suggestion(meantModifier(name)))
		case chord.Mods&modifiers[i].mod != 0:
			return Chord{}, fmt.Errorf("%q: %s comes twice", shorten(text), modifiers[i].name)
		}
		chord.Mods |= modifiers[i].mod
		rest = after
	}
	control, err := ParseControl(shorten(rest))
	switch {
	case err != nil:
		return Chord{}, fmt.Errorf("%w; names are like S, 1, F5, Space, LeftCtrl, Ctrl+S, MouseRight, WheelUp, PadA and RightTrigger", err)
	case chord.Mods != 0 && Gamepad.Suits(control):
		return Chord{}, fmt.Errorf("%q: a pad's controls take no modifier keys", shorten(text))
	}
	chord.Control = control
	return chord, nil
}

// String returns the name that [ParseChord] reads. Without a control it is only
// the modifiers, each with its +.
func (c Chord) String() string {
	var text string
	for _, m := range modifiers {
		if c.Mods&m.mod != 0 {
			text += m.name + "+"
		}
	}
	if c.Control == nil {
		return text
	}
	return text + c.Control.String()
}
