package sprite

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// What is in this file is for package proof, which reads a list back without sorting it.

// CountShapes returns how many quads and triangles have been added.
func (s *unsealed) CountShapes() int { return len(s.quads) + len(s.vertices)/3 }

// AppendShapes appends those in order of adding.
func (s *unsealed) AppendShapes(shapes []batch.Shape) []batch.Shape {
	quads := s.quads
	vertices := s.vertices
	for _, r := range s.queue.runs {
		k := s.queue.groups[r.group].kind
		for left := r.count; k.mesh && left > 0; left -= 3 {
			shapes = append(shapes, batch.Shape{Page: k.page, Corners: [4]batch.Vertex{vertices[0], vertices[1], vertices[2]}, Triangle: true})
			vertices = vertices[3:]
		}
		for left := r.count; !k.mesh && left > 0; left-- {
			shapes = append(shapes, batch.Shape{Page: k.page})
			quads[0].Corners(&shapes[len(shapes)-1].Corners)
			quads = quads[1:]
		}
	}
	return shapes
}

// Tinted returns the colour that a paint comes out in, premultiplied.
func (s *unsealed) Tinted(paint Paint) color.RGBA { return s.tinted(paint) }

// ClipIn returns what the clips leave, in the units that m takes to pixels. It passes
// over masks, and over the edges that are slanted in those units.
func (s *unsealed) ClipIn(m Affine) Rect {
	const far, straight = 1 << 24, 1e-3
	left := Rect{mgl32.Vec2{-far, -far}, mgl32.Vec2{far, far}}
	for _, p := range (*List)(s).allPlanes() {
		if p.normal == (mgl32.Vec2{}) {
			return Rect{}
		}
		slope := mgl32.Vec2{p.slope(m[0], m[1]), p.slope(m[2], m[3])}
		for axis, along := range slope {
			edge := -p.depth(m[4], m[5]) / along
			switch {
			case !(abs(slope[1-axis]) < straight*abs(along)):
			case along > 0:
				left.Min[axis] = max(left.Min[axis], edge)
			default:
				left.Max[axis] = min(left.Max[axis], edge)
			}
		}
	}
	return left
}
