package main

import (
	"maps"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// menu shows a file of the folder menus, and any trouble with the save files.
// The file may name the values in own, besides those that all menus have.
func (g *campaign) menu(s *game.Scene, name string, own map[string]markup.Value) (*markup.File, error) {
	rebind := g.rebind
	values := map[string]markup.Value{
		"settings":   markup.Var(&g.settings),
		"bindings":   markup.Var(&g.bindings),
		"fullscreen": markup.Var(&g.runner.Fullscreen),
		"rebind":     markup.Var(&rebind),
	}
	maps.Copy(values, own)
	file, err := markup.Load(s.HUD, embedded, "menus/"+name+".xml", markup.Options{
		Library: g.library, NewView3D: g.runner.NewView3D, Values: values,
		Actions: map[string]func(){
			"beep":    func() { g.play(g.sounds.choose, fieldWidth/2) },
			"launch":  func() { g.runner.Reset("play", g.flight) },
			"leave":   func() { g.runner.Reset("title", g.title) },
			"resume":  g.runner.Pop,
			"quit":    g.runner.Quit,
			"changed": g.changed,
			"restore": g.restoreControls,
		},
	})
	s.Bot = g.confirmEverySecond

	toasts := widget.NewToasts()
	s.HUD.Add(toasts, hud.BottomRight)
	hud.Bind(toasts, func() int { return len(g.troubles) }, func(int) {
		for _, trouble := range g.troubles {
			toasts.Show(trouble.Error()).SetInk(s.HUD.Theme().Danger)
		}
		g.troubles = nil
	})
	return file, err
}

func (g *campaign) title(s *game.Scene) error {
	g.spawnBackground(s.World)
	ship := s.World.Spawn(mgl32.Vec2{}, game.NewStrip(g.ship), g.exhaust())
	ship.OnUpdate = func(a *game.Actor, _ state.Ticks) {
		t := s.World.Now().Seconds()
		a.Pos = mgl32.Vec2{150 + 30*sprite.Heading(0.7 * t)[0], 690 + 24*sprite.Heading(1.1 * t)[1]}
	}
	ship.OnUpdate(ship, 0)

	file, err := g.menu(s, "title", map[string]markup.Value{
		"scores":  markup.Var(&g.scores),
		"places":  markup.Number(func() int { return scoresKept }),
		"pickups": markup.Var(&g.pickups),
	})
	if err != nil {
		return err
	}
	return markup.Find(file, "craft", func(view *widget.ModelView) {
		view.Orbit.Pitch = 0.5
		view.Orbit.Zoom(1.25)
	})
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
	s.OnEvent = func(e input.Event) {
		if g.runner.Actions.Pressed(pause) || e.Kind == input.PadPress && e.PadButton == input.PadB {
			g.runner.Pop()
		}
	}
	_, err := g.menu(s, "pause", nil)
	return err
}

func (g *campaign) gameOver(points int) game.Setup {
	return func(s *game.Scene) error {
		dim(s)
		g.play(g.sounds.gameOver, fieldWidth/2)
		place := g.enterScore(points)
		// Each change is stored, so that no way of leaving loses the name.
		rename := func(name string) {
			g.settings.Name = strings.TrimSpace(name)
			g.scores[place].Name = g.settings.Name
			g.storeScores()
			g.storeSettings()
		}
		_, err := g.menu(s, "over", map[string]markup.Value{"points": markup.Var(&points), "place": markup.Var(&place), "rename": markup.Var(&rename)})
		return err
	}
}
