package input_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

func TestEachNotchPressesAndReleasesAnAction(t *testing.T) {
	for name, c := range map[string]struct {
		turns []mgl32.Vec2
		want  int
	}{
		"WheelUp":    {[]mgl32.Vec2{{0, 2}, {0.1, 0.5}, {0, 0.5}, {0, -1}}, 3},
		"WheelDown":  {[]mgl32.Vec2{{0, -0.6}, {0, 0.1}, {0, -0.6}, {0, mgl32.NaN}}, 0},
		"WheelLeft":  {[]mgl32.Vec2{{-0.7, 0}, {0, 0.1}, {-0.3, 0}}, 1},
		"WheelRight": {[]mgl32.Vec2{{mgl32.InfPos, 0}, {1, 0}}, 65},
	} {
		control, err := input.ParseControl(name)
		if err != nil || control.String() != name || !input.Mouse.Suits(control) {
			t.Fatalf("%s is read as %v: %v", name, control, err)
		}
		var actions input.Actions
		actions.Bind("next", control)
		for _, turn := range c.turns {
			actions.Handle(input.Event{Kind: input.MouseWheel, Wheel: turn})
		}
		if got := actions.Presses("next"); got != c.want || actions.Held("next") || actions.Released("next") != (got > 0) {
			t.Errorf("%s: %d presses, want %d, all released", name, got, c.want)
		}
	}
}

func TestAnUnknownNameGetsASuggestion(t *testing.T) {
	for text, want := range map[string]string{
		"Esc": "Escape", "Return": "Enter", "Shift": "LeftShift or RightShift", "PadLB": "PadLeftShoulder",
		"Ctrl+Spcae": "Space", "page up": "PageUp", "KeyW": "W", "DPadUp": "PadUp", "/": "Slash",
		"Cmd+S": "Super", "Shfit+S": "Shift", "Banana": "", "": "", "+": "", strings.Repeat("x", 1e5): "",
	} {
		_, err := input.ParseChord(text)
		if err == nil {
			t.Fatalf("%.20q is read", text)
		}
		_, got, _ := strings.Cut(err.Error(), "did you mean ")
		got, _, _ = strings.Cut(got, "?")
		if got != want {
			t.Errorf("%.20q: %v; want the suggestion %q", text, err, want)
		}
	}
}
