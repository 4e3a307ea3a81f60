package sdlhud

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#cgo strict CFLAGS: -Wall -Werror
#include "shim.h"
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// A watch sees events without taking them from SDL's queue. The zero watch sees none.
type watch struct{ c *C.Watch }

// watchInput sees all that a HUD has a use for. renderer may be nil.
func watchInput(renderer *sdl.Renderer) watch {
	return watch{C.tickhudWatchInput((*C.SDL_Renderer)(unsafe.Pointer(renderer)))}
}

// watchText sees the texts that may not reach Go whole.
func watchText() watch { return watch{C.tickhudWatchText()} }

func (w *watch) active() bool { return w.c != nil }

func (w *watch) stop() {
	if w.active() {
		C.tickhudUnwatch(w.c)
		w.c = nil
	}
}

// take returns the oldest event that it has seen, if there is one.
func (w *watch) take() (e event, ok bool) {
	if !w.active() {
		return e, false
	}
	seen := C.tickhudTake(w.c)
	e = fromC(&seen.event)
	e.watched = true
	e.onLogicalTarget = seen.logical != 0
	if seen.text != nil {
		e.text = C.GoString(seen.text)
		e.start = int(seen.start)
		e.length = int(seen.length)
		C.SDL_free(unsafe.Pointer(seen.text))
	}
	return e, e.kind != 0
}

func member[T any](union *C.SDL_Event) *T { return (*T)(unsafe.Pointer(union)) }

func textOf(field [32]C.char) string { return C.GoString(&field[0]) }

// fromC is [fromGo] for the kinds of event that a watch sees.
func fromC(union *C.SDL_Event) event {
	e := event{kind: uint32(member[C.SDL_CommonEvent](union)._type)}
	switch e.kind {
	case C.SDL_KEYDOWN, C.SDL_KEYUP:
		c := member[C.SDL_KeyboardEvent](union)
		return event{kind: e.kind, window: uint32(c.windowID), code: int64(c.keysym.scancode), symbol: rune(c.keysym.sym), mods: uint16(c.keysym.mod), count: int(c.repeat)}
	case C.SDL_TEXTINPUT, C.SDL_TEXTEDITING: // of which the second only goes on further
		c := member[C.SDL_TextEditingEvent](union)
		return event{kind: e.kind, window: uint32(c.windowID), text: textOf(c.text), start: int(c.start), length: int(c.length)}
	case C.SDL_MOUSEMOTION:
		c := member[C.SDL_MouseMotionEvent](union)
		return event{kind: e.kind, window: uint32(c.windowID), device: int64(c.which), x: float32(c.x), y: float32(c.y)}
	case C.SDL_MOUSEBUTTONDOWN, C.SDL_MOUSEBUTTONUP:
		c := member[C.SDL_MouseButtonEvent](union)
		return event{kind: e.kind, window: uint32(c.windowID), device: int64(c.which), code: int64(c.button), count: int(c.clicks), x: float32(c.x), y: float32(c.y)}
	case C.SDL_MOUSEWHEEL:
		c := member[C.SDL_MouseWheelEvent](union)
		return wheelEvent(uint32(c.windowID), int32(c.x), int32(c.y), float32(c.preciseX), float32(c.preciseY))
	case C.SDL_FINGERDOWN, C.SDL_FINGERUP, C.SDL_FINGERMOTION:
		c := member[C.SDL_TouchFingerEvent](union)
		return event{kind: e.kind, window: uint32(c.windowID), device: int64(c.touchId), code: int64(c.fingerId), x: float32(c.x), y: float32(c.y)}
	case C.SDL_WINDOWEVENT:
		c := member[C.SDL_WindowEvent](union)
		return event{kind: e.kind, window: uint32(c.windowID), code: int64(c.event)}
	case C.SDL_CONTROLLERBUTTONDOWN, C.SDL_CONTROLLERBUTTONUP:
		c := member[C.SDL_ControllerButtonEvent](union)
		return event{kind: e.kind, device: int64(c.which), code: int64(c.button)}
	case C.SDL_CONTROLLERAXISMOTION:
		c := member[C.SDL_ControllerAxisEvent](union)
		return event{kind: e.kind, device: int64(c.which), code: int64(c.axis), value: int(c.value)}
	case C.SDL_CONTROLLERDEVICEADDED, C.SDL_CONTROLLERDEVICEREMOVED:
		e.device = int64(member[C.SDL_ControllerDeviceEvent](union).which)
	}
	return e
}
