package main

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state/input"
)

// The actions.
const (
	up    = "Up"
	down  = "Down"
	left  = "Left"
	right = "Right"
	fire  = "Fire"
	bomb  = "Bomb"
	pause = "Pause"
)

// A binding has two controls that the player can change, and some that always work.
type binding struct {
	action string
	usual  [2]input.Control // for the keyboard, and for the pad
	always []input.Control
}

func usualBindings() []binding {
	return []binding{
		{up, [2]input.Control{input.KeyW, input.LeftStickUp}, []input.Control{input.KeyUp, input.PadUp}},
		{down, [2]input.Control{input.KeyS, input.LeftStickDown}, []input.Control{input.KeyDown, input.PadDown}},
		{left, [2]input.Control{input.KeyA, input.LeftStickLeft}, []input.Control{input.KeyLeft, input.PadLeft}},
		{right, [2]input.Control{input.KeyD, input.LeftStickRight}, []input.Control{input.KeyRight, input.PadRight}},
		{fire, [2]input.Control{input.KeySpace, input.PadA}, nil},
		{bomb, [2]input.Control{input.KeyB, input.PadB}, nil},
		{pause, [2]input.Control{input.KeyP, input.PadStart}, []input.Control{input.KeyEscape}},
	}
}

type settings struct {
	Music, Effects  float32
	Shake, Autofire bool
	Name            string
	// Controls holds the names of those that the player has changed, by action.
	Controls map[string][2]string
}

func defaultSettings() settings {
	return settings{Music: 0.6, Effects: 0.8, Shake: true, Name: "Pilot"}
}

func settingsFile() game.SaveFile[settings] {
	return game.SaveFile[settings]{Name: "settings", Version: 1}
}

// control falls back on the usual one if the player's is unset or unknown.
func (s *settings) control(b binding, device int) input.Control {
	chosen, _ := input.ParseControl(s.Controls[b.action][device])
	return cmp.Or(chosen, b.usual[device])
}

func (s *settings) rebind(b binding, device int, control input.Control) {
	if s.Controls == nil {
		s.Controls = map[string][2]string{}
	}
	names := s.Controls[b.action]
	names[device] = control.String()
	s.Controls[b.action] = names
}

func (g *session) applySettings() {
	g.music.SetVolume(0.7 * g.settings.Music)
	for _, b := range g.bindings {
		g.runner.Actions.Bind(b.action, append(b.always, g.settings.control(b, 0), g.settings.control(b, 1))...)
	}
}

func (g *session) storeSettings() { g.note(settingsFile().Store(g.runner.Saves, g.settings)) }

type score struct {
	Name   string
	Points int
}

const scoresKept = 5

func scoresFile() game.SaveFile[[]score] { return game.SaveFile[[]score]{Name: "scores", Version: 1} }

func (g *session) highScore() int {
	if len(g.scores) == 0 {
		return 0
	}
	return g.scores[0].Points
}

// enterScore stores points under the last name used, and returns their place or -1.
func (g *session) enterScore(points int) (place int) {
	for place < len(g.scores) && g.scores[place].Points >= points {
		place++
	}
	if points == 0 || place >= scoresKept {
		return -1
	}
	g.scores = slices.Insert(g.scores, place, score{g.settings.Name, points})
	g.scores = g.scores[:min(len(g.scores), scoresKept)]
	g.storeScores()
	return place
}

func (g *session) storeScores() { g.note(scoresFile().Store(g.runner.Saves, g.scores)) }
