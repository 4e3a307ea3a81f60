package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// SetKeepsHover is for an object that moves, turns or shrinks when it is hovered, and
// would so slip from under a still mouse. While it is hovered, the pointer then also
// finds it in its slot, and where it was when the mouse came onto it.
func (o *Object) SetKeepsHover(keeps bool) {
	if keeps == o.status.keepsHover {
		return
	}
	o.status.keepsHover = keeps
	if o.Hovered() {
		o.tree.hud.pointer.stopKeeping(o)
		o.tree.hud.pointer.startKeeping(o)
		o.invalidate(needsInput)
	}
}

// A keptHover is a hovered object that has called [Object.SetKeepsHover].
type keptHover struct {
	object  *Object
	entered sprite.Affine // from its coordinates to those of its slot, when the mouse came
}

func (m *pointer) startKeeping(o *Object) {
	if o.status.keepsHover {
		m.kept = append(m.kept, keptHover{o, sprite.Translate(o.origin().Mul(-1)).Mul(o.toParent())})
	}
}

func (m *pointer) stopKeeping(o *Object) {
	m.kept = slices.DeleteFunc(m.kept, func(k keptHover) bool { return k.object == o })
}

// hitKept returns what a point in the coordinates of o's parent would hit if o
// had not moved, or nil unless o is keeping the hover.
func (m *pointer) hitKept(o *Object, p mgl32.Vec2) *Object {
	i := slices.IndexFunc(m.kept, func(k keptHover) bool { return k.object == o })
	if i < 0 {
		return nil
	}
	p = p.Sub(o.origin())
	hit := o.hit(unapply(m.kept[i].entered, p))
	if hit == nil {
		hit = o.hit(p.Mul(1 / or(o.zoom(), 1)))
	}
	if hit != nil && o.solid() { // a button on a card is not to be clicked where it cannot be seen
		return o
	}
	return hit
}

// holdsKeptHover reports whether one of o's children is keeping the hover.
func (o *Object) holdsKeptHover() bool {
	return o.tree.attached && slices.ContainsFunc(o.tree.hud.pointer.kept, func(k keptHover) bool { return k.object.Parent() == o })
}

// hitAmongKept is the hit test of siblings, bottom first, of which one is keeping the hover.
func (m *pointer) hitAmongKept(siblings []*Object, p mgl32.Vec2) *Object {
	for _, o := range slices.Backward(siblings) {
		if hit := o.hit(o.fromParent(p)); hit != nil {
			return hit
		}
		if hit := m.hitKept(o, p); hit != nil {
			return hit
		}
	}
	return nil
}
