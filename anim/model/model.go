package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// Source is the loose form of a model, which a reader or a program fills in.
type Source struct {
	Nodes []Node
	Clips []ClipSource
}

// Node is a place in a model's tree: a bone, a holder of parts, or both.
type Node struct {
	Name string
	// Children are indices of nodes. A node has at most one parent.
	Children []int
	// Rest places the node in its parent. The zero Transform stands for the identity.
	Rest Transform
	// Matrix, if it is set, stands in for Rest and may have shear.
	Matrix *mgl32.Mat4
	Parts  []Part
	// Joints are what the weights of the parts refer to.
	Joints []Joint
}

// Part is a mesh and its look. A nil Material is plain white.
type Part struct {
	Mesh     *Mesh
	Material *Material
}

// Joint is a node that pulls on vertices.
type Joint struct {
	Node int
	// InverseBind takes a vertex from the mesh's space to the node's.
	InverseBind mgl32.Mat4
}

// Model is a checked tree of nodes, with its clips. It keeps its own origin.
// Make one with [New] or [Of].
type Model struct {
	// All is behind one pointer so that, when a library reloads a model in
	// place, its poses can tell.
	rig *rig
}

type rig struct {
	nodes  []Node
	bones  []bone // by node
	order  []int32
	byName map[string]int
	clips  []*Clip
	rest   *Pose
}

// A bone is what posing needs of a node.
type bone struct {
	parent  int32 // -1 for none
	size    int32 // nodes in its subtree
	isJoint bool
	exact   *affine  // the matrix at rest, if Rest cannot express it
	binds   []affine // by joint
}

// Of returns a model of one rigid mesh. If mesh is nil, it is empty.
func Of(mesh *Mesh, material *Material) *Model {
	node := Node{Rest: At(mgl32.Vec3{})}
	if mesh != nil {
		node.Parts = []Part{{mesh, material}}
	}
	return finish(&rig{nodes: []Node{node}, bones: []bone{{parent: -1, size: 1}}, order: []int32{0}})
}

// New checks source and returns its model, which keeps the slices in it.
func New(source Source) (*Model, error) {
	r := &rig{nodes: slices.Clone(source.Nodes), bones: make([]bone, len(source.Nodes)), byName: map[string]int{}}
	if err := r.link(); err != nil {
		return nil, err
	}
	binds, channels := map[list[Joint]][]affine{}, map[trackID]channel{}
	for i := range r.nodes {
		if err := r.prepare(i, binds); err != nil {
			return nil, fmt.Errorf("%s: %w", r.describe(i), err)
		}
	}
	for i, animation := range source.Clips {
		clip, err := newClip(r, animation, channels)
		if err != nil {
			return nil, fmt.Errorf("clip %d %q: %w", i, animation.Name, err)
		}
		r.clips = append(r.clips, clip)
	}
	return finish(r), nil
}

// A list is the identity of a slice. What a source refers to many times is converted once.
type list[T any] struct {
	first  *T
	length int
}

func listOf[T any](items []T) list[T] {
	if len(items) == 0 {
		return list[T]{}
	}
	return list[T]{&items[0], len(items)}
}

func finish(r *rig) *Model {
	m := &Model{r}
	r.rest = NewPose(&Model{r})
	r.rest.update()
	return m
}

func (r *rig) describe(node int) string { return fmt.Sprintf("node %d %q", node, r.nodes[node].Name) }

// link finds the parents, and an order in which they come before their children.
func (r *rig) link() error {
	for i := range r.bones {
		r.bones[i] = bone{parent: -1}
	}
	for i, node := range r.nodes {
		for _, child := range node.Children {
			if child < 0 || child >= len(r.nodes) {
				return fmt.Errorf("%s: there is no child %d", r.describe(i), child)
			}
			if r.bones[child].parent >= 0 {
				return fmt.Errorf("%s has two parents", r.describe(child))
			}
			r.bones[child].parent = int32(i)
		}
	}
	for i, b := range r.bones {
		if b.parent < 0 {
			r.order = append(r.order, int32(i))
		}
	}
	for i := 0; i < len(r.order); i++ {
		for _, child := range r.nodes[r.order[i]].Children {
			r.order = append(r.order, int32(child))
		}
	}
	for _, i := range slices.Backward(r.order) {
		b := &r.bones[i]
		if b.size++; b.parent >= 0 {
			r.bones[b.parent].size += b.size
		}
	}
	if lost := slices.IndexFunc(r.bones, func(b bone) bool { return b.size == 0 }); lost >= 0 {
		return fmt.Errorf("%s is in a cycle, or below one", r.describe(lost))
	}
	return nil
}

