package tiled

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/mapload"
)

// readImage returns the image of a tileset, tile or layer, or nil if it names none. If the
// image cannot be had, that is left to the caller, since the map may not need it.
func (s *scope) readImage(holder *document.Node) (image.Image, error) {
	reference, key := holder.Get("image"), holder.Get("transparentcolor")
	if reference.IsXML() {
		reference.Get("data").Failf("images embedded in the file are not supported")
		reference, key = reference.Get("source"), reference.Get("trans")
	}
	if reference.Text() == "" || holder.Err() != nil {
		return nil, nil
	}
	img, err := s.store.Referred(s.file, reference.Text(), false)
	if err != nil || key.Text() == "" {
		return img, err
	}
	if !key.Check(s.store.Admit(img)) {
		return nil, nil
	}
	return without(img, mapload.Color(key, color.NRGBA{})), nil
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
