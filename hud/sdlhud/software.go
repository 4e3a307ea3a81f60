package sdlhud

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/veandco/go-sdl2/sdl"
)

// OnSurface returns an empty HUD for a window that the host draws on through
// its GetSurface. The HUD draws on that too, so call Frame before UpdateSurface.
func OnSurface(window *sdl.Window) (*HUD, error) {
	if window == nil {
		return nil, errors.New("sdlhud: there is no window")
	}
	buffer := new(sdldraw.Buffer)
	if err := pointAtSurface(buffer, window); err != nil {
		return nil, err
	}
	h, err := open(window, nil, buffer)
	if err == nil {
		h.buffer = buffer
		h.onSurface = true
	}
	return h, err
}

// pointAtSurface is needed for each frame, as a window that is resized gets a new surface.
func pointAtSurface(buffer *sdldraw.Buffer, window *sdl.Window) error {
	surface, err := window.GetSurface()
	if err != nil {
		return fmt.Errorf("sdlhud: the window has no surface; one that has a renderer needs OnRenderer: %w", err)
	}
	buffer.Pixels = surface.Pixels()
	buffer.Size = image.Pt(int(surface.W), int(surface.H))
	buffer.Pitch = int(surface.Pitch)
	buffer.Format = uint32(surface.Format.Format)
	return buffer.Check()
}

// OnPixels returns an empty HUD for a host that draws into pixels of its own, and
// shows them all over its window, or over its renderer's logical size. They are
// rows of width pixels with no gaps, in a format such as uint32(sdl.PIXELFORMAT_ARGB8888).
func OnPixels[P byte | uint16 | uint32](window *sdl.Window, pixels []P, width int, format uint32) (*HUD, error) {
	if window == nil {
		return nil, errors.New("sdlhud: there is no window")
	}
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), len(pixels)*int(unsafe.Sizeof(P(0))))
	pitch := width * int(format&0xff)
	buffer := &sdldraw.Buffer{Pixels: bytes, Size: image.Pt(width, len(bytes)/max(pitch, 1)), Pitch: pitch, Format: format}
	if err := buffer.Check(); err != nil {
		return nil, err
	}
	renderer, _ := window.GetRenderer() // it may have none
	h, err := open(window, renderer, buffer)
	if err == nil {
		h.buffer = buffer
	}
	return h, err
}
