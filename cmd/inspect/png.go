package main

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// A pictured is a report that -png can draw.
type pictured interface {
	picture(frame int) (image.Image, error)
}

func writePicture(r report, frame int, path string) error {
	source, ok := r.(pictured)
	if !ok {
		return errors.New("-png needs an image, a sheet or a map")
	}
	img, err := source.picture(frame)
	if err != nil {
		return err
	}
	return writePNG(path, img)
}

func (r imageReport) picture(int) (image.Image, error) { return renderTexture(r.texture) }

func (r sheetReport) picture(frame int) (image.Image, error) {
	if frame < 0 || frame >= len(r.sheet.Frames) {
		return nil, fmt.Errorf("there is no frame %d among %d, which count from 0", frame, len(r.sheet.Frames))
	}
	return renderTexture(r.sheet.Frames[frame].Texture)
}

// picture has the tile layers alone, lined up as they are without a camera.
func (r mapReport) picture(int) (image.Image, error) {
	level := r.level.Clone()
	for _, layer := range level.Layers {
		layer.Hidden = layer.Hidden || layer.Tiles == nil
		layer.Parallax = mgl32.Vec2{1, 1}
	}
	return render(level.Bounds(), func(list *sprite.List) { level.Draw(list, 0) })
}

func renderTexture(texture *sprite.Texture) (image.Image, error) {
	area := sprite.Rect{Max: texture.Size()}
	return render(area, func(list *sprite.List) { list.Stretch(texture, area, sprite.Plain()) })
}

// render returns what draw puts in an area, pixel for pixel, on a clear background.
func render(area sprite.Rect, draw func(*sprite.List)) (image.Image, error) {
	const mostPixels = 1 << 27
	width, height := math.Floor(float64(area.Size()[0])), math.Floor(float64(area.Size()[1]))
	if min(width, height) < 1 || width*height > mostPixels {
		return nil, fmt.Errorf("a picture of %.0f×%.0f is empty, or over the limit of %d pixels", width, height, mostPixels)
	}
	size := image.Pt(int(width), int(height))
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	// Isometric cells of an odd size lie on half pixels. This rounds them all the same way.
	const nudge = 1.0 / 64
	list.Push(sprite.Translate(mgl32.Vec2{nudge, nudge}.Sub(area.Min)))
	draw(&list)
	list.Pop()
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		return nil, err
	}
	return backend.Image(size), nil
}
