package main

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state/input"
)

// bindings are the rows of the bag's page of controls, in the order of actions.
type bindings [3]struct{ Title, Key, Pad string }

var (
	actions    = []string{"attack", "use", "talk"}
	secondKeys = []input.Control{input.KeyPeriod, input.KeyComma, input.KeySlash}

	// walks has for each of the ways the first player's key, the second's, and those of any pad.
	walks = [len(ways)][]input.Control{
		{input.KeyD, input.KeyRight, input.PadRight, input.LeftStickRight},
		{input.KeyW, input.KeyUp, input.PadUp, input.LeftStickUp},
		{input.KeyA, input.KeyLeft, input.PadLeft, input.LeftStickLeft},
		{input.KeyS, input.KeyDown, input.PadDown, input.LeftStickDown},
	}
	controlsFile = game.SaveFile[bindings]{Name: "controls", Version: 1}
)

func (c *campaign) loadControls() {
	for i, way := range ways {
		c.runner.Players.Actions(1).Bind(way, slices.Concat(walks[i][:1], walks[i][2:])...)
		c.runner.Players.Actions(2).Bind(way, walks[i][1:]...)
	}
	c.runner.Actions.Bind("join", input.Key2)
	c.bound = bindings{{"Sword", "J", "PadB"}, {"Item", "K", "PadX"}, {"Talk", "E", "PadA"}}
	c.Controls = c.bound
	c.note(controlsFile.Load(c.runner.Saves, &c.Controls))
	c.bind()
}

// bind applies the Controls, but goes back to the last good ones if a control is unknown or taken.
func (c *campaign) bind() {
	taken := slices.Concat(slices.Concat(walks[:]...), secondKeys, []input.Control{input.Key2, input.KeyEscape, input.PadStart, input.KeyBackspace, input.PadBack})
	for i, row := range c.Controls {
		key, keyErr := input.ParseControl(row.Key)
		button, buttonErr := input.ParseControl(row.Pad)
		if cmp.Or(keyErr, buttonErr) != nil || slices.Contains(taken, key) || slices.Contains(taken, button) {
			c.Controls = c.bound
			c.bind()
			return
		}
		taken = append(taken, key, button)
		c.runner.Players.Actions(1).Bind(actions[i], key, button)
		c.runner.Players.Actions(2).Bind(actions[i], secondKeys[i], button)
	}
	c.bound = c.Controls
}

// rebind is called when the HUD has changed a row.
func (c *campaign) rebind(int, string) {
	c.bind()
	c.note(controlsFile.Store(c.runner.Saves, c.bound))
}
