package input

import (
	"slices"
	"strings"
)

// otherNames has what people also call controls, in lower case and without "Key" or
// separators. They are only suggested, so that each control has one name in files.
var otherNames = map[string]string{
	"esc": "Escape", "return": "Enter", "spacebar": "Space", "del": "Delete", "ins": "Insert", "caps": "CapsLock",
	"pgup": "PageUp", "pgdn": "PageDown", "tilde": "Grave", "backtick": "Grave", "plus": "Equals or NumPlus",
	"arrowup": "Up", "arrowdown": "Down", "arrowleft": "Left", "arrowright": "Right",
	"uparrow": "Up", "downarrow": "Down", "leftarrow": "Left", "rightarrow": "Right",
	"-": "Minus", "=": "Equals", "[": "LeftBracket", "]": "RightBracket", `\`: "Backslash", ";": "Semicolon",
	"'": "Apostrophe", "`": "Grave", "~": "Grave", ",": "Comma", ".": "Period", "/": "Slash", " ": "Space",
	"lmb": "MouseLeft", "mmb": "MouseMiddle", "rmb": "MouseRight", "leftclick": "MouseLeft", "rightclick": "MouseRight",
	"mouse1": "MouseLeft", "mouse2": "MouseRight", "mouse3": "MouseMiddle", "mouse4": "MouseBack", "mouse5": "MouseForward",
	"wheel": "WheelUp or WheelDown", "mousewheel": "WheelUp or WheelDown", "scrollup": "WheelUp", "scrolldown": "WheelDown",
	"mousewheelup": "WheelUp", "mousewheeldown": "WheelDown",
	"lb": "PadLeftShoulder", "rb": "PadRightShoulder", "l1": "PadLeftShoulder", "r1": "PadRightShoulder",
	"lt": "LeftTrigger", "rt": "RightTrigger", "l2": "LeftTrigger", "r2": "RightTrigger",
	"ls": "PadLeftStick", "rs": "PadRightStick", "l3": "PadLeftStick", "r3": "PadRightStick",
	"lefttrigger": "LeftTrigger", "righttrigger": "RightTrigger", "start": "PadStart", "select": "PadBack",
}

// modifierNames has the modifiers by all that people call them, in lower case.
var modifierNames = map[string]string{
	"ctrl": "Ctrl", "control": "Ctrl", "alt": "Alt", "option": "Alt", "shift": "Shift",
	"super": "Super", "cmd": "Super", "command": "Super", "win": "Super", "meta": "Super",
}

var separators = strings.NewReplacer(" ", "", "-", "", "_", "")

// meantControl returns the name of the control that an unknown name may stand for, or "".
func meantControl(name string) string {
	name = strings.ToLower(shorten(name))
	if len(name) > 1 {
		name = strings.TrimPrefix(separators.Replace(name), "key")
	}
	if mod, found := modifierNames[name]; found {
		return "Left" + mod + " or Right" + mod
	}
	if meant, found := otherNames[strings.TrimPrefix(name, "pad")]; found {
		return meant
	}
	return nearestName(name, slices.Concat(keys.names, mouseButtons.names, wheelTurns.names, padButtons.names, tilts.names))
}

// meantModifier is meantControl for what comes before a +.
func meantModifier(name string) string {
	name = strings.ToLower(strings.TrimSpace(shorten(name)))
	name = strings.TrimPrefix(strings.TrimPrefix(name, "left"), "right")
	if meant, found := modifierNames[name]; found {
		return meant
	}
	var names []string
	for _, m := range modifiers {
		names = append(names, m.name)
	}
	return nearestName(name, names)
}

// suggestion returns the end of an error's text, which is "" if nothing is meant.
func suggestion(meant string) string {
	if meant == "" {
		return ""
	}
	return " (did you mean " + meant + "?)"
}

// nearestName returns the first of the names that are fewest edits from a name in lower
// case, or "" if that takes more than one edit for each three letters.
func nearestName(name string, names []string) (nearest string) {
	fewest := len(name)/3 + 1
	for _, other := range names {
		if edits := editDistance(name, strings.ToLower(other)); other != "" && edits < fewest {
			nearest = other
			fewest = edits
		}
	}
	return nearest
}

// editDistance counts the bytes to add, drop, replace or swap with a neighbour.
func editDistance(from, to string) int {
	edits := make([][]int, len(from)+1) // between the first i bytes of from and the first j of to
	for i := range edits {
		edits[i] = make([]int, len(to)+1)
		for j := range edits[i] {
			switch {
			case i == 0 || j == 0:
				edits[i][j] = i + j
			case from[i-1] == to[j-1]:
				edits[i][j] = edits[i-1][j-1]
			case i > 1 && j > 1 && from[i-1] == to[j-2] && from[i-2] == to[j-1]:
				edits[i][j] = 1 + min(edits[i-1][j], edits[i][j-1], edits[i-2][j-2])
			default:
				edits[i][j] = 1 + min(edits[i-1][j], edits[i][j-1], edits[i-1][j-1])
			}
		}
	}
	return edits[len(from)][len(to)]
}
