// Package gldraw draws a sprite.List on an OpenGL 3.3 context that SDL made,
// with one instance for each sprite.
package gldraw

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// Backend is a [sprite.Backend] for one context. It draws on the framebuffer
// that is bound, whatever other state is set. Every call needs the context to
// be current on the calling thread.
type Backend struct {
	device *device // nil once closed
	host   *hostState
	size   image.Point
}

// New returns a back end for the current context.
func New() (*Backend, error) {
	if err := checkContext(); err != nil {
		return nil, fmt.Errorf("gldraw: %w", err)
	}
	b := &Backend{host: new(hostState)}
	if err := b.open(); err != nil {
		return nil, err
	}
	return b, nil
}

func checkContext() error {
	if err := gl.InitWithProcAddrFunc(sdl.GLGetProcAddress); err != nil {
		return fmt.Errorf("OpenGL 3.3 is needed, and there is no function %w", err)
	}
	text := gl.GetString(gl.VERSION)
	if text == nil {
		return errors.New("no OpenGL context is current on this thread")
	}
	// OpenGL ES puts its name before the numbers, and so fails to scan.
	var major, minor int
	if _, err := fmt.Sscanf(gl.GoStr(text), "%d.%d", &major, &minor); err != nil || major*10+minor < 33 {
		return fmt.Errorf("OpenGL 3.3 is needed, and the context is %q", gl.GoStr(text))
	}
	return nil
}

func (b *Backend) open() (err error) {
	b.host.save()
	defer b.host.restore()
	if b.device, err = newDevice(); err != nil {
		return fmt.Errorf("gldraw: %w", err)
	}
	return nil
}

// Draw draws the list, and leaves the context's state as it was.
func (b *Backend) Draw(list *sprite.List) error {
	if b.device == nil {
		return batch.ErrClosed
	}
	frame := list.Frame()
	if b.size = frame.Size; frame.Viewport.Empty() {
		return nil
	}
	b.host.save()
	defer b.host.restore()
	b.host.neutralize()
	b.device.output = uint32(b.host.framebuffer)
	if err := b.device.cache.Prepare(b.device, frame); err != nil {
		return fmt.Errorf("gldraw: %w", err)
	}
	b.device.drawFrame(frame, true)
	return nil
}

// Screenshot reads back the area of the last Draw, from the framebuffer that is
// bound for reading.
func (b *Backend) Screenshot() (*image.RGBA, error) {
	if b.device == nil {
		return nil, batch.ErrClosed
	}
	shot := image.NewRGBA(image.Rect(0, 0, max(b.size.X, 0), max(b.size.Y, 0)))
	if shot.Rect.Empty() {
		return shot, nil
	}
	b.host.save()
	defer b.host.restore()
	b.host.neutralize()
	upsideDown := make([]byte, len(shot.Pix))
	gl.ReadPixels(0, 0, int32(b.size.X), int32(b.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&upsideDown[0]))
	for y := range b.size.Y {
		copy(shot.Pix[y*shot.Stride:][:shot.Stride], upsideDown[(b.size.Y-1-y)*shot.Stride:])
	}
	return shot, nil
}

// Reset is for when the context has been lost and a new one is current. It does
// no harm if the context is still the old one.
func (b *Backend) Reset() error {
	if b.device == nil {
		return batch.ErrClosed
	}
	b.Close()
	return b.open()
}

// Close frees the back end's objects.
func (b *Backend) Close() {
	// In another context the same numbers may be somebody else's objects.
	if b.device != nil && b.device.quads.exists() {
		b.device.free()
	}
	b.device = nil
}
