package main

import (
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// addHUD shows the chosen skill and the controls, and why the save did not load, if it did not.
func addHUD(s *game.Scene, p *pilot, loadErr error) {
	s.HUD.Add(skillPanel(s.HUD.Theme(), p), hud.BottomRight)
	s.HUD.Add(controlsPanel(), hud.BottomLeft)
	if loadErr != nil {
		message := widget.NewLabel("The saved position was not loaded, and will not be replaced. " + loadErr.Error())
		message.SetWrapping(true)
		message.SetInk(s.HUD.Theme().Warning)
		panel := widget.NewPanel(message)
		panel.SetSize(640, 0)
		panel.OnClick(panel.Remove)
		s.HUD.Add(panel, hud.Top)
	}
}

func skillPanel(theme *hud.Theme, p *pilot) hud.Widget {
	name, hint := widget.NewTitle(""), widget.NewHint("")
	name.ID = "skill"
	name.SetInk(theme.Accent)
	hud.Bind(name, func() skill { return p.skill }, func(chosen skill) {
		name.Set(chosen.String())
		hint.Set("X or pad B: change to " + chosen.other().String())
	})
	panel := widget.NewPanel(widget.NewHint("Space or pad A"), name, hint)
	panel.SetLayout(hud.Column{Gap: 4})
	panel.SetMinSize(220, 0)
	return panel
}

func controlsPanel() hud.Widget {
	panel := widget.NewPanel()
	panel.SetLayout(hud.Grid{Columns: 2, Gap: 8})
	for _, row := range [...]struct{ what, how string }{
		{"Move", "W A S D, arrows, left stick"},
		{"Look", "Drag, Q E R F, right stick"},
		{"Zoom", "Wheel"},
		{"Quit", "Esc"},
	} {
		what := widget.NewLabel(row.what)
		what.SetRole(hud.Small)
		panel.Append(what, widget.NewHint(row.how))
	}
	return panel
}
