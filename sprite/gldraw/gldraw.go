// Package gldraw draws a sprite.List with one instance for each sprite: on an
// OpenGL 3.3 context that SDL made or, in a browser, on a WebGL 2 context.
package gldraw

import (
	"fmt"
	"image"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// Backend is a [sprite.Backend] for one context. It draws on the framebuffer
// that is bound, whatever other state is set. Every call needs the context to
// be current on the calling thread.
type Backend struct {
	gl     *glapi.Context // nil once closed
	host   *glhost.State
	device *device // nil once closed, and after a reset that failed
	size   image.Point
}

func newBackend(gl *glapi.Context, host *glhost.State) (*Backend, error) {
	b := &Backend{gl: gl, host: host}
	if err := b.open(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Backend) open() (err error) {
	b.host.Save()
	defer b.host.Restore()
	if b.device, err = newDevice(b.gl); err != nil {
		return fmt.Errorf("gldraw: %w", err)
	}
	return nil
}

// Draw draws the list, and leaves the context's state as it was.
func (b *Backend) Draw(list *sprite.List) error {
	if b.gl == nil {
		return batch.ErrClosed
	}
	if b.device == nil {
		if err := b.open(); err != nil {
			return err
		}
	}
	frame := batch.FrameOf(list)
	if b.size = frame.Size; frame.Viewport.Empty() {
		return nil
	}
	b.host.Save()
	defer b.host.Restore()
	b.host.Neutralize()
	b.device.output = b.host.Framebuffer()
	if err := b.device.cache.Prepare(b.device, frame); err != nil {
		return fmt.Errorf("gldraw: %w", err)
	}
	if err := b.device.drawFrame(frame, true); err != nil {
		return fmt.Errorf("gldraw: %w", err)
	}
	return nil
}

// Screenshot reads back the area of the last Draw, from the framebuffer that is
// bound for reading.
func (b *Backend) Screenshot() (*image.RGBA, error) {
	if b.gl == nil {
		return nil, batch.ErrClosed
	}
	shot := image.NewRGBA(image.Rect(0, 0, max(b.size.X, 0), max(b.size.Y, 0)))
	if shot.Rect.Empty() {
		return shot, nil
	}
	b.host.Save()
	defer b.host.Restore()
	b.host.Neutralize()
	upsideDown := make([]byte, len(shot.Pix))
	b.gl.ReadPixels(b.size, upsideDown)
	for y := range b.size.Y {
		copy(shot.Pix[y*shot.Stride:][:shot.Stride], upsideDown[(b.size.Y-1-y)*shot.Stride:])
	}
	return shot, nil
}

// Reset is for when the context has been lost and a new one is current, or a browser
// has restored it. It does no harm if the context is still the old one, and may
// be called again if it fails.
func (b *Backend) Reset() error {
	if b.gl == nil {
		return batch.ErrClosed
	}
	b.free()
	return b.open()
}

// Close frees the back end's objects.
func (b *Backend) Close() {
	b.free()
	b.gl = nil
}

func (b *Backend) free() {
	// In another context the same numbers may be somebody else's objects.
	if b.device != nil && b.device.quads.exists() {
		b.device.free()
	}
	b.device = nil
}
