package rawdraw

import (
	"errors"
	"fmt"
	"image"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Options describe a renderer.
type Options struct {
	// Render draws a frame. After an error, all textures are dropped and made again.
	Render func(*Frame) error
}

// Backend is a [sprite.Backend] that calls a renderer of your own.
type Backend struct {
	render  func(*Frame) error // nil once closed
	builder builder
}

// New returns a back end for a renderer.
func New(options Options) (*Backend, error) {
	if options.Render == nil {
		return nil, errors.New("rawdraw: Options.Render is nil")
	}
	return &Backend{render: options.Render}, nil
}

// Draw turns the list into a frame, and has that rendered.
func (b *Backend) Draw(list *sprite.List) error {
	if b.render == nil {
		return batch.ErrClosed
	}
	source := batch.FrameOf(list)
	if source.Viewport.Empty() {
		return nil
	}
	err := b.builder.build(source)
	if err == nil {
		err = b.render(&b.builder.frame)
	}
	if err != nil {
		b.builder.dropAll()
		return fmt.Errorf("rawdraw: %w", err)
	}
	b.builder.frame.Drop = b.builder.frame.Drop[:0]
	b.builder.empty()
	return nil
}

// Screenshot returns errors.ErrUnsupported: only the renderer has the pixels.
func (b *Backend) Screenshot() (*image.RGBA, error) {
	return nil, fmt.Errorf("rawdraw: the pixels must be read from the renderer: %w", errors.ErrUnsupported)
}

// Reset has the next frame drop all textures, and make those that it needs again.
func (b *Backend) Reset() error {
	if b.render == nil {
		return batch.ErrClosed
	}
	b.builder.dropAll()
	return nil
}

// Close renders a last frame, which only drops all textures.
func (b *Backend) Close() {
	if b.render == nil {
		return
	}
	b.builder.dropAll()
	_ = b.render(&b.builder.frame) // there is nobody left to tell
	*b = Backend{}
}

// Wrap returns a texture that shows one of the renderer's own, which that knows
// by handle. Only this package can draw it.
func Wrap(handle uintptr, size image.Point, form sprite.Foreign) (*sprite.Texture, error) {
	if handle == 0 || size.X < 1 || size.Y < 1 {
		return nil, fmt.Errorf("rawdraw: cannot wrap texture %d of %d×%d", handle, size.X, size.Y)
	}
	page := batch.NewPage(size, false)
	page.Foreign = &batch.Foreign{Raw: handle, Straight: !form.Premultiplied, UpsideDown: form.UpsideDown}
	return new(sprite.Atlas).Add(batch.Whole{Page: page}, sprite.Linear), nil
}
