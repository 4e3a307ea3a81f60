//go:build !js

package app

import (
	"fmt"
	"math"
	"time"

	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// pads opens gamepads as they are plugged in. SDL announces those that already are, too.
type pads struct{ started bool }

func (p *pads) open() error {
	if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
		return fmt.Errorf("gamepads will not work: %w", err)
	}
	p.started = true
	return nil
}

func (*pads) follow(e input.Event) {
	instance := sdl.JoystickID(e.Pad)
	switch e.Kind {
	case input.PadAdded:
		for device := range sdl.NumJoysticks() {
			if sdl.JoystickGetDeviceInstanceID(device) == instance {
				sdl.GameControllerOpen(device)
			}
		}
	case input.PadRemoved:
		if pad := sdl.GameControllerFromInstanceID(instance); pad != nil {
			pad.Close()
		}
	}
}

// rumble takes strengths from 0 to 1.
func (p *pads) rumble(pad int, low, high float32, length time.Duration) {
	if !p.started {
		return
	}
	if length < time.Millisecond { // SDL would take it for ever
		low, high = 0, 0
	}
	if controller := sdl.GameControllerFromInstanceID(sdl.JoystickID(pad)); controller != nil {
		_ = controller.Rumble(uint16(low*math.MaxUint16), uint16(high*math.MaxUint16), uint32(length.Milliseconds())) // it may have no motors
	}
}

func (p *pads) close() {
	if p.started {
		sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER)
	}
}
