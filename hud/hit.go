package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// Shaper is a widget that is not a rectangle to the pointer.
type Shaper interface {
	// Contains is asked about points within the widget's bounds.
	Contains(p mgl32.Vec2) bool
}

// At returns the topmost solid object at a point of the host, or nil.
func (h *HUD) At(p mgl32.Vec2) *Object {
	h.ensureRoot()
	h.layOut()
	for _, o := range slices.Backward(h.display.floating.members) {
		if o != nil && o.status.holdsSolid && o.Visible() && !o.fadedOut() {
			if hit := o.hit(o.ToLocal(p)); hit != nil {
				return hit
			}
			if o.status.keepsHover && o.Parent() != nil {
				if hit := h.pointer.hitKept(o, o.Parent().ToLocal(p)); hit != nil {
					return hit
				}
			}
		}
	}
	return h.root.hit(h.root.ToLocal(p))
}

// hit returns the topmost solid object of o's at a point in its coordinates. It
// reads the live tree and never what was drawn, as a replay draws nothing.
func (o *Object) hit(p mgl32.Vec2) *Object {
	inside := o.Bounds().Contains(p)
	if o.status.inert || o.status.lifted || !o.status.shows() || o.Color.A == 0 || o.status.clips && !inside || o.masksOut(p) {
		return nil
	}
	if hit := o.hitFlow(p); hit != nil {
		return hit
	}
	if !inside || !o.solid() {
		return nil
	}
	if shaper, ok := o.widget.(Shaper); ok && !shaper.Contains(p) {
		return nil
	}
	return o
}

func (o *Object) hitFlow(p mgl32.Vec2) *Object {
	if o.clipperHides(p) {
		return nil
	}
	y := p[1]
	_, isStage := o.box.layout.(stageLayout)
	inSlots := !isStage && !o.paint.style.snaps // or else the children are not where missesRow looks
	shift := float32(o.layout.flow.shift)
	near := o.flowNear(sprite.Rect{Min: p, Max: p})
	children := near.of(o.layout.flow.objects)
	if stacking := o.tree.stacking; stacking != nil {
		children = stacking.hit.of(o.layout.flow.objects, near)
	}
	if o.holdsKeptHover() {
		return o.tree.hud.pointer.hitAmongKept(children, p)
	}
	for _, child := range slices.Backward(children) {
		if !child.status.holdsSolid || inSlots && child.missesRow(y, shift) {
			continue
		}
		if hit := child.hit(child.fromParent(p)); hit != nil {
			return hit
		}
	}
	return nil
}

// missesRow is the quick way to rule out most objects, for a y in the parent's coordinates.
func (o *Object) missesRow(y, shift float32) bool {
	y -= o.place.shifted[1] - shift + o.Pos[1]
	return (y < 0 || y >= o.place.size[1]) && !o.place.branch && o.place.tracker == nil && o.upright()
}

// Covers reports whether a press at a point of the host would be consumed.
func (h *HUD) Covers(p mgl32.Vec2) bool {
	h.ensureRoot()
	h.revalidate()
	_, covered := h.targetOf(&input.Event{Kind: input.MousePress, Pos: p})
	tool := h.shownOverlay()
	return covered || tool != nil && tool.Covers(p)
}

// Obstacle returns what keeps a pointer at a point of the host from reaching the
// object: a modal object, an ancestor that cuts it off, or something solid that
// is neither its ancestor nor its part. It returns nil if nothing does.
func (o *Object) Obstacle(p mgl32.Vec2) *Object {
	if !o.tree.attached {
		return nil
	}
	h := o.tree.hud
	h.revalidate()
	if traps := &o.seat().traps; traps.blocks(o) {
		return traps.modal
	}
	for outer := o.container(); outer != nil; outer = outer.container() {
		local := outer.ToLocal(p)
		if outer.status.clips && !outer.Bounds().Contains(local) || outer.masksOut(local) || outer.clipperHides(local) {
			return outer
		}
	}
	if hit := h.At(p); hit != nil && !hit.Holds(o) && !o.Holds(hit) {
		return hit
	}
	return nil
}
