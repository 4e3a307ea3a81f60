package sprite

import (
	"image"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Foreign describes a texture that the host made, for the Wrap functions of
// sdldraw and gldraw. The zero Foreign is an ordinary picture.
type Foreign struct {
	// Premultiplied is set if the colours have been multiplied by their alpha,
	// as they are in a target that was drawn into with blending.
	Premultiplied bool
	// UpsideDown is set if the bottom row comes first, as it does in a texture
	// that OpenGL has drawn into.
	UpsideDown bool
}

// OfPage is for back ends: it returns the texture that shows all of page.
func OfPage(page *batch.Page) *Texture {
	return newTexture(nil, page, image.Rectangle{Max: page.Size})
}
