package hud

import (
	"slices"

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

func (o *Object) corner() mgl32.Vec2 {
	corner := o.origin.Add(o.Pos)
	if o.tracker != nil {
		return corner.Add(o.tracker())
	}
	return corner
}

func (o *Object) upright() bool { return o.Angle == 0 && o.Scale[0] == 1 && o.Scale[1] == 1 }

func (o *Object) toParent() sprite.Affine {
	if o.upright() {
		return sprite.Translate(o.corner())
	}
	pivot := mgl32.Vec2{o.size[0] * o.Pivot[0], o.size[1] * o.Pivot[1]}
	return sprite.Place(o.corner().Add(pivot), o.Angle, o.Scale).Mul(sprite.Translate(pivot.Mul(-1)))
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

// missesRow is the quick way to rule out most objects, for a y in the parent's coordinates.
func (o *Object) missesRow(y float32) bool {
	y -= o.origin[1] + o.Pos[1]
	return (y < 0 || y >= o.size[1]) && len(o.flow) == 0 && o.tracker == nil && o.upright()
}

func (o *Object) hit(p mgl32.Vec2) *Object {
	if o.inert || o.clips && !o.Bounds().Contains(p) {
		return nil
	}
	y := p[1]
	for _, child := range slices.Backward(o.flow) {
		if child.missesRow(y) || child.Color.A == 0 {
			continue
		}
		var local mgl32.Vec2
		if child.upright() {
			local = p.Sub(child.corner())
		} else {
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
