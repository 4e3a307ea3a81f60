package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// display draws a HUD. Each object keeps a sprite.Recording of what its widget
// drew, so a frame walks the tree, replays those, and paints only what has changed.
type display struct {
	painter  Painter
	floating roster  // bottom first
	density  float32 // pixels to one of the host's units
	dirty    bool    // something visible has been invalidated since the last frame
	marks    uint64  // counts those of any object, for the audit
}

func newDisplay(atlas *sprite.Atlas) display {
	return display{painter: Painter{skins: skinCache{atlas: atlas}}, floating: roster{kind: floatingRoster}, density: 1}
}

func (d *display) mark(o *Object) {
	d.marks++
	d.dirty = d.dirty || o.Visible()
}

func (d *display) drawing() bool { return d.painter.List != nil }

// anchorDrawing ties the recording that is being made, if there is one, to its place.
func (d *display) anchorDrawing() {
	if d.painter.object != nil {
		d.painter.Transform()
	}
}

// NeedsRedraw reports whether the HUD may look different from when it was last drawn.
func (h *HUD) NeedsRedraw() bool {
	h.ensureRoot()
	h.revalidate()
	if h.display.dirty || h.shownOverlay() != nil || h.root.changedUnannounced(h.Now()) {
		return true
	}
	for o := range h.display.floating.each {
		if o.Visible() && (o.changedUnannounced(h.Now()) || o.ancestorPoseChanged()) {
			return true
		}
	}
	return false
}

// Draw adds the HUD to list, above all that is on it, in the list's current units.
func (h *HUD) Draw(list *sprite.List) {
	h.ensureRoot()
	h.layOut()
	list.Break()
	h.display.draw(h.root, list)
	if tool := h.overlay(); tool != nil {
		tool.Draw(list)
	}
}

func (d *display) draw(root *Object, list *sprite.List) {
	p := &d.painter
	p.List = list
	d.dirty = false
	finished := false
	defer func() { // a widget may panic, and the host go on
		p.List = nil
		p.object = nil
		d.dirty = d.dirty || !finished
	}()

	view := list.PixelGrid().Bounds(list.Visible())
	root.draw(p, view)
	for o := range d.floating.each {
		if o.Visible() && o.Parent() != nil {
			list.Push(o.Parent().Transform())
			o.Parent().snapGrid(list)
			for outer := o.Parent(); outer != nil; outer = outer.Parent() {
				if outer.poseChanged() { // it has been culled
					outer.updatePaint(o.tree.hud.Now())
				}
				list.Tint(outer.Color)
			}
			o.draw(p, view)
			list.Pop()
		}
	}
	finished = true
}

// draw adds o and its flow. view holds all pixels that the clips leave.
func (o *Object) draw(p *Painter, view sprite.Rect) {
	s := &o.paint
	o.updatePaint(o.tree.hud.Now())
	s.drawnFlow = span{}
	s.replayOnly = false
	switch {
	case !o.status.shows() || o.Color.A == 0:
		s.dirty = false
	case o.drawsAsBranch():
		o.drawBranch(p, view)
	default:
		o.drawLeaf(p)
	}
}

// drawsAsBranch reports whether the object's transform and colour go on the list, and
// not into its recording.
func (o *Object) drawsAsBranch() bool { return o.place.branch || o.paint.effects != nil }

// drawLeaf keeps the object's turn, scale and colour within its recording, so that
// a frame in which it rests needs no matrices.
func (o *Object) drawLeaf(p *Painter) {
	s := &o.paint
	corner := o.cornerAt(s.offset)
	atRest := !s.volatile && s.drawnAt >= s.movingUntil && o.place.tracker == nil
	s.replayOnly = atRest && !o.status.lifted && !o.Focused() && !s.style.snaps // drawFlow does not round
	o.paintAt(p, corner)
	if o.showsRing() {
		p.Push(o.placedAt(corner))
		o.tint(p.List)
		o.drawRing(p)
		p.Pop()
	}
}

func (o *Object) drawBranch(p *Painter, view sprite.Rect) {
	o.pushTransform(p.List)
	o.tint(p.List)
	if o.status.clips || o.paint.effects != nil {
		o.drawClipped(p, view)
	} else {
		o.paintAt(p, mgl32.Vec2{})
		o.drawFlow(p, view)
	}
	if o.showsRing() {
		o.drawRing(p)
	}
	p.Pop()
}

