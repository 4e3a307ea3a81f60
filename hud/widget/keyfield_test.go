package widget_test

import (
	"image"
	"slices"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

func TestAKeyFieldTakesOnlyItsKindOfDevice(t *testing.T) {
	onKeys := []input.Control{input.KeyQ, input.MouseRight}
	onPad := []input.Control{input.PadB, input.RightTrigger}
	for _, c := range []struct {
		device         input.Device
		taken, ignored []input.Control
	}{{input.Keyboard, onKeys, onPad}, {input.Gamepad, onPad, onKeys}} {
		field := widget.NewKeyField(nil, nil)
		field.SetDevice(c.device)
		d := showing(t, field)
		for _, taken := range c.taken {
			field.Activate()
			for _, control := range append(c.ignored, taken) {
				same(t, "the state", field.State(), "listening")
				same(t, "the press being consumed", d.Hold(control), true)
				d.LetGo(control)
			}
			same(t, "the control", field.Control(), taken)
		}
		field.Activate()
		d.Key(input.KeyEscape)
		same(t, "the state after Escape", field.State(), "idle")
	}
}

func TestAKeyFieldShowsItsControlAsAPromptDoes(t *testing.T) {
	field := widget.NewKeyField(input.PadX, nil)
	d := showing(t, widget.Row(widget.NewLabel("Jump"), field))
	named := d.Screenshot().Pix
	_, before := d.FindRole("button", "Jump")
	field.SetShowsCap(true)
	same(t, "the cap showing though the keyboard is in use", d.Shows("X"), true)
	_, after := d.FindRole("button", "Jump")
	same(t, "the semantics", after, before)

	field.Activate()
	same(t, "the cap showing while it listens", d.Shows("X"), false)
	d.Pad(input.PadLeftShoulder)
	same(t, "the new cap showing", d.Shows("LB"), true)

	black := new(sprite.Atlas).Add(image.NewGray(image.Rect(0, 0, 20, 20)), sprite.Nearest)
	field.SetArt(func(input.Control) *sprite.Texture { return black })
	middle := d.Middle(field)
	same(t, "the blue in the middle", d.Screenshot().RGBAAt(int(middle[0]), int(middle[1])).B, 0)

	field.SetShowsCap(false)
	field.SetControl(input.PadX)
	same(t, "looking as before", slices.Equal(d.Screenshot().Pix, named), true)
}

func TestShortNamesOfControls(t *testing.T) {
	h := hud.New(hud.Options{Keycap: func(input.Key) string { return "Pad 1" }})
	for control, want := range map[input.Control]string{
		nil: "", input.KeyNum1: "Pad 1", input.PadX: "X", input.PadStart: "Start",
		input.RightTrigger: "RT", input.LeftStickUp: "LS Up", input.MouseLeft: "LMB",
	} {
		same(t, "the name", h.ShortControlName(control), want)
		same(t, "the allocations", testing.AllocsPerRun(5, func() { h.ShortControlName(control) }), 0)
	}
}
