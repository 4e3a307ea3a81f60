package sdldraw

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// Wrap returns a texture that shows the host's own as it is at each Draw, with
// the scale mode that it has now. Its blend mode and its colour and alpha mods
// are neither used nor changed. Only a Backend on the same renderer can draw it.
// The host keeps the texture, and must not draw the result after destroying it.
func Wrap(texture *sdl.Texture, form sprite.Foreign) (*sprite.Texture, error) {
	if texture == nil {
		return nil, errors.New("sdldraw: the texture is nil")
	}
	_, _, width, height, err := texture.Query()
	if err != nil {
		return nil, fmt.Errorf("sdldraw: %w", err)
	}
	page := batch.NewPage(image.Pt(int(width), int(height)), isNearest(texture))
	page.Foreign = &batch.Foreign{SDL: unsafe.Pointer(texture), Straight: !form.Premultiplied, UpsideDown: form.UpsideDown}
	return new(sprite.Atlas).Add(batch.Whole{Page: page}, sprite.Linear), nil
}

// foreignReader gives foreign pages their pixels, for drawing in software.
type foreignReader struct {
	target *sdl.Texture
	size   image.Point // of target, which only grows
	seen   []*batch.Page
}

func (f *foreignReader) readAll(c *canvas, frame *batch.Frame) error {
	err := f.visit(c, frame)
	clear(f.seen) // lets go of the pages
	f.seen = f.seen[:0]
	return err
}

func (f *foreignReader) visit(c *canvas, frame *batch.Frame) (err error) {
	for _, b := range frame.Batches {
		page := b.Page
		if page.Source == nil && page.Foreign == nil || slices.Contains(f.seen, page) {
			continue
		}
		if f.seen = append(f.seen, page); page.Foreign != nil {
			err = f.read(c, page)
		} else {
			err = f.visit(c, page.Source())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *foreignReader) read(c *canvas, page *batch.Page) (err error) {
	if size := image.Pt(max(f.size.X, page.Size.X), max(f.size.Y, page.Size.Y)); size != f.size {
		f.free()
		if f.target, err = c.newTexture(size, sdl.TEXTUREACCESS_TARGET); err != nil {
			return err
		}
		f.size = size
	}
	if err = c.copyForeign(f.target, page); err == nil {
		if page.Pixels == nil {
			page.Pixels = image.NewRGBA(image.Rectangle{Max: page.Size})
		}
		err = c.read(page.Pixels)
	}
	return errors.Join(err, c.returnToTarget())
}

func (f *foreignReader) free() {
	if f.target != nil {
		destroy(f.target)
	}
	f.target, f.size = nil, image.Point{}
}
