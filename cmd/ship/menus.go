package main

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// menu gives a scene a stack of screens, and shows any trouble with the save files.
func (g *campaign) menu(s *game.Scene, name string, first func(*widget.Screens) hud.Widget) {
	screens := widget.NewScreens(name, hud.NewObject())
	screens.Reset(name, first(screens))
	s.HUD.Add(screens, hud.Fill)
	s.Bot = g.confirmEverySecond

	toasts := widget.NewToasts()
	s.HUD.Add(toasts, hud.BottomRight)
	hud.Bind(toasts, func() int { return len(g.troubles) }, func(int) {
		for _, trouble := range g.troubles {
			toasts.Show(trouble.Error()).SetInk(s.HUD.Theme().Danger)
		}
		g.troubles = nil
	})
}

func (g *campaign) button(label string, onClick func()) *widget.Button {
	b := widget.NewButton(label, func() { g.play(g.sounds.choose, fieldWidth/2) })
	b.OnClick(onClick)
	b.SetMinSize(220, 42)
	return b
}

func (g *campaign) launchButton(label string) *widget.Button {
	b := g.button(label, func() { g.runner.Reset("play", g.flight) })
	b.SetPrimary(true)
	return b
}

func (g *campaign) titleButton() *widget.Button {
	return g.button("Back to title", func() { g.runner.Reset("title", g.title) })
}

func centered(label *widget.Label) *widget.Label {
	label.SetStyle(text.Style{Align: text.Center})
	return label
}

func (g *campaign) title(s *game.Scene) error {
	g.spawnBackground(s.World)
	ship := s.World.Spawn(mgl32.Vec2{}, game.NewStrip(g.ship), g.exhaust())
	ship.OnUpdate = func(a *game.Actor, _ state.Ticks) {
		t := s.World.Now().Seconds()
		a.Pos = mgl32.Vec2{150 + 30*sprite.Heading(0.7 * t)[0], 690 + 24*sprite.Heading(1.1 * t)[1]}
	}
	ship.OnUpdate(ship, 0)

	g.menu(s, "main", func(screens *widget.Screens) hud.Widget {
		buttons := widget.Column(
			g.launchButton("Launch"),
			g.button("Hangar", func() { screens.Push("hangar", g.hangar(screens)) }),
			g.button("Options", func() { screens.Push("options", g.options(screens)) }),
			g.button("Quit", g.runner.Quit),
		)
		row := widget.Row(widget.NewPanel(buttons), g.scoreTable())
		row.SetLayout(hud.Row{Gap: 24, Justify: 0.5})
		help := centered(widget.NewLabel(""))
		hud.Bind(help, g.keysInUse, func(keys [6]input.Control) {
			help.Set(fmt.Sprintf("%v %v %v %v or arrows to fly   ·   %v to fire   ·   %v to bomb   ·   Esc to pause   ·   F11 for full screen",
				keys[0], keys[2], keys[1], keys[3], keys[4], keys[5]))
		})
		help.SetEffects(text.Effects{Outline: 2, OutlineColor: color.NRGBA{A: 200}})
		page := widget.Column(widget.NewImage(g.logo), row, help)
		page.SetLayout(hud.Column{Gap: 36})
		return page
	})
	return nil
}

func (g *campaign) keysInUse() (keys [6]input.Control) {
	for i, b := range g.bindings[:len(keys)] {
		keys[i] = b.chosen[0]
	}
	return keys
}

func (g *campaign) scoreTable() hud.Widget {
	rows := widget.Grid(3)
	for place := range scoresKept {
		entry := score{Name: "—"}
		if place < len(g.scores) {
			entry = g.scores[place]
		}
		name, points := widget.NewLabel(entry.Name), widget.NewLabel(fmt.Sprintf("%07d", entry.Points))
		name.SetGrow(1)
		points.SetRole(hud.Strong)
		rows.Append(widget.NewHint(fmt.Sprint(place+1)), name, points)
	}
	panel := widget.NewPanel(widget.NewTitle("Best flights"), rows)
	panel.SetMinSize(300, 0)
	panel.SetAnchor(hud.Fill)
	return panel
}

