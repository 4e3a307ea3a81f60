package hud

import "github.com/tickhud/tickhud/sprite"

// mirroring is whether an object is laid out from right to left.
type mirroring struct {
	chosen bool // it does not follow its parent
	on     bool
}

// SetMirrored swaps left and right in the layout of the object and all under it,
// for a language that is read from right to left. A descendant, such as a map, can
// be set back with false; until SetMirrored is called, an object follows its parent.
//
// Anchors, margins, padding and every [Layout] flip. Pos, pictures and glyphs do
// not. The object's own anchor and margin belong to its parent's layout.
func (o *Object) SetMirrored(mirrored bool) {
	o.box.mirroring.chosen = true
	o.mirror(mirrored)
}

// Mirrored reports whether the object is laid out from right to left.
func (o *Object) Mirrored() bool { return o.box.mirroring.on }

// MirrorRect returns r, which is in the object's coordinates, flipped from side to
// side if the object is mirrored. A widget works out its parts from left to right,
// and passes them through this to draw them.
func (o *Object) MirrorRect(r sprite.Rect) sprite.Rect {
	if o.Mirrored() {
		width := o.place.size[horizontal]
		r.Min[horizontal], r.Max[horizontal] = width-r.Max[horizontal], width-r.Min[horizontal]
	}
	return r
}

// inheritMirroring follows a change of the object's parent, or of that one's direction.
func (o *Object) inheritMirroring() {
	if !o.box.mirroring.chosen {
		o.mirror(o.Parent().Mirrored())
	}
}

func (o *Object) mirror(on bool) {
	if on == o.Mirrored() {
		return
	}
	o.box.mirroring.on = on
	o.Relayout()
	for _, child := range o.Children() {
		child.inheritMirroring()
	}
}
