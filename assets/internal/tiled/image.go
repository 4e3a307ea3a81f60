package tiled

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/tickhud/tickhud/assets/internal/document"
)

// readImage returns the image of a tileset, tile or layer, or nil if it has none.
func (s *scope) readImage(holder *document.Node) image.Image {
	reference, key := holder.Get("image"), holder.Get("transparentcolor")
	if reference.IsXML() {
		reference.Get("data").Failf("images embedded in the file are not supported")
		reference, key = reference.Get("source"), reference.Get("trans")
	}
	if reference.Text() == "" || holder.Err() != nil {
		return nil
	}
	img, err := s.store.Referred(s.file, reference.Text(), false)
	if !reference.Check(err) || key.Text() == "" {
		return img
	}
	if !key.Check(s.store.Admit(img)) {
		return nil
	}
	return without(img, readColor(key, color.NRGBA{}))
}

// without returns a copy of img in which one colour is transparent.
func without(img image.Image, key color.NRGBA) image.Image {
	copied := image.NewNRGBA(img.Bounds())
	draw.Draw(copied, copied.Rect, img, copied.Rect.Min, draw.Src)
	for pixel := copied.Pix; len(pixel) > 0; pixel = pixel[4:] {
		if [3]uint8(pixel) == [3]uint8{key.R, key.G, key.B} {
			pixel[3] = 0
		}
	}
	return copied
}
