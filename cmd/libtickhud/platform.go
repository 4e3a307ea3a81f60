package main

/*
#include "border.h"
*/
import "C"

import (
	"strings"
	"unicode"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// platform is the host's window system.
type platform struct {
	host    *C.tickhud_platform
	keycaps map[input.Key]string // the HUD asks in each advance, and the host is asked once
	editing bool
}

func (p *platform) copy(text string) {
	lend(text, func(text C.Text) { C.hostCopy(p.host, text) })
}

func (p *platform) paste() string { return validText(stringOf(C.hostPaste(p.host))) }

func validText(text string) string { return strings.ToValidUTF8(text, string(unicode.ReplacementChar)) }

func (p *platform) keycap(key input.Key) string {
	name, known := p.keycaps[key]
	if known {
		return name
	}
	if character := rune(C.hostKeycap(p.host, C.int(key))); unicode.IsPrint(character) && character != ' ' {
		name = string(unicode.ToUpper(character))
	}
	if p.keycaps == nil {
		p.keycaps = map[input.Key]string{}
	}
	p.keycaps[key] = name
	return name
}

// followCaret tells the host where text is edited, or that it no longer is.
func (p *platform) followCaret(caret sprite.Rect, editing bool) {
	if editing || p.editing {
		p.editing = editing
		C.hostEditText(p.host, rectOf(caret), C.int(truth(editing)))
	}
}

func rectOf(r sprite.Rect) C.tickhud_rect {
	size := r.Size()
	return C.tickhud_rect{x: C.float(r.Min[0]), y: C.float(r.Min[1]), width: C.float(size[0]), height: C.float(size[1])}
}

func (p *platform) close() {
	p.followCaret(sprite.Rect{}, false)
	C.hostClosePlatform(p.host)
	freeInC(p.host)
}
