package hud

import "github.com/go-gl/mathgl/mgl32"

// Most objects are as high at the width that they get as at the width that they
// were offered. A share of a width and an aspect ratio break that, for the object
// and for those around it. These are called elastic, and only they are measured a
// second time, at the width that they will have.

// elasticity is kept up to date as the tree changes, so that nothing searches for it.
type elasticity struct {
	elastic  bool
	children int // that are elastic
}

func (o *Object) updateElastic() {
	b := &o.box
	e := &o.layout.elasticity
	shaped := b.aspect > 0 && b.fixed[vertical] == 0
	elastic := b.fixed[horizontal] == 0 && (shaped || b.relative[horizontal] > 0 || e.children > 0)
	if elastic == e.elastic {
		return
	}
	o.countElastic(-1) // one of these two does nothing
	e.elastic = elastic
	o.invalidate(needsPlace)
	o.countElastic(1)
}

// countElastic adds o to its parent's count, or takes it off, if it is elastic.
func (o *Object) countElastic(change int) {
	if parent := o.Parent(); parent != nil && o.layout.elasticity.elastic {
		parent.layout.elasticity.children += change
		if parent.layout.elasticity.children == max(change, 0) { // it is the first, or was the last
			parent.invalidate(needsPlace)
			parent.updateElastic()
		}
	}
}

// plain reports whether only content, a fixed size and a least size decide o's size.
// That is so for most objects, which take a shorter way.
func (o *Object) plain() bool {
	b := &o.box
	return b.relative == mgl32.Vec2{} && b.most == mgl32.Vec2{} && b.aspect == 0 && !o.layout.elasticity.elastic
}

// plainSize is [Object.naturalSize] for a plain object.
func (o *Object) plainSize(width float32) mgl32.Vec2 {
	switch {
	case o.box.sized():
		return o.box.fixed
	case o.box.fixed[horizontal] > 0:
		return o.measured(o.box.fixed[horizontal], true)
	case !bounded(width):
		width = Unbounded
	}
	return o.measured(width, false)
}

// naturalSize is [Object.Measure] without the margin. stretched says that the
// object will be given all of width.
func (o *Object) naturalSize(width float32, stretched bool) mgl32.Vec2 {
	b := &o.box
	given, known := o.givenSize()
	switch {
	case known[horizontal] && known[vertical]:
		return given
	case known[horizontal]:
		return o.measured(given[horizontal], true)
	case !bounded(width):
		width = Unbounded
		stretched = false
	}
	if b.most[horizontal] > 0 {
		width = min(width, b.most[horizontal])
	}
	size := o.measured(width, false)
	switch {
	case known[vertical]:
		size[vertical] = given[vertical]
	case b.aspect > 0:
		size = b.shaped(max(size[horizontal], size[vertical]*b.aspect))
		if stretched {
			all := b.shaped(width)
			size = mgl32.Vec2{min(size[horizontal], all[horizontal]), all[vertical]}
		}
	case o.layout.elasticity.children > 0:
		if !stretched {
			width = size[horizontal]
		}
		size[vertical] = o.measured(b.limit(horizontal, width), true)[vertical]
	}
	return size
}

// givenSize returns the sides that depend neither on the content nor on the room.
func (o *Object) givenSize() (size mgl32.Vec2, known [2]bool) {
	b := &o.box
	size = b.fixed
	for axis := range size {
		known[axis] = size[axis] > 0
		if !known[axis] && b.relative[axis] > 0 && o.Parent() != nil {
			whole := o.Parent().layout.whole[axis]
			known[axis] = whole != Unbounded
			size[axis] = b.limit(axis, whole*b.relative[axis])
		}
	}
	switch {
	case b.aspect == 0 || known[horizontal] == known[vertical]:
		return size, known
	case known[horizontal]:
		size[vertical] = b.limit(vertical, size[horizontal]/b.aspect)
	default:
		size[horizontal] = b.limit(horizontal, size[vertical]*b.aspect)
	}
	return size, [2]bool{true, true}
}

// sizeIn returns the object's size in room, and the anchor that places it there. What
// keeps its aspect ratio is centred where it would have been stretched.
func (o *Object) sizeIn(room mgl32.Vec2, anchor Anchor) (mgl32.Vec2, Anchor) {
	b := &o.box
	if o.plain() {
		size := o.plainSize(room[horizontal])
		for axis := range size {
			if anchor.stretches(axis) && b.fixed[axis] == 0 {
				size[axis] = max(room[axis], b.least[axis])
			}
		}
		return size, anchor
	}
	size := o.naturalSize(room[horizontal], anchor.stretches(horizontal))
	_, known := o.givenSize()
	shaped := b.aspect > 0 && !known[horizontal]
	for axis := range size {
		switch {
		case known[axis] || !anchor.stretches(axis):
		case !shaped:
			size[axis] = b.limit(axis, room[axis])
		case axis == vertical:
			size = b.shaped(min(room[horizontal], room[vertical]*b.aspect))
			anchor &^= Tall
		default:
			size = b.shaped(room[horizontal])
			anchor &^= Wide
		}
	}
	return size, anchor
}

// limit keeps a length from the least size to the most.
func (b *box) limit(axis int, length float32) float32 {
	return max(min(length, or(b.most[axis], farthest)), b.least[axis])
}

// shaped returns the size of the aspect ratio that is as near to width as the limits allow.
func (b *box) shaped(width float32) mgl32.Vec2 {
	width = b.limit(horizontal, b.limit(vertical, width/b.aspect)*b.aspect)
	return mgl32.Vec2{width, min(width/b.aspect, farthest)}
}

// willStretch reports whether the parent's layout gives o all the width that it
// offers. Of a custom layout that is known only by o's anchor.
func (o *Object) willStretch() bool {
	usual := Center
	if parent := o.Parent(); parent != nil && !o.status.floats {
		switch parent.box.layout.(type) {
		case Row, Column, Grid, Wrap:
			usual = Wide
		}
	}
	return o.anchorIn(usual).stretches(horizontal)
}
