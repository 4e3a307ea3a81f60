package modelload

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/picture"
)

// Picture is a decoded image. The zero Picture is one that could not be had.
type Picture struct {
	Image *image.NRGBA
	// Alpha is the mode that suits the pixels, for formats that do not say.
	Alpha model.Alpha
}

// Picture returns the image that the model refers to, or warns. If it is the
// model's only one, the PNG with the model's own name can stand in for it.
func (l *Load) Picture(reference string, only bool) Picture {
	find := l.Files.FindImage
	if only {
		find = l.Files.FindOnlyImage
	}
	name, err := find(l.Name, reference)
	if err != nil {
		l.Warn("texture %v", err)
		return Picture{}
	}
	p, ok := l.images[name]
	if !ok {
		if data, err := l.Files.Read(name, l.Files.Limits.ImageFileBytes); err != nil {
			l.Warn("texture %q: %v", reference, err)
		} else {
			l.Earn(len(data))
			p = l.Decode(reference, name, data)
		}
		l.images[name] = p
	}
	return p
}

// Decode returns the image in data, or warns, calling it label.
func (l *Load) Decode(label, name string, data []byte) Picture {
	// Flat textures pack so well that they are held only to the limit.
	limits := l.Files.Limits
	limits.ImagePixels = min(limits.ImagePixels, max(limits.ModelBytes-l.pixelBytes, 0)/4)
	img, err := picture.Decode(name, data, limits)
	if err != nil {
		l.Warn("texture %q: %v", label, err)
		return Picture{}
	}
	pixels := Straight(img)
	l.pixelBytes += int64(len(pixels.Pix))
	return Picture{pixels, suitableAlpha(pixels)}
}

// Straight returns img with straight alpha, copied only if need be.
func Straight(img image.Image) *image.NRGBA {
	if pixels, ok := img.(*image.NRGBA); ok {
		return pixels
	}
	pixels := image.NewNRGBA(img.Bounds())
	var target draw.Image = pixels
	// Without alpha the two layouts are one, and Go's fast paths lead only to RGBA.
	if o, ok := img.(interface{ Opaque() bool }); ok && o.Opaque() {
		target = (*image.RGBA)(pixels)
	}
	draw.Draw(target, pixels.Rect, img, pixels.Rect.Min, draw.Src)
	return pixels
}

// suitableAlpha takes soft edges around solid shapes for a cut-out, which needs no sorting.
func suitableAlpha(img *image.NRGBA) model.Alpha {
	var holes, partial, solid int
	for i := 3; i < len(img.Pix); i += 4 {
		switch alpha := img.Pix[i]; {
		case alpha < 16:
			holes++
		case alpha < 240:
			partial++
		default:
			solid++
		}
	}
	switch {
	case holes+partial == 0 || partial+solid == 0:
		return model.Opaque
	case 4*partial > min(holes, solid):
		return model.Blended
	}
	return model.Masked
}

// OrPlaceholder returns the image, or else a pale checker that shows the lack
// and lets the shape be seen.
func (l *Load) OrPlaceholder(p Picture) *image.NRGBA {
	if p.Image != nil {
		return p.Image
	}
	if l.placeholder == nil {
		l.placeholder = checker()
	}
	return l.placeholder
}

func checker() *image.NRGBA {
	const side, cell = 64, 8
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	shades := [2]color.NRGBA{{R: 235, G: 235, B: 235, A: 255}, {R: 205, G: 170, B: 205, A: 255}}
	for i := range side * side {
		img.SetNRGBA(i%side, i/side, shades[(i%side/cell+i/side/cell)%2])
	}
	return img
}

// Level returns the byte for a value from 0 to 1.
func Level(v float32) uint8 {
	if !(v > 0) {
		return 0
	}
	return uint8(min(v, 1)*255 + 0.5)
}
