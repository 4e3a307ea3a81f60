package gltf

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

// build makes the model, and turns the triangles of skinned parts whose joints mirror
// them at rest. They would be inside out: drawing makes up only for a mirror on a rigid part.
func build(loose model.Source) (*model.Model, error) {
	m, err := model.New(loose)
	if err != nil {
		return nil, err
	}
	turned := map[*model.Mesh]*model.Mesh{}
	var matrices []mgl32.Mat3x4
	for i := range loose.Nodes {
		node := &loose.Nodes[i]
		if len(node.Joints) == 0 {
			continue
		}
		matrices = m.Rest().AppendMatrices(matrices[:0], i)
		node.Parts = slices.Clone(node.Parts) // other nodes may have the same mesh
		for j, part := range node.Parts {
			influences := part.Mesh.Influences()
			if len(influences) == 0 || mgl32.Mat3(matrices[influences[0].Slots[0]][:9]).Det() >= 0 {
				continue
			}
			if turned[part.Mesh] == nil {
				if turned[part.Mesh], err = reversed(part.Mesh); err != nil {
					return nil, err
				}
			}
			node.Parts[j].Mesh = turned[part.Mesh]
		}
	}
	if len(turned) == 0 {
		return m, nil
	}
	return model.New(loose)
}

// reversed returns a skinned mesh whose triangles run the other way round.
func reversed(mesh *model.Mesh) (*model.Mesh, error) {
	g := model.Geometry{Indices: append([]uint32{}, mesh.Indices()...)}
	slices.Reverse(g.Indices)
	for i, v := range mesh.Vertices() {
		g.Positions = append(g.Positions, v.Pos)
		g.Normals = append(g.Normals, v.Normal)
		g.Tangents = append(g.Tangents, v.Tangent)
		g.UVs = append(g.UVs, v.UV)
		g.Colors = append(g.Colors, v.Color)
		pulls := &mesh.Influences()[i]
		for n, slot := range pulls.Slots {
			if slot > 0 { // slot 0 is the node's own
				g.Weights = append(g.Weights, model.Weight{Vertex: uint32(i), Joint: slot - 1, Amount: pulls.Weights[n]})
			}
		}
	}
	return model.NewMesh(g)
}
