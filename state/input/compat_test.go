package input_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/state/input"
)

func controlsFrom[C interface {
	~uint8 | ~uint16
	input.Control
}](first, last C) (controls []input.Control) {
	for c := first; c <= last; c++ {
		controls = append(controls, c)
	}
	return controls
}

// Recordings, saves and HUD files hold these names, which the first release wrote. Never write them again.
func TestEveryStoredNameOfAControlStillReads(t *testing.T) {
	text, err := os.ReadFile("testdata/controls-1.txt")
	names, want := strings.Fields(string(text)), slices.Concat(
		controlsFrom(input.KeyA, input.KeyBackslash), controlsFrom(input.KeySemicolon, input.KeyNumPeriod),
		controlsFrom(input.KeyLeftCtrl, input.KeyRightSuper), controlsFrom(input.MouseLeft, input.MouseForward),
		controlsFrom(input.PadA, input.PadRight), controlsFrom(input.LeftStickLeft, input.RightTrigger),
	)
	if err != nil || len(names) != len(want) {
		t.Fatalf("there are %d names for %d controls: %v", len(names), len(want), err)
	}
	for i, name := range names {
		if got, err := input.ParseControl(name); err != nil || got != want[i] {
			t.Errorf("%s is read as %#v, want %#v: %v", name, got, want[i], err)
		}
	}
}
