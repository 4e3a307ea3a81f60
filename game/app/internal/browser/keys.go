package browser

import (
	"strings"

	"github.com/tickhud/tickhud/state/input"
)

// keyOf returns the key at the place that a browser calls code, or 0.
func keyOf(code string) input.Key {
	switch code {
	case "IntlBackslash":
		return 100
	case "ContextMenu":
		return 101
	case "IntlRo":
		return 135
	case "IntlYen":
		return 137
	}
	control, err := input.ParseControl(ourName(code))
	key, ok := control.(input.Key)
	if err != nil || !ok {
		return 0
	}
	return key
}

// ourName turns the name of a place, as the standard for UI events has it, into that of an input.Key.
func ourName(code string) string {
	switch code {
	case "Equal":
		return "Equals"
	case "Quote":
		return "Apostrophe"
	case "Backquote":
		return "Grave"
	case "NumpadSubtract":
		return "NumMinus"
	case "NumpadAdd":
		return "NumPlus"
	case "NumpadDecimal":
		return "NumPeriod"
	}
	for _, prefix := range [...]string{"Key", "Digit", "Arrow"} {
		if rest, ok := strings.CutPrefix(code, prefix); ok {
			return rest
		}
	}
	for _, side := range [...]string{"Left", "Right"} {
		if rest, ok := strings.CutSuffix(code, side); ok {
			return side + strings.Replace(strings.Replace(rest, "Control", "Ctrl", 1), "Meta", "Super", 1)
		}
	}
	return strings.Replace(code, "Numpad", "Num", 1)
}

// mayType reports whether a key that the browser has that name for may type text. All do but those with a word such as "Enter".
func mayType(name string) bool {
	isWord := len(name) > 1 && 'A' <= name[0] && name[0] <= 'Z'
	return !isWord || name == "Dead" || name == "Unidentified"
}

// isShortcut reports whether a key is pressed with Ctrl or Command. Windows gives AltGr as Ctrl and Alt.
func isShortcut(e input.Event) bool {
	return e.Mods&input.Super != 0 || e.Mods&(input.Ctrl|input.Alt) == input.Ctrl
}

func isPaste(e input.Event) bool { return isShortcut(e) && e.Shortcut() == 'v' }

// isBrowsers reports whether a key is to keep its meaning in the browser too: to reload,
// zoom, reach the address and the developer's tools, or leave the game by the keyboard.
func isBrowsers(e input.Event) bool {
	switch e.Key {
	case input.KeyF12:
		return true
	case input.KeyMinus, input.KeyEquals, input.Key0, input.KeyNumMinus, input.KeyNumPlus, input.KeyTab:
		return isShortcut(e)
	}
	switch e.Shortcut() {
	case 'r', 'l':
		return isShortcut(e)
	case 'i', 'j':
		return isShortcut(e) && e.Mods&(input.Shift|input.Alt) != 0
	}
	return false
}
