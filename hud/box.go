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
	alignment       Anchor // for children that have no anchor
	aligned         bool
	contained       bool
	margin, padding Insets
	fixed, relative mgl32.Vec2
	least, most     mgl32.Vec2
	aspect, grow    float32
	stock           *stockLengths // nil unless it scales with the theme
	mirroring       mirroring
}

// SetLayout says how the children are arranged. Without one, or with nil, each
// is placed by its anchor in the whole object.
func (o *Object) SetLayout(layout Layout) {
	o.box.layout = layout
	o.box.stock.exempt(stockGap)
	o.Relayout()
}

// SetAnchor says where the object lies in the room that its parent gives it.
func (o *Object) SetAnchor(anchor Anchor) {
	set(o, &o.box.anchored, true, needsPlace)
	set(o, &o.box.anchor, anchor, needsPlace)
}

// SetAlignment gives an anchor to all children that have none of their own. Only
// Top and Bottom count in a [Row] or a [Wrap], and only Left and Right in a [Column].
func (o *Object) SetAlignment(anchor Anchor) {
	set(o, &o.box.aligned, true, needsLayout)
	set(o, &o.box.alignment, anchor, needsLayout)
}

// SetSize fixes the width and height. 0 leaves one to the layout.
func (o *Object) SetSize(width, height float32) {
	o.box.stock.exempt(stockSize)
	set(o, &o.box.fixed, saneSize(width, height), needsPlace)
	o.updateElastic()
}

// SetRelativeSize makes the width and the height shares of the parent's
// [Object.Content], where 1 is all of it. 0 leaves one to the layout, and
// [Object.SetSize] comes first. A parent that is sized by its content counts the
// object as though it had no share, which is then taken of the result.
func (o *Object) SetRelativeSize(width, height float32) {
	set(o, &o.box.relative, saneSize(width, height), needsPlace)
	o.updateElastic()
}

// SetAspectRatio keeps the width at ratio times the height; 0 frees it. Where one
// side has a size or a share, the other follows. Otherwise the object is as large
// as fits where it is stretched, and else as small as holds its content.
func (o *Object) SetAspectRatio(ratio float32) {
	const most = 1 << 12
	if ratio > 0 {
		ratio = clamp(ratio, 1.0/most, most)
	}
	set(o, &o.box.aspect, clamp(ratio, 0, most), needsPlace)
	o.updateElastic()
}

// SetMinSize sets the least width and height that the object asks for.
func (o *Object) SetMinSize(width, height float32) {
	o.box.stock.exempt(stockMinSize)
	set(o, &o.box.least, saneSize(width, height), needsPlace)
}

// SetMaxSize limits how far content, stretching, growing or a share can enlarge the
// object. 0 leaves a side unlimited. A fixed or a least size comes first.
func (o *Object) SetMaxSize(width, height float32) {
	set(o, &o.box.most, saneSize(width, height), needsPlace)
}

// SetMargin keeps room free around the object.
func (o *Object) SetMargin(margin Insets) {
	o.box.stock.exempt(stockMargin)
	set(o, &o.box.margin, margin.sane(), needsPlace)
}

// SetPadding keeps room free between the object's edges and its content.
func (o *Object) SetPadding(padding Insets) {
	o.box.stock.exempt(stockPadding)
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
func (o *Object) Content() sprite.Rect {
	padding := o.box.padding
	if o.Mirrored() {
		padding.Left, padding.Right = padding.Right, padding.Left
	}
	return padding.Shrink(o.Bounds())
}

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

// anchorIn returns the object's anchor, in a layout whose own choice is usual.
func (o *Object) anchorIn(usual Anchor) Anchor {
	parent := o.Parent()
	switch {
	case o.box.anchored:
		return o.box.anchor
	case parent == nil || !parent.box.aligned || o.status.floats:
		return usual
	}
	switch parent.box.layout.(type) {
	case Row, Wrap:
		return Wide | parent.box.alignment&Tall
	case Column:
		return Tall | parent.box.alignment&Wide
	}
	return parent.box.alignment
}
