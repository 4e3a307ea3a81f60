package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Clipper is a widget that shows only a part of its children, as a meter does.
// It calls [Object.Redraw] when that part changes, unless it follows a [Motion].
type Clipper interface {
	// ClipChildren sets clips or masks on a list whose units are the widget's.
	ClipChildren(list *sprite.List)
	// ShowsChildrenAt reports whether those leave a point, so that the pointer reaches the children there.
	ShowsChildrenAt(p mgl32.Vec2) bool
}

// effects are the ways of drawing that few objects use, and the rest do not pay for.
type effects struct {
	mask    *sprite.Texture
	clipper Clipper
	zoom    float32 // scales it about its top left, unless it is 0; see stage.go
	own     pictureStyle
}

func (o *Object) ensureEffects() *effects {
	if o.paint.effects == nil {
		o.paint.effects = new(effects)
		o.Redraw() // it is now drawn as a branch
	}
	return o.paint.effects
}

// SetMask shows the object, and all under it that does not float, only through
// the alpha of a picture, which is stretched over its bounds: see sprite.List.Mask.
// The pointer passes where that is clear. nil takes the mask away.
func (o *Object) SetMask(mask *sprite.Texture) {
	if mask != o.mask() {
		o.ensureEffects().mask = mask
		o.invalidate(needsPaint | needsInput)
	}
}

func (o *Object) mask() *sprite.Texture {
	if e := o.paint.effects; e != nil {
		return e.mask
	}
	return nil
}

func (o *Object) setClipper(clipper Clipper) {
	if clipper != nil || o.paint.effects != nil {
		o.ensureEffects().clipper = clipper
	}
}

func (o *Object) clipper() Clipper {
	if e := o.paint.effects; e != nil {
		return e.clipper
	}
	return nil
}

// confines reports whether nothing in the object's flow shows outside its bounds.
func (o *Object) confines() bool { return o.status.clips || o.mask() != nil }

// masksOut reports whether the object's mask hides a point in its coordinates.
func (o *Object) masksOut(p mgl32.Vec2) bool {
	mask := o.mask()
	size := o.Size()
	return mask != nil && mask.AlphaAt(mgl32.Vec2{p[0] / size[0], p[1] / size[1]}) == 0
}

// clipperHides reports whether the widget hides its children at a point in its coordinates.
func (o *Object) clipperHides(p mgl32.Vec2) bool {
	clipper := o.clipper()
	return clipper != nil && !clipper.ShowsChildrenAt(p)
}
