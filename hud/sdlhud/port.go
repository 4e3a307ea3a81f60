package sdlhud

import (
	"errors"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// mouseAsFinger is the touch device of the finger events that SDL makes from the mouse.
const mouseAsFinger = -1

// Port turns the SDL events of one window into input events, in the pixels of
// its drawable, and works its input method. A [HUD] has one; use it directly
// only to feed something else, as package app does.
type Port struct {
	surface
	id    uint32
	mouse mgl32.Vec2

	partial     string // the start of a character that the last text event cut off
	composition string
	pieceFull   bool // the last piece of the composition filled its event

	editing, startedInput bool
	caret                 sdl.Rect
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
	p.measure()
	return p.pixels()
}

// Translate returns the input event for e, unless it is none, is for another
// window, or is one that SDL has made from a finger or from the mouse.
func (p *Port) Translate(e sdl.Event) (translated input.Event, ok bool) {
	var window uint32
	switch e := e.(type) {
	case *sdl.KeyboardEvent:
		window, translated = e.WindowID, p.key(e)
	case *sdl.TextInputEvent:
		if window = e.WindowID; p.owns(window) {
			translated = p.text(cString(e.Text[:]))
		}
	case *sdl.TextEditingEvent:
		if window = e.WindowID; p.owns(window) {
			translated = p.compose(cString(e.Text[:]), int(e.Start), int(e.Length))
		}
	case *sdl.CommonEvent:
		window, translated = longComposition(e)
	case *sdl.MouseMotionEvent:
		translated = p.pointer(input.MouseMove, e.WindowID, e.Which, e.X, e.Y)
	case *sdl.MouseButtonEvent:
		translated = p.pointer(pick(e.Type == sdl.MOUSEBUTTONDOWN, input.MousePress, input.MouseRelease), e.WindowID, e.Which, e.X, e.Y)
		translated.Button, translated.Clicks, translated.Mods = input.MouseButton(e.Button), int(e.Clicks), mods(uint16(sdl.GetModState()))
	case *sdl.MouseWheelEvent:
		window, translated = e.WindowID, p.wheel(e)
	case *sdl.TouchFingerEvent:
		window, translated = windowOfFinger(e), p.finger(e)
	case *sdl.WindowEvent:
		window, translated.Kind = e.WindowID, windowKind(e.Event)
	case *sdl.DropEvent:
		window, translated = e.WindowID, input.Event{Kind: pick(e.Type == sdl.DROPFILE, input.FileDrop, 0), Text: e.File}
	default:
		translated = pad(e)
	}
	return translated, translated.Kind != 0 && p.owns(window)
}

// owns takes events for no window in particular too.
func (p *Port) owns(window uint32) bool { return window == p.id || window == 0 }

func pick(first bool, a, b input.Kind) input.Kind {
	if first {
		return a
	}
	return b
}

func cString(b []byte) string {
	text, _, _ := strings.Cut(string(b), "\x00")
	return text
}

func mods(held uint16) (m input.Mods) {
	for i, mask := range [...]uint16{sdl.KMOD_SHIFT, sdl.KMOD_CTRL, sdl.KMOD_ALT, sdl.KMOD_GUI} {
		if held&mask != 0 {
			m |= input.Shift << i
		}
	}
	return m
}

func (p *Port) key(e *sdl.KeyboardEvent) input.Event {
	key := input.Event{
		Kind: pick(e.Type == sdl.KEYDOWN, input.KeyPress, input.KeyRelease),
		Key:  input.Key(e.Keysym.Scancode), Mods: mods(e.Keysym.Mod), Repeat: e.Repeat != 0,
	}
	if r := rune(e.Keysym.Sym); unicode.IsPrint(r) {
		key.Rune = unicode.ToLower(r)
	}
	// Carrying the clipboard in the event makes a paste part of a recording.
	if p.editing && key.Kind == input.KeyPress && key.Shortcut() == 'v' && key.Mods&(input.Ctrl|input.Super) != 0 {
		key.Text, _ = sdl.GetClipboardText() // an empty clipboard is an error to go-sdl2
	}
	return key
}

// text holds back a character that is cut off, as SDL splits long text into pieces of 31 bytes.
func (p *Port) text(piece string) input.Event {
	text := p.partial + piece
	whole := len(text)
	for start := max(whole-utf8.UTFMax+1, 0); start < whole; start++ {
		if !utf8.FullRuneInString(text[start:]) {
			whole = start
		}
	}
	p.partial, p.composition, p.pieceFull = text[whole:], "", false
	return input.Event{Kind: input.TextInput, Text: strings.ToValidUTF8(text[:whole], "")}
}

// compose joins the pieces of a long composition, each of which starts where the last one ended.
func (p *Port) compose(piece string, start, length int) input.Event {
	edit := input.Event{Kind: input.TextEdit, Text: piece, Cursor: start, Length: length}
	if p.pieceFull && start == utf8.RuneCountInString(p.composition) && length == utf8.RuneCountInString(piece) && length > 0 {
		edit.Text, edit.Cursor, edit.Length = p.composition+piece, start+length, 0
	}
	p.composition, p.pieceFull = edit.Text, len(piece) >= len(sdl.TextEditingEvent{}.Text)-utf8.UTFMax
	return edit
}

func (p *Port) pointer(kind input.Kind, window, device uint32, x, y int32) input.Event {
	if !p.owns(window) || device == sdl.TOUCH_MOUSEID {
		return input.Event{}
	}
	p.measure()
	p.mouse = p.mousePixel(x, y)
	return input.Event{Kind: kind, Pos: p.mouse}
}

func (p *Port) wheel(e *sdl.MouseWheelEvent) input.Event {
	turn := mgl32.Vec2{e.PreciseX, e.PreciseY}
	if turn == (mgl32.Vec2{}) {
		turn = mgl32.Vec2{float32(e.X), float32(e.Y)}
	}
	return input.Event{Kind: input.MouseWheel, Pos: p.mouse, Wheel: turn, Mods: mods(uint16(sdl.GetModState()))}
}

func (p *Port) finger(e *sdl.TouchFingerEvent) input.Event {
	if e.TouchID == mouseAsFinger {
		return input.Event{}
	}
	p.measure()
	kind := pick(e.Type == sdl.FINGERDOWN, input.TouchPress, pick(e.Type == sdl.FINGERUP, input.TouchRelease, input.TouchMove))
	return input.Event{Kind: kind, Finger: int64(e.FingerID), Pos: p.fingerPixel(e.X, e.Y)}
}

func windowKind(event uint8) input.Kind {
	switch event {
	case sdl.WINDOWEVENT_LEAVE:
		return input.MouseLeave
	case sdl.WINDOWEVENT_FOCUS_LOST:
		return input.FocusLost
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		return input.FocusGained
	}
	return 0
}

func pad(e sdl.Event) input.Event {
	switch e := e.(type) {
	case *sdl.ControllerButtonEvent:
		kind := pick(e.Type == sdl.CONTROLLERBUTTONDOWN, input.PadPress, input.PadRelease)
		return input.Event{Kind: kind, Pad: int(e.Which), PadButton: input.PadA + input.PadButton(e.Button)}
	case *sdl.ControllerAxisEvent:
		return input.Event{Kind: input.PadMove, Pad: int(e.Which), Axis: input.AxisLeftX + input.Axis(e.Axis), Value: max(float32(e.Value)/32767, -1)}
	case *sdl.ControllerDeviceEvent:
		if e.Type == sdl.CONTROLLERDEVICEADDED { // it names a device; all later events name an instance
			return input.Event{Kind: input.PadAdded, Pad: int(sdl.JoystickGetDeviceInstanceID(int(e.Which)))}
		}
		return input.Event{Kind: pick(e.Type == sdl.CONTROLLERDEVICEREMOVED, input.PadRemoved, 0), Pad: int(e.Which)}
	}
	return input.Event{}
}

// EditText turns SDL's text input on while editing, with the input method's
// window at caret, in pixels. Afterwards it turns it off only if it had been off.
func (p *Port) EditText(caret sprite.Rect, editing bool) {
	if !editing {
		if p.editing && p.startedInput {
			sdl.StopTextInput()
		}
		p.editing, p.startedInput = false, false
		return
	}
	density, size := p.density(), caret.Size()
	points := sdl.Rect{
		X: int32(caret.Min[0] / density[0]), Y: int32(caret.Min[1] / density[1]),
		W: int32(size[0] / density[0]), H: int32(size[1] / density[1]),
	}
	if points != p.caret || !p.editing {
		p.caret = points
		sdl.SetTextInputRect(&p.caret)
	}
	if p.editing = true; !sdl.IsTextInputActive() {
		sdl.StartTextInput()
		p.startedInput = true
	}
}

// Copy puts text on the clipboard, if there is one.
func (p *Port) Copy(text string) { _ = sdl.SetClipboardText(text) }
