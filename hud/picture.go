package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// pictureStyle says how the pictures of an object are drawn. It is handed down the tree.
type pictureStyle struct {
	filters bool // filter is set
	filter  sprite.Filter
	snaps   bool // the units are the pixels of pixel art
}

// SetFilter samples the pictures, nine-slices, masks and bitmap fonts of the object,
// and of all under it, with f, whatever they were loaded with. The nearest one counts.
func (o *Object) SetFilter(f sprite.Filter) {
	own := &o.ensureEffects().own
	own.filters = true
	own.filter = f
	o.inheritPictureStyle()
}

// FilterFor returns how t would be sampled in the object: as [Object.SetFilter]
// has set for it or an ancestor, or else by its own filter.
func (o *Object) FilterFor(t *sprite.Texture) sprite.Filter {
	if style := o.paint.style; style.filters {
		return style.filter
	}
	return t.Filter()
}

// inheritPictureStyle follows a change of the object's own style, or of its parent.
func (o *Object) inheritPictureStyle() {
	var style pictureStyle
	if parent := o.Parent(); parent != nil {
		style = parent.paint.style
	}
	if e := o.paint.effects; e != nil {
		if e.own.filters {
			style.filters = true
			style.filter = e.own.filter
		}
		if e.zoom != 0 { // it has units of its own
			style.snaps = e.own.snaps
		}
	}
	if style == o.paint.style {
		return
	}
	o.paint.style = style
	o.Redraw()
	for _, child := range o.Children() {
		child.inheritPictureStyle()
	}
}

// applyTo sets the style on a list whose units are the object's.
func (s pictureStyle) applyTo(list *sprite.List) {
	if s.filters {
		list.Filter(s.filter)
	}
	if s.snaps {
		list.Snap()
	}
}

// cornerAt returns where the object's top left is, when it is so far from its slot.
// In pixel art that is a whole pixel of the art, for drawing and hits alike.
func (o *Object) cornerAt(offset mgl32.Vec2) mgl32.Vec2 {
	corner := o.origin().Add(offset)
	if o.onArtPixels() {
		return mgl32.Vec2{round(corner[0]), round(corner[1])}
	}
	return corner
}

// onArtPixels is false for the top of the pixel art, whose corner is in other units.
func (o *Object) onArtPixels() bool { return o.paint.style.snaps && o.zoom() == 0 }
