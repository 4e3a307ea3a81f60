package hud_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

func TestReservedControlsAreTheHostsEvenUnderAModalObject(t *testing.T) {
	r := newRig(t)
	field := widget.NewTextField("")
	r.HUD.Add(widget.NewDialog("Name", field, r.button("OK")), hud.Fill)
	field.Edit()
	tilt := func() bool { return r.Send(input.Event{Kind: input.PadMove, Axis: input.AxisRightTrigger, Value: 1}) }
	rightClick := func() bool {
		defer r.Send(input.Event{Kind: input.MouseRelease, Button: input.MouseRight})
		return r.Send(input.Event{Kind: input.MousePress, Button: input.MouseRight})
	}
	typeQ := func() bool {
		defer r.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyQ})
		pressed := r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyQ})
		return r.Type("q") || pressed
	}
	for _, c := range []struct {
		control input.Control
		use     func() bool
	}{
		{input.KeyQ, typeQ},
		{input.KeyTab, func() bool { return r.Key(input.KeyTab) }},
		{input.PadStart, func() bool { return r.Pad(input.PadStart) }},
		{input.MouseRight, rightClick},
		{input.RightTrigger, tilt},
	} {
		r.HUD.SetReserved(c.control, true)
		kept := c.use()
		r.HUD.SetReserved(c.control, false)
		if givenBack := c.use(); kept || !givenBack {
			t.Errorf("%v: consumed while reserved: %v; afterwards: %v", c.control, kept, givenBack)
		}
	}
	r.expect(field.Text() == "q", "the reserved key typed, or the other did not")
}

func TestSwappedPadsConfirmWithB(t *testing.T) {
	r := newRig(t)
	dialog := widget.NewDialog("Sure?", r.button("Yes"))
	r.HUD.Add(dialog, hud.Fill)
	r.HUD.SetConfirmSwapped(true)
	r.Pad(input.PadB)
	r.Key(input.KeyEnter)
	r.expectClicks("Yes", "Yes")
	r.Pad(input.PadA)
	r.expect(dialog.State() == "closing" && r.HUD.Modal() == dialog.Base(), "A did not go back")
}

func TestAKeyIsShownByItsNameOnTheLayout(t *testing.T) {
	layout := map[input.Key]string{input.KeyW: "Z"}
	h := hud.New(hud.Options{Keycap: func(key input.Key) string { return layout[key] }})
	h.SetSize(mgl32.Vec2{400, 300})
	d := hudtest.Drive(t, h)
	field := widget.NewKeyField(input.KeyW, nil)
	h.Add(widget.Column(field, widget.NewKeyField(input.KeyEnter, nil)), hud.Center)
	if !d.Shows("Z") || !d.Shows("Enter") || field.Control().String() != "W" {
		t.Errorf("it shows %q, and stores %v", d.Texts(), field.Control())
	}
	layout[input.KeyW] = "Ц"
	if !d.Shows("Ц") {
		t.Errorf("after a change of layout it shows %q", d.Texts())
	}
}
