package sprite

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// NineSlice is a frame of any size: its corners keep their shape, and its edges
// and middle stretch.
type NineSlice struct {
	// Scale is the size at which one pixel of the corners is drawn. It starts at 1.
	Scale float32

	parts     [3][3]*Texture // by row and column; nil where there is no border
	near, far [2]float32     // the borders' widths: left and top, right and bottom
	original  *NineSlice     // whose parts and borders a scaled copy uses
}

// NewNineSlice cuts t along the edges of middle.
func NewNineSlice(t *Texture, middle image.Rectangle) *NineSlice {
	n := &NineSlice{Scale: 1}
	if t == nil {
		return n
	}
	size := t.area.Size()
	middle = middle.Intersect(image.Rectangle{Max: size})
	xs, ys := [4]int{0, middle.Min.X, middle.Max.X, size.X}, [4]int{0, middle.Min.Y, middle.Max.Y, size.Y}
	for row := range 3 {
		for column := range 3 {
			n.parts[row][column] = t.Region(image.Rect(xs[column], ys[row], xs[column+1], ys[row+1]))
		}
	}
	n.near, n.far = vec(middle.Min), vec(size.Sub(middle.Max))
	return n
}

// Scaled returns a copy whose Scale is multiplied by factor: 0.5 suits art that is
// drawn at twice the resolution. The copy shares n's picture and borders, and so
// follows a reload. A factor that is not a positive number counts as 1.
func (n *NineSlice) Scaled(factor float32) *NineSlice {
	if n == nil {
		return nil
	}
	if !(factor > 0 && finite(factor)) {
		factor = 1
	}
	return &NineSlice{Scale: n.Scale * factor, original: n.art()}
}

// art returns the nine-slice that has n's parts and borders.
func (n *NineSlice) art() *NineSlice {
	if n.original != nil {
		return n.original
	}
	return n
}

// Size returns the size of the whole picture, times Scale.
func (n *NineSlice) Size() mgl32.Vec2 {
	if n == nil {
		return mgl32.Vec2{}
	}
	art := n.art()
	return art.parts[1][1].Size().Add(art.near).Add(art.far).Mul(n.Scale)
}

// Draw fills area with the frame. The corners shrink if they do not fit.
func (n *NineSlice) Draw(list *List, area Rect, paint Paint) {
	if n == nil || area.Empty() {
		return
	}
	// Plain numbers stay in registers, and every skin of a HUD comes through here.
	left, top, right, bottom := area.Min[0], area.Min[1], area.Max[0], area.Max[1]
	art := n.art()
	scale := n.Scale
	if corners := art.near[0] + art.far[0]; corners*scale > right-left {
		scale = (right - left) / corners
	}
	if corners := art.near[1] + art.far[1]; corners*scale > bottom-top {
		scale = (bottom - top) / corners
	}
	xs := [4]float32{left, left + art.near[0]*scale, right - art.far[0]*scale, right}
	ys := [4]float32{top, top + art.near[1]*scale, bottom - art.far[1]*scale, bottom}
	key := orderKey(paint.Order)
	for row := range art.parts {
		if !(ys[row] < ys[row+1]) {
			continue
		}
		for column, part := range &art.parts[row] {
			if !part.blank() && xs[column] < xs[column+1] {
				list.addPicture(part, &list.transform, edges{xs[column], ys[row], xs[column+1], ys[row+1]}, &paint, key)
			}
		}
	}
}
