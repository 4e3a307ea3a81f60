package adventure

import (
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// A binding is an action that the player may move to other controls.
type binding struct {
	Title    string
	Key, Pad string // the names of controls

	action   string
	controls [2]input.Control // on the keyboard or the mouse, and on a pad
}

// fixed has the controls that cannot be moved. The HUD file has those of pause as hot keys.
var fixed = map[string][]input.Control{
	"left":  {input.KeyA, input.KeyLeft, input.PadLeft, input.LeftStickLeft},
	"right": {input.KeyD, input.KeyRight, input.PadRight, input.LeftStickRight},
	"up":    {input.KeyW, input.KeyUp, input.PadUp, input.LeftStickUp},
	"down":  {input.KeyS, input.KeyDown, input.PadDown, input.LeftStickDown},
	"pause": {input.KeyEscape, input.PadStart},
	"point": {input.MouseLeft},
}

func (a *adventure) bindControls() {
	for action, controls := range fixed {
		a.scene.Runner.Actions.Bind(action, controls...)
	}
	a.Controls = []binding{
		{Title: "Sword", action: "attack", controls: [2]input.Control{input.KeyJ, input.PadB}},
		{Title: "Item", action: "use", controls: [2]input.Control{input.KeyK, input.PadX}},
		{Title: "Talk", action: "talk", controls: [2]input.Control{input.KeyE, input.PadA}},
	}
	a.applyBindings()
}

func (a *adventure) applyBindings() {
	for i := range a.Controls {
		b := &a.Controls[i]
		b.Key = b.controls[0].String()
		b.Pad = b.controls[1].String()
		a.scene.Runner.Actions.Bind(b.action, b.controls[:]...)
	}
}

// rebind gives a row the control, and its old one to any row that had that. It refuses the fixed controls.
func (a *adventure) rebind(row int, name string) {
	defer a.applyBindings()
	control, err := input.ParseControl(name)
	if err != nil {
		return
	}
	for _, taken := range fixed {
		if slices.Contains(taken, control) {
			return
		}
	}
	side := 0
	if input.Gamepad.Suits(control) {
		side = 1
	}
	for i := range a.Controls {
		if a.Controls[i].controls[side] == control {
			a.Controls[i].controls[side] = a.Controls[row].controls[side]
		}
	}
	a.Controls[row].controls[side] = control
}

// point sends the hero to where the ground is clicked or tapped.
func (a *adventure) point(e input.Event) {
	if e.Kind == input.TouchPress || e.Kind == input.MousePress && e.Button == input.MouseLeft {
		a.goal = onRoad(a.scene.World.Camera.ToWorld(e.Pos))
	}
}
