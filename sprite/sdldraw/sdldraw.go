// Package sdldraw draws a sprite.List on an sdl.Renderer, or on pixels in memory. It needs SDL 2.0.18
// or later, and does not link OpenGL.
package sdldraw

import (
	"errors"
	"fmt"
	"image"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// Backend is a [sprite.Backend] for one renderer. It draws on the renderer's
// current target in output pixels, whatever scale, viewport, clip and logical
// size are set. Use it on the renderer's thread, and close it before the
// renderer is destroyed.
type Backend struct {
	canvas  *canvas
	painter painter // nil once closed
	size    image.Point
}

// A painter is one of the two ways to get a list onto a renderer.
type painter interface {
	draw(list *sprite.List) error
	// free drops the textures; the painter stays usable.
	free()
}

// New returns a back end for renderer.
func New(renderer *sdl.Renderer) (*Backend, error) {
	if renderer == nil {
		return nil, errors.New("sdldraw: the renderer is nil")
	}
	var version sdl.Version
	sdl.GetVersion(&version)
	if sdl.VERSIONNUM(int(version.Major), int(version.Minor), int(version.Patch)) < sdl.VERSIONNUM(2, 0, 18) {
		return nil, fmt.Errorf("sdldraw: SDL is version %d.%d.%d, and 2.0.18 or later has to be installed", version.Major, version.Minor, version.Patch)
	}
	c := &canvas{renderer: renderer, host: newHost(renderer)}
	probe, err := c.newTexture(image.Pt(1, 1), staticAccess)
	if err != nil {
		return nil, fmt.Errorf("sdldraw: %w", err)
	}
	defer destroy(probe)
	// sdl2-compat's software renderer takes the mode, and then ignores it.
	if c.inSoftware() || probe.SetBlendMode(premultiplied()) != nil {
		return &Backend{canvas: c, painter: &software{canvas: c}}, nil
	}
	return &Backend{canvas: c, painter: &geometry{canvas: c}}, nil
}

// Draw draws the list, and leaves the renderer's state as it was.
func (b *Backend) Draw(list *sprite.List) error {
	if b.painter == nil {
		return batch.ErrClosed
	}
	frame := batch.FrameOf(list)
	b.size = frame.Size
	if frame.Viewport.Empty() {
		return nil
	}
	b.canvas.enter()
	defer b.canvas.leave()
	if err := b.painter.draw(list); err != nil {
		return fmt.Errorf("sdldraw: %w", err)
	}
	return nil
}

// Screenshot reads back the area of the last Draw.
func (b *Backend) Screenshot() (*image.RGBA, error) {
	if b.painter == nil {
		return nil, batch.ErrClosed
	}
	b.canvas.enter()
	defer b.canvas.leave()
	shot := image.NewRGBA(image.Rect(0, 0, max(b.size.X, 0), max(b.size.Y, 0)))
	return shot, b.canvas.read(shot, image.Point{}, shot.Rect)
}

// Reset is for SDL's RENDER_DEVICE_RESET and RENDER_TARGETS_RESET events.
func (b *Backend) Reset() error {
	if b.painter == nil {
		return batch.ErrClosed
	}
	b.painter.free()
	return nil
}

// Close frees the back end's textures.
func (b *Backend) Close() {
	if b.painter != nil {
		b.painter.free()
		b.painter = nil
	}
}

// canvas is the renderer, with the calls that both painters make.
type canvas struct {
	host
	renderer *sdl.Renderer
	rect     sdl.Rect // a local one would be allocated for each call
}

func (c *canvas) sdlRect(r image.Rectangle) *sdl.Rect {
	c.rect = sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
	return &c.rect
}

func (c *canvas) upload(texture *sdl.Texture, pixels *image.RGBA, area image.Rectangle) error {
	return texture.Update(c.sdlRect(area), pixelAt(pixels, area.Min), pixels.Stride)
}

// destroy has no error to give: go-sdl2 reports whatever SDL last complained of.
func destroy(texture *sdl.Texture) { _ = texture.Destroy() }

func blendMode(blend batch.Blend) sdl.BlendMode {
	const multiply = 8 // SDL_BLENDMODE_MUL, which go-sdl2 0.4 lacks
	switch blend {
	case batch.Straight:
		return sdl.BLENDMODE_BLEND
	case batch.StraightAdding:
		return sdl.BLENDMODE_ADD
	case batch.Multiplying:
		return multiply
	}
	return premultiplied()
}

func premultiplied() sdl.BlendMode {
	const source, under, add = sdl.BLENDFACTOR_ONE, sdl.BLENDFACTOR_ONE_MINUS_SRC_ALPHA, sdl.BLENDOPERATION_ADD
	return sdl.ComposeCustomBlendMode(source, under, add, source, under, add)
}
