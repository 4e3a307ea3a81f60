package sdldraw

import (
	"errors"
	"image"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/veandco/go-sdl2/sdl"
)

// software draws with softdraw and copies the result. SDL's own software
// renderer cannot blend premultiplied colours, shifts and does not filter
// rotated textures, and crashes on large ones.
type software struct {
	*canvas
	raster  softdraw.Backend
	texture *sdl.Texture
	size    image.Point // of texture
	foreign foreignReader
}

func (s *software) draw(list *sprite.List) error {
	frame := batch.FrameOf(list)
	if !frame.Clears && len(frame.Batches) == 0 {
		return nil
	}
	if err := s.fitTexture(frame.Size); err != nil {
		return err
	}
	if err := s.foreign.readAll(s.canvas, frame); err != nil {
		return err
	}
	picture := s.raster.Image(frame.Size)
	if !frame.Clears {
		if err := s.read(picture, image.Point{}, picture.Rect); err != nil {
			return err
		}
	}
	if err := s.raster.Draw(list); err != nil {
		return err
	}
	return errors.Join(s.upload(s.texture, picture, picture.Rect), s.renderer.Copy(s.texture, nil, s.sdlRect(picture.Rect)))
}

func (s *software) fitTexture(size image.Point) (err error) {
	if s.texture != nil && s.size == size {
		return nil
	}
	s.free()
	s.texture, err = s.newTexture(size, streamingAccess)
	if err != nil {
		return err
	}
	s.size = size
	return s.texture.SetBlendMode(sdl.BLENDMODE_NONE)
}

func (s *software) free() {
	s.foreign.free()
	if s.texture != nil {
		destroy(s.texture)
	}
	s.texture = nil
}
