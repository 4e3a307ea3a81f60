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
		// Components are spelled out, as mathgl's arrays are not kept in registers.
		u1, v1, u2, v2 := b.UV[0]-a.UV[0], b.UV[1]-a.UV[1], c.UV[0]-a.UV[0], c.UV[1]-a.UV[1]
		scale := 1 / (u1*v2 - u2*v1)
		along := func(axis int) (right, upwards float32) {
			edge1, edge2 := b.Pos[axis]-a.Pos[axis], c.Pos[axis]-a.Pos[axis]
			return (edge1*v2 - edge2*v1) * scale, (edge1*u2 - edge2*u1) * scale
		}
		x, upX := along(0)
		y, upY := along(1)
		z, upZ := along(2)
		right := unit(mgl32.Vec3{x, y, z}, mgl32.Vec3{})
		if x, y, z = right[0], right[1], right[2]; x == 0 && y == 0 && z == 0 {
			continue
		}
		faceX, faceY, faceZ := y*upZ-z*upY, z*upX-x*upZ, x*upY-y*upX
		for n, corner := range corners {
			v := &m.vertices[corner]
			hand := handedness(v.Normal[0]*faceX + v.Normal[1]*faceY + v.Normal[2]*faceZ)
			if v.Tangent[3] == -hand {
				corners[n] = m.mirrorOf(corner)
				v = &m.vertices[corners[n]]
			}
			t := &v.Tangent
			t[0], t[1], t[2], t[3] = t[0]+x, t[1]+y, t[2]+z, hand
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
