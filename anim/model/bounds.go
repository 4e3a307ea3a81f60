package model

import "github.com/go-gl/mathgl/mgl32"

// Box holds the points from Min to Max.
type Box struct{ Min, Max mgl32.Vec3 }

// Center returns the middle.
func (b Box) Center() mgl32.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// Size returns the width, height and depth.
func (b Box) Size() mgl32.Vec3 { return b.Max.Sub(b.Min) }

// Bounds returns the smallest box around the posed triangles, or the zero Box
// if there are none. It visits every vertex, so keep the result.
func (p *Pose) Bounds() (box Box) {
	p.mustBeMade()
	empty := true
	var used []bool
	for matrices, part := range p.parts() {
		used = zeroed(used, len(part.Mesh.vertices))
		for _, i := range part.Mesh.indices {
			if used[i] {
				continue
			}
			point := part.Mesh.matrixOf(int(i), matrices).Mul4x1(part.Mesh.vertices[i].Pos.Vec4(1))
			if used[i] = true; empty {
				box, empty = Box{point, point}, false
			}
			for axis, v := range point {
				box.Min[axis], box.Max[axis] = min(box.Min[axis], v), max(box.Max[axis], v)
			}
		}
	}
	return box
}
