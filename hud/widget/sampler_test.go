package widget_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A sampler is a HUD that shows every part of the stock widgets, at one time or another.
type sampler struct {
	*hudtest.Driver
	dropdown *widget.Dropdown
	gauge    *widget.Gauge
	hovered  []hud.Widget
}

func newSampler(t *testing.T, theme *hud.Theme) *sampler {
	s := &sampler{Driver: hudtest.New(t), gauge: widget.NewGauge()}
	s.HUD.SetTheme(theme)
	s.HUD.SetSize(mgl32.Vec2{26, 17}.Mul(theme.ControlHeight))
	options := []string{"One", "Two"}
	s.dropdown = widget.NewDropdown(options, nil)

	primary := widget.NewButton("Play", nil)
	primary.SetPrimary(true)
	widget.AddTooltip(primary, "Starts the game")
	box := widget.NewCheckbox("Check", nil)
	box.SetOn(true)
	toggle := widget.NewToggle("On", nil)
	toggle.SetOn(true)
	slider := widget.NewSlider(0, 1, nil)
	slider.SetValue(0.3)
	window := widget.NewWindow("Window", s.dropdown, box, widget.NewCheckbox("Off", nil), toggle,
		widget.NewToggle("Off", nil), widget.NewRadioGroup(options, nil), slider, primary)
	window.OnClose(nil)

	list := widget.NewList(20, func(i int) string { return fmt.Sprint("Row ", i) })
	list.Select(1)
	tabs := widget.NewTabs()
	tabs.AddPage("List", list)
	tabs.AddPage("Other", hud.NewObject())
	segments := widget.NewSegments(5)
	segments.SetValue(3)
	s.gauge.Label.Set("Health")
	bag := widget.NewInventory(3, 1)
	bag.SetItem(0, widget.Item{Name: "Key", Count: 2})
	cooldown := widget.NewCooldown(nil, state.Seconds(60), nil)
	radar := widget.NewRadar(10)
	radar.SetBlips(widget.Blip{Pos: mgl32.Vec2{5, 5}})
	prompt := widget.NewPrompt("", input.Chord{Control: input.KeyE})
	toasts := widget.NewToasts()
	wide := widget.NewLabel("A line that is much too long for the view that it is in")
	view := widget.NewScrollView(wide)
	view.SetSize(7*theme.ControlHeight, 2*theme.ControlHeight)

	s.HUD.Add(widget.Row(window, widget.NewPanel(tabs, s.gauge, segments, bag), widget.Column(widget.Row(cooldown, radar), view, toasts, prompt)), hud.TopLeft)
	s.hovered = []hud.Widget{box, slider, list, bag, primary}
	toasts.Show("Saved")
	cooldown.SetRemaining(40 * state.Second)
	s.Advance(state.Second / 2)
	return s
}

// tour calls look in each of the situations that show some part.
func (s *sampler) tour(look func()) {
	for _, w := range s.hovered {
		s.Move(s.Middle(w))
		s.Advance(state.Second / 10)
		look()
	}
	s.Advance(state.Second / 2)
	s.gauge.SetValue(0.4)
	s.dropdown.Open()
	look()
	s.dropdown.Close()
	dialog := widget.NewDialog("Quit?")
	dialog.AddButton("Yes", nil)
	s.HUD.Add(dialog, hud.Fill)
	s.Advance(state.Second / 2)
	look()
}
