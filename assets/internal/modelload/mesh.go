package modelload

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

// Vertices are the lists that a file's triangles point into. Normals has its own
// indices; the others are empty or as long as Positions.
type Vertices struct {
	Positions, Normals []mgl32.Vec3
	UVs                []mgl32.Vec2
	Tangents           []mgl32.Vec4
	Colors             []color.NRGBA
	Weights            [][]model.Weight // their Vertex is not used
}

// Corner is a corner of a triangle.
type Corner struct{ Vertex, Normal uint32 }

// Mesh returns the triangles with only the vertices that they use.
func (l *Load) Mesh(v *Vertices, corners []Corner) (*model.Mesh, error) {
	const bytesPerMesh, bytesPerCorner, bytesPerVertex = 256, 8, 104
	if err := l.Spend(1, bytesPerMesh+bytesPerCorner*len(corners)); err != nil {
		return nil, err
	}
	g := model.Geometry{Indices: make([]uint32, len(corners))}
	kept, err := l.share(v, corners, g.Indices)
	if err != nil {
		return nil, err
	}
	weights := 0
	if len(v.Weights) > 0 {
		for _, c := range kept {
			weights += len(v.Weights[c.Vertex])
		}
	}
	if err := l.Spend(1, bytesPerVertex*len(kept)+12*weights); err != nil {
		return nil, err
	}
	g.Positions, g.UVs, g.Tangents, g.Colors = pick(v.Positions, kept), pick(v.UVs, kept), pick(v.Tangents, kept), pick(v.Colors, kept)
	g.Normals, g.Weights = make([]mgl32.Vec3, len(kept)), make([]model.Weight, 0, weights)
	for i, c := range kept {
		g.Normals[i] = v.Normals[c.Normal]
	}
	for i := 0; i < len(kept) && weights > 0; i++ {
		pulls := v.Weights[kept[i].Vertex]
		if len(pulls) > model.MaxInfluences {
			l.Warn("some vertices have more than %d joints, and keep only their heaviest", model.MaxInfluences)
		}
		for _, w := range pulls {
			w.Vertex = uint32(i)
			g.Weights = append(g.Weights, w)
		}
	}
	return model.NewMesh(g)
}

// share returns the corners that differ, and sets indices to each one's place among them.
func (l *Load) share(v *Vertices, corners []Corner, indices []uint32) (kept []Corner, err error) {
	// Most vertices have one normal, so a table serves for the first and a map for the
	// rest. The table is never cleared: an entry counts only if kept bears it out.
	if lack := len(v.Positions) - len(l.firstUse); lack > 0 {
		l.firstUse = append(l.firstUse, make([]uint32, lack)...)
	}
	others := map[Corner]uint32{}
	kept = make([]Corner, 0, min(len(corners), len(v.Positions)))
	for i, c := range corners {
		if c.Vertex >= uint32(len(v.Positions)) || c.Normal >= uint32(len(v.Normals)) {
			return nil, fmt.Errorf("triangle %d: there is no vertex %d among %d", i/3, c.Vertex, len(v.Positions))
		}
		index, next := l.firstUse[c.Vertex], uint32(len(kept))
		if index >= next || kept[index].Vertex != c.Vertex {
			index, l.firstUse[c.Vertex] = next, next
		} else if kept[index] != c {
			var known bool
			if index, known = others[c]; !known {
				index, others[c] = next, next
			}
		}
		if indices[i] = index; index == next {
			kept = append(kept, c)
		}
	}
	return kept, nil
}

func pick[T any](list []T, corners []Corner) []T {
	if len(list) == 0 {
		return nil
	}
	picked := make([]T, len(corners))
	for i, c := range corners {
		picked[i] = list[c.Vertex]
	}
	return picked
}

// FaceNormal returns a normal as long as twice the area of the triangle that
// corners starts with, or zero if a corner is out of range.
func (v *Vertices) FaceNormal(corners []Corner) mgl32.Vec3 {
	if max(corners[0].Vertex, corners[1].Vertex, corners[2].Vertex) >= uint32(len(v.Positions)) {
		return mgl32.Vec3{}
	}
	a, b, c := v.Positions[corners[0].Vertex], v.Positions[corners[1].Vertex], v.Positions[corners[2].Vertex]
	return b.Sub(a).Cross(c.Sub(a))
}
