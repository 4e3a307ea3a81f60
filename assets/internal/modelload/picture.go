package modelload

import (
	"fmt"
	"image"
	"image/color"
	"sync"
	"sync/atomic"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/picture"
)

// Picture is an image that is decoded once, when its pixels are first wanted, on
// any goroutine. A nil Picture is one that could not be had.
type Picture struct {
	size     image.Point
	decoded  func() *image.NRGBA // nil if the file is damaged
	alpha    func() model.Alpha
	standIns [uses]func() *image.NRGBA
	warning  atomic.Pointer[string]
}

func newPicture(file picture.File, label string) *Picture {
	p, opaque := &Picture{size: file.Size}, file.Opaque
	p.decoded = sync.OnceValue(func() *image.NRGBA {
		img, err := file.Decode()
		if err != nil {
			p.warning.Store(new(fmt.Sprintf("%s: %v", label, err)))
			return nil
		}
		return picture.Straight(img)
	})
	p.alpha = sync.OnceValue(func() model.Alpha {
		if opaque || p.decoded() == nil {
			return model.Opaque
		}
		return suitableAlpha(p.decoded())
	})
	for u := range uses {
		p.standIns[u] = sync.OnceValue(func() *image.NRGBA { return u.standIn(p.size) })
	}
	return p
}

// Finish decodes the picture now.
func (p *Picture) Finish() { p.decoded() }

// Warning returns what decoding has found wrong, if it has been tried.
func (p *Picture) Warning() (warning string, ok bool) {
	if found := p.warning.Load(); found != nil {
		return *found, true
	}
	return "", false
}

// mapOf is a picture as the image of a texture.
type mapOf struct {
	picture *Picture
	use     use
}

func (m mapOf) ColorModel() color.Model { return color.NRGBAModel }
func (m mapOf) Bounds() image.Rectangle { return image.Rectangle{Max: m.picture.size} }
func (m mapOf) At(x, y int) color.Color { return m.NRGBA().At(x, y) }

// NRGBA is the method that [model.Texture] speaks of.
func (m mapOf) NRGBA() *image.NRGBA {
	if pixels := m.picture.decoded(); pixels != nil {
		return pixels
	}
	return m.picture.standIns[m.use]()
}
