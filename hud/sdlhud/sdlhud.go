// Package sdlhud puts a HUD into a program whose window, loop and renderer are
// its own.
//
// The HUD is a guest. It never calls Init, Quit or Present, sets no hints, polls
// no events, opens no gamepads, and leaves the state of the renderer or of
// OpenGL as it found it. It does not link OpenGL, and works with go-sdl2 0.4 and 0.5.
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

	buffer    *sdldraw.Buffer // the back end, if it is one
	onSurface bool            // its pixels are the window's
	indirect  bool            // it was last drawn on something that the host then shows
	uncovered bool            // the window has to be painted again

	clock    state.Clock
	lastTime time.Time // zero until the first Frame

	watch      watch
	taking     bool        // what that has seen
	fingerOn   bool        // the finger that SDL also reports as the mouse is the HUD's
	mouseLooks bool        // the mouse is in relative mode
	relative   func() bool // asks SDL about that
	joysticks  joysticks
}

// OnRenderer returns an empty HUD that draws on renderer.
func OnRenderer(renderer *sdl.Renderer) (*HUD, error) {
	backend, err := sdldraw.New(renderer)
	if err != nil {
		return nil, err
	}
	return open(windowOf(renderer), renderer, backend)
}

// OnWindow returns an empty HUD for a window with no sdl.Renderer. backend comes
// from gldraw.New or rawdraw.New, and is closed with the HUD.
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
	h := &HUD{HUD: hud.New(hud.Options{Copy: port.Copy, Keycap: port.Keycap}), port: port, backend: backend, relative: sdl.GetRelativeMouseMode}
	h.fit()
	// Gamepads speak to all windows, and only the one in front should listen.
	if front := sdl.GetKeyboardFocus(); front != nil && front != window {
		h.HUD.Handle(input.Event{Kind: input.FocusLost})
		h.joysticks.note(input.FocusLost, false)
	}
	return h, nil
}

func (h *HUD) fit() {
	h.port.measure(false)
	h.SetSize(h.port.points)
	h.SetDensity(h.port.density()[0])
}

// FromRenderer turns a point in the units that the host draws in, under the
// renderer's logical size, scale and viewport, into the HUD's: for a marker over
// something of the host's. With no renderer, or once closed, it returns p.
func (h *HUD) FromRenderer(p mgl32.Vec2) mgl32.Vec2 {
	if h.backend == nil || h.port.renderer == nil {
		return p
	}
	h.port.measure(false)
	return h.toPoints(h.port.rendererPixel(p))
}

// toPixels returns the transform from the HUD's units to where they show on the
// window. A texture or a buffer is taken to be shown over all of a logical size.
func (h *HUD) toPixels() sprite.Affine {
	placement := &h.port.placement
	if h.indirect && placement.Logical {
		return sprite.Place(placement.Viewport.Min, 0, ratio(placement.Viewport.Size(), h.port.points))
	}
	return sprite.Place(mgl32.Vec2{}, 0, h.port.density())
}

func (h *HUD) toPoints(pixel mgl32.Vec2) mgl32.Vec2 {
	m := h.toPixels()
	return mgl32.Vec2{(pixel[0] - m[4]) / m[0], (pixel[1] - m[5]) / m[3]}
}

func (h *HUD) followCaret() {
	if h.backend != nil { // a callback may have closed it
		caret, editing := h.Caret()
		h.port.EditText(h.toPixels().Bounds(caret), editing)
	}
}

// Frame catches up on the wall time since the last frame, and draws the HUD.
// A host with its own clock calls [HUD.Advance] and [HUD.Draw] in its place.
func (h *HUD) Frame() error { return cmp.Or(h.Update(), h.Draw()) }

// Update is [HUD.Frame] without the drawing, for a host that asks [HUD.NeedsRedraw] first.
func (h *HUD) Update() error {
	if h.lastTime.IsZero() {
		h.lastTime = time.Now()
	}
	h.takeWatched()
	return h.catchUpOnWall()
}

func (h *HUD) catchUpOnWall() error {
	now := time.Now()
	ticks := h.clock.Advance(now.Sub(h.lastTime))
	h.lastTime = now
	return h.pass(h.HUD.CatchUp, state.Ticks(ticks))
}

// Advance lets dt ticks pass.
func (h *HUD) Advance(dt state.Ticks) error {
	h.takeWatched()
	return h.pass(h.HUD.Advance, dt)
}

// CatchUp is [HUD.Advance] for time that has gone by already: see [hud.HUD.CatchUp].
func (h *HUD) CatchUp(dt state.Ticks) error {
	h.takeWatched()
	return h.pass(h.HUD.CatchUp, dt)
}

func (h *HUD) pass(advance func(state.Ticks) error, dt state.Ticks) error {
	if h.backend == nil {
		return h.whyUnusable()
	}
	h.fit()
	h.followMouseMode()
	err := cmp.Or(h.err, advance(dt))
	h.err = nil
	h.followCaret()
	return err
}

// Draw draws the HUD over what the host has drawn. If the renderer's target is
// a texture, that is taken to stand for the whole window, or for its logical size.
func (h *HUD) Draw() error {
	if h.backend == nil {
		return h.whyUnusable()
	}
	h.fit()
	if h.onSurface {
		if err := pointAtSurface(h.buffer, h.port.window); err != nil {
			return err
		}
	}
	points := h.port.points
	target := h.port.target
	if h.buffer != nil {
		target = h.buffer.Size
	}
	h.indirect = h.port.offscreen || h.buffer != nil
	if min(target.X, target.Y) <= 0 || min(points[0], points[1]) <= 0 { // some systems say so of a minimised window
		return nil
	}
	h.list.Reset(sprite.Screen{Pixels: target})
	h.list.Push(sprite.Place(mgl32.Vec2{}, 0, ratio(vec(target), points)))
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
	h.watch.stop()
	h.backend.Close()
	h.backend = nil
	h.list = sprite.List{}
}
