// Package sdlhud puts a HUD into a program whose window, loop and renderer are
// its own.
//
// The HUD is a guest. It never calls Init, Quit or Present, sets no hints, polls
// no events, opens no gamepads, and leaves the state of the renderer or of
// OpenGL as it found it. It does not link OpenGL.
package sdlhud

import (
	"cmp"
	"errors"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

var errClosed = errors.New("sdlhud: the HUD is closed")

// HUD is a hud.HUD that covers one window. Its units are the window's points,
// whatever logical size, scale or viewport the renderer has, and it is drawn at
// the full resolution of the display. Use it on the host's thread.
//
// Its size is always the window's: the next call undoes a SetSize. To make the
// widgets larger, call SetScale.
type HUD struct {
	*hud.HUD
	port    *Port
	backend sprite.Backend // nil once closed
	list    sprite.List
	err     error

	clock     state.Clock
	lastTime  time.Time // zero until the first Frame
	fingerOn  bool      // the finger that SDL also reports as the mouse is the HUD's
	uncovered bool      // the window has to be painted again
}

// OnRenderer returns an empty HUD that draws on renderer.
func OnRenderer(renderer *sdl.Renderer) (*HUD, error) {
	backend, err := sdldraw.New(renderer)
	if err != nil {
		return nil, err
	}
	return open(windowOf(renderer), renderer, backend)
}

// OnWindow returns an empty HUD for a window with an OpenGL context. backend
// comes from gldraw.New, and is closed with the HUD.
func OnWindow(window *sdl.Window, backend sprite.Backend) (*HUD, error) {
	if backend == nil {
		return nil, errors.New("sdlhud: there is no back end")
	}
	return open(window, nil, backend)
}

func open(window *sdl.Window, renderer *sdl.Renderer, backend sprite.Backend) (*HUD, error) {
	port, err := NewPort(window, renderer)
	if err != nil {
		backend.Close()
		return nil, err
	}
	h := &HUD{HUD: hud.New(hud.Options{Copy: port.Copy}), port: port, backend: backend}
	h.fit()
	// Gamepads speak to all windows, and only the one in front should listen.
	if front := sdl.GetKeyboardFocus(); front != nil && front != window {
		h.HUD.Handle(input.Event{Kind: input.FocusLost})
	}
	return h, nil
}

func (h *HUD) fit() {
	h.port.measure()
	h.SetSize(h.port.points())
}

// Handle takes any SDL event, and reports whether the HUD consumed it.
func (h *HUD) Handle(e sdl.Event) (consumed bool) {
	if h.backend == nil {
		return false
	}
	translated, ok := h.port.Translate(e)
	if !ok {
		return h.handleOther(e)
	}
	// A host that has slept has time to catch up on, which came before the event.
	if !h.lastTime.IsZero() {
		h.err = cmp.Or(h.err, h.advanceByWall())
	}
	h.fit()
	translated.Pos = h.toPoints(translated.Pos)
	consumed = h.HUD.Handle(translated)
	h.followCaret()
	return consumed
}

// FromRenderer turns a point in the units that the host draws in, under the
// renderer's logical size, scale and viewport, into the HUD's: for a marker over
// something of the host's. With no renderer, or once closed, it returns p.
func (h *HUD) FromRenderer(p mgl32.Vec2) mgl32.Vec2 {
	if h.backend == nil || h.port.renderer == nil {
		return p
	}
	h.port.measure()
	return h.toPoints(h.port.rendererPixel(p))
}

func (h *HUD) toPoints(pixel mgl32.Vec2) mgl32.Vec2 {
	density := h.port.density()
	return mgl32.Vec2{pixel[0] / density[0], pixel[1] / density[1]}
}

// handleOther also answers for the events that SDL makes from a finger or from
// the mouse, so that the host does not get by one what the HUD took by the other.
func (h *HUD) handleOther(e sdl.Event) (consumed bool) {
	switch e := e.(type) {
	case *sdl.RenderEvent:
		h.err, h.uncovered = cmp.Or(h.err, h.backend.Reset()), true
	case *sdl.WindowEvent:
		h.uncovered = h.uncovered || h.port.owns(e.WindowID) && e.Event == sdl.WINDOWEVENT_EXPOSED
	case *sdl.TouchFingerEvent:
		return h.port.owns(windowOfFinger(e)) && h.WantsPointer()
	case *sdl.MouseMotionEvent:
		return h.port.owns(e.WindowID) && h.fingerOn
	case *sdl.MouseButtonEvent:
		if h.port.owns(e.WindowID) {
			down := e.Type == sdl.MOUSEBUTTONDOWN
			h.fit()
			consumed = down && h.Covers(h.toPoints(h.port.mousePixel(e.X, e.Y))) || !down && h.fingerOn
			h.fingerOn = down && consumed
		}
	}
	return consumed
}

func (h *HUD) followCaret() {
	caret, editing := h.Caret()
	h.port.EditText(sprite.Place(mgl32.Vec2{}, 0, h.port.density()).Bounds(caret), editing)
}

// Frame catches up on the wall time since the last frame, and draws the HUD.
// A host with its own clock calls [HUD.Advance] and [HUD.Draw] in its place.
func (h *HUD) Frame() error { return cmp.Or(h.Update(), h.Draw()) }

// Update is [HUD.Frame] without the drawing, for a host that asks [HUD.NeedsRedraw] first.
func (h *HUD) Update() error {
	if h.lastTime.IsZero() {
		h.lastTime = time.Now()
	}
	return h.advanceByWall()
}

func (h *HUD) advanceByWall() error {
	now := time.Now()
	ticks := h.clock.Advance(now.Sub(h.lastTime))
	h.lastTime = now
	return h.CatchUp(state.Ticks(ticks))
}

// Advance lets dt ticks pass.
func (h *HUD) Advance(dt state.Ticks) error { return h.pass(h.HUD.Advance, dt) }

// CatchUp is [HUD.Advance] for time that has gone by already: see [hud.HUD.CatchUp].
func (h *HUD) CatchUp(dt state.Ticks) error { return h.pass(h.HUD.CatchUp, dt) }

func (h *HUD) pass(advance func(state.Ticks) error, dt state.Ticks) error {
	if h.backend == nil {
		return errClosed
	}
	h.fit()
	err := cmp.Or(h.err, advance(dt))
	h.err = nil
	h.followCaret()
	return err
}

// Draw draws the HUD over what the host has drawn. If the renderer's target is
// a texture, that is taken to stand for the whole window.
func (h *HUD) Draw() error {
	if h.backend == nil {
		return errClosed
	}
	h.fit()
	target, points := h.port.target(), h.port.points()
	if min(target.X, target.Y) <= 0 || min(points[0], points[1]) <= 0 { // some systems say so of a minimised window
		return nil
	}
	h.list.Reset(sprite.Screen{Pixels: target})
	h.list.Push(sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{float32(target.X) / points[0], float32(target.Y) / points[1]}))
	h.HUD.Draw(&h.list)
	h.uncovered = false
	return h.backend.Draw(&h.list)
}

