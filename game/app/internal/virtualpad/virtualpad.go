// Package virtualpad plugs a made-up gamepad into SDL, for tests. go-sdl2 does
// not bind these calls, and a test file cannot use cgo.
package virtualpad

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#cgo CFLAGS: -Wall -Werror
#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif
*/
import "C"

import "github.com/veandco/go-sdl2/sdl"

// Pad is a gamepad that is plugged in.
type Pad struct {
	index    C.int
	joystick *C.SDL_Joystick
}

// Plug adds a pad.
func Plug() (*Pad, error) {
	index := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, C.SDL_CONTROLLER_AXIS_MAX, C.SDL_CONTROLLER_BUTTON_MAX, 0)
	if index < 0 {
		return nil, sdl.GetError()
	}
	return &Pad{index, C.SDL_JoystickOpen(index)}, nil
}

// HoldA presses the A button.
func (p *Pad) HoldA() { C.SDL_JoystickSetVirtualButton(p.joystick, C.SDL_CONTROLLER_BUTTON_A, 1) }

// Unplug takes the pad away.
func (p *Pad) Unplug() {
	C.SDL_JoystickDetachVirtual(p.index)
	C.SDL_JoystickClose(p.joystick)
}
