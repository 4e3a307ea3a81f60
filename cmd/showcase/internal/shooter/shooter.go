// Package shooter is the toy game under shooter.xml: two players stand back to
// back, turn on the spot, and shoot at the drones that circle them.
package shooter

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state/input"
)

// Start is that of a show.Demo.
func Start(s *game.Scene, library *assets.Library) (map[string]markup.Value, error) {
	m, err := start(s, library)
	if err != nil {
		return nil, err
	}
	return markup.Fields(m), nil
}

func start(s *game.Scene, library *assets.Library) (*match, error) {
	m := newMatch(s.World.Random, &s.Runner.Players)
	v, err := newView(m, library, s.Runner.Config().Size)
	if err != nil {
		return nil, err
	}
	s.World.Spawn(mgl32.Vec2{}, v)
	s.OnUpdate = m.update
	s.OnHash = m.hash
	s.Bot = func(send func(input.Event)) { demonstrate(s.World.Now(), send) }
	shareDevices(m.devices)
	bind(m.devices.Actions(1), input.KeyA, input.KeyD, input.KeyW, input.KeyR)
	bind(m.devices.Actions(2), input.KeyJ, input.KeyL, input.KeyI, input.KeyK)
	return m, nil
}

func bind(a *input.Actions, left, right, fire, reload input.Key) {
	a.Bind("left", left, input.RightStickLeft)
	a.Bind("right", right, input.RightStickRight)
	a.Bind("fire", fire, input.RightTrigger)
	a.Bind("reload", reload, input.PadX)
}

// shareDevices lets each player join with a pad. Until the second has, they share all else with the first.
func shareDevices(players *input.Players) {
	for number := 1; number <= 2; number++ {
		pads := players.Devices(number).Pads
		shares := number == 1 || len(pads) == 0
		players.Assign(number, input.Devices{Keyboard: shares, Mouse: shares, Touch: shares, Pads: pads, NextPad: true})
	}
}
