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
	Action string
	usual  [2]input.Control // for the keyboard, and for the pad
	always []input.Control
	chosen [2]input.Control // those in use
	Names  [2]string        // of chosen, for the menus
}

func usualBindings() []binding {
	bind := func(action string, key input.Key, pad input.Control, always ...input.Control) binding {
		return binding{Action: action, usual: [2]input.Control{key, pad}, always: always}
	}
	return []binding{
		bind(up, input.KeyW, input.LeftStickUp, input.KeyUp, input.PadUp),
		bind(down, input.KeyS, input.LeftStickDown, input.KeyDown, input.PadDown),
		bind(left, input.KeyA, input.LeftStickLeft, input.KeyLeft, input.PadLeft),
		bind(right, input.KeyD, input.LeftStickRight, input.KeyRight, input.PadRight),
		bind(fire, input.KeySpace, input.PadA),
		bind(bomb, input.KeyB, input.PadB),
		bind(pause, input.KeyP, input.PadStart, input.KeyEscape),
	}
}

type settings struct {
	Music, Effects  float32
	Shake, Autofire bool
	Narrate         bool
	Name            string
	// Controls holds the names of those that the player has changed, by action.
	Controls map[string][2]string `hud:"-"`
}

func defaultSettings() settings {
	return settings{Music: 0.6, Effects: 0.8, Shake: true, Name: "Pilot"}
}

func settingsFile() game.SaveFile[settings] {
	return game.SaveFile[settings]{Name: "settings", Version: 1}
}

func (s *settings) rebind(action string, device int, control string) {
	if s.Controls == nil {
		s.Controls = map[string][2]string{}
	}
	names := s.Controls[action]
	names[device] = control
	s.Controls[action] = names
}

func (g *campaign) applySettings() {
	g.music.SetVolume(0.7 * g.settings.Music)
	g.runner.SetNarration(g.settings.Narrate)
	for i := range g.bindings {
		b := &g.bindings[i]
		for device, name := range g.settings.Controls[b.Action] {
			chosen, _ := input.ParseControl(name) // one that is unset or unknown is nil
			b.chosen[device] = cmp.Or(chosen, b.usual[device])
			b.Names[device] = b.chosen[device].String()
		}
		g.runner.Actions.Bind(b.Action, slices.Concat(b.always, b.chosen[:])...)
	}
}

// changed applies and stores the settings.
func (g *campaign) changed() {
	g.applySettings()
	g.storeSettings()
}

// rebind takes up the name that a menu has written into a binding. It swaps with
// any action that has that control, so that none is left without one.
func (g *campaign) rebind(index, device int) {
	b := &g.bindings[index]
	for _, other := range g.bindings {
		if other.chosen[device].String() == b.Names[device] {
			g.settings.rebind(other.Action, device, b.chosen[device].String())
		}
	}
	g.settings.rebind(b.Action, device, b.Names[device])
	g.changed()
}

func (g *campaign) restoreControls() {
	g.settings.Controls = nil
	g.changed()
}

func (g *campaign) storeSettings() { g.note(settingsFile().Store(g.runner.Saves, g.settings)) }

type score struct {
	Name   string
	Points int
}

const scoresKept = 5

func scoresFile() game.SaveFile[[]score] { return game.SaveFile[[]score]{Name: "scores", Version: 1} }

func (g *campaign) highScore() int {
	if len(g.scores) == 0 {
		return 0
	}
	return g.scores[0].Points
}

// enterScore stores points under the last name used, and returns their place or -1.
func (g *campaign) enterScore(points int) (place int) {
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

func (g *campaign) storeScores() { g.note(scoresFile().Store(g.runner.Saves, g.scores)) }
