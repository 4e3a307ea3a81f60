package sprite

import (
	"fmt"
	"image"
	"image/color"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

const largestCanvas = 16384

// Canvas is a texture that is drawn into. It always shows its own list: a back
// end paints it when the list, or a texture on it, has changed, and again after
// a device reset. In between it costs one sprite, however much is on it.
type Canvas struct {
	list    List
	texture *Texture
}

// NewCanvas returns a transparent canvas, of at most 16384 pixels a side.
func NewCanvas(width, height int, filter Filter) (*Canvas, error) {
	if min(width, height) < 1 || max(width, height) > largestCanvas {
		return nil, fmt.Errorf("canvas of %d×%d: each side must be from 1 to %d", width, height, largestCanvas)
	}
	c := &Canvas{}
	page := batch.NewPage(image.Pt(width, height), filter != Linear)
	page.Source = c.list.sort
	c.texture = newTexture(nil, page, image.Rectangle{Max: page.Size})
	c.Begin()
	return c, nil
}

// Begin empties the canvas and returns the list to fill it with.
func (c *Canvas) Begin() *List {
	c.mustBeMade()
	c.list.Reset(Screen{Pixels: c.texture.page.Size})
	c.list.Clear(color.NRGBA{})
	return &c.list
}

// Texture returns the canvas as a texture.
func (c *Canvas) Texture() *Texture { return c.texture }
