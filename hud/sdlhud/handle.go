package sdlhud

/*
#include "shim.h"
*/
import "C"

import (
	"cmp"
	"errors"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// Handle takes any SDL event, and reports whether the HUD consumed it.
func (h *HUD) Handle(e sdl.Event) (consumed bool) {
	if h.backend == nil || h.watch.active() {
		return false
	}
	decoded := fromGo(e)
	return h.handle(&decoded)
}

// Watch takes the place of [HUD.Handle], for a host whose events are drained by code
// that it does not own. The HUD sees them as SDL queues them, and catches up when
// it advances or is asked [HUD.WantsKeyboard] or [HUD.WantsPointer]. The host
// still gets them all. Call it after SDL's Init.
func (h *HUD) Watch() error {
	if h.backend == nil {
		return h.whyUnusable()
	}
	if !h.watch.active() {
		h.watch = watchInput(h.port.renderer)
	}
	if !h.watch.active() {
		return errors.New("sdlhud: there is no memory to watch events with")
	}
	return nil
}

// takeWatched does nothing inside the callbacks that it sets off.
func (h *HUD) takeWatched() {
	if h.taking {
		return
	}
	h.taking = true
	defer func() { h.taking = false }()
	for e, ok := h.watch.take(); ok; e, ok = h.watch.take() {
		h.handle(&e)
	}
}

// WantsKeyboard reports whether keys and the gamepad are the HUD's just now: see [hud.HUD.WantsKeyboard].
func (h *HUD) WantsKeyboard() bool {
	h.takeWatched()
	return h.HUD.WantsKeyboard()
}

// WantsPointer reports whether the mouse is the HUD's just now, which in relative mode it is not.
func (h *HUD) WantsPointer() bool {
	h.takeWatched()
	h.followMouseMode()
	return h.HUD.WantsPointer()
}

func (h *HUD) handle(e *event) (consumed bool) {
	translated := h.port.translate(e)
	if translated.Kind == 0 {
		return h.handleOther(e)
	}
	h.followMouseMode()
	isMouse := e.kind >= C.SDL_MOUSEMOTION && e.kind <= C.SDL_MOUSEWHEEL
	if h.mouseLooks && isMouse && translated.Kind != input.MouseRelease {
		return false
	}
	// A host that has slept has time to catch up on, which came before the event.
	if !h.lastTime.IsZero() {
		err := h.catchUpOnWall()
		h.err = cmp.Or(h.err, err)
	}
	h.fit()
	switch {
	case h.mouseLooks && isMouse: // a press from before it still ends, but clicks nothing
		translated.Pos = nowhere
	case translated.Points():
		translated.Pos = h.toPoints(translated.Pos)
	}
	underModal := translated.Kind == input.PadPress && h.Modal() != nil
	consumed = h.HUD.Handle(translated)
	h.joysticks.note(translated.Kind, underModal && consumed)
	h.followCaret()
	return consumed
}

// nowhere is far outside any window.
var nowhere = mgl32.Vec2{-1e6, -1e6}

// followMouseMode takes the mouse off the HUD while the host looks around with it.
func (h *HUD) followMouseMode() {
	looks := h.backend != nil && h.relative()
	began := looks && !h.mouseLooks
	h.mouseLooks = looks
	if began {
		h.HUD.Handle(input.Event{Kind: input.MouseLeave})
	}
}

// handleOther also answers for the events that SDL sends beside others: from a
// finger, the mouse or a pad. The host must not get by one what the HUD took by the other.
func (h *HUD) handleOther(e *event) (consumed bool) {
	if !h.port.owns(e.window) {
		return false
	}
	switch e.kind {
	case C.SDL_RENDER_DEVICE_RESET, C.SDL_RENDER_TARGETS_RESET:
		h.err = cmp.Or(h.err, h.backend.Reset())
		h.uncovered = true
	case C.SDL_WINDOWEVENT:
		h.port.measure(true) // it may have gone to a display of another density
		h.uncovered = h.uncovered || e.code == C.SDL_WINDOWEVENT_EXPOSED
	case C.SDL_FINGERDOWN, C.SDL_FINGERUP, C.SDL_FINGERMOTION:
		return h.HUD.WantsPointer()
	case C.SDL_MOUSEMOTION:
		return h.fingerOn
	case C.SDL_MOUSEBUTTONDOWN:
		h.fit()
		h.fingerOn = h.Covers(h.toPoints(h.port.mousePixel(e)))
		return h.fingerOn
	case C.SDL_MOUSEBUTTONUP:
		consumed = h.fingerOn
		h.fingerOn = false
	case C.SDL_JOYBUTTONDOWN, C.SDL_JOYBUTTONUP, C.SDL_JOYAXISMOTION, C.SDL_JOYHATMOTION, C.SDL_JOYBALLMOTION:
		return h.joysticks.consumes(e, h.Modal() != nil)
	}
	return consumed
}

// joysticks keeps raw joystick events from the host while a modal object shows.
// Whatever comes to rest gets through, in case the host saw it move.
type joysticks struct {
	inBackground bool
	// twinDue is set when a modal object has taken a pad's press, which may have
	// closed it before the same press comes from the joystick.
	twinDue bool
	held    map[joystickButton]bool // those whose presses were kept
}

type joystickButton struct{ device, code int64 }

// note sees each event that the HUD has been handed.
func (j *joysticks) note(kind input.Kind, takenByModal bool) {
	j.twinDue = takenByModal
	if kind == input.FocusLost || kind == input.FocusGained {
		j.inBackground = kind == input.FocusLost
	}
}

func (j *joysticks) consumes(e *event, modal bool) bool {
	modal = (modal || j.twinDue) && !j.inBackground
	j.twinDue = false
	button := joystickButton{e.device, e.code}
	switch e.kind {
	case C.SDL_JOYBUTTONDOWN:
		if j.held == nil {
			j.held = map[joystickButton]bool{}
		}
		j.held[button] = modal
	case C.SDL_JOYBUTTONUP:
		kept := j.held[button]
		delete(j.held, button)
		return kept
	case C.SDL_JOYHATMOTION:
		return modal && e.value != C.SDL_HAT_CENTERED
	case C.SDL_JOYAXISMOTION:
		return modal && !atRest(e)
	}
	return modal
}

// atRest allows for the noise of a stick.
func atRest(axis *event) bool {
	const noise = 11_500
	rest := int(C.tickhudAxisRest(C.SDL_JoystickID(axis.device), C.int(axis.code)))
	if rest > -32767+noise { // a stick that was tilted when it was opened still rests in the middle
		rest = 0
	}
	return max(axis.value-rest, rest-axis.value) <= noise
}
