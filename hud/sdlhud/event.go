package sdlhud

/*
#include "shim.h"
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// longComposition is SDL_TEXTEDITING_EXT, which go-sdl2 has no type for.
const longComposition = 0x305

// An event is one of SDL's, the same from any version of go-sdl2 and from a [watch].
type event struct {
	kind   uint32 // SDL's type; 0 for one that is of no use
	window uint32
	device int64 // the mouse, touch device, pad or joystick
	code   int64 // the scancode, button, axis, hat, finger, or kind of window event
	value  int   // of an axis or a hat
	x, y   float32
	count  int // of clicks or repeats

	symbol rune
	mods   uint16

	text          string
	start, length int

	// An event that was watched knows what the renderer's target was like at the time.
	watched, onLogicalTarget bool
}

// as returns e as a T: go-sdl2 0.4 hands events over by pointer, and 0.5 by value,
// which is then put in spare. It returns nil for a nil pointer.
func as[T any](e sdl.Event, spare *T) *T {
	switch e := any(e).(type) {
	case *T:
		return e
	case T:
		*spare = e
		return spare
	}
	return nil
}

// fromGo goes by the Go type, as a host that makes an event may leave its Type out.
func fromGo(from sdl.Event) event {
	if e := as(from, new(sdl.MouseMotionEvent)); e != nil {
		return event{kind: C.SDL_MOUSEMOTION, window: e.WindowID, device: int64(e.Which), x: float32(e.X), y: float32(e.Y)}
	}
	if e := as(from, new(sdl.MouseButtonEvent)); e != nil {
		kind := either(uint32(e.Type), C.SDL_MOUSEBUTTONDOWN, C.SDL_MOUSEBUTTONUP)
		return event{kind: kind, window: e.WindowID, device: int64(e.Which), code: int64(e.Button), count: int(e.Clicks), x: float32(e.X), y: float32(e.Y)}
	}
	if e := as(from, new(sdl.MouseWheelEvent)); e != nil {
		return wheelEvent(e.WindowID, e.X, e.Y, e.PreciseX, e.PreciseY)
	}
	if e := as(from, new(sdl.TouchFingerEvent)); e != nil {
		// go-sdl2 0.4 leaves this field out, but its struct lies over SDL's.
		window := (*C.SDL_TouchFingerEvent)(unsafe.Pointer(e)).windowID
		return event{kind: uint32(e.Type), window: uint32(window), device: int64(e.TouchID), code: int64(e.FingerID), x: e.X, y: e.Y}
	}
	if e := as(from, new(sdl.WindowEvent)); e != nil {
		return event{kind: C.SDL_WINDOWEVENT, window: e.WindowID, code: int64(e.Event)}
	}
	if e := as(from, new(sdl.DropEvent)); e != nil {
		return event{kind: uint32(e.Type), window: e.WindowID, text: e.File}
	}
	if e := as(from, new(sdl.RenderEvent)); e != nil {
		return event{kind: C.SDL_RENDER_DEVICE_RESET}
	}
	if e := fromKeyboard(from); e.kind != 0 {
		return e
	}
	return fromPad(from)
}

// either returns other unless kind is first.
func either(kind, first, other uint32) uint32 {
	if kind == first {
		return first
	}
	return other
}

func wheelEvent(window uint32, x, y int32, preciseX, preciseY float32) event {
	if preciseX == 0 && preciseY == 0 {
		preciseX, preciseY = float32(x), float32(y)
	}
	return event{kind: C.SDL_MOUSEWHEEL, window: window, x: preciseX, y: preciseY}
}

func fromKeyboard(from sdl.Event) event {
	if e := as(from, new(sdl.KeyboardEvent)); e != nil {
		kind := either(uint32(e.Type), C.SDL_KEYDOWN, C.SDL_KEYUP)
		return event{kind: kind, window: e.WindowID, code: int64(e.Keysym.Scancode), symbol: rune(e.Keysym.Sym), mods: uint16(e.Keysym.Mod), count: int(e.Repeat)}
	}
	if e := as(from, new(sdl.TextInputEvent)); e != nil {
		return event{kind: C.SDL_TEXTINPUT, window: e.WindowID, text: e.GetText()}
	}
	if e := as(from, new(sdl.TextEditingEvent)); e != nil {
		return event{kind: C.SDL_TEXTEDITING, window: e.WindowID, text: e.GetText(), start: int(e.Start), length: int(e.Length)}
	}
	if e, ok := any(from).(*sdl.CommonEvent); ok && e != nil && e.Type == longComposition {
		return compositionAt(e)
	}
	if e := as(from, new(sdl.CommonEvent)); e != nil && (e.Type == longComposition || e.Type == C.SDL_KEYMAPCHANGED) {
		return event{kind: uint32(e.Type)}
	}
	return event{}
}

// compositionAt reads on from go-sdl2 0.4's bare event, which points at the whole of SDL's.
func compositionAt(head *sdl.CommonEvent) event {
	e := (*struct {
		sdl.CommonEvent
		window        uint32
		text          *C.char
		start, length int32
	})(unsafe.Pointer(head))
	return event{kind: C.SDL_TEXTEDITING, window: e.window, text: C.GoString(e.text), start: int(e.start), length: int(e.length)}
}

func fromPad(from sdl.Event) event {
	if e := as(from, new(sdl.ControllerButtonEvent)); e != nil {
		return event{kind: either(uint32(e.Type), C.SDL_CONTROLLERBUTTONDOWN, C.SDL_CONTROLLERBUTTONUP), device: int64(e.Which), code: int64(e.Button)}
	}
	if e := as(from, new(sdl.ControllerAxisEvent)); e != nil {
		return event{kind: C.SDL_CONTROLLERAXISMOTION, device: int64(e.Which), code: int64(e.Axis), value: int(e.Value)}
	}
	if e := as(from, new(sdl.ControllerDeviceEvent)); e != nil {
		return event{kind: uint32(e.Type), device: int64(e.Which)}
	}
	if e := as(from, new(sdl.JoyButtonEvent)); e != nil {
		return event{kind: uint32(e.Type), device: int64(e.Which), code: int64(e.Button)}
	}
	if e := as(from, new(sdl.JoyAxisEvent)); e != nil {
		return event{kind: C.SDL_JOYAXISMOTION, device: int64(e.Which), code: int64(e.Axis), value: int(e.Value)}
	}
	if e := as(from, new(sdl.JoyHatEvent)); e != nil {
		return event{kind: C.SDL_JOYHATMOTION, device: int64(e.Which), code: int64(e.Hat), value: int(e.Value)}
	}
	if e := as(from, new(sdl.JoyBallEvent)); e != nil {
		return event{kind: C.SDL_JOYBALLMOTION, device: int64(e.Which)}
	}
	return event{}
}
