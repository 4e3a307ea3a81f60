// Package batch is what passes from a draw list to a back end: geometry in
// output pixels, and the pages of pixels that it samples. All colours here have
// premultiplied alpha, and additive drawing is a colour with no alpha.
package batch

import (
	"image"
	"image/color"
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
)

// Frame is a sorted draw list.
type Frame struct {
	Size     image.Point     // of the output
	Viewport image.Rectangle // nothing but the clearing reaches outside it
	Clears   bool
	Backdrop color.RGBA
	Quads    []Quad
	Vertices []Vertex // three for each triangle
	Batches  []Batch
	Serial   uint64 // grows whenever the list has changed

	// Tracked is set if only the Quads in Fresh may differ from those of the last Serial.
	Tracked bool
	Fresh   []Range
}

// Range is the indexes from First up to End.
type Range struct{ First, End int }

// Batch is one draw call: a range of Quads or, for a mesh, of Vertices.
type Batch struct {
	Page *Page
	Mesh bool
	// Multiplies is set if what is under it is multiplied by the colour plus one minus its alpha.
	Multiplies   bool
	First, Count int
}

// Quad is a textured parallelogram. The GL back end uploads it as it is.
type Quad struct {
	Center       mgl32.Vec2
	Across, Down mgl32.Vec2 // its whole top and left edges, before Angle
	UV           mgl32.Vec4 // left, top, right, bottom
	Angle        float32    // turns it about Center; left to the GPU where there is one
	Color        color.RGBA
}

// Vertex is a corner of a triangle, laid out as SDL_Vertex is.
type Vertex struct {
	Pos   mgl32.Vec2
	Color color.RGBA
	UV    mgl32.Vec2
}

// Edges returns Across and Down, turned by Angle.
func (q *Quad) Edges() (across, down mgl32.Vec2) {
	if q.Angle == 0 {
		return q.Across, q.Down
	}
	sin, cos := Sincos(q.Angle)
	return mgl32.Vec2{cos*q.Across[0] + sin*q.Across[1], cos*q.Across[1] - sin*q.Across[0]},
		mgl32.Vec2{cos*q.Down[0] + sin*q.Down[1], cos*q.Down[1] - sin*q.Down[0]}
}

// Corners writes the corners, clockwise from the texture's top left. It works on
// plain numbers, which Go keeps in registers; [Quad.Edges] is the clear version.
func (q *Quad) Corners(out *[4]Vertex) {
	sin, cos := float32(0), float32(1)
	if q.Angle != 0 {
		sin, cos = Sincos(q.Angle)
	}
	sin, cos = sin*0.5, cos*0.5
	// The two half diagonals.
	ax, ay := q.Across[0]+q.Down[0], q.Across[1]+q.Down[1]
	bx, by := q.Across[0]-q.Down[0], q.Across[1]-q.Down[1]
	ax, ay = cos*ax+sin*ay, cos*ay-sin*ax
	bx, by = cos*bx+sin*by, cos*by-sin*bx
	x, y := q.Center[0], q.Center[1]
	left, top, right, bottom := q.UV[0], q.UV[1], q.UV[2], q.UV[3]
	out[0].set(x-ax, y-ay, left, top, &q.Color)
	out[1].set(x+bx, y+by, right, top, &q.Color)
	out[2].set(x+ax, y+ay, right, bottom, &q.Color)
	out[3].set(x-bx, y-by, left, bottom, &q.Color)
}

func (v *Vertex) set(x, y, s, t float32, c *color.RGBA) {
	v.Pos[0], v.Pos[1], v.UV[0], v.UV[1] = x, y, s, t
	CopyColor(&v.Color, c)
}

// CopyColor moves one word, where an assignment would move four bytes one by one.
func CopyColor(to, from *color.RGBA) {
	*(*[4]byte)(unsafe.Pointer(to)) = *(*[4]byte)(unsafe.Pointer(from))
}

// SameColor compares one word, where == would compare four bytes one by one.
func SameColor(a, b *color.RGBA) bool {
	return *(*[4]byte)(unsafe.Pointer(a)) == *(*[4]byte)(unsafe.Pointer(b))
}

// Sincos is math.Sincos to float32's precision, and several times as fast.
func Sincos(angle float32) (sin, cos float32) {
	quarters := math.RoundToEven(float64(angle) * (2 / math.Pi))
	x := float32(float64(angle) - quarters*(math.Pi/2))
	xx := x * x
	// Taylor series, which are close enough within an eighth of a turn.
	s := x * (1 + xx*(-1.0/6+xx*(1.0/120+xx*(-1.0/5040))))
	c := 1 + xx*(-1.0/2+xx*(1.0/24+xx*(-1.0/720+xx*(1.0/40320))))
	// A table in place of branches, which random angles would mispredict.
	wave := [4]float32{s, c, -s, -c}
	quarter := int64(quarters)
	return wave[quarter&3], wave[(quarter+1)&3]
}
