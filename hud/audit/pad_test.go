package audit_test

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/audit"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// reachedByAPad presses each direction from each control that it comes to, until the focus moves.
func reachedByAPad(d *hudtest.Driver) []*hud.Object {
	reached := []*hud.Object{d.HUD.FocusedObject()}
	for i := 0; i < len(reached); i++ {
		for _, button := range []input.PadButton{input.PadUp, input.PadDown, input.PadLeft, input.PadRight} {
			d.Pad(input.PadB) // a field that a pad comes to waits for A
			reached[i].Focus()
			for presses := 0; presses < 8 && reached[i].Focused(); presses++ {
				d.Pad(button)
			}
			if next := d.HUD.FocusedObject(); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func TestReachIsThatOfARealPad(t *testing.T) {
	makers := []func() hud.Widget{
		func() hud.Widget { return widget.NewButton("Go", nil) },
		func() hud.Widget { return widget.NewToggle("On", nil) },
		func() hud.Widget { return widget.NewSlider(0, 1, nil) },
		func() hud.Widget { return widget.NewTextField("Name") },
		func() hud.Widget { return widget.NewNumberField(nil) },
		func() hud.Widget { return widget.NewDropdown([]string{"A"}, nil) },
		func() hud.Widget {
			slider := widget.NewSlider(0, 1, nil)
			slider.SetVertical(true)
			return slider
		},
	}
	theme := hud.Dark()
	rapid.Check(t, func(r *rapid.T) {
		d := hudtest.Drive(t, hud.New(hud.Options{Theme: theme}))
		d.HUD.SetSize(mgl32.Vec2{1280, 720})
		group := hud.NewObject()
		group.SetTrap(hud.Menu)
		for _, cell := range rapid.SliceOfNDistinct(rapid.IntRange(0, 11), 2, 6, rapid.ID).Draw(r, "cells") {
			w := sized(rapid.SampledFrom(makers).Draw(r, "kind")(), 120, 40)
			w.Base().Pos = mgl32.Vec2{float32(cell%4) * 150, float32(cell/4)*70 + rapid.Float32Range(0, 20).Draw(r, "drop")}
			group.Append(w)
		}
		d.HUD.Add(group, hud.Fill)
		findings, err := audit.Run(d.HUD, image.Pt(1280, 720))
		if err != nil {
			r.Fatal(err)
		}
		reached := reachedByAPad(d)
		for i, o := range group.Children() {
			found := slices.ContainsFunc(findings, func(f audit.Finding) bool { return f.Check == audit.Reach && f.Object == o })
			if found == slices.Contains(reached, o) {
				r.Fatalf("control %d, a %T: that it is out of reach is found to be %v", i, o.Widget(), found)
			}
		}
	})
}
