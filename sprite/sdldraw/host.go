package sdldraw

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#cgo strict CFLAGS: -Wall -Werror
#include "host.h"
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/veandco/go-sdl2/sdl"
)

// Placement is where a renderer puts the host's drawing on its window.
type Placement struct {
	// Pixels is the size of the window's drawable.
	Pixels image.Point
	// Viewport is in those pixels, and Scale is how many of them one of the host's units covers.
	Viewport sprite.Rect
	Scale    mgl32.Vec2
	// Logical is set if the window has a logical size.
	Logical bool
}

// PlacementOf asks a renderer, and leaves it as it was. If its target is a
// texture, that takes a switch to the window and back.
func PlacementOf(renderer *sdl.Renderer) Placement {
	if renderer == nil {
		return Placement{}
	}
	p := C.tickhudPlacement(cRenderer(renderer))
	return Placement{
		Pixels:   image.Pt(int(p.width), int(p.height)),
		Viewport: sprite.Box(float32(p.view.x), float32(p.view.y), float32(p.view.w), float32(p.view.h)),
		Scale:    mgl32.Vec2{float32(p.scaleX), float32(p.scaleY)},
		Logical:  p.logical != 0,
	}
}

func cRenderer(renderer *sdl.Renderer) *C.SDL_Renderer {
	return (*C.SDL_Renderer)(unsafe.Pointer(renderer))
}

func cTexture(texture *sdl.Texture) *C.SDL_Texture { return (*C.SDL_Texture)(unsafe.Pointer(texture)) }

func cRect(r image.Rectangle) C.SDL_Rect {
	return C.SDL_Rect{x: C.int(r.Min.X), y: C.int(r.Min.Y), w: C.int(r.Dx()), h: C.int(r.Dy())}
}

// host is somebody else's renderer. It is reached through C where go-sdl2
// allocates, or has other types from one version to the next.
type host struct {
	renderer *C.SDL_Renderer
	state    *C.HostState
}

func newHost(renderer *sdl.Renderer) host { return host{cRenderer(renderer), new(C.HostState)} }

// enter saves the state, and makes the renderer draw unclipped in output pixels.
func (h host) enter() { C.tickhudEnter(h.renderer, h.state) }

func (h host) leave() { C.tickhudLeave(h.renderer, h.state) }

// returnToTarget goes back, in output pixels, to the target that enter found.
func (h host) returnToTarget() error { return check(C.tickhudReturnToTarget(h.renderer, h.state)) }

// inSoftware reports whether the renderer has no GPU.
func (h host) inSoftware() bool {
	var info C.SDL_RendererInfo
	return C.SDL_GetRendererInfo(h.renderer, &info) == 0 && C.GoString(info.name) == "software"
}

type textureAccess = C.int

const (
	staticAccess    textureAccess = C.SDL_TEXTUREACCESS_STATIC
	streamingAccess textureAccess = C.SDL_TEXTUREACCESS_STREAMING
	targetAccess    textureAccess = C.SDL_TEXTUREACCESS_TARGET
)

// rgba is the format of an image.RGBA.
const rgba = C.SDL_PIXELFORMAT_RGBA32

func (h host) newTexture(size image.Point, access textureAccess) (*sdl.Texture, error) {
	texture := C.SDL_CreateTexture(h.renderer, rgba, access, C.int(size.X), C.int(size.Y))
	if texture == nil {
		return nil, sdl.GetError()
	}
	return (*sdl.Texture)(unsafe.Pointer(texture)), nil
}

// read copies an area of the target to a point of an image.
func (h host) read(into *image.RGBA, at image.Point, area image.Rectangle) error {
	if area.Empty() {
		return nil
	}
	first := unsafe.Pointer(&into.Pix[into.PixOffset(at.X, at.Y)])
	return check(C.tickhudRead(h.renderer, cRect(area), first, C.int(into.Stride)))
}

// copyTexture makes to the render target, and copies an area of from to its top left.
func (h host) copyTexture(to *sdl.Texture, size image.Point, from *sdl.Texture, area image.Rectangle) error {
	return check(C.tickhudCopy(h.renderer, cTexture(from), cRect(area), cTexture(to), cRect(image.Rectangle{Max: size})))
}

// swapBlendMode returns the mode that the texture had.
func swapBlendMode(texture *sdl.Texture, mode sdl.BlendMode) sdl.BlendMode {
	return sdl.BlendMode(C.tickhudSwapBlendMode(cTexture(texture), C.SDL_BlendMode(mode)))
}

func setNearest(texture *sdl.Texture, nearest bool) error {
	mode := C.SDL_ScaleMode(C.SDL_ScaleModeLinear)
	if nearest {
		mode = C.SDL_ScaleModeNearest
	}
	return check(C.SDL_SetTextureScaleMode(cTexture(texture), mode))
}

func isNearest(texture *sdl.Texture) bool {
	var mode C.SDL_ScaleMode
	return C.SDL_GetTextureScaleMode(cTexture(texture), &mode) == 0 && mode == C.SDL_ScaleModeNearest
}

func check(status C.int) error {
	if status < 0 {
		return sdl.GetError()
	}
	return nil
}
