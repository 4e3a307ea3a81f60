package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// box is what the program has asked of an object's layout.
type box struct {
	layout          Layout // nil for byAnchors
	anchor          Anchor
	anchored        bool
	contained       bool
	margin, padding Insets
	fixed, least    mgl32.Vec2
	grow            float32
	mirroring       mirroring
}

// SetLayout says how the children are arranged. Without one, or with nil, each
// is placed by its anchor in the whole object.
func (o *Object) SetLayout(layout Layout) {
	o.box.layout = layout
	o.Relayout()
}

// SetAnchor says where the object lies in the room that its parent gives it.
func (o *Object) SetAnchor(anchor Anchor) {
	set(o, &o.box.anchored, true, needsPlace)
	set(o, &o.box.anchor, anchor, needsPlace)
}

// SetSize fixes the width and height. 0 leaves one to the layout.
func (o *Object) SetSize(width, height float32) {
	set(o, &o.box.fixed, saneSize(width, height), needsPlace)
}

// SetMinSize sets the least width and height that the object asks for.
func (o *Object) SetMinSize(width, height float32) {
	set(o, &o.box.least, saneSize(width, height), needsPlace)
}

// SetMargin keeps room free around the object.
func (o *Object) SetMargin(margin Insets) { set(o, &o.box.margin, margin.sane(), needsPlace) }

// SetPadding keeps room free between the object's edges and its content.
func (o *Object) SetPadding(padding Insets) {
	set(o, &o.box.padding, padding.sane(), needsLayout|needsPaint)
}

// SetGrow gives the object that many shares of the room that is spare, or
// lacking, along a [Row] or a [Column].
func (o *Object) SetGrow(shares float32) {
	set(o, &o.box.grow, clamp(shares, 0, farthest), needsPlace)
}

// SetContained is a promise that each child, with all that it holds and draws,
// stays within 32 units of its slot. In a [Row], a [Column] or a [Grid], frames
// then cost only what the children in view do, however many there are. A child
// that breaks the promise is neither drawn nor hit while its slot is out of view.
func (o *Object) SetContained(contained bool) { set(o, &o.box.contained, contained, needsPaint) }

// Size returns the width and height that the last layout gave the object.
func (o *Object) Size() mgl32.Vec2 { return o.place.size }

// Bounds returns the object's rectangle in its own coordinates.
func (o *Object) Bounds() sprite.Rect { return sprite.Rect{Max: o.place.size} }

// Content returns [Object.Bounds] without the padding.
func (o *Object) Content() sprite.Rect { return o.box.padding.Shrink(o.Bounds()) }

// Slot returns the object's rectangle in its parent's coordinates, as layout
// gave it: before Pos, Angle and Scale.
func (o *Object) Slot() sprite.Rect {
	origin := o.origin()
	return sprite.Rect{Min: origin, Max: origin.Add(o.place.size)}
}

func (b *box) arranger() Layout {
	if b.layout == nil {
		return byAnchors{}
	}
	return b.layout
}

// sized reports whether no content can change the size.
func (b *box) sized() bool { return b.fixed[0] > 0 && b.fixed[1] > 0 }
