package model

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Geometry is what a [Mesh] is made from. Only Positions is needed; the other
// lists of vertices are either empty or just as long.
type Geometry struct {
	Positions []mgl32.Vec3
	// Normals that are missing or zero are made, smooth across shared vertices.
	Normals []mgl32.Vec3
	UVs     []mgl32.Vec2
	// Tangents point along u. Their w, 1 or -1, times normal × tangent points up
	// the image. Missing ones are made from the UVs.
	Tangents []mgl32.Vec4
	Colors   []color.NRGBA
	// Indices has three for each triangle. If it is nil, each three vertices are one.
	Indices []uint32
	// Weights tie vertices to joints, in any order. A vertex keeps its heaviest
	// [MaxInfluences], scaled to add up to 1. One with none follows its node.
	Weights []Weight
}

// Weight is the pull of one of a node's Joints on a vertex.
type Weight struct {
	Vertex uint32
	Joint  uint16
	Amount float32
}

// MaxInfluences is the number of joints that can pull on one vertex.
const MaxInfluences = 8

// Vertex is a vertex of a [Mesh], with nothing missing.
type Vertex struct {
	Pos, Normal mgl32.Vec3
	Tangent     mgl32.Vec4
	UV          mgl32.Vec2
	Color       color.NRGBA
}

// Influences says what moves a vertex, heaviest first. The slots count the
// matrices of [Pose.AppendMatrices].
type Influences struct {
	Slots   [MaxInfluences]uint16
	Weights [MaxInfluences]float32
}

// Mesh is checked triangles, which any number of models can share.
type Mesh struct {
	vertices   []Vertex
	indices    []uint32
	influences []Influences
	joints     int // how many a node must have
	version    uint64
	sides      []tangentSide // scratch, kept once the mesh has been updated
}

// NewMesh returns a mesh with a copy of g.
func NewMesh(g Geometry) (*Mesh, error) {
	joints, err := g.check()
	if err != nil {
		return nil, err
	}
	m := &Mesh{joints: joints}
	m.fill(&g)
	m.sides = nil
	return m, nil
}

// Update replaces the mesh's geometry, in its own memory where that is large
// enough. It cannot use more joints than the mesh was made with. After an error
// the mesh is as it was.
func (m *Mesh) Update(g Geometry) error {
	joints, err := g.check()
	if err != nil {
		return err
	}
	if joints > m.joints {
		return fmt.Errorf("joint %d is used, and the mesh was made for %d", joints-1, m.joints)
	}
	m.fill(&g)
	return nil
}

// Vertices returns the mesh's own vertices, which must not be changed. They
// are the geometry's, followed by copies of those where a texture is mirrored.
func (m *Mesh) Vertices() []Vertex { return m.vertices }

// Indices returns three for each triangle. They must not be changed.
func (m *Mesh) Indices() []uint32 { return m.indices }

// Influences returns one for each vertex, or none if the mesh is rigid. They must not be changed.
func (m *Mesh) Influences() []Influences { return m.influences }

// Version grows with each update.
func (m *Mesh) Version() uint64 { return m.version }

func (g *Geometry) check() (joints int, err error) {
	count, corners := len(g.Positions), len(g.Indices)
	for i, length := range [...]int{len(g.Normals), len(g.UVs), len(g.Tangents), len(g.Colors)} {
		if length != 0 && length != count {
			return 0, fmt.Errorf("%d %s for %d positions", length, [...]string{"normals", "UVs", "tangents", "colours"}[i], count)
		}
	}
	if g.Indices == nil {
		corners = count
	}
	if corners%3 != 0 {
		return 0, fmt.Errorf("%d corners do not make whole triangles", corners)
	}
	for i := range g.Positions {
		if !finite(g.Positions[i][:]...) {
			return 0, fmt.Errorf("vertex %d: the position %v is not finite", i, g.Positions[i])
		}
	}
	for i, index := range g.Indices {
		if int64(index) >= int64(count) {
			return 0, fmt.Errorf("triangle %d: there is no vertex %d among %d", i/3, index, count)
		}
	}
	for i, w := range g.Weights {
		if int64(w.Vertex) >= int64(count) || w.Joint == math.MaxUint16 || !finite(w.Amount) {
			return 0, fmt.Errorf("weight %d: %+v is out of range, with %d vertices", i, w, count)
		}
		if w.Amount > 0 {
			joints = max(joints, int(w.Joint)+1)
		}
	}
	return joints, nil
}

func (m *Mesh) fill(g *Geometry) {
	m.version++
	m.vertices = zeroed(m.vertices, len(g.Positions))
	for i := range m.vertices {
		v := &m.vertices[i]
		v.Pos, v.Color = g.Positions[i], white()
		if len(g.Normals) > 0 {
			v.Normal = unit(g.Normals[i], mgl32.Vec3{})
		}
		if len(g.UVs) > 0 && finite(g.UVs[i][:]...) {
			v.UV = g.UVs[i]
		}
		if len(g.Tangents) > 0 {
			v.Tangent = g.Tangents[i]
		}
		if len(g.Colors) > 0 {
			v.Color = g.Colors[i]
		}
	}
	if m.indices = append(m.indices[:0], g.Indices...); g.Indices == nil {
		for i := range g.Positions {
			m.indices = append(m.indices, uint32(i))
		}
	}
	if m.influences = m.influences[:0]; m.joints > 0 {
		m.weigh(g.Weights)
	}
	m.makeNormals()
	if len(g.Tangents) == 0 && len(g.UVs) > 0 {
		m.sumTangents()
	}
	m.squareTangents()
}

func (m *Mesh) weigh(weights []Weight) {
	m.influences = zeroed(m.influences, len(m.vertices))
	for _, w := range weights {
		in, slot, amount := &m.influences[w.Vertex], w.Joint+1, w.Amount
		for i := 0; i < MaxInfluences && amount > 0; i++ {
			if amount > in.Weights[i] {
				in.Slots[i], slot = slot, in.Slots[i]
				in.Weights[i], amount = amount, in.Weights[i]
			}
		}
	}
	for v := range m.influences {
		in := &m.influences[v]
		var sum float64
		for _, weight := range in.Weights {
			sum += float64(weight)
		}
		if sum == 0 {
			in.Weights[0], sum = 1, 1
		}
		for i, weight := range in.Weights {
			in.Weights[i] = float32(float64(weight) / sum)
		}
	}
}

// zeroed returns count zero values, in the memory of s if they fit.
func zeroed[T any](s []T, count int) []T {
	if cap(s) < count {
		return make([]T, count)
	}
	clear(s[:count])
	return s[:count]
}

func white() color.NRGBA { return color.NRGBA{R: 255, G: 255, B: 255, A: 255} }