// drawClipped draws the widget under its mask, and the flow under that and its clips.
func (o *Object) drawClipped(p *Painter, view sprite.Rect) {
	p.Push(sprite.Identity())
	if mask := o.mask(); mask != nil {
		p.Mask(mask.WithFilter(o.FilterFor(mask)), o.Bounds())
	}
	o.paintAt(p, mgl32.Vec2{})
	if o.confines() {
		view = intersect(view, p.PixelGrid().Bounds(o.Bounds()))
	}
	if o.status.clips {
		p.Clip(o.Bounds())
	}
	if clipper := o.clipper(); clipper != nil && o.place.branch {
		clipper.ClipChildren(p.List)
	}
	o.drawFlow(p, view)
	p.Pop()
}

// pushTransform moves by whole pixels where it can, as the recordings under o are
// good only at the fraction of a pixel at which they were made.
func (o *Object) pushTransform(list *sprite.List) {
	offset := &o.paint.offset
	plain := !o.paint.style.snaps && o.zoom() == 0
	if plain && o.upright() && offset[0] == 0 && offset[1] == 0 { // as most are, and plain numbers stay in registers
		list.Push(sprite.Affine{1, 0, 0, 1, o.place.shifted[0], o.place.shifted[1] - o.shiftAround()})
		return
	}
	grid := list.PixelGrid()
	if turned := o.Angle != 0 || grid[1] != 0 || grid[2] != 0; turned || !plain {
		list.Push(o.placedAt(o.cornerAt(*offset)))
		o.snapGrid(list)
		return
	}
	list.Push(o.placedAt(o.origin()))
	list.Shift(mgl32.Vec2{offset[0] / o.Scale[0], offset[1] / o.Scale[1]})
}

// snapGrid rids pixel art of float error, on a list whose units are o's.
func (o *Object) snapGrid(list *sprite.List) {
	if o.paint.style.snaps {
		list.Snap()
	}
}

func (o *Object) tint(list *sprite.List) {
	list.Tint(o.Color)
	if o.status.disabled {
		list.Tint(o.Theme().Disabled)
	}
}

func (o *Object) drawFlow(p *Painter, view sprite.Rect) {
	if view.Empty() {
		return
	}
	list := p.List
	children := o.layout.flow.objects
	o.paint.drawnFlow = span{0, len(children)}
	if o.box.contained {
		toLocal, _ := list.PixelGrid().Inverse() // if there is none, nothing shows
		o.paint.drawnFlow = o.flowNear(toLocal.Bounds(view))
	}
	drawn := o.paint.drawnFlow.of(children)
	if stacking := o.tree.stacking; stacking != nil {
		drawn = stacking.drawn.of(children, o.paint.drawnFlow)
	}
	shift := float32(o.layout.flow.shift)
	for _, child := range drawn {
		s := &child.paint
		x, y := child.place.shifted[0]+child.Pos[0], child.place.shifted[1]-shift+child.Pos[1]
		if !s.replayOnly || !s.pose.equal(child.pose()) || !list.Replay(&s.recording, x, y) {
			if !child.status.lifted { // or else it is drawn with those that float
				child.draw(p, view)
			}
		}
	}
}

// paintAt adds what the widget draws, with its top left at corner.
func (o *Object) paintAt(p *Painter, corner mgl32.Vec2) {
	s := &o.paint
	p.repaints = s.dirty
	s.dirty = false
	outer := p.List
	if s.drawer == nil || outer.Replay(&s.recording, corner[0], corner[1]) {
		return
	}
	outer.Record(&s.recording, corner[0], corner[1], func(inner *sprite.List) {
		if !o.drawsAsBranch() {
			if !o.upright() {
				inner.Push(o.placedAt(mgl32.Vec2{}))
			}
			o.tint(inner)
		}
		p.List = inner
		p.Theme = o.Theme()
		p.object = o
		p.applyStyle(o)
		s.drawer.Draw(p)
		p.object = nil
		p.List = outer
	})
}

func (o *Object) showsRing() bool {
	f := o.focusedBy()
	return f != nil && !f.ringHidden && !o.status.ringless
}

// drawRing leaves the object's style on the list, until the caller pops it.
func (o *Object) drawRing(p *Painter) {
	ring := o.Theme().Focus
	p.applyStyle(o)
	p.Skin(ring, o.focusArea().Inset(-ring.BorderWidth-1), Opacity(1))
}
