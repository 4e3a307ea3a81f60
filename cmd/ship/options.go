package main

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

func (g *campaign) options(screens *widget.Screens) hud.Widget {
	tabs := widget.NewTabs()
	tabs.AddPage("Game", g.gameOptions())
	tabs.AddPage("Controls", g.controlOptions())
	tabs.SetSize(520, 420)
	return widget.NewPanel(widget.NewTitle("Options"), tabs, g.button("Back", func() { screens.Pop() }))
}

// changed applies and stores the settings.
func (g *campaign) changed() {
	g.applySettings()
	g.storeSettings()
}

func (g *campaign) gameOptions() hud.Widget {
	volume := func(id string, setting *float32) hud.Widget {
		slider := widget.NewSlider(0, 1, func(value float64) {
			*setting = float32(value)
			g.changed()
			g.play(g.sounds.choose, fieldWidth/2)
		})
		slider.ID = id
		slider.SetStep(0.1)
		slider.SetValue(float64(*setting))
		slider.SetGrow(1)
		return slider
	}
	toggle := func(label string, setting *bool) hud.Widget {
		t := widget.NewToggle(label, func(on bool) {
			*setting = on
			g.changed()
		})
		t.SetOn(*setting)
		return t
	}
	fullscreen := g.button("Full screen on or off", func() { g.runner.Fullscreen = !g.runner.Fullscreen })
	fullscreen.SetAnchor(hud.Left)
	page := widget.Column(
		widget.Grid(2,
			widget.NewLabel("Music"), volume("music", &g.settings.Music),
			widget.NewLabel("Effects"), volume("effects", &g.settings.Effects),
		),
		toggle("Fire without holding the button", &g.settings.Autofire),
		toggle("Shake the screen", &g.settings.Shake),
		fullscreen,
	)
	page.SetLayout(hud.Column{Gap: 20})
	page.SetPadding(hud.Inset(8, 12))
	return page
}

func (g *campaign) controlOptions() hud.Widget {
	grid := widget.Grid(3, hud.NewObject(), centered(widget.NewHint("KEYBOARD")), centered(widget.NewHint("GAMEPAD")))
	grid.SetLayout(hud.Grid{Columns: 3, Gap: 6})
	for i := range g.bindings {
		b := &g.bindings[i]
		grid.Append(widget.NewLabel(b.action))
		for device := range b.usual {
			field := widget.NewKeyField(nil, func(control input.Control) {
				g.rebind(b, device, control)
				g.changed()
			})
			field.SetMinSize(180, 0)
			hud.Bind(field, func() input.Control { return b.chosen[device] }, field.SetControl)
			grid.Append(field)
		}
	}
	reset := widget.NewButton("Restore the usual controls", func() {
		g.settings.Controls = nil
		g.changed()
	})
	return widget.Column(grid, reset)
}

// rebind swaps with any action that has the control, so that none is left without one.
func (g *campaign) rebind(b *binding, device int, control input.Control) {
	for _, other := range g.bindings {
		if other.chosen[device] == control {
			g.settings.rebind(other.action, device, b.chosen[device])
		}
	}
	g.settings.rebind(b.action, device, control)
}