func (r *rig) prepare(index int, binds map[list[Joint]][]affine) error {
	node, b := &r.nodes[index], &r.bones[index]
	if _, taken := r.byName[node.Name]; !taken && node.Name != "" {
		r.byName[node.Name] = index
	}
	if node.Matrix != nil {
		node.Rest, b.exact = Decompose(*node.Matrix), new(compact(*node.Matrix))
	} else if node.Rest == (Transform{}) {
		node.Rest = At(mgl32.Vec3{})
	}
	node.Rest.Rotation = unitQuat(node.Rest.Rotation)
	if !finite(node.Rest.Pos[:]...) || !finite(node.Rest.Scale[:]...) {
		return fmt.Errorf("its transform %v is not finite", node.Rest)
	}
	joints := listOf(node.Joints)
	if b.binds = binds[joints]; len(b.binds) < joints.length {
		var err error
		if b.binds, err = r.markJoints(node.Joints); err != nil {
			return err
		}
		binds[joints] = b.binds
	}
	for i, part := range node.Parts {
		if part.Mesh == nil {
			return fmt.Errorf("part %d has no mesh", i)
		}
		if len(node.Joints) > 0 && part.Mesh.joints > len(node.Joints) {
			return fmt.Errorf("part %d: there is no joint %d among %d", i, part.Mesh.joints-1, len(node.Joints))
		}
	}
	return nil
}

func (r *rig) markJoints(joints []Joint) (binds []affine, err error) {
	binds = make([]affine, len(joints))
	for i, joint := range joints {
		if joint.Node < 0 || joint.Node >= len(r.nodes) {
			return nil, fmt.Errorf("joint %d: there is no node %d", i, joint.Node)
		}
		if !finite(joint.InverseBind[:]...) {
			return nil, fmt.Errorf("joint %d: its matrix is not finite", i)
		}
		r.bones[joint.Node].isJoint, binds[i] = true, compact(joint.InverseBind)
	}
	return binds, nil
}

// Nodes returns the model's own nodes, in the order of its source. Only their
// materials may be changed. A node without joints carries its parts rigidly.
func (m *Model) Nodes() []Node {
	m.mustBeMade()
	return m.rig.nodes
}

// Find returns the index of the first node of that name, or -1.
func (m *Model) Find(name string) (node int, ok bool) {
	m.mustBeMade()
	if node, ok = m.rig.byName[name]; !ok {
		return -1, false
	}
	return node, true
}

// Clone returns a model with materials of its own, for a figure that is to look
// different. It shares the meshes, the textures and the keys of the clips.
func (m *Model) Clone() *Model {
	m.mustBeMade()
	r, copies := *m.rig, map[*Material]*Material{nil: nil}
	r.nodes, r.clips = slices.Clone(r.nodes), slices.Clone(r.clips)
	for i := range r.nodes {
		parts := slices.Clone(r.nodes[i].Parts)
		for j, part := range parts {
			if _, made := copies[part.Material]; !made {
				copies[part.Material] = new(*part.Material)
			}
			parts[j].Material = copies[part.Material]
		}
		r.nodes[i].Parts = parts
	}
	for i, clip := range r.clips {
		r.clips[i] = new(*clip)
		r.clips[i].rig = &r
	}
	return finish(&r)
}

// Triangles counts those of every node.
func (m *Model) Triangles() (count int) {
	m.mustBeMade()
	for _, node := range m.rig.nodes {
		for _, part := range node.Parts {
			count += len(part.Mesh.indices) / 3
		}
	}
	return count
}

// Rest returns the pose that no clip has touched. It is shared, and must not be changed.
func (m *Model) Rest() *Pose {
	m.mustBeMade()
	return m.rig.rest
}

// Clips returns the model's clips. The slice must not be changed.
func (m *Model) Clips() []*Clip {
	m.mustBeMade()
	return m.rig.clips
}

// Clip returns the clip of that name, or nil. Failing the exact name it takes
// one that differs in case or has a prefix that ends in |, so "Walk" finds "Armature|walk".
func (m *Model) Clip(name string) *Clip {
	m.mustBeMade()
	var alike *Clip
	for _, clip := range m.rig.clips {
		if clip.name == name {
			return clip
		}
		short := clip.name[strings.LastIndexByte(clip.name, '|')+1:]
		if alike == nil && (strings.EqualFold(short, name) || strings.EqualFold(clip.name, name)) {
			alike = clip
		}
	}
	return alike
}

// Missing returns the names of the nodes that a clip moves and the model lacks.
// A clip from another file plays on the nodes that have the same names.
func (m *Model) Missing(clip *Clip) (names []string) {
	for i, node := range clip.bind(m.rig).nodes {
		if node < 0 {
			names = append(names, clip.rig.nodes[clip.channels[i].node].Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
