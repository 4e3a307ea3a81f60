// Package gldraw draws a sprite.List on an OpenGL 3.3 context that SDL made,
// with one instance for each sprite.
package gldraw

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// Backend is a [sprite.Backend] for one context. It draws on the framebuffer
// that is bound, whatever other state is set. Every call needs the context to
// be current on the calling thread.
type Backend struct {
	device *device // nil once closed
	host   *glhost.State
	size   image.Point
}

// New returns a back end for the current context.
func New() (*Backend, error) {
	if err := glhost.Check(); err != nil {
		return nil, fmt.Errorf("gldraw: %w", err)
	}
	b := &Backend{host: new(glhost.State)}
	if err := b.open(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Backend) open() (err error) {
	b.host.Save()
	defer b.host.Restore()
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
	b.host.Save()
	defer b.host.Restore()
	b.host.Neutralize()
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

// Wrap returns a texture that shows the host's own GL_TEXTURE_2D as it is at
// each Draw, with its own filter and no copy. Only this package can draw it. The
// host keeps the texture, and wraps a new one after losing its context.
func Wrap(texture uint32, size image.Point, form sprite.Foreign) (*sprite.Texture, error) {
	if texture == 0 || size.X < 1 || size.Y < 1 {
		return nil, fmt.Errorf("gldraw: cannot wrap texture %d of %d×%d", texture, size.X, size.Y)
	}
	page := batch.NewPage(size, false)
	page.Foreign = &batch.Foreign{GL: texture, Straight: !form.Premultiplied, UpsideDown: form.UpsideDown}
	return new(sprite.Atlas).Add(batch.Whole{Page: page}, sprite.Linear), nil
}
