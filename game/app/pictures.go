package app

import (
	"errors"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// longestPicture is the longest side of an icon or a cursor. Larger ones are shrunk.
const longestPicture = 256

// cursorLook is a mouse pointer. The zero one is the system's.
type cursorLook struct {
	picture *sprite.Texture
	hotspot image.Point
	scale   float32 // points to one pixel of the picture
	hidden  bool
}

// showCursor gives the window a mouse pointer.
func (w *Window) showCursor(look cursorLook) error {
	if look.picture == nil || look.hidden {
		return w.setCursor(nil, image.Point{}, look.hidden)
	}
	picture, err := rasterize(look.picture, look.scale)
	if err != nil {
		return err
	}
	from, to := look.picture.Size(), picture.Rect.Max
	hotspot := image.Pt(scaleSpot(look.hotspot.X, from[0], to.X), scaleSpot(look.hotspot.Y, from[1], to.Y))
	return w.setCursor(picture, hotspot, false)
}

// scaleSpot returns the middle of a pixel in a side that has been scaled from one length to another.
func scaleSpot(pixel int, from float32, to int) int {
	middle := (float32(pixel) + 0.5) * float32(to) / from
	return int(min(max(middle, 0), float32(to-1)))
}

// showIcon keeps the last icon for a nil one, since SDL cannot take it away.
func (w *Window) showIcon(icon *sprite.Texture) error {
	if icon == nil {
		return nil
	}
	picture, err := rasterize(icon, 1)
	if err != nil {
		return err
	}
	return w.setIcon(picture)
}

// rasterize draws a texture at a scale. A whole scale keeps its pixels sharp.
func rasterize(picture *sprite.Texture, scale float32) (*image.NRGBA, error) {
	size := picture.Size()
	if size[0] == 0 || size[1] == 0 {
		return nil, errors.New("its texture is empty")
	}
	scale = min(scale, longestPicture/max(size[0], size[1]))
	pixels := image.Pt(max(int(size[0]*scale+0.5), 1), max(int(size[1]*scale+0.5), 1))
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: pixels})
	if scale == float32(int(scale)) {
		list.Filter(sprite.Nearest)
	}
	list.Stretch(picture, sprite.Rect{Max: mgl32.Vec2{float32(pixels.X), float32(pixels.Y)}}, sprite.Plain())
	var backend softdraw.Backend
	defer backend.Close()
	if err := backend.Draw(&list); err != nil {
		return nil, err
	}
	straight := image.NewNRGBA(image.Rectangle{Max: pixels})
	draw.Draw(straight, straight.Rect, backend.Image(pixels), image.Point{}, draw.Src)
	return straight, nil
}
