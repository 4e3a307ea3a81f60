package sprite

import (
	"image"

	"github.com/tickhud/tickhud/anim/model"
)

// View3D draws 3D scenes into a texture. It is all that code without cgo needs
// of the package view3d, whose View is one.
type View3D interface {
	// Render draws scene at a size in pixels, and returns the picture, which is
	// good until the next call. An empty size gives a nil texture.
	Render(scene *model.Scene, size image.Point) (*Texture, error)
}
