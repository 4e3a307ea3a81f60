package hud_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

func TestTheAccentReachesEveryControlThatCarriesIt(t *testing.T) {
	button, slider, toggle, tabs, list := widget.NewButton("a", nil), widget.NewSlider(0, 1, nil), widget.NewToggle("", nil), widget.NewTabs(), widget.NewList(1, nil)
	button.SetPrimary(true)
	slider.SetValue(1)
	toggle.SetOn(true)
	tabs.AddPage("a", hud.NewObject())
	list.Select(0)
	for _, theme := range []*hud.Theme{hud.Dark(), hud.Light()} {
		theme.SetAccent(color.NRGBA{R: 255, B: 255, A: 255})
		for _, w := range []hud.Widget{button, slider, toggle, tabs, list} {
			r := newRig(t)
			r.HUD.SetSize(mgl32.Vec2{220, 100})
			r.HUD.SetTheme(theme)
			r.HUD.Add(w, hud.Center)
			magenta := 0
			for c := range slices.Chunk(r.Screenshot().Pix, 4) {
				if int(min(c[0], c[2])) > int(c[1])+60 {
					magenta++
				}
			}
			if magenta < 200 {
				t.Errorf("a %T has %d pixels of the accent", w, magenta)
			}
		}
	}
}

func TestGroupsFollowTheThemesGap(t *testing.T) {
	a, b := widget.NewLabel("a"), widget.NewLabel("b")
	for axis, groups := range [][]hud.Widget{{widget.Row(), widget.Grid(2)}, {widget.Column(), widget.Grid(1), widget.NewPanel()}} {
		for i, group := range groups {
			r := newRig(t)
			group.Base().Append(a, b)
			r.HUD.Add(group, hud.TopLeft)
			for _, gap := range []float32{40, 3} {
				r.HUD.Theme().Gap = gap
				r.HUD.SetTheme(r.HUD.Theme())
				r.Advance(0)
				if got := b.Slot().Min[axis] - a.Slot().Max[axis]; mgl32.Abs(got-gap) > 0.01 {
					t.Errorf("group %d along axis %d has a gap of %v, want %v", i, axis, got, gap)
				}
			}
		}
	}
}
