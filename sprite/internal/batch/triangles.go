package batch

import (
	"image"
	"iter"
	"math"
)

// Triangles yields the triangles of one of the frame's batches: two for each quad that is not blank.
func (f *Frame) Triangles(b Batch) iter.Seq[[3]Vertex] {
	return func(yield func([3]Vertex) bool) {
		for i := b.First; b.Mesh && i < b.First+b.Count; i += 3 {
			if !yield([3]Vertex(f.Vertices[i:])) {
				return
			}
		}
		for i := b.First; !b.Mesh && i < b.First+b.Count; i++ {
			if f.Quads[i] == (Quad{}) {
				continue
			}
			var c [4]Vertex
			f.Quads[i].Corners(&c)
			if !yield([3]Vertex{c[0], c[1], c[2]}) || !yield([3]Vertex{c[0], c[2], c[3]}) {
				return
			}
		}
	}
}

// Bounds returns a box around all the pixels that the frame may change.
func (f *Frame) Bounds() image.Rectangle {
	output := image.Rectangle{Max: f.Size}
	if f.Clears {
		return output
	}
	pixel := func(v float32) int { return int(max(min(v, math.MaxInt16), -1)) }
	var bounds image.Rectangle
	for _, b := range f.Batches {
		for triangle := range f.Triangles(b) {
			for _, v := range triangle {
				x, y := pixel(v.Pos[0]), pixel(v.Pos[1])
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds.Intersect(f.Viewport).Intersect(output)
}

// Blend is how a triangle joins what is under it.
type Blend uint8

// A texture with straight alpha needs straight colours, and a blend of its own for adding.
const (
	Premultiplied Blend = iota
	Straight
	StraightAdding
	Multiplying
)

// Blend returns that of a batch whose page is not foreign.
func (b Batch) Blend() Blend {
	if b.Multiplies {
		return Multiplying
	}
	return Premultiplied
}

// Adapt changes a triangle so that it shows f rightly when that is sampled as it is, and returns
// the blend to draw it with in place of blend. No blend multiplies by straight alpha, so there
// what is not opaque comes out too light.
func (f *Foreign) Adapt(triangle *[3]Vertex, blend Blend) Blend {
	switch {
	case !f.Straight || blend == Multiplying:
	case triangle[0].Color.A|triangle[1].Color.A|triangle[2].Color.A == 0:
		blend = StraightAdding
	default:
		blend = Straight
	}
	for i := range triangle {
		v := &triangle[i]
		if f.UpsideDown {
			v.UV[1] = 1 - v.UV[1]
		}
		switch c := &v.Color; {
		case blend == StraightAdding:
			c.A = 255
		case blend == Straight && c.A > 0:
			c.R, c.G, c.B = unscale(c.R, c.A), unscale(c.G, c.A), unscale(c.B, c.A)
		}
	}
	return blend
}

// unscale is value×255/alpha, rounded.
func unscale(value, alpha uint8) uint8 {
	return uint8(min((uint(value)*255+uint(alpha)/2)/uint(alpha), 255))
}
