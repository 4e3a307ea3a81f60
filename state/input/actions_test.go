package input_test

import (
	"testing"

	"github.com/tickhud/tickhud/state/input"
)

func press(k input.Key) input.Event   { return input.Event{Kind: input.KeyPress, Key: k} }
func release(k input.Key) input.Event { return input.Event{Kind: input.KeyRelease, Key: k} }
func stick(pad int, x float32) input.Event {
	return input.Event{Kind: input.PadMove, Pad: pad, Axis: input.AxisLeftX, Value: x}
}

func steering(events ...input.Event) *input.Actions {
	var a input.Actions
	a.Bind("left", input.KeyA, input.KeyLeft, input.LeftStickLeft)
	a.Bind("right", input.KeyD, input.PadRight, input.LeftStickRight, input.MouseRight)
	for _, e := range events {
		a.Handle(e)
	}
	return &a
}

func TestTwoTapsInOneStepAreTwoPresses(t *testing.T) {
	repeat := input.Event{Kind: input.KeyPress, Key: input.KeyA, Repeat: true}
	a := steering(press(input.KeyA), release(input.KeyA), press(input.KeyA), release(input.KeyA), repeat)
	if a.Presses("left") != 2 || a.Held("left") || !a.Released("left") {
		t.Errorf("%d presses, held %v", a.Presses("left"), a.Held("left"))
	}
	a.EndStep()
	if a.Pressed("left") || a.Released("left") || a.Held("unbound") {
		t.Error("a press outlived its step")
	}
}

func TestAPressIsTakenOnce(t *testing.T) {
	a := steering(press(input.KeyA))
	if first, second := a.Take("left"), a.Take("left"); !first || second || a.Pressed("left") || !a.Held("left") || a.Take("unbound") {
		t.Errorf("taken %v, and then %v", first, second)
	}
}

func TestAxisOfActions(t *testing.T) {
	padRight := input.Event{Kind: input.PadPress, Pad: 3, PadButton: input.PadRight}
	for name, c := range map[string]struct {
		events []input.Event
		want   float32
	}{
		"opposite keys cancel":      {[]input.Event{press(input.KeyA), press(input.KeyD)}, 0},
		"one of two keys is enough": {[]input.Event{press(input.KeyA), press(input.KeyLeft), release(input.KeyA)}, -1},
		"mouse button":              {[]input.Event{{Kind: input.MousePress, Button: input.MouseRight}}, 1},
		"dead zone":                 {[]input.Event{stick(0, 0.15)}, 0},
		"half tilt":                 {[]input.Event{stick(0, 1), stick(0, -0.6)}, -0.5},
		"unplugged pad lets go":     {[]input.Event{padRight, stick(3, 1), {Kind: input.PadRemoved, Pad: 3}}, 0},
		"the other pad holds on":    {[]input.Event{stick(0, 1), padRight, {Kind: input.PadRemoved}}, 1},
		"the keyboard holds on":     {[]input.Event{press(input.KeyD), {Kind: input.PadRemoved}}, 1},
		"lost focus lets go":        {[]input.Event{press(input.KeyD), {Kind: input.FocusLost}}, 0},
	} {
		if got := steering(c.events...).Axis("left", "right"); max(got-c.want, c.want-got) > 1e-6 {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestATremblingStickPressesOnce(t *testing.T) {
	a := steering(stick(0, 0.62), stick(0, 0.58), stick(0, 0.63), stick(0, 0.57), stick(0, 0.61))
	if a.Presses("right") != 1 {
		t.Errorf("%d presses", a.Presses("right"))
	}
}

func TestRebindingLetsGoOfTheOldKey(t *testing.T) {
	a := steering(press(input.KeyA))
	a.Bind("left", input.KeyJ)
	if a.Held("left") || len(a.Bound("left")) != 1 {
		t.Errorf("held %v with %v", a.Held("left"), a.Bound("left"))
	}
}

func TestEveryControlReadsBackFromItsName(t *testing.T) {
	for n := range 512 {
		for _, c := range []input.Control{input.Key(n), input.MouseButton(n), input.PadButton(n), input.Tilt(n)} {
			if got, err := input.ParseControl(c.String()); got != c {
				t.Fatalf("%v read back as %v, %v", c, got, err)
			}
		}
	}
	if _, err := input.ParseControl("Mouse#300"); err == nil {
		t.Error("a number out of range was taken")
	}
}
