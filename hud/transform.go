package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Track adds to [Object.Pos] whatever offset returns, each time that the object
// is drawn or hit: so it keeps up with things that move between steps.
func (o *Object) Track(offset func() mgl32.Vec2) {
	o.place.tracker = offset
	o.invalidate(needsPaint)
}

// Tracker returns what [Object.Track] set, or nil.
func (o *Object) Tracker() func() mgl32.Vec2 { return o.place.tracker }

// Transform returns the transform from the object's coordinates to the host's.
func (o *Object) Transform() sprite.Affine {
	if o.Parent() != nil {
		return o.Parent().Transform().Mul(o.toParent())
	}
	if o.tree.attached {
		o.tree.hud.display.anchorDrawing()
	}
	return o.toParent()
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

// offset returns how far the object is from its slot.
func (o *Object) offset() mgl32.Vec2 {
	if o.place.tracker != nil {
		return o.Pos.Add(o.place.tracker())
	}
	return o.Pos
}

// upright reports whether the object is neither turned nor scaled.
func (o *Object) upright() bool { return o.Angle == 0 && o.Scale[0] == 1 && o.Scale[1] == 1 }

func (o *Object) toParent() sprite.Affine { return o.placedAt(o.cornerAt(o.offset())) }

// placedAt returns the object's transform, were its corner there before it is turned and scaled.
func (o *Object) placedAt(corner mgl32.Vec2) sprite.Affine {
	zoom := or(o.zoom(), 1)
	if o.upright() {
		return sprite.Affine{zoom, 0, 0, zoom, corner[0], corner[1]}
	}
	pivot := mgl32.Vec2{o.place.size[0] * o.Pivot[0], o.place.size[1] * o.Pivot[1]}
	return sprite.Place(corner.Add(pivot.Mul(zoom)), o.Angle, o.Scale.Mul(zoom)).Mul(sprite.Translate(pivot.Mul(-1)))
}

func (o *Object) fromParent(p mgl32.Vec2) mgl32.Vec2 {
	if o.upright() && o.zoom() == 0 {
		return p.Sub(o.cornerAt(o.offset()))
	}
	return unapply(o.toParent(), p)
}
