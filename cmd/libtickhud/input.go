package main

/*
#include "border.h"
*/
import "C"

import (
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

//export goHandle
func goHandle(c C.Caller, in *C.tickhud_input) C.int {
	return call(c, "tickhud_handle", outside, func(s *instance) (int, error) {
		if in.kind == C.TICKHUD_KEYMAP_CHANGED {
			clear(s.platform.keycaps)
			return 0, nil
		}
		e, err := s.eventOf(in)
		if err != nil {
			return 0, err
		}
		consumed := s.hud.Handle(e)
		s.platform.followCaret(s.hud.Caret())
		return truth(consumed), nil
	})
}

// eventOf relies on the header's kinds and mods being numbered as package input's are.
func (s *instance) eventOf(in *C.tickhud_input) (input.Event, error) {
	at := mgl32.Vec2{float32(in.x), float32(in.y)}
	switch {
	case in.kind < C.TICKHUD_KEY_PRESS || in.kind > C.TICKHUD_FOCUS_GAINED:
		return input.Event{}, badArgument("there is no kind of input %d", in.kind)
	case !finite(at[0]) || !finite(at[1]):
		return input.Event{}, badArgument("(%v, %v) is not a position", in.x, in.y)
	}
	e := input.Event{Kind: input.Kind(in.kind)}
	mods := input.Mods(in.mods) & (input.Shift | input.Ctrl | input.Alt | input.Super)
	leastCode := C.int(0)
	mostCode := C.int(math.MaxUint8 - 1)
	switch e.Kind {
	case input.KeyPress, input.KeyRelease:
		e = s.keyEvent(input.Event{Kind: e.Kind, Key: input.Key(in.code), Mods: mods, Repeat: in.count != 0}, rune(in.character))
		mostCode = math.MaxUint16
	case input.TextInput:
		e.Text = s.typing.complete(stringOf(in.text))
	case input.TextEdit:
		e.Text = validText(stringOf(in.text))
		e.Cursor = max(int(in.cursor), 0)
		e.Length = max(int(in.length), 0)
	case input.MouseMove:
		e.Pos = at
		s.controls.mouse = at
	case input.MousePress, input.MouseRelease:
		e = input.Event{Kind: e.Kind, Pos: at, Button: input.MouseButton(in.code), Clicks: max(int(in.count), 0), Mods: mods}
		s.controls.mouse = at
		leastCode = 1
	case input.MouseWheel:
		e = input.Event{Kind: e.Kind, Pos: s.controls.mouse, Wheel: at, Mods: mods}
	case input.TouchPress, input.TouchMove, input.TouchRelease:
		e = input.Event{Kind: e.Kind, Pos: at, Finger: int64(in.device)}
	case input.PadAdded, input.PadRemoved:
		e.Pad = int(in.device)
	case input.PadPress, input.PadRelease:
		e = input.Event{Kind: e.Kind, Pad: int(in.device), PadButton: input.PadA + input.PadButton(in.code)}
	case input.PadMove:
		e = input.Event{Kind: e.Kind, Pad: int(in.device), Axis: input.AxisLeftX + input.Axis(in.code), Value: mgl32.Clamp(at[0], -1, 1)}
	}
	if in.code < leastCode || in.code > mostCode {
		return e, badArgument("%v has no code %d", e.Kind, in.code)
	}
	return e, nil
}

// keyEvent has a paste carry the clipboard, which makes that part of a recording.
func (s *instance) keyEvent(e input.Event, character rune) input.Event {
	if unicode.IsPrint(character) {
		e.Rune = unicode.ToLower(character)
	}
	if s.platform.editing && e.Kind == input.KeyPress && e.Shortcut() == 'v' && e.Mods&(input.Ctrl|input.Super) != 0 {
		e.Text = s.platform.paste()
	}
	return e
}

// typing holds the start of a character that the last piece of text has cut off.
type typing struct{ partial string }

func (t *typing) complete(piece string) string {
	text := t.partial + piece
	end := max(len(text)-utf8.UTFMax+1, 0)
	for end < len(text) && utf8.FullRuneInString(text[end:]) {
		end++
	}
	t.partial = text[end:]
	return validText(text[:end])
}
