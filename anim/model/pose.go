package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Pose is where each node of one model is. It owns no clock, and allocates only
// on first meeting a clip of another model. Nodes are the indices that
// [Model.Find] returns; one that the model lacks stays at the origin.
type Pose struct {
	model   *Model
	rig     *rig
	local   []Transform
	world   []affine
	stale   bool // world is behind local
	foreign map[*Clip]binding
}

// NewPose returns a pose of m at rest. A nil model is empty.
func NewPose(m *Model) *Pose {
	if m == nil {
		m = Of(nil, nil)
	}
	p := &Pose{model: m}
	p.follow()
	return p
}

// follow starts afresh if the model has been reloaded.
func (p *Pose) follow() {
	if r := p.model.rig; r != p.rig {
		*p = Pose{model: p.model, rig: r, local: make([]Transform, len(r.nodes)), world: make([]affine, len(r.nodes)), stale: true}
		for i := range p.local {
			p.local[i] = r.nodes[i].Rest
		}
	}
}

func (p *Pose) has(node int) bool {
	p.follow()
	return 0 <= node && node < len(p.local)
}

// Sample sets the pose to that of a clip at any time. What the clip does not
// move is at rest, as all is if it is nil.
func (p *Pose) Sample(clip *Clip, at state.Span) {
	p.mustBeMade()
	p.follow()
	copy(p.local, p.rig.rest.local)
	if p.stale = true; clip != nil {
		clip.sample(p.local, p.binding(clip), at)
	}
}

func (p *Pose) binding(clip *Clip) binding {
	if clip.rig == p.rig {
		return clip.own
	}
	b, ok := p.foreign[clip]
	if !ok {
		if b = clip.bind(p.rig); p.foreign == nil {
			p.foreign = map[*Clip]binding{}
		}
		p.foreign[clip] = b
	}
	return b
}

// Blend moves the pose towards another of the same model, by a weight from 0 to 1.
func (p *Pose) Blend(other *Pose, weight float32) {
	p.mustBeMade()
	p.follow()
	other.follow()
	for i := range min(len(p.local), len(other.local)) {
		if a, b := &p.local[i], &other.local[i]; *a != *b {
			lerp(&a.Pos, &a.Pos, &b.Pos, weight)
			slerp(&a.Rotation, &a.Rotation, &b.Rotation, weight)
			lerp(&a.Scale, &a.Scale, &b.Scale, weight)
		}
	}
	p.stale = true
}

// Local returns a node's place in its parent.
func (p *Pose) Local(node int) Transform {
	p.mustBeMade()
	if !p.has(node) {
		return At(mgl32.Vec3{})
	}
	return p.local[node]
}

// SetLocal places a node in its parent, such as to turn a head after sampling.
func (p *Pose) SetLocal(node int, t Transform) {
	p.mustBeMade()
	if p.has(node) {
		t.Rotation = unitQuat(t.Rotation)
		p.local[node], p.stale = t, true
	}
}

// World returns a node's place in the model. To attach something to a bone,
// multiply the figure's place by it.
func (p *Pose) World(node int) mgl32.Mat4 {
	p.mustBeMade()
	if !p.has(node) {
		return mgl32.Ident4()
	}
	p.update()
	return expand(&p.world[node])
}

func (p *Pose) update() {
	if p.follow(); !p.stale {
		return
	}
	for _, i := range p.rig.order {
		b, world := &p.rig.bones[i], &p.world[i]
		if b.exact != nil && p.local[i] == p.rig.nodes[i].Rest {
			*world = *b.exact
		} else {
			p.local[i].write(world)
		}
		if b.parent >= 0 {
			multiply(world, &p.world[b.parent], world)
		}
	}
	p.stale = false
}

// AppendMatrices appends what takes the vertices of a node's parts into the
// model's space: the node's own matrix, and then one for each of its joints.
func (p *Pose) AppendMatrices(matrices []mgl32.Mat3x4, node int) []mgl32.Mat3x4 {
	p.mustBeMade()
	if !p.has(node) {
		return matrices
	}
	p.update()
	joints, binds := p.rig.nodes[node].Joints, p.rig.bones[node].binds
	first := len(matrices) + 1
	matrices = slices.Grow(append(matrices, p.world[node]), len(joints))[:first+len(joints)]
	for i := range joints {
		multiply(&matrices[first+i], &p.world[joints[i].Node], &binds[i])
	}
	return matrices
}

// AppendBones appends the two ends of each line of the skeleton: from each
// joint to its parent, if that is one too. In a model with no skin, all nodes count.
func (p *Pose) AppendBones(ends []mgl32.Vec3) []mgl32.Vec3 {
	p.mustBeMade()
	p.update()
	bones := p.rig.bones
	skinned := slices.ContainsFunc(bones, func(b bone) bool { return b.isJoint })
	for i, b := range bones {
		if b.parent >= 0 && (!skinned || b.isJoint && bones[b.parent].isJoint) {
			ends = append(ends, p.world[b.parent].Col(3), p.world[i].Col(3))
		}
	}
	return ends
}
