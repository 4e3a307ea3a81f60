//go:build !js

package gldraw

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// New returns a back end for the current context.
func New() (*Backend, error) {
	context, err := glapi.Current()
	if err != nil {
		return nil, fmt.Errorf("gldraw: %w", err)
	}
	return newBackend(context, new(glhost.State))
}

// Wrap returns a texture that shows the host's own GL_TEXTURE_2D as it is at
// each Draw, with its own filter and no copy. Only this package can draw it. The
// host keeps the texture, and wraps a new one after losing its context.
func Wrap(texture uint32, size image.Point, form sprite.Foreign) (*sprite.Texture, error) {
	if texture == 0 || size.X < 1 || size.Y < 1 {
		return nil, fmt.Errorf("gldraw: cannot wrap texture %d of %d×%d", texture, size.X, size.Y)
	}
	page := batch.NewPage(size, false)
	page.Foreign = &batch.Foreign{GL: glapi.Object{Name: texture}, Straight: !form.Premultiplied, UpsideDown: form.UpsideDown}
	return new(sprite.Atlas).Add(batch.Whole{Page: page}, sprite.Linear), nil
}

// checkWrapped accepts no texture at all, which is a 3D view that has let go of its picture.
func checkWrapped(texture glapi.Object) error {
	if texture.Valid() && !gl.IsTexture(texture.Name) {
		return fmt.Errorf("it wraps OpenGL texture %d, which the current context does not have", texture.Name)
	}
	return nil
}
