package sdlhud

/*
#include "shim.h"
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/veandco/go-sdl2/sdl"
)

// surface knows the geometry of a window and of its renderer, which may be nil.
type surface struct {
	window   *sdl.Window
	renderer *sdl.Renderer
	compat   bool // SDL is sdl2-compat

	points        mgl32.Vec2  // the window's size, in the units of plain mouse events
	target        image.Point // the size of what is being drawn on
	offscreen     bool        // that is a texture
	logicalTarget bool        // it has a logical size
	placement     sdldraw.Placement
}

func newSurface(window *sdl.Window, renderer *sdl.Renderer) surface {
	return surface{window: window, renderer: renderer, compat: C.tickhudOnCompat() != 0}
}

func windowOf(renderer *sdl.Renderer) *sdl.Window {
	return (*sdl.Window)(unsafe.Pointer(C.tickhudWindowOf((*C.SDL_Renderer)(unsafe.Pointer(renderer)))))
}

// measure is in C because go-sdl2's getters allocate. While the target is a
// texture, the placement is dear to ask for: it then stays, unless fresh is set or
// the window has another size.
func (s *surface) measure(fresh bool) {
	sizes := C.tickhudSizes((*C.SDL_Window)(unsafe.Pointer(s.window)), (*C.SDL_Renderer)(unsafe.Pointer(s.renderer)))
	points := mgl32.Vec2{float32(sizes.pointsX), float32(sizes.pointsY)}
	resized := points != s.points
	s.points = points
	s.target = image.Pt(int(sizes.targetX), int(sizes.targetY))
	s.offscreen = sizes.offscreen != 0
	s.logicalTarget = sizes.logical != 0
	switch {
	case s.renderer == nil:
		s.placement = sdldraw.Placement{Pixels: s.target, Viewport: sprite.Rect{Max: vec(s.target)}, Scale: mgl32.Vec2{1, 1}}
	case !s.offscreen || fresh || resized:
		s.placement = sdldraw.PlacementOf(s.renderer)
	}
}

func vec(p image.Point) mgl32.Vec2 { return mgl32.Vec2{float32(p.X), float32(p.Y)} }

func times(a, b mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{a[0] * b[0], a[1] * b[1]} }

// ratio takes a size that is less than 1 as 1.
func ratio(a, b mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{max(a[0], 1) / max(b[0], 1), max(a[1], 1) / max(b[1], 1)}
}

// density is the pixels in one point.
func (s *surface) density() mgl32.Vec2 { return ratio(vec(s.placement.Pixels), s.points) }

// mousePixel undoes what SDL has done to a mouse event's position. A logical
// unit may cover many pixels, of which it takes the middle.
func (s *surface) mousePixel(e *event) mgl32.Vec2 {
	at := mgl32.Vec2{e.x, e.y}
	if !s.rewrote(e) {
		return times(at, s.density())
	}
	pixel := s.rendererPixel(at)
	for axis, scale := range s.placement.Scale {
		middle := max(scale-1, 0) / 2
		if at[axis] < 0 { // SDL rounds towards 0
			middle = -middle
		}
		pixel[axis] += middle
	}
	return pixel
}

// rewrote reports whether a mouse event is in the host's units. SDL 2 goes by the
// window's logical size, and sdl2-compat by whether the target has one.
func (s *surface) rewrote(e *event) bool {
	switch {
	case !s.compat:
		return s.placement.Logical
	case e.watched:
		return e.onLogicalTarget
	}
	return s.logicalTarget
}

// rendererPixel returns where the renderer draws p on the window.
func (s *surface) rendererPixel(p mgl32.Vec2) mgl32.Vec2 {
	return s.placement.Viewport.Min.Add(times(p, s.placement.Scale))
}

// fingerPixel is mousePixel for a finger, which SDL 2 measures across the renderer's viewport.
func (s *surface) fingerPixel(e *event) mgl32.Vec2 {
	area := s.placement.Viewport
	if s.compat && e.window != 0 { // one with no window has been made by the host, in SDL 2's way
		area = sprite.Rect{Max: vec(s.placement.Pixels)}
	}
	return area.Min.Add(times(mgl32.Vec2{e.x, e.y}, area.Size()))
}
