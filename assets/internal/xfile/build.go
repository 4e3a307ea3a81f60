package xfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

// A builder turns a document into a model, whose first nodes are the frames.
type builder struct {
	*document
	load    *modelload.Load
	source  model.Source
	byName  map[string]int
	looks   map[*material]*model.Material
	holders map[placement]model.Node
}

type placement struct {
	mesh     *mesh
	mirrored bool
}

func build(load *modelload.Load, d *document, ticksPerSecond float64) (*model.Model, error) {
	b := &builder{
		document: d, load: load,
		byName: map[string]int{}, looks: map[*material]*model.Material{}, holders: map[placement]model.Node{},
	}
	if len(d.frames) == 1 && len(d.frames[0].meshes) == 0 && len(d.sets) == 0 {
		return nil, errors.New("the file has no frame, mesh or animation")
	}
	mirrored := make([]bool, len(d.frames))
	for i := range d.frames {
		f := &d.frames[i]
		b.addNode(model.Node{Name: f.name, Matrix: &f.matrix}, f.parent)
		if _, taken := b.byName[f.name]; !taken && f.name != "" {
			b.byName[f.name] = i
		}
		mirrored[i] = (f.matrix.Mat3().Det() < 0) != (f.parent >= 0 && mirrored[f.parent])
	}
	if err := b.addMeshes(mirrored); err != nil {
		return nil, err
	}
	b.addAnimations(ticksPerSecond)
	if err := load.CheckNodes(len(b.source.Nodes), 0); err != nil {
		return nil, err
	}
	return model.New(b.source)
}

func (b *builder) addNode(node model.Node, parent int) (index int) {
	index, b.source.Nodes = len(b.source.Nodes), append(b.source.Nodes, node)
	if parent >= 0 {
		b.source.Nodes[parent].Children = append(b.source.Nodes[parent].Children, index)
	}
	return index
}

// addMeshes gives each mesh a node below its frame, as each has a skin of its own.
func (b *builder) addMeshes(mirrored []bool) error {
	referred := map[*mesh]bool{}
	for i, f := range slices.Backward(b.frames) {
		for _, l := range f.meshes {
			m := l.resolve(b.meshes)
			if m == nil {
				b.load.Warn("frame %.40q refers to %.40q, which is not a mesh", f.name, l.name)
				continue
			}
			if i == 0 && referred[m] { // it stands at the top only to be referred to
				continue
			}
			referred[m] = true
			node, err := b.holder(placement{m, mirrored[i]})
			if err == nil {
				err = b.load.Place(&node)
			}
			if err != nil {
				return fmt.Errorf("mesh %.40q: %w", m.name, err)
			}
			b.addNode(node, i)
		}
	}
	return nil
}

func (b *builder) holder(at placement) (node model.Node, err error) {
	if node, ok := b.holders[at]; ok {
		return node, nil
	}
	m, vertices := at.mesh, at.mesh.Vertices
	node.Joints, vertices.Weights = b.skin(m)
	corners, faceOf := m.triangles()
	if vertices.Normals == nil {
		makeNormals(&vertices, corners)
	} else if turnStrayNormals(&vertices, corners) {
		b.load.Warn("mesh %.40q: the normals of some faces point inwards, and are turned round", m.name)
	}
	// A model turns rigid faces over below a mirror. Direct3D does not, and files allow for that.
	if at.mirrored && !slices.ContainsFunc(vertices.Weights, func(w []model.Weight) bool { return len(w) > 0 }) {
		slices.Reverse(corners)
		slices.Reverse(faceOf)
	}
	var order []*material
	groups := map[*material][]modelload.Corner{}
	for start, end := 0, 0; start < len(faceOf); start = end {
		look := b.materialOf(m, faceOf[start])
		for end++; end < len(faceOf) && b.materialOf(m, faceOf[end]) == look; {
			end++
		}
		if run := slices.Clip(corners[3*start : 3*end]); groups[look] == nil {
			order, groups[look] = append(order, look), run
		} else {
			groups[look] = append(groups[look], run...)
		}
	}
	for _, look := range order {
		part, err := b.load.Mesh(&vertices, groups[look])
		if err != nil {
			return node, err
		}
		node.Parts = append(node.Parts, model.Part{Mesh: part, Material: b.look(look)})
	}
	b.holders[at] = node
	return node, nil
}

func (b *builder) skin(m *mesh) (joints []model.Joint, weights [][]model.Weight) {
	for _, bone := range m.bones {
		frame, ok := b.byName[bone.frame]
		if !ok {
			b.load.Warn("the bone %.40q has no frame, so its weights are dropped", bone.frame)
			continue
		}
		if weights == nil {
			weights = m.roomForWeights()
		}
		for i, vertex := range bone.vertices {
			if bone.weights[i] > 0 {
				weights[vertex] = append(weights[vertex], model.Weight{Joint: uint16(len(joints)), Amount: bone.weights[i]})
			}
		}
		joints = append(joints, model.Joint{Node: frame, InverseBind: bone.offset})
	}
	return joints, weights
}

// roomForWeights returns an empty list for each vertex, cut from one allocation.
func (m *mesh) roomForWeights() [][]model.Weight {
	counts, total := make([]int32, len(m.Positions)), 0
	for _, bone := range m.bones {
		total += len(bone.vertices)
		for _, vertex := range bone.vertices {
			counts[vertex]++
		}
	}
	weights, room := make([][]model.Weight, len(counts)), make([]model.Weight, total)
	for i, count := range counts {
		weights[i], room = room[:0:count], room[count:]
	}
	return weights
}