// NeedsRedraw reports whether the HUD has changed since it was drawn, or its
// window has been uncovered.
func (h *HUD) NeedsRedraw() bool {
	if h.backend == nil {
		return false
	}
	h.fit()
	return h.uncovered || h.HUD.NeedsRedraw()
}

// Timeout returns the milliseconds for which the host may sleep in
// sdl.WaitEventTimeout before the HUD changes by itself: at most a minute.
func (h *HUD) Timeout() int {
	if h.backend == nil {
		return int(time.Minute.Milliseconds())
	}
	return int((min(h.NextWake().Duration(), time.Minute) + time.Millisecond - 1) / time.Millisecond)
}

// Close frees all that the HUD holds of SDL and of the device, and stops its
// widgets and its recording. Call it before the renderer or the context goes.
// After it no event is consumed, and advancing or drawing is an error.
func (h *HUD) Close() {
	if h.backend == nil {
		return
	}
	_ = h.StopRecording() // a host that wants the error calls it first
	for _, child := range h.Root().Children() {
		child.Remove()
	}
	h.HUD.Handle(input.Event{Kind: input.FocusLost})
	h.HUD.Handle(input.Event{Kind: input.MouseLeave})
	h.OnPost(nil) // it may push an event, and SDL may be about to go
	h.port.EditText(sprite.Rect{}, false)
	h.backend.Close()
	h.backend, h.list = nil, sprite.List{}
}
