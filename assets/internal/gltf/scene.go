package gltf

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

// nodes converts them all, as joints may lie outside the scene. Only those in it get parts.
func (r *reader) nodes() ([]model.Node, error) {
	if err := r.load.CheckNodes(len(r.Nodes), 0); err != nil {
		return nil, err
	}
	nodes, hasParent := make([]model.Node, len(r.Nodes)), map[int]bool{}
	for i, n := range r.Nodes {
		rotation := mgl32.Vec4(n.Rotation)
		if rotation == (mgl32.Vec4{}) {
			rotation[3] = 1
		}
		nodes[i] = model.Node{
			Name: n.Name, Children: n.Children, Matrix: (*mgl32.Mat4)(n.Matrix),
			Rest: model.Transform{Pos: n.Translation, Rotation: mgl32.Quat{W: rotation[3], V: rotation.Vec3()}, Scale: or(n.Scale, [3]float32{1, 1, 1})},
		}
		for _, child := range n.Children {
			hasParent[child] = true
		}
	}
	if len(r.Scenes) == 0 {
		var roots []int
		for i := range nodes {
			if !hasParent[i] {
				roots = append(roots, i)
			}
		}
		return nodes, r.show(nodes, roots)
	}
	scene, err := item(r.Scenes, or(r.Scene, 0), "scene")
	if err != nil {
		return nil, err
	}
	if len(r.Scenes) > 1 {
		r.load.Warn("only scene %d of %d is shown", or(r.Scene, 0), len(r.Scenes))
	}
	return nodes, r.show(nodes, scene.Nodes)
}

// show gives their parts to the nodes of level and all below. It leaves cycles to model.New.
func (r *reader) show(nodes []model.Node, level []int) error {
	seen := make([]bool, len(nodes))
	for depth := 1; len(level) > 0; depth++ {
		if err := r.load.CheckNodes(0, depth); err != nil {
			return fmt.Errorf("node %d: %w", level[0], err)
		}
		var below []int
		for _, index := range level {
			n, err := item(r.Nodes, index, "node")
			if err != nil {
				return err
			}
			if seen[index] {
				continue
			}
			if err := r.furnish(&nodes[index], n); err != nil {
				return fmt.Errorf("node %d: %w", index, err)
			}
			seen[index], below = true, append(below, n.Children...)
		}
		level = below
	}
	return nil
}

func (r *reader) furnish(out *model.Node, n *node) (err error) {
	if n.Camera != nil {
		r.load.Warn("cameras are not used")
	}
	if n.Mesh == nil {
		return nil
	}
	out.Parts, err = converted(r.meshes, r.Meshes, *n.Mesh, "mesh", func(m *mesh) ([]model.Part, error) { return r.parts(m.Primitives) })
	if err == nil && n.Skin != nil {
		out.Joints, err = converted(r.skins, r.Skins, *n.Skin, "skin", r.joints)
	}
	if err != nil {
		return err
	}
	return r.load.Place(out)
}

func (r *reader) joints(s *skin) (joints []model.Joint, err error) {
	if err := r.load.CheckJoints(len(s.Joints)); err != nil {
		return nil, err
	}
	joints = make([]model.Joint, 0, len(s.Joints))
	for _, node := range s.Joints {
		joints = append(joints, model.Joint{Node: node, InverseBind: mgl32.Ident4()})
	}
	if s.InverseBindMatrices == nil {
		return joints, nil
	}
	matrices, err := read(r, r.matrices, *s.InverseBindMatrices, func(v []float64) mgl32.Mat4 {
		return mgl32.Mat4FromCols(vec4(v), vec4(v[4:]), vec4(v[8:]), vec4(v[12:]))
	}, "MAT4")
	if err != nil {
		return nil, err
	}
	if len(matrices) < len(joints) {
		return nil, fmt.Errorf("%d matrices for %d joints", len(matrices), len(joints))
	}
	for i := range joints {
		joints[i].InverseBind = matrices[i]
	}
	return joints, nil
}
