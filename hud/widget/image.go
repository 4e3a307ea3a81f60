package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Image shows a texture, as large as fits without changing its shape. It may be
// the host's own: see the back ends.
type Image struct {
	hud.Object
	texture *sprite.Texture
}

// NewImage returns an image that asks for the texture's size.
func NewImage(texture *sprite.Texture) *Image {
	i := &Image{texture: texture}
	i.Init(i)
	still(&i.Object)
	return i
}

// SetTexture shows another texture.
func (i *Image) SetTexture(texture *sprite.Texture) {
	if texture.Size() != i.texture.Size() {
		i.Relayout()
	}
	i.texture = texture
	i.Redraw()
}

// MeasureContent is part of [hud.Measurer].
func (i *Image) MeasureContent(float32) mgl32.Vec2 { return i.texture.Size() }

// Draw is part of [hud.Drawer].
func (i *Image) Draw(p *hud.Painter) { p.Picture(i.texture, i.Content(), sprite.Plain().Tint) }
