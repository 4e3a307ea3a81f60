package main

import (
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	moveLeft    = "left"
	moveRight   = "right"
	moveForward = "forward"
	moveBack    = "back"
	lookLeft    = "look-left"
	lookRight   = "look-right"
	lookUp      = "look-up"
	lookDown    = "look-down"
	dragView    = "drag"
	useSkill    = "use"
	switchSkill = "switch"
	quit        = "quit"
)

func bindControls(actions *input.Actions) {
	actions.Bind(moveLeft, input.KeyA, input.KeyLeft, input.LeftStickLeft, input.PadLeft)
	actions.Bind(moveRight, input.KeyD, input.KeyRight, input.LeftStickRight, input.PadRight)
	actions.Bind(moveForward, input.KeyW, input.KeyUp, input.LeftStickUp, input.PadUp)
	actions.Bind(moveBack, input.KeyS, input.KeyDown, input.LeftStickDown, input.PadDown)
	actions.Bind(lookLeft, input.KeyQ, input.RightStickLeft)
	actions.Bind(lookRight, input.KeyE, input.RightStickRight)
	actions.Bind(lookUp, input.KeyR, input.RightStickUp)
	actions.Bind(lookDown, input.KeyF, input.RightStickDown)
	actions.Bind(dragView, input.MouseLeft, input.MouseRight)
	actions.Bind(useSkill, input.KeySpace, input.PadA)
	actions.Bind(switchSkill, input.KeyX, input.PadB)
	actions.Bind(quit, input.KeyEscape, input.PadBack)
}

func quitOnRequest(runner *game.Runner) func(state.Ticks) {
	return func(state.Ticks) {
		if runner.Actions.Pressed(quit) {
			runner.Quit()
		}
	}
}
