package browser

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/state/input"
)

func TestEveryPlaceHasItsUSBNumber(t *testing.T) {
	rows := map[input.Key]string{
		4: "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ " +
			"Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
		51: "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause " +
			"Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd " +
			"NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal IntlBackslash ContextMenu",
		224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
	}
	for first, codes := range rows {
		for i, code := range strings.Fields(codes) {
			if got, want := keyOf(code), first+input.Key(i); got != want {
				t.Errorf("%s is %v, want %v", code, got, want)
			}
		}
	}
	for _, code := range []string{"", "Unidentified", "AudioVolumeUp", "PadA"} {
		if got := keyOf(code); got != 0 {
			t.Errorf("%q is %v", code, got)
		}
	}
}

func TestTheBrowserKeepsOnlyItsOwnShortcuts(t *testing.T) {
	for chord, want := range map[string]bool{
		"F12": true, "Ctrl+R": true, "Super+L": true, "Ctrl+Minus": true, "Ctrl+Shift+I": true,
		"R": false, "Tab": false, "Space": false, "F5": false, "Ctrl+S": false, "Ctrl+I": false, "Ctrl+Alt+0": false,
	} {
		parsed, err := input.ParseChord(chord)
		if err != nil {
			t.Fatal(err)
		}
		if got := isBrowsers(input.Event{Key: parsed.Control.(input.Key), Mods: parsed.Mods}); got != want {
			t.Errorf("%s: %v", chord, got)
		}
	}
	if !isPaste(input.Event{Key: input.KeyV, Rune: 'м', Mods: input.Ctrl}) || isPaste(input.Event{Key: input.KeyV, Mods: input.Ctrl | input.Alt}) {
		t.Error("Ctrl+V in another script is no paste, or AltGr+V is one")
	}
}

func TestAnyKeyButANamedOneMayType(t *testing.T) {
	for name, want := range map[string]bool{"a": true, "E": true, "لا": true, "\x00": true, "": true, "Dead": true, "Unidentified": true, "Enter": false, "F5": false} {
		if got := mayType(name); got != want {
			t.Errorf("%q: %v", name, got)
		}
	}
}
