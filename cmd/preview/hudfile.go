package main

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// openerFor knows HUD files, which are not assets and so have no kind.
func openerFor(root fs.FS, name string) opener {
	if !markup.Detect(root, name) {
		return openAny
	}
	return func(*assets.Library, string) (func(*game.Scene) page, error) {
		// The window's HUD belongs to another goroutine, so the file is tried on a spare one.
		_, err := markup.Load(hud.New(hud.Options{}), root, name, markup.Options{StandIns: true})
		return func(s *game.Scene) page { return newHUDPage(s, root, name) }, err
	}
}

// hudPage runs a HUD file with stand-ins for its game. The file's theme is kept from the rest of the window.
type hudPage struct {
	scene *game.Scene
	root  fs.FS
	name  string
	file  *markup.File // nil until it has loaded

	screen   *hud.Object
	standIns *widget.Label
	mistake  *message
}

func newHUDPage(s *game.Scene, root fs.FS, name string) page {
	p := &hudPage{
		scene: s, root: root, name: name,
		screen: hud.NewObject(), standIns: paragraph(widget.NewLabel("")), mistake: newMessage(s.HUD.Theme()),
	}
	p.screen.SetPadding(hud.Inset(12, 12))
	p.screen.SetClipping(true)
	s.HUD.Root().SetTheme(s.HUD.Theme())
	hud.Bind(p.screen, s.HUD.Theme, p.screen.SetTheme)
	for player := 1; player <= input.MaxPlayers; player++ { // so that one designer can try every player's part
		s.Runner.Players.Assign(player, input.Devices{Keyboard: true, Mouse: true, Touch: true, NextPad: true})
	}
	stage := widget.NewPanel()
	stage.SetLayout(nil)
	stage.SetPadding(hud.Insets{})
	stage.Add(p.screen, hud.Fill)
	stage.Add(p.mistake, hud.Top)

	graph := state.NewGraph(p.screen)
	watching := graph.Add("watching", &hud.State{LegNames: []string{"done"}, OnEnter: p.look, Length: func() state.Span { return state.Span(watchInterval) }})
	watching.Link(state.Done, watching)
	graph.OnTransition(func(t state.Transition) {
		if t.By == "stop" && p.file != nil { // another page has taken its place
			p.file.Close()
		}
	})
	p.screen.SetGraph(graph)
	return page{
		stage: stage, controls: []hud.Widget{heading("Stand-ins"), grown(widget.NewScrollView(p.standIns))},
		refresh: func() string { return "HUD file" },
	}
}

// look loads the file only once the page shows, when the one before has given the theme back.
func (p *hudPage) look() hud.Reply {
	var err error
	changed := true
	if p.file != nil {
		changed, err = p.file.Reload()
	} else if p.file, err = markup.Load(p.scene.HUD, p.root, p.name, markup.Options{StandIns: true, NewView3D: p.scene.Runner.NewView3D, Mixer: &p.scene.Runner.Mixer}); err == nil {
		p.screen.Add(p.file.Root(), hud.Fill)
	}
	if err != nil {
		p.mistake.show("The last save does not load, so this is the one before", strings.ReplaceAll(err.Error(), p.name, path.Base(p.name)))
	} else if changed {
		p.mistake.SetHidden(true)
		p.standIns.Set(strings.Join(p.file.StandIns(), "\n"))
	}
	if p.file == nil {
		return hud.Pass
	}
	if err := errors.Join(p.file.Warnings()...); err != nil {
		p.mistake.show("The sample data has brought out a mistake", strings.ReplaceAll(err.Error(), p.name, path.Base(p.name)))
	}
	return hud.Pass
}
