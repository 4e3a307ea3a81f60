package modelload

import (
	"fmt"
	"image"
	"image/color"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/picture"
)

// Picture returns the image that the model refers to, or warns and returns nil.
// If it is the model's only one, the PNG with the model's own name can stand in for it.
func (l *Load) Picture(reference string, only bool) *Picture {
	find := l.Files.FindImage
	if only {
		find = l.Files.FindOnlyImage
	}
	name, err := find(l.Name, reference)
	if err != nil {
		l.Warn("texture %v", err)
		return nil
	}
	p, ok := l.images[name]
	if !ok {
		if data, err := l.Files.Read(name, l.Files.Limits.ImageFileBytes); err != nil {
			l.Warn("texture %q: %v", reference, err)
		} else {
			l.Earn(len(data))
			p = l.Open(reference, name, data)
		}
		l.images[name] = p
	}
	return p
}

// Open returns the image in data, or warns, calling it label, and returns nil.
func (l *Load) Open(label, name string, data []byte) *Picture {
	// Flat textures pack so well that they are held only to the limit.
	limits := l.Files.Limits
	limits.ImagePixels = min(limits.ImagePixels, max(limits.ModelBytes-l.pixelBytes, 0)/4)
	file, err := picture.Open(name, data, limits)
	if err != nil {
		l.Warn("texture %q: %v", label, err)
		return nil
	}
	l.pixelBytes += 4 * int64(file.Size.X) * int64(file.Size.Y)
	p := newPicture(file, fmt.Sprintf("%s: texture %q", l.Name, label))
	l.Files.Deferred = append(l.Files.Deferred, p)
	return p
}

// ColorMap returns p as a colour map. What stands in for one that cannot be had
// is a pale checker, which shows the lack and lets the shape be seen.
func (l *Load) ColorMap(p *Picture) image.Image {
	if p != nil {
		return mapOf{p, colorMap}
	}
	if l.placeholder == nil {
		l.placeholder = colorMap.standIn(image.Pt(64, 64))
	}
	return l.placeholder
}

// NormalMap returns p as a normal map, or nil.
func (p *Picture) NormalMap() image.Image { return p.as(normalMap) }

// EmissiveMap returns p as an emissive map, or nil.
func (p *Picture) EmissiveMap() image.Image { return p.as(emissiveMap) }

func (p *Picture) as(u use) image.Image {
	if p == nil {
		return nil
	}
	return mapOf{p, u}
}

// Alpha returns the mode that suits the pixels, for formats that do not say. It
// decodes them only if the header allows them alpha.
func (p *Picture) Alpha() model.Alpha {
	if p == nil {
		return model.Opaque
	}
	return p.alpha()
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

// A use is what a material makes of an image.
type use uint8

const (
	colorMap use = iota
	normalMap
	emissiveMap
	uses
)

func (u use) standIn(size image.Point) *image.NRGBA {
	const squares = 8
	flat, dark := color.NRGBA{R: 128, G: 128, B: 255, A: 255}, color.NRGBA{A: 255}
	shades := [uses][2]color.NRGBA{
		colorMap:    {{R: 235, G: 235, B: 235, A: 255}, {R: 205, G: 170, B: 205, A: 255}},
		normalMap:   {flat, flat},
		emissiveMap: {dark, dark},
	}[u]
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			img.SetNRGBA(x, y, shades[(x*squares/size.X+y*squares/size.Y)%2])
		}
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
