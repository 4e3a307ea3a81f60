package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Shaper is a widget that is not a rectangle to the pointer.
type Shaper interface {
	// Contains is asked about points within the widget's bounds.
	Contains(p mgl32.Vec2) bool
}

// Track adds to [Object.Pos] whatever offset returns, each time that the object
// is drawn or hit: so it keeps up with things that move between steps.
func (o *Object) Track(offset func() mgl32.Vec2) { o.tracker = offset }

// Transform returns the transform from the object's coordinates to the host's.
func (o *Object) Transform() sprite.Affine {
	if o.parent == nil {
		return o.toParent()
	}
	return o.parent.Transform().Mul(o.toParent())
}

// ToLocal turns a point of the host into the object's coordinates. If the object
// is scaled to nothing the result is not a number, and lies in no rectangle.
func (o *Object) ToLocal(p mgl32.Vec2) mgl32.Vec2 { return unapply(o.Transform(), p) }

func unapply(m sprite.Affine, p mgl32.Vec2) mgl32.Vec2 {
	if inverse, ok := m.Inverse(); ok {
		return inverse.Apply(p)
	}
	return mgl32.Vec2{mgl32.NaN, mgl32.NaN}
}

// corner returns plain numbers, which Go keeps in registers: every hit test and
// every frame asks it of every object.
func (o *Object) corner() (x, y float32) {
	x, y = o.origin[0]+o.Pos[0], o.origin[1]+o.Pos[1]
	if o.tracker != nil {
		offset := o.tracker()
		return x + offset[0], y + offset[1]
	}
	return x, y
}

func (o *Object) upright() bool { return o.Angle == 0 && o.Scale[0] == 1 && o.Scale[1] == 1 }

func (o *Object) toParent() sprite.Affine {
	x, y := o.corner()
	corner := mgl32.Vec2{x, y}
	if o.upright() {
		return sprite.Translate(corner)
	}
	pivot := mgl32.Vec2{o.size[0] * o.Pivot[0], o.size[1] * o.Pivot[1]}
	return sprite.Place(corner.Add(pivot), o.Angle, o.Scale).Mul(sprite.Translate(pivot.Mul(-1)))
}

// contains reports whether a point in the object's coordinates is on it.
func (o *Object) contains(p mgl32.Vec2) bool {
	if !o.Bounds().Contains(p) {
		return false
	}
	shaper, ok := o.widget.(Shaper)
	return !ok || shaper.Contains(p)
}

// At returns the topmost solid object at a point of the host, or nil.
func (h *HUD) At(p mgl32.Vec2) *Object {
	h.layOut()
	for i := len(h.floating) - 1; i >= 0; i-- {
		if o := h.floating[i]; o.Visible() && o.Color.A > 0 {
			if hit := o.hit(o.ToLocal(p)); hit != nil {
				return hit
			}
		}
	}
	return h.root.hit(h.root.ToLocal(p))
}

// plainlyMisses is the quick way to rule out most objects, for a point in the parent's coordinates.
func (o *Object) plainlyMisses(x, y float32) bool {
	x, y = x-(o.origin[0]+o.Pos[0]), y-(o.origin[1]+o.Pos[1])
	return (y < 0 || y >= o.size[1] || x < 0 || x >= o.size[0]) && len(o.flow) == 0 && o.tracker == nil && o.upright()
}

func (o *Object) hit(p mgl32.Vec2) *Object {
	if o.inert || o.clips && !o.Bounds().Contains(p) {
		return nil
	}
	for i := len(o.flow) - 1; i >= 0; i-- {
		child := o.flow[i]
		if child.plainlyMisses(p[0], p[1]) || child.Color.A == 0 {
			continue
		}
		x, y := child.corner()
		local := p.Sub(mgl32.Vec2{x, y})
		if !child.upright() {
			local = unapply(child.toParent(), p)
		}
		if hit := child.hit(local); hit != nil {
			return hit
		}
	}
	if o.solid && o.contains(p) {
		return o
	}
	return nil
}
