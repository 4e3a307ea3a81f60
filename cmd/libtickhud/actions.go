package main

/*
#include "border.h"
*/
import "C"

import (
	"image/color"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/markup/rawvar"
)

type action struct {
	callback   C.tickhud_callback
	user       C.uintptr_t
	parameters []*cType
}

const mostParameters = 16

//export goAction
func goAction(c C.Caller, name C.Text, callback C.tickhud_callback, user C.uintptr_t) C.int {
	return declare(c, "tickhud_action", name, func(d *declarations, name string) error {
		if callback == nil {
			return badArgument("its callback is NULL")
		}
		d.makeRoom(name)
		d.actions[name] = &action{callback: callback, user: user}
		return nil
	})
}

//export goParameter
func goParameter(c C.Caller, name C.Text, typeNumber C.int) C.int {
	return declare(c, "tickhud_parameter", name, func(d *declarations, name string) error {
		a := d.actions[name]
		t, err := d.typeOf(typeNumber)
		switch {
		case a == nil:
			return badArgument("there is no such action: declare it with tickhud_action")
		case err != nil:
			return err
		case t.kind == C.TICKHUD_TEXTURE || t.kind == C.TICKHUD_COUNTER || t.kind > structKind:
			return badArgument("%s cannot be a parameter", t.describe())
		case len(a.parameters) == mostParameters:
			return badArgument("it has the limit of %d parameters", mostParameters)
		}
		a.parameters = append(a.parameters, t)
		return nil
	})
}

// An invocation calls an action, for one file.
type invocation struct {
	action
	gate  *gate
	lease *lease
	// arguments are where a file writes all but texts, which it writes to texts.
	arguments [mostParameters]uint64
	texts     [mostParameters]string
}

func (a *action) value(b *binder) markup.Value {
	v := &invocation{action: *a, gate: &b.instance.gate, lease: b.lease}
	var parameters []rawvar.Variable
	for i, t := range v.parameters {
		p := rawvar.Variable{At: new(unsafe.Pointer(&v.arguments[i]))}
		switch t.kind {
		case C.TICKHUD_INT:
			p.Type = rawvar.Of[int64]()
		case C.TICKHUD_UINT:
			p.Type = rawvar.Of[uint64]()
		case C.TICKHUD_FLOAT:
			p.Type = rawvar.Of[float64]()
		case C.TICKHUD_BOOL:
			p.Type = b.typeOf(slot{t, 8})
		case C.TICKHUD_COLOR:
			p.Type = rawvar.Of[color.NRGBA]()
		case C.TICKHUD_POINT:
			p.Type = rawvar.Of[mgl32.Vec2]()
		case structKind:
			p.Type = b.structType(t).Pointer()
		default:
			p = rawvar.Variable{Type: rawvar.Of[string](), At: new(unsafe.Pointer(&v.texts[i]))}
		}
		parameters = append(parameters, p)
	}
	return rawvar.Action(v.run, parameters...)
}

func (v *invocation) run() {
	if v.lease.ended {
		return
	}
	arguments := v.arguments // the callback may set off the same action
	for i, t := range v.parameters {
		if t.kind == C.TICKHUD_CHARS || t.kind == C.TICKHUD_STRING {
			text := C.CString(v.texts[i])
			defer freeInC(text)
			*(**C.char)(unsafe.Pointer(&arguments[i])) = text
		}
	}
	v.gate.inAction = true
	C.hostAction(v.callback, v.user, (*C.tickhud_argument)(unsafe.Pointer(&arguments)))
	v.gate.inAction = false
}
