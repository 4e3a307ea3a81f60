// Package glapi is the part of OpenGL that gldraw and view3d draw with. Its [Context]
// calls OpenGL 3.3 on the desktop and WebGL 2 in a browser.
//
// A method is the OpenGL function of its name, less the arguments that never vary:
// textures are 2D with four channels, and indices have 32 bits.
package glapi

import (
	"unsafe"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Object is a program, or an object of some [Kind]. The zero value is none.
type Object = batch.GLObject

// Kind is a kind of object.
type Kind int

// The kinds.
const (
	Buffer Kind = iota
	Framebuffer
	Renderbuffer
	Sampler
	Texture
	VertexArray
	kinds
)

// Pixels is what a texture is filled from.
type Pixels struct {
	Data      []byte // from the first pixel; it may go on beyond the last
	RowLength int    // in pixels; 0 if the rows have no gap between them
	Type      Enum   // UNSIGNED_BYTE or FLOAT
}

// Bytes returns the memory of items, which must hold no pointers.
func Bytes[T any](items []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
}
