package sdldraw

/*
#include "host.h"
*/
import "C"

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// Buffer is a [sprite.Backend] that draws in software on pixels of the host's, in
// any packed format of 16 bits or more. It touches only the box around what is drawn.
type Buffer struct {
	Pixels []byte
	Size   image.Point
	// Pitch is the bytes from one row to the next.
	Pitch int
	// Format is one of SDL's, such as sdl.PIXELFORMAT_ARGB8888.
	Format uint32

	raster softdraw.Backend
}

// Check says what is wrong with the buffer's fields, if anything is.
func (b *Buffer) Check() error {
	const packed = 1 // the flag of formats that are not a FourCC
	switch row := b.Size.X * b.bytesPerPixel(); {
	case b.Format>>28 != packed || b.bytesPerPixel() < 2:
		name := C.GoString(C.SDL_GetPixelFormatName(C.Uint32(b.Format)))
		return fmt.Errorf("sdldraw: cannot blend on pixels of %s: use a format with no palette, such as ARGB8888", name)
	case b.Size.X < 1 || b.Size.Y < 1 || row > b.Pitch || len(b.Pixels) < row || (len(b.Pixels)-row)/b.Pitch < b.Size.Y-1:
		return fmt.Errorf("sdldraw: %d bytes with a pitch of %d do not hold %d×%d pixels", len(b.Pixels), b.Pitch, b.Size.X, b.Size.Y)
	}
	return nil
}

func (b *Buffer) bytesPerPixel() int { return int(b.Format & 0xff) }

// Draw draws the list over the pixels. It must have been reset to their size.
func (b *Buffer) Draw(list *sprite.List) error {
	frame := batch.FrameOf(list)
	if err := b.Check(); err != nil || frame.Viewport.Empty() {
		return err
	}
	if frame.Size != b.Size {
		return fmt.Errorf("sdldraw: the list is for %v pixels, and the buffer has %v", frame.Size, b.Size)
	}
	picture := b.raster.Image(b.Size)
	area := frame.Bounds()
	if err := b.fetch(picture, area); err != nil {
		return err
	}
	if err := b.raster.Draw(list); err != nil || area.Empty() {
		return err
	}
	return check(C.SDL_ConvertPixels(C.int(area.Dx()), C.int(area.Dy()),
		rgba, pixelAt(picture, area.Min), C.int(picture.Stride), C.Uint32(b.Format), b.at(area.Min), C.int(b.Pitch)))
}

func (b *Buffer) fetch(into *image.RGBA, area image.Rectangle) error {
	if area.Empty() {
		return nil
	}
	return check(C.SDL_ConvertPixels(C.int(area.Dx()), C.int(area.Dy()),
		C.Uint32(b.Format), b.at(area.Min), C.int(b.Pitch), rgba, pixelAt(into, area.Min), C.int(into.Stride)))
}

func (b *Buffer) at(p image.Point) unsafe.Pointer {
	return unsafe.Pointer(&b.Pixels[p.Y*b.Pitch+p.X*b.bytesPerPixel()])
}

func pixelAt(img *image.RGBA, p image.Point) unsafe.Pointer {
	return unsafe.Pointer(&img.Pix[img.PixOffset(p.X, p.Y)])
}

// Screenshot returns a copy of the pixels.
func (b *Buffer) Screenshot() (*image.RGBA, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	shot := image.NewRGBA(image.Rectangle{Max: b.Size})
	return shot, b.fetch(shot, shot.Rect)
}

// Reset drops the pictures of canvases, which are painted again when needed.
func (b *Buffer) Reset() error { return b.raster.Reset() }

// Close drops all that the back end holds, and leaves the pixels as they are.
func (b *Buffer) Close() { b.raster.Close() }
