//go:build !js

package app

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

import (
	"crypto/sha256"
	"fmt"

	"github.com/tickhud/tickhud/state/input"
)

// withSerial adds to the identity of a pad that has just been opened, so that two of one
// model can be told apart. Recordings hold identities, so it adds only a short digest.
func withSerial(e input.Event) input.Event {
	if e.Kind != input.PadAdded {
		return e
	}
	pad := C.SDL_JoystickFromInstanceID(C.SDL_JoystickID(e.Pad)) // go-sdl2 does not bind the serial number
	if pad == nil {
		return e
	}
	if serial := C.GoString(C.SDL_JoystickGetSerial(pad)); serial != "" {
		digest := sha256.Sum256([]byte(serial))
		e.Text += fmt.Sprintf("-%x", digest[:3])
	}
	return e
}
