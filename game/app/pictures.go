package app

import (
	"cmp"
	"errors"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/veandco/go-sdl2/sdl"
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

// cursor is the pointer that SDL has been given.
type cursor struct {
	look cursorLook
	made *sdl.Cursor // nil for the system's
}

// set does nothing if the look is the same, even if that has failed.
func (c *cursor) set(look cursorLook) error {
	if look == c.look {
		return nil
	}
	if look.hidden != c.look.hidden {
		showCursor(!look.hidden)
	}
	c.look = look
	if look.picture == nil {
		c.free()
		return nil
	}
	surface, err := newSurface(look.picture, look.scale)
	if err != nil {
		return err
	}
	defer surface.Free()
	size := look.picture.Size()
	made := sdl.CreateColorCursor(surface, scaleSpot(look.hotspot.X, size[0], surface.W), scaleSpot(look.hotspot.Y, size[1], surface.H))
	if made == nil {
		return cmp.Or(sdl.GetError(), errors.New("the video driver has none"))
	}
	sdl.SetCursor(made)
	c.free()
	c.made = made
	return nil
}

// scaleSpot returns the middle of a pixel in a side that has been scaled from one length to another.
func scaleSpot(pixel int, from float32, to int32) int32 {
	middle := (float32(pixel) + 0.5) * float32(to) / from
	return int32(min(max(middle, 0), float32(to-1)))
}

func showCursor(show bool) {
	toggle := sdl.DISABLE
	if show {
		toggle = sdl.ENABLE
	}
	_, _ = sdl.ShowCursor(toggle) // it only reports what was
}

// free brings the system's pointer back, if the freed one is in use.
func (c *cursor) free() {
	if c.made != nil {
		sdl.FreeCursor(c.made)
		c.made = nil
	}
}

// setIcon keeps the last icon for a nil one, since SDL cannot take it away.
func (w *Window) setIcon(icon *sprite.Texture) error {
	if icon == nil {
		return nil
	}
	surface, err := newSurface(icon, 1)
	if err != nil {
		return err
	}
	defer surface.Free()
	w.window.SetIcon(surface)
	return nil
}

// newSurface draws a texture at a scale. A whole scale keeps its pixels sharp.
func newSurface(picture *sprite.Texture, scale float32) (*sdl.Surface, error) {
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
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(pixels.X), int32(pixels.Y), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return nil, err
	}
	straight := &image.NRGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: image.Rectangle{Max: pixels}}
	draw.Draw(straight, straight.Rect, backend.Image(pixels), image.Point{}, draw.Src)
	return surface, nil
}