func (g *campaign) hangar(screens *widget.Screens) hud.Widget {
	view := widget.NewModelView(g.runner.NewView3D())
	craft, err := g.library.Model("model/ship.glb")
	g.note(err)
	view.Show(craft)
	view.Orbit.Pitch = 0.5
	view.Orbit.Zoom(1.25)
	view.SetSpin(0.6)
	view.SetSize(460, 400)

	about := widget.NewLabel("The last interceptor of the outer watch. Her shield mends itself, given a moment's peace.")
	about.SetWrapping(true)
	facts := widget.Column(widget.NewTitle("SW-1 Kestrel"), about)
	for i, use := range []string{"Adds a gun, up to five", "Restores the shield", "One more bomb", "One more ship"} {
		facts.Append(widget.Row(widget.NewImage(g.pickups[i]), widget.NewLabel(use)))
	}
	facts.Append(widget.Spacer(), g.button("Back", func() { screens.Pop() }))
	facts.SetSize(280, 0)
	facts.SetAnchor(hud.Fill)
	return widget.NewPanel(widget.Row(facts, widget.Column(view, centered(widget.NewHint("Drag to turn, wheel to zoom")))))
}

// dim makes a scene an overlay that darkens the one below.
func dim(s *game.Scene) {
	s.Overlay = true
	shade := widget.NewPanel()
	shade.SetSkin(hud.Flat(hud.Faded(s.HUD.Theme().Shade, 0.8), 0))
	s.HUD.SetSafeArea(hud.Insets{})
	s.HUD.Add(shade, hud.Fill)
}

func (g *campaign) paused(s *game.Scene) error {
	dim(s)
	g.menu(s, "paused", func(screens *widget.Screens) hud.Widget {
		resume := g.button("Resume", g.runner.Pop)
		resume.SetPrimary(true)
		options := g.button("Options", func() { screens.Push("options", g.options(screens)) })
		return widget.NewPanel(centered(widget.NewTitle("Paused")), resume, options, g.titleButton())
	})
	s.OnEvent = func(e input.Event) {
		if g.runner.Actions.Pressed(pause) || e.Kind == input.PadPress && e.PadButton == input.PadB {
			g.runner.Pop()
		}
	}
	return nil
}

func (g *campaign) gameOver(points int) game.Setup {
	return func(s *game.Scene) error {
		dim(s)
		g.play(g.sounds.gameOver, fieldWidth/2)
		total := widget.NewCounter("%07d")
		total.SetStyle(text.Style{Size: 44, Align: text.Center})
		total.SetInk(s.HUD.Theme().Accent)
		total.SetValue(points)
		again := g.launchButton("Fly again")
		panel := widget.NewPanel(centered(widget.NewTitle("Game over")), total)
		if place := g.enterScore(points); place >= 0 {
			panel.Append(centered(widget.NewHint(fmt.Sprintf("NUMBER %d OF THE BEST FLIGHTS. YOUR NAME?", place+1))), g.nameField(place, again))
			panel.Append(centered(widget.NewHint("PAD: UP AND DOWN TURN A LETTER, X DELETES")))
		}
		panel.Append(again, g.titleButton())
		panel.SetPadding(hud.Inset(32, 24))
		g.menu(s, "game over", func(*widget.Screens) hud.Widget { return panel })
		return nil
	}
}

// nameField stores each change, so that no way of leaving loses the name.
func (g *campaign) nameField(place int, next *widget.Button) *widget.TextField {
	field := widget.NewTextField("Name")
	field.ID = "name"
	field.SetMaxLength(12)
	field.SetFocusRank(2) // before the primary button
	field.SetText(g.settings.Name)
	field.OnChange(func(name string) {
		g.settings.Name = strings.TrimSpace(name)
		g.scores[place].Name = g.settings.Name
		g.storeScores()
		g.storeSettings()
	})
	field.OnSubmit(func(string) { next.Focus() })
	return field
}
