package sdlhud

/*
#include "shim.h"
*/
import "C"

import (
	"errors"
	"image"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

const (
	// mouseAsFinger is the touch device of the finger events that SDL makes from the mouse.
	mouseAsFinger = -1
	// fingerAsMouse is the mouse of the events that it makes from a finger.
	fingerAsMouse = 1<<32 - 1
)

// Port turns the SDL events of one window into input events, in the pixels of
// its drawable, and works its input method. A [HUD] has one; use it directly
// only to feed something else, as package app does.
type Port struct {
	surface
	id       uint32
	mouse    mgl32.Vec2
	typing   typing
	keyNames *keyNames
}

// NewPort returns a port for a window. renderer is the window's, or nil if it has none.
func NewPort(window *sdl.Window, renderer *sdl.Renderer) (*Port, error) {
	if window == nil {
		return nil, errors.New("sdlhud: there is no window")
	}
	id, err := window.GetID()
	return &Port{surface: newSurface(window, renderer), id: id}, err
}

// Pixels returns the size of the window's drawable.
func (p *Port) Pixels() image.Point {
	p.measure(false)
	return p.placement.Pixels
}

// Translate returns the input event for e, unless it is none, is for another
// window, or is one that SDL has made from a finger or from the mouse.
func (p *Port) Translate(e sdl.Event) (translated input.Event, ok bool) {
	decoded := fromGo(e)
	translated = p.translate(&decoded)
	return translated, translated.Kind != 0
}

// translate returns an event of no kind where [Port.Translate] has none.
func (p *Port) translate(e *event) input.Event {
	if p.typing.editing {
		p.typing.texts.complete(e)
	}
	if !p.owns(e.window) {
		return input.Event{}
	}
	switch e.kind {
	case C.SDL_KEYDOWN:
		return p.key(input.KeyPress, e)
	case C.SDL_KEYUP:
		return p.key(input.KeyRelease, e)
	case C.SDL_TEXTINPUT:
		return p.typing.commit(e.text)
	case C.SDL_TEXTEDITING:
		return p.typing.compose(e.text, e.start, e.length)
	case C.SDL_KEYMAPCHANGED:
		p.keyNames = nil
	case C.SDL_MOUSEMOTION:
		return p.pointer(input.MouseMove, e)
	case C.SDL_MOUSEBUTTONDOWN:
		return p.pointer(input.MousePress, e)
	case C.SDL_MOUSEBUTTONUP:
		return p.pointer(input.MouseRelease, e)
	case C.SDL_MOUSEWHEEL:
		return input.Event{Kind: input.MouseWheel, Pos: p.mouse, Wheel: mgl32.Vec2{e.x, e.y}, Mods: heldMods()}
	case C.SDL_FINGERDOWN:
		return p.finger(input.TouchPress, e)
	case C.SDL_FINGERUP:
		return p.finger(input.TouchRelease, e)
	case C.SDL_FINGERMOTION:
		return p.finger(input.TouchMove, e)
	case C.SDL_WINDOWEVENT:
		return input.Event{Kind: windowKind(e.code)}
	case C.SDL_DROPFILE:
		return input.Event{Kind: input.FileDrop, Text: e.text}
	}
	return pad(e)
}

// owns takes events for no window in particular too.
func (p *Port) owns(window uint32) bool { return window == p.id || window == 0 }

func mods(held uint16) (m input.Mods) {
	for i, mask := range [...]uint16{C.KMOD_SHIFT, C.KMOD_CTRL, C.KMOD_ALT, C.KMOD_GUI} {
		if held&mask != 0 {
			m |= input.Shift << i
		}
	}
	return m
}

func heldMods() input.Mods { return mods(uint16(sdl.GetModState())) }

func (p *Port) key(kind input.Kind, e *event) input.Event {
	key := input.Event{Kind: kind, Key: input.Key(e.code), Mods: mods(e.mods), Repeat: e.count != 0}
	if unicode.IsPrint(e.symbol) {
		key.Rune = unicode.ToLower(e.symbol)
	}
	// Carrying the clipboard in the event makes a paste part of a recording.
	if p.typing.editing && kind == input.KeyPress && key.Shortcut() == 'v' && key.Mods&(input.Ctrl|input.Super) != 0 {
		key.Text, _ = sdl.GetClipboardText() // an empty clipboard is an error to go-sdl2
	}
	return key
}

func (p *Port) pointer(kind input.Kind, e *event) input.Event {
	if e.device == fingerAsMouse {
		return input.Event{}
	}
	p.measure(true)
	p.mouse = p.mousePixel(e)
	if kind == input.MouseMove {
		return input.Event{Kind: kind, Pos: p.mouse}
	}
	return input.Event{Kind: kind, Pos: p.mouse, Button: input.MouseButton(e.code), Clicks: e.count, Mods: heldMods()}
}

func (p *Port) finger(kind input.Kind, e *event) input.Event {
	if e.device == mouseAsFinger {
		return input.Event{}
	}
	p.measure(true)
	return input.Event{Kind: kind, Finger: e.code, Pos: p.fingerPixel(e)}
}

func windowKind(code int64) input.Kind {
	switch code {
	case C.SDL_WINDOWEVENT_LEAVE:
		return input.MouseLeave
	case C.SDL_WINDOWEVENT_FOCUS_LOST:
		return input.FocusLost
	case C.SDL_WINDOWEVENT_FOCUS_GAINED:
		return input.FocusGained
	}
	return 0
}

func pad(e *event) input.Event {
	switch id := int(e.device); e.kind {
	case C.SDL_CONTROLLERBUTTONDOWN:
		return input.Event{Kind: input.PadPress, Pad: id, PadButton: input.PadA + input.PadButton(e.code)}
	case C.SDL_CONTROLLERBUTTONUP:
		return input.Event{Kind: input.PadRelease, Pad: id, PadButton: input.PadA + input.PadButton(e.code)}
	case C.SDL_CONTROLLERAXISMOTION:
		return input.Event{Kind: input.PadMove, Pad: id, Axis: input.AxisLeftX + input.Axis(e.code), Value: max(float32(e.value)/32767, -1)}
	case C.SDL_CONTROLLERDEVICEADDED: // it names a device; all later events name an instance
		model := sdl.JoystickGetGUIDString(sdl.JoystickGetDeviceGUID(id))
		return input.Event{Kind: input.PadAdded, Pad: int(sdl.JoystickGetDeviceInstanceID(id)), Text: model}
	case C.SDL_CONTROLLERDEVICEREMOVED:
		return input.Event{Kind: input.PadRemoved, Pad: id}
	}
	return input.Event{}
}

// keyNames has the character of each key, by its scancode, until the layout changes.
type keyNames [C.SDL_NUM_SCANCODES]string

func readKeyNames() *keyNames {
	names := new(keyNames)
	for scancode := range names {
		if symbol := rune(C.SDL_GetKeyFromScancode(C.SDL_Scancode(scancode))); unicode.IsPrint(symbol) && symbol != ' ' {
			names[scancode] = string(unicode.ToUpper(symbol))
		}
	}
	return names
}

// Keycap returns the character that a key has on the player's layout, or "" if
// it has none. It is for hud.Options.
func (p *Port) Keycap(key input.Key) string {
	if p.keyNames == nil {
		p.keyNames = readKeyNames()
	}
	if int(key) >= len(p.keyNames) {
		return ""
	}
	return p.keyNames[key]
}

// Copy puts text on the clipboard, if there is one.
func (p *Port) Copy(text string) { _ = sdl.SetClipboardText(text) }
