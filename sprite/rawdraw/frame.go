// Package rawdraw hands a sprite.List to a renderer of your own as plain data:
// textured triangles, and the textures to make, update and drop. It needs no cgo.
//
// A renderer needs vertex colours that multiply a texture, a scissor, and one
// blend. Canvases and lights also need it to draw into a texture, and lights a second
// blend; stock widgets use neither.
//
// Whatever a later release adds, such as more blends, comes as new
// fields and values that stay zero until a renderer asks for them through [Options].
package rawdraw

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Frame is one drawing. A renderer goes through Drop, Make, Update and Passes in
// that order. The slices are good only until it returns, and must not be changed.
type Frame struct {
	// Drop lists the textures to free. After an error or a reset it may name one that was never
	// made.
	Drop   []TextureID
	Make   []Texture
	Update []Update
	// Passes paint the canvases that have changed, and then the output.
	Passes []Pass

	Vertices []Vertex
	// Indices has three for each triangle, which may be wound either way, or have no
	// area. Each batch uses them from the start, and counts from its own first vertex.
	Indices []uint32
	// Kept is set if Vertices and Indices are as in the last frame, and need no new upload.
	Kept bool
}

// TextureID names a texture. It is never 0, and never used for another.
type TextureID uint64

// Texture describes one to make. Its pixels are 8-bit red, green, blue and alpha,
// premultiplied and not sRGB. It is clamped at its edges, and has no mipmaps.
type Texture struct {
	ID   TextureID
	Size image.Point
	// Nearest is set if it must not be filtered.
	Nearest bool
	// Canvas is set if passes draw into it. It gets no updates.
	Canvas bool
	// Own, unless it is 0, is the handle that was given to [Wrap]. Nothing is then
	// to be made, or freed when it is dropped.
	Own uintptr
}

// Update has new pixels for part of a texture. What no update has covered is never sampled.
type Update struct {
	ID TextureID
	// Pixels has the part's place in the texture as its Rect.
	Pixels image.RGBA
}

// Pass draws on one target. Its pixels count from the top left, which in a canvas
// is the texture coordinate (0, 0).
type Pass struct {
	// Target is a canvas, or 0 for the output.
	Target TextureID
	Size   image.Point
	// Clears is set if all of the target is first to be set to Backdrop.
	Clears   bool
	Backdrop color.RGBA
	// Scissor is what the batches are cut to. All other clipping, and masking, has been done.
	Scissor image.Rectangle
	Batches []Batch
}

// Batch is one draw call.
type Batch struct {
	Texture TextureID
	Blend   Blend
	// First and Count are a range of the frame's Vertices.
	First, Count int
	// Indices is how many of the frame's Indices the batch uses, from the first.
	Indices int
}

// Blend says how the texel, times the vertex colour, joins what is under it.
type Blend uint8

// The blends, with their factors for OpenGL's BlendFuncSeparate.
const (
	// Premultiplied is ONE, ONE_MINUS_SRC_ALPHA for both colour and alpha. It adds
	// light too, as a colour with no alpha.
	Premultiplied Blend = iota
	// Straight is SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA. It and
	// the next come only with a wrapped texture that is not premultiplied.
	Straight
	// StraightAdding is SRC_ALPHA, ONE, ZERO, ONE.
	StraightAdding
	// Multiplying is DST_COLOR, ONE_MINUS_SRC_ALPHA, ZERO, ONE. It comes with sprite.Multiply and with lights.
	Multiplying
)

// Vertex is 20 bytes, laid out as SDL_Vertex is.
type Vertex struct {
	// Pos is in pixels, whose centres lie at halves.
	Pos   mgl32.Vec2
	Color color.RGBA
	UV    mgl32.Vec2
}
