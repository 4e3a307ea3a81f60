package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Axes are ways in which a root bone can travel, in the model's space. They
// combine: AxisX|AxisZ keeps a walk in place and lets it bob.
type Axes uint8

// The axes. AxisTurn is turning about y.
const (
	AxisX Axes = 1 << iota
	AxisY
	AxisZ
	AxisTurn
)

// Motion is a move, in the model's space as it was before, and then a turn about y.
type Motion struct {
	Move mgl32.Vec3
	Turn float32
}

// Mat4 returns the matrix to multiply a figure's place by.
func (m Motion) Mat4() mgl32.Mat4 {
	return mgl32.Translate3D(m.Move.Elem()).Mul4(mgl32.HomogRotate3DY(m.Turn))
}

func (m Motion) then(next Motion) Motion {
	return Motion{m.Move.Add(turned(next.Move, m.Turn)), m.Turn + next.Turn}
}

func (m Motion) undone() Motion { return Motion{turned(m.Move, -m.Turn).Mul(-1), -m.Turn} }

func (m Motion) repeated(times int64) (sum Motion) {
	if times < 0 {
		m, times = m.undone(), -times
	}
	for ; times > 0; times, m = times/2, m.then(m) {
		if times%2 == 1 {
			sum = sum.then(m)
		}
	}
	return sum
}

func turned(v mgl32.Vec3, angle float32) mgl32.Vec3 { return mgl32.Rotate3DY(angle).Mul3x1(v) }

// TakeMotion returns the travel that Lock has taken out of the pose since the
// last call. During a fade it is that of the newer clip.
func (p *Player) TakeMotion() Motion {
	p.mustBeMade()
	p.gatherMotion()
	motion := p.pending
	p.pending = Motion{}
	return motion
}

func (p *Player) gatherMotion() {
	root, ok := p.rootOf(p.Clip())
	from, to := p.taken, p.now.total(p.speed, 0)
	if p.taken = to; !ok || from == to {
		return
	}
	first, start := p.now.wrap(from)
	last, end := p.now.wrap(to)
	if first == last {
		p.pending = p.pending.then(root.between(start, end))
		return
	}
	cycles := root.between(0, p.now.length()).repeated(last - first)
	p.pending = p.pending.then(root.between(start, 0)).then(cycles).then(root.between(0, end))
}

// A rootBone is the root of one clip, seen from the model's space. What lies
// above it is taken to be at rest.
type rootBone struct {
	rig     *rig
	clip    *Clip
	binding binding
	node    int
	lock    Axes
	start   Transform
	parent  affine
	toLocal mgl32.Mat3
}

func (p *Player) rootOf(clip *Clip) (root rootBone, ok bool) {
	if p.Lock == 0 || clip == nil {
		return root, false
	}
	node := p.rig.counterpart(clip.rig, clip.root)
	if named, ok := p.rig.byName[p.Root]; ok {
		node = named
	}
	if node < 0 {
		return root, false
	}
	root = rootBone{rig: p.rig, clip: clip, binding: p.pose.binding(clip), node: node, lock: p.Lock, parent: compact(mgl32.Ident4())}
	if parent := p.rig.bones[node].parent; parent >= 0 {
		root.parent = p.rig.rest.world[parent]
	}
	root.start, root.toLocal = root.at(0), inverse(linear(&root.parent))
	return root, finite(root.toLocal[:]...)
}

func (r *rootBone) at(time state.Span) Transform {
	return r.clip.sampleNode(r.rig, r.binding, r.node, time)
}

// travel returns how far t is from the start, along the locked axes.
func (r *rootBone) travel(t Transform) (move mgl32.Vec3, turn float32) {
	move = linear(&r.parent).Mul3x1(t.Pos.Sub(r.start.Pos))
	for axis := range move {
		if r.lock&(AxisX<<axis) == 0 {
			move[axis] = 0
		}
	}
	if r.lock&AxisTurn != 0 {
		change := t.Rotation.Mul(r.start.Rotation.Conjugate())
		turn = shortest(2 * float32(math.Atan2(float64(change.V.Dot(r.upright())), float64(change.W))))
	}
	return move, turn
}

// upright returns the axis, in the parent's space, of a positive turn about y.
func (r *rootBone) upright() mgl32.Vec3 {
	return unit(r.toLocal.Mul3x1(up()), up()).Mul(handedness(r.toLocal.Det()))
}

func (r *rootBone) locked(t Transform) Transform {
	move, turn := r.travel(t)
	t.Pos = t.Pos.Sub(r.toLocal.Mul3x1(move))
	t.Rotation = mgl32.QuatRotate(-turn, r.upright()).Mul(t.Rotation)
	return t
}

// carrier returns the motion that takes the locked root to where it is at a time.
func (r *rootBone) carrier(time state.Span) Motion {
	move, turn := r.travel(r.at(time))
	pivot := r.parent.Mul4x1(r.start.Pos.Vec4(1))
	return Motion{move.Add(pivot).Sub(turned(pivot, turn)), turn}
}

func (r *rootBone) between(from, to state.Span) Motion {
	motion := r.carrier(from).undone().then(r.carrier(to))
	motion.Turn = shortest(motion.Turn)
	return motion
}
