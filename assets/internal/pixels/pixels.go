// Package pixels loads the images that a sheet, font or map refers to, and keeps
// what is cut from them within the limits.
package pixels

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/tickhud/tickhud/assets/internal/picture"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// Cuts may be this many times the size of their images, since trimmed frames
// grow back. That stops a small file from claiming a vast amount of memory.
const maxGrowth = 256

// Store holds the images of one load.
type Store struct {
	files       *source.Files
	images      map[string]image.Image
	loaded, cut int64 // pixels
	vouched     int64 // pixels that count as loaded only for what may be cut
	items       int
}

// NewStore returns an empty store.
func NewStore(files *source.Files) *Store {
	return &Store{files: files, images: map[string]image.Image{}}
}

// Referred returns the image that the file from refers to. If it is that file's
// only one, an image with the file's own name will do.
func (s *Store) Referred(from, reference string, only bool) (image.Image, error) {
	find := s.files.FindImage
	if only {
		find = s.files.FindOnlyImage
	}
	name, err := find(from, reference)
	if err != nil {
		return nil, err
	}
	return s.Image(name)
}

// Image returns the image with that name. It decodes each only once.
func (s *Store) Image(name string) (image.Image, error) {
	if img, ok := s.images[name]; ok {
		return img, nil
	}
	data, err := s.files.Read(name, s.files.Limits.ImageFileBytes)
	var img image.Image
	if err == nil {
		img, err = s.Decode(name, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return img, nil
}

// Decode is [Store.Image] for a file that has been read.
func (s *Store) Decode(name string, data []byte) (image.Image, error) {
	img, err := picture.Decode(name, data, s.files.Limits)
	if err != nil {
		return nil, err
	}
	s.images[name] = img
	return img, s.Admit(img)
}

// Admit counts an image that has been decoded.
func (s *Store) Admit(img image.Image) error {
	if s.loaded += area(img.Bounds().Size()); s.loaded > s.files.Limits.ImagePixels {
		return fmt.Errorf("the images together are over the limit of %d pixels", s.files.Limits.ImagePixels)
	}
	return nil
}

// Vouch lets the bytes of a file that holds its own pixels stand for an image, since
// its pictures may together be only so many times the size of their images.
func (s *Store) Vouch(bytes int) {
	const pixelsPerByte = 64
	s.vouched += pixelsPerByte * int64(bytes)
}

// Reserve must allow each picture that is made, before its memory is taken.
func (s *Store) Reserve(size image.Point) error {
	limits := &s.files.Limits
	s.cut += area(size)
	switch {
	case min(size.X, size.Y) < 0:
		return fmt.Errorf("a size of %d×%d is negative", size.X, size.Y)
	case max(size.X, size.Y) > limits.ImageSide:
		return fmt.Errorf("%d×%d is over the limit of %d pixels a side", size.X, size.Y, limits.ImageSide)
	case s.cut > limits.ImagePixels:
		return fmt.Errorf("the pictures together are over the limit of %d pixels", limits.ImagePixels)
	case s.cut > limits.ImagePixels/8+maxGrowth*(s.loaded+s.vouched):
		return fmt.Errorf("the pictures together are over the limit of %d times the size of their images", maxGrowth)
	}
	return nil
}

// Count must allow each frame, glyph, tile or other small thing that is made.
func (s *Store) Count(items int, what string) error {
	if s.items += items; s.items > s.files.Limits.DataItems {
		return fmt.Errorf("the %s bring the file over the limit of %d items", what, s.files.Limits.DataItems)
	}
	return nil
}

// Cut reserves and returns a part of img, with the bounds of that part. Whatever
// of it lies outside img is transparent.
func (s *Store) Cut(img image.Image, part image.Rectangle) (image.Image, error) {
	if err := s.Reserve(part.Size()); err != nil {
		return nil, err
	}
	if whole, ok := img.(interface {
		SubImage(image.Rectangle) image.Image
	}); ok && part.In(img.Bounds()) {
		return whole.SubImage(part), nil
	}
	copied := image.NewNRGBA(part)
	draw.Draw(copied, part, img, part.Min, draw.Src)
	return copied, nil
}

// Box returns the rectangle with that corner and size. Unlike image.Rect it
// keeps a negative size, for [Store.Reserve] to refuse.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }
