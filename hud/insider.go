package hud

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// tagged keeps the embedded field unexported.
type tagged = seam.Label

// insider is the HUD as package audit sees it. seam.Insider describes its methods.
type insider HUD

func (h *HUD) admitAudits() { seam.SetInsider(&h.sealed, (*insider)(h)) }

// orNil keeps a nil object from becoming an interface that is not nil.
func orNil(o *Object) seam.Object {
	if o == nil {
		return nil
	}
	return o
}

func (*insider) Facts(of seam.Object) seam.Facts {
	o := of.(*Object)
	b := &o.box
	return seam.Facts{
		ToParent:    o.toParent(),
		Offset:      o.offset(),
		Clips:       o.status.clips,
		Reveals:     o.mask() != nil || o.clipper() != nil,
		Floats:      o.status.floats || o.status.lifted,
		Lifted:      o.status.lifted,
		Disabled:    o.status.disabled,
		Staged:      o.zoom() != 0,
		Sized:       [2]bool{b.fixed[0]+b.relative[0]+b.most[0] > 0, b.fixed[1]+b.relative[1]+b.most[1] > 0},
		Juts:        min(b.margin.Left, b.margin.Top, b.margin.Right, b.margin.Bottom) < 0,
		Lined:       b.layout != nil,
		OtherClicks: o.takesRightClicks() || o.takesDoubleClicks(),
		Named:       o.name != "",
		Solid:       o.solid(),
		Heading:     slices.ContainsFunc(o.texts, isHeading),
		Steerable:   o.status.steerable,
		Observed:    !o.callbacks.observers.empty(),
		FocusRank:   o.status.focusRank,
	}
}

func (in *insider) Stamp() uint64 {
	h := (*HUD)(in)
	h.layOut()
	stamp := h.display.marks
	add := func(word uint64) { stamp = bits.RotateLeft64(stamp^word, 23) * 0x9e3779b97f4a7c15 }
	add(uint64(min(h.Now(), h.clock.movingUntil)))
	var visit func(*Object)
	visit = func(o *Object) {
		if !o.status.shows() {
			return
		}
		for _, word := range o.pose() { // the exported fields change unannounced
			add(word)
		}
		if o.paint.volatile {
			add(uint64(h.Now()))
		}
		if o.place.tracker != nil {
			offset := o.offset()
			add(uint64(math.Float32bits(offset[0]))<<32 | uint64(math.Float32bits(offset[1])))
		}
		for _, child := range o.tree.children.peek() {
			visit(child)
		}
	}
	visit(h.root)
	return stamp
}

func (in *insider) Paint(list *sprite.List, painted func(seam.Object)) {
	h := (*HUD)(in)
	h.layOut()
	h.root.paintAfresh(list, painted)
	for o := range h.display.floating.each {
		if !o.Visible() || o.fadedOut() || o.Parent() == nil {
			continue
		}
		list.Push(o.Parent().Transform())
		for outer := o.Parent(); outer != nil; outer = outer.Parent() {
			list.Tint(outer.Color)
		}
		o.paintAfresh(list, painted)
		list.Pop()
	}
}

// paintAfresh is [Object.draw] with nothing kept, culled or snapped to pixels.
func (o *Object) paintAfresh(list *sprite.List, painted func(seam.Object)) {
	if !o.status.shows() || o.vanished() {
		return
	}
	list.Push(o.toParent())
	defer list.Pop()
	o.tint(list)
	if mask := o.mask(); mask != nil {
		list.Mask(mask.WithFilter(o.FilterFor(mask)), o.Bounds())
	}
	o.paintAlone(list)
	painted(o)
	if o.status.clips {
		list.Clip(o.Bounds())
	}
	if clipper := o.clipper(); clipper != nil {
		clipper.ClipChildren(list)
	}
	children := o.layout.flow.objects
	if o.box.contained {
		toLocal, _ := list.PixelGrid().Inverse()
		children = o.flowNear(toLocal.Bounds(o.window())).of(children)
	}
	if o.tree.stacking != nil {
		children = slices.Clone(children)
		slices.SortStableFunc(children, func(a, b *Object) int { return cmp.Compare(a.tree.z, b.tree.z) })
	}
	for _, child := range children {
		if !child.status.lifted {
			child.paintAfresh(list, painted)
		}
	}
}

func (*insider) PaintAlone(list *sprite.List, o seam.Object) { o.(*Object).paintAlone(list) }

func (o *Object) paintAlone(list *sprite.List) {
	if o.paint.drawer == nil {
		return
	}
	p := &o.tree.hud.display.painter
	p.List = list
	p.Theme = o.Theme()
	p.repaints = true
	list.Push(sprite.Identity())
	defer func() {
		list.Pop()
		p.List = nil
		o.Redraw() // the widget may have kept something of this drawing
	}()
	p.applyStyle(o)
	o.paint.drawer.Draw(p)
}

func (in *insider) Traps(player int) (current, modal seam.Object) {
	s := or((*HUD)(in).seatOf(player), &in.seat)
	return orNil(s.traps.current), orNil(s.traps.modal)
}

func (*insider) Neighbour(from seam.Object, area sprite.Rect, direction mgl32.Vec2, scope seam.Object, admits func(seam.Object) bool) seam.Object {
	o := from.(*Object)
	for _, least := range [...]sight{nearby, scrolledAway} {
		next := o.nearestTowards(direction, area, scope.(*Object), func(next *Object) bool { return next.sightFrom(o) >= least && admits(next) })
		if next != nil {
			return next
		}
	}
	return nil
}

func (*insider) ControlInView(scroller seam.Object, direction mgl32.Vec2) seam.Object {
	return orNil(scroller.(*Object).controlInView(direction))
}

func (in *insider) PadPresses(of seam.Object) bool {
	o := of.(*Object)
	action, chords := o.HotKey()
	if slices.ContainsFunc(chords, func(c input.Chord) bool { return input.Gamepad.Suits(c.Control) }) {
		return true
	}
	bound := false
	for control := range (*HUD)(in).bindingsOf(max(o.PlayerNumber(), 1), action).Controls(action) {
		if input.Gamepad.Suits(control) {
			return true
		}
		bound = true
	}
	return action != "" && !bound
}

func (*insider) Send(o seam.Object, event any) (consumed bool) {
	return o.(*Object).send(event.(Event))
}
