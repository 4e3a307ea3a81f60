package model

import (
	"iter"
	"slices"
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
