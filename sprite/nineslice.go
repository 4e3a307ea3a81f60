package sprite

import "image"

// NineSlice is a frame of any size: its corners keep their shape, and its edges
// and middle stretch.
type NineSlice struct {
	// Scale is the size at which one pixel of the corners is drawn. It starts at 1.
	Scale float32

	parts     [3][3]*Texture // by row and column; nil where there is no border
	near, far [2]float32     // the borders' widths: left and top, right and bottom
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

// Draw fills area with the frame. The corners shrink if they do not fit.
func (n *NineSlice) Draw(list *List, area Rect, paint Paint) {
	if n == nil || area.Empty() {
		return
	}
	size := area.Size()
	scale := min(n.Scale, size[0]/(n.near[0]+n.far[0]), size[1]/(n.near[1]+n.far[1]))
	var cuts [2][4]float32
	for axis := range cuts {
		c := &cuts[axis]
		c[0], c[1], c[2], c[3] = area.Min[axis], area.Min[axis]+n.near[axis]*scale, area.Max[axis]-n.far[axis]*scale, area.Max[axis]
	}
	for row := range n.parts {
		for column, part := range &n.parts[row] {
			list.stretch(part, cuts[0][column], cuts[1][row], cuts[0][column+1], cuts[1][row+1], &paint)
		}
	}
}
