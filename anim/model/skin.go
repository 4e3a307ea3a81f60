package model

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Skinned yields each part as rigid geometry in the model's space. It is the
// plain version, on the CPU, of what view3d does on the GPU.
func (p *Pose) Skinned() iter.Seq2[Geometry, *Material] {
	return func(yield func(Geometry, *Material) bool) {
		for matrices, part := range p.parts() {
			if !yield(skin(part.Mesh, matrices), part.Material) {
				return
			}
		}
	}
}

func (p *Pose) parts() iter.Seq2[[]affine, Part] {
	return func(yield func([]affine, Part) bool) {
		p.follow()
		var matrices []affine
		for i, node := range p.rig.nodes {
			matrices = p.AppendMatrices(matrices[:0], i)
			for _, part := range node.Parts {
				if !yield(matrices, part) {
					return
				}
			}
		}
	}
}

func skin(mesh *Mesh, matrices []affine) Geometry {
	g := Geometry{Indices: append([]uint32{}, mesh.indices...)}
	for i, v := range mesh.vertices {
		m := mesh.matrixOf(i, matrices)
		turn := linear(&m)
		g.Positions = append(g.Positions, m.Mul4x1(v.Pos.Vec4(1)))
		g.Normals = append(g.Normals, unit(inverse(turn).Transpose().Mul3x1(v.Normal), v.Normal))
		g.Tangents = append(g.Tangents, unit(turn.Mul3x1(v.Tangent.Vec3()), v.Tangent.Vec3()).Vec4(v.Tangent[3]*handedness(turn.Det())))
		g.UVs, g.Colors = append(g.UVs, v.UV), append(g.Colors, v.Color)
	}
	// A mirroring node would turn its rigid parts inside out.
	if mesh.rigidUnder(matrices) && linear(&matrices[0]).Det() < 0 {
		slices.Reverse(g.Indices)
	}
	return g
}

func (m *Mesh) rigidUnder(matrices []affine) bool {
	return len(m.influences) == 0 || len(matrices) == 1
}

func (m *Mesh) matrixOf(vertex int, matrices []affine) (sum affine) {
	if m.rigidUnder(matrices) {
		return matrices[0]
	}
	in := &m.influences[vertex]
	for i := 0; i < MaxInfluences && in.Weights[i] > 0; i++ {
		for n, v := range &matrices[in.Slots[i]] {
			sum[n] += v * in.Weights[i]
		}
	}
	return sum
}

// Box holds the points from Min to Max.
type Box struct{ Min, Max mgl32.Vec3 }

// Center returns the middle.
func (b Box) Center() mgl32.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// Size returns the width, height and depth.
func (b Box) Size() mgl32.Vec3 { return b.Max.Sub(b.Min) }

// Bounds returns the smallest box around the posed triangles, or the zero Box
// if there are none. It visits every vertex, so keep the result.
func (p *Pose) Bounds() (box Box) {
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
