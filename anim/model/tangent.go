package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// makeNormals gives each vertex that has none the mean of its triangles', by area.
func (m *Mesh) makeNormals() {
	if !slices.ContainsFunc(m.vertices, func(v Vertex) bool { return v.Normal == mgl32.Vec3{} }) {
		return
	}
	m.sides = zeroed(m.sides, len(m.vertices))
	for i := 0; i < len(m.indices); i += 3 {
		corners := m.indices[i : i+3]
		a, b, c := m.vertices[corners[0]].Pos, m.vertices[corners[1]].Pos, m.vertices[corners[2]].Pos
		normal := b.Sub(a).Cross(c.Sub(a))
		for _, corner := range corners {
			m.sides[corner].normal = m.sides[corner].normal.Add(normal)
		}
	}
	for i := range m.vertices {
		if v := &m.vertices[i]; v.Normal == (mgl32.Vec3{}) {
			v.Normal = unit(m.sides[i].normal, up())
		}
	}
}

// A tangentSide is what is gathered about a vertex from its triangles.
type tangentSide struct {
	normal mgl32.Vec3
	mirror uint32 // the copy that serves triangles of the other handedness, or 0
}

// sumTangents adds up the tangents of each vertex's triangles. Where a texture
// is mirrored they would cancel, so there it splits the vertex.
func (m *Mesh) sumTangents() {
	m.sides = zeroed(m.sides, len(m.vertices))
	for i := 0; i < len(m.indices); i += 3 {
		corners := m.indices[i : i+3]
		a, b, c := &m.vertices[corners[0]], &m.vertices[corners[1]], &m.vertices[corners[2]]
		edge1, edge2, uv1, uv2 := b.Pos.Sub(a.Pos), c.Pos.Sub(a.Pos), b.UV.Sub(a.UV), c.UV.Sub(a.UV)
		scale := 1 / (uv1[0]*uv2[1] - uv2[0]*uv1[1])
		right := unit(edge1.Mul(uv2[1]).Sub(edge2.Mul(uv1[1])).Mul(scale), mgl32.Vec3{})
		if right == (mgl32.Vec3{}) {
			continue
		}
		upwards := edge1.Mul(uv2[0]).Sub(edge2.Mul(uv1[0])).Mul(scale)
		for n, corner := range corners {
			hand := handedness(m.vertices[corner].Normal.Cross(right).Dot(upwards))
			if m.vertices[corner].Tangent[3] == -hand {
				corners[n] = m.mirrorOf(corner)
			}
			v := &m.vertices[corners[n]]
			v.Tangent = v.Tangent.Vec3().Add(right).Vec4(hand)
		}
	}
}

func (m *Mesh) mirrorOf(index uint32) uint32 {
	side := &m.sides[index]
	if side.mirror == 0 {
		twin := m.vertices[index]
		twin.Tangent = mgl32.Vec4{}
		side.mirror, m.vertices = uint32(len(m.vertices)), append(m.vertices, twin)
		if len(m.influences) > 0 {
			m.influences = append(m.influences, m.influences[index])
		}
	}
	return side.mirror
}

// squareTangents makes each tangent a unit vector at right angles to its normal.
func (m *Mesh) squareTangents() {
	for i := range m.vertices {
		v := &m.vertices[i]
		tangent := unit(v.Tangent.Vec3(), mgl32.Vec3{})
		if tangent = tangent.Sub(v.Normal.Mul(v.Normal.Dot(tangent))); tangent.Dot(tangent) < 1e-8 {
			if tangent = v.Normal.Cross(up()); mgl32.Abs(v.Normal[1]) > 0.99 {
				tangent = v.Normal.Cross(mgl32.Vec3{0, 0, 1})
			}
		}
		v.Tangent = unit(tangent, mgl32.Vec3{}).Vec4(handedness(v.Tangent[3]))
	}
}

func handedness(side float32) float32 {
	if side < 0 {
		return -1
	}
	return 1
}
