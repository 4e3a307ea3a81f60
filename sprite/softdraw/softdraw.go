// Package softdraw draws a sprite.List into an image, in plain Go. It serves
// tests and tools that have no display, and stands in for SDL's software renderer.
package softdraw

import (
	"image"
	"image/draw"
	"slices"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Backend is a [sprite.Backend] that draws on an image of its own. The zero
// Backend is ready to use.
type Backend struct {
	output image.RGBA
	device device
	closed bool
}

// Image returns the back end's own image, first making a transparent one if
// the size differs. What is painted on it lies under the next Draw of that size.
func (b *Backend) Image(size image.Point) *image.RGBA {
	if size = image.Pt(max(size.X, 0), max(size.Y, 0)); b.output.Rect.Max != size {
		b.output = *image.NewRGBA(image.Rectangle{Max: size})
	}
	return &b.output
}

// Draw draws the list on the image.
func (b *Backend) Draw(list *sprite.List) error {
	if b.closed {
		return batch.ErrClosed
	}
	frame := batch.FrameOf(list)
	if err := b.device.cache.Prepare(&b.device, frame); err != nil {
		return err
	}
	return b.device.Paint(b.Image(frame.Size), frame)
}

// Screenshot returns a copy of the image.
func (b *Backend) Screenshot() (*image.RGBA, error) {
	if b.closed {
		return nil, batch.ErrClosed
	}
	shot := b.output
	shot.Pix = slices.Clone(shot.Pix)
	return &shot, nil
}

// Reset drops the pictures of canvases, which are painted again when needed.
func (b *Backend) Reset() error {
	b.device.cache.Clear(&b.device)
	return nil
}

// Close drops the image and the pictures of canvases.
func (b *Backend) Close() { *b = Backend{closed: true} }

type device struct {
	cache    batch.Cache[*image.RGBA]
	backdrop image.Uniform
}

func (*device) Create(page *batch.Page) (*image.RGBA, error) {
	if page.Pixels != nil {
		return page.Pixels, nil
	}
	if page.Foreign != nil {
		return nil, page.Foreign.Misplaced()
	}
	return image.NewRGBA(image.Rectangle{Max: page.Size}), nil
}

func (*device) Upload(*image.RGBA, *batch.Page, image.Rectangle) error { return nil }

func (*device) Free(*image.RGBA) {}

func (d *device) Paint(target *image.RGBA, frame *batch.Frame) error {
	if frame.Clears {
		d.backdrop.C = &frame.Backdrop
		draw.Draw(target, target.Rect, &d.backdrop, image.Point{}, draw.Src)
	}
	r := raster{target: target, bounds: frame.Viewport.Intersect(target.Rect)}
	for _, b := range frame.Batches {
		r.texture, r.nearest = d.cache.Texture(b.Page), b.Page.Nearest
		r.multiplies = b.Multiplies
		if b.Mesh {
			for i := b.First; i < b.First+b.Count; i += 3 {
				r.fill(frame.Vertices[i : i+3])
			}
			continue
		}
		var corners [4]batch.Vertex
		for i := b.First; i < b.First+b.Count; i++ {
			frame.Quads[i].Corners(&corners)
			r.fill(corners[:])
		}
	}
	return nil
}
