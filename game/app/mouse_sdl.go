//go:build !js

package app

import (
	"cmp"
	"errors"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// lockableMouse lets the mouse's position go on beyond the window while the
// pointer is locked, where SDL's own stops at the edge.
type lockableMouse struct {
	locked bool
	at     mgl32.Vec2 // in pixels
}

func (w *Window) lockPointer(on bool) error {
	if sdl.SetRelativeMouseMode(on) < 0 {
		return cmp.Or(sdl.GetError(), errors.New("the video driver cannot do it"))
	}
	sdl.GetRelativeMouseState() // forgets the motion so far
	w.mouse.locked = on
	return nil
}

// placeMouse gives a mouse event the position that the game is to see.
func (w *Window) placeMouse(e input.Event) input.Event {
	if !e.Points() || e.Kind >= input.TouchPress {
		return e
	}
	if !w.mouse.locked {
		w.mouse.at = e.Pos
		return e
	}
	x, y, _ := sdl.GetRelativeMouseState()
	density := float32(w.pixels().X) / w.points()[0]
	w.mouse.at = w.mouse.at.Add(mgl32.Vec2{float32(x), float32(y)}.Mul(density))
	e.Pos = w.mouse.at
	return e
}

// setCursor takes a nil picture for the system's pointer.
func (w *Window) setCursor(picture *image.NRGBA, hotspot image.Point, hidden bool) error {
	toggle := sdl.ENABLE
	if hidden {
		toggle = sdl.DISABLE
	}
	_, _ = sdl.ShowCursor(toggle) // it only reports what was
	if picture == nil {
		w.freeCursor()
		return nil
	}
	surface, err := newSurface(picture)
	if err != nil {
		return err
	}
	defer surface.Free()
	made := sdl.CreateColorCursor(surface, int32(hotspot.X), int32(hotspot.Y))
	if made == nil {
		return cmp.Or(sdl.GetError(), errors.New("the video driver has none"))
	}
	sdl.SetCursor(made)
	w.freeCursor()
	w.cursor = made
	return nil
}

// freeCursor brings the system's pointer back, if the freed one is in use.
func (w *Window) freeCursor() {
	if w.cursor != nil {
		sdl.FreeCursor(w.cursor)
		w.cursor = nil
	}
}
