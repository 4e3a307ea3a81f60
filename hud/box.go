package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Anchor says to which edges of its room an object holds. Holding to two
// opposite edges stretches it, and to neither centres it.
type Anchor uint8

// The edges, which combine.
const (
	Left Anchor = 1 << iota
	Top
	Right
	Bottom
)

// The usual combinations.
const (
	Center      Anchor = 0
	TopLeft            = Top | Left
	TopRight           = Top | Right
	BottomLeft         = Bottom | Left
	BottomRight        = Bottom | Right
	Wide               = Left | Right
	Tall               = Top | Bottom
	Fill               = Wide | Tall
)

// Place returns where something of that size lies in room. It is not stretched:
// held to both edges, it lies at the first.
func (a Anchor) Place(size mgl32.Vec2, room sprite.Rect) sprite.Rect {
	corner := room.Min
	for axis := range corner {
		switch spare := room.Size()[axis] - size[axis]; {
		case a&(Left<<axis) != 0:
		case a&(Right<<axis) != 0:
			corner[axis] += spare
		default:
			corner[axis] += spare / 2
		}
	}
	return sprite.Rect{Min: corner, Max: corner.Add(size)}
}

func (a Anchor) stretches(axis int) bool { return a&(Wide<<axis) == Wide<<axis }

// Insets are a width for each side of a rectangle.
type Insets struct{ Left, Top, Right, Bottom float32 }

// Inset returns insets of x on the left and right, and y above and below.
func Inset(x, y float32) Insets { return Insets{x, y, x, y} }

// Shrink returns r without the insets.
func (in Insets) Shrink(r sprite.Rect) sprite.Rect {
	return sprite.Rect{Min: r.Min.Add(mgl32.Vec2{in.Left, in.Top}), Max: r.Max.Sub(mgl32.Vec2{in.Right, in.Bottom})}
}

func (in Insets) size() mgl32.Vec2 { return mgl32.Vec2{in.Left + in.Right, in.Top + in.Bottom} }

// Unbounded is the width that is offered to an object that may be as wide as it likes.
const Unbounded float32 = math.MaxFloat32

// bounded allows for Unbounded having been shared out, which leaves it huge.
func bounded(width float32) bool { return width < Unbounded/(1<<20) }

// farthest is the largest length. Up to it, a float32 is exact to a unit.
const farthest = 1 << 24

// within also turns NaN into 0.
func within(v, low, high float32) float32 {
	if math.IsNaN(float64(v)) {
		return 0
	}
	return min(max(v, low), high)
}

func saneLength(v float32) float32 { return within(v, -farthest, farthest) }

func saneSize(width, height float32) mgl32.Vec2 {
	return mgl32.Vec2{within(width, 0, farthest), within(height, 0, farthest)}
}

func (in Insets) sane() Insets {
	return Insets{saneLength(in.Left), saneLength(in.Top), saneLength(in.Right), saneLength(in.Bottom)}
}

// Measurer is a widget whose own drawing needs room.
type Measurer interface {
	// MeasureContent returns the size that the widget needs within width, without its padding.
	MeasureContent(width float32) mgl32.Vec2
}

// box is an object's part in layout.
type box struct {
	layout          Layout
	anchor          Anchor
	anchored        bool
	margin, padding Insets
	fixed, least    mgl32.Vec2
	grow            float32

	stale     bool // it has to be arranged again
	flowKnown bool
	// The first is kept for Unbounded, which rows and grids ask with between other
	// widths. If it were lost, each level of nesting would double the work.
	measures [3]measure
}

// place is what hit tests and drawing need of the layout.
type place struct {
	origin, size mgl32.Vec2
	tracker      func() mgl32.Vec2
	flow         []*Object // the children that are neither hidden nor floating
}

type measure struct {
	known bool
	width float32
	size  mgl32.Vec2
}

// SetLayout says how the children are arranged. Without one, or with nil, each
// is placed by its anchor in the whole object.
func (o *Object) SetLayout(layout Layout) {
	o.layout = layout
	o.Relayout()
}

// SetAnchor says where the object lies in the room that its parent gives it.
func (o *Object) SetAnchor(anchor Anchor) {
	o.anchor, o.anchored = anchor, true
	o.Relayout()
}

// SetSize fixes the width and height. 0 leaves one to the layout.
func (o *Object) SetSize(width, height float32) { setBox(o, &o.fixed, saneSize(width, height)) }

// SetMinSize sets the least width and height that the object asks for.
func (o *Object) SetMinSize(width, height float32) { setBox(o, &o.least, saneSize(width, height)) }

// SetMargin keeps room free around the object.
func (o *Object) SetMargin(margin Insets) { setBox(o, &o.margin, margin.sane()) }

// SetPadding keeps room free between the object's edges and its content.
func (o *Object) SetPadding(padding Insets) { setBox(o, &o.padding, padding.sane()) }

// SetGrow gives the object that many shares of the room that is spare, or
// lacking, along a [Row] or a [Column].
func (o *Object) SetGrow(shares float32) { setBox(o, &o.grow, within(shares, 0, farthest)) }

func setBox[T comparable](o *Object, field *T, value T) {
	if *field != value {
		*field = value
		o.Relayout()
	}
}

// Size returns the width and height that the last layout gave the object.
func (o *Object) Size() mgl32.Vec2 { return o.size }

// Bounds returns the object's rectangle in its own coordinates.
func (o *Object) Bounds() sprite.Rect { return sprite.Rect{Max: o.size} }

// Content returns [Object.Bounds] without the padding.
func (o *Object) Content() sprite.Rect { return o.padding.Shrink(o.Bounds()) }

// Slot returns the object's rectangle in its parent's coordinates, as layout
// gave it: before Pos, Angle and Scale.
func (o *Object) Slot() sprite.Rect { return sprite.Rect{Min: o.origin, Max: o.origin.Add(o.size)} }

// Relayout says that the size that the widget needs may have changed. Layout is
// then done again, once, before the next hit test or drawing.
func (o *Object) Relayout() {
	o.Redraw()
	for next := o; next != nil; next = next.parent {
		next.stale, next.flowKnown, next.measures = true, false, [3]measure{}
	}
}

// rigid reports whether no change of the object's own content can move anything.
func (o *Object) rigid() bool { return o.fixed[0] > 0 && o.fixed[1] > 0 && len(o.children) == 0 }

// Measure returns the room that the object asks for, margin included, if it is
// offered that width. It is for a [Layout].
func (o *Object) Measure(width float32) mgl32.Vec2 {
	margin := o.margin.size()
	return o.natural(width - margin[0]).Add(margin)
}

func (o *Object) natural(width float32) mgl32.Vec2 {
	if o.fixed[0] > 0 {
		if width = o.fixed[0]; o.fixed[1] > 0 {
			return o.fixed
		}
	}
	if !bounded(width) {
		width = Unbounded
	}
	for _, m := range o.measures {
		if m.known && m.width == width {
			return m.size
		}
	}
	padding := o.padding.size()
	inner := max(width, o.least[0]) - padding[0]
	size := o.arranger().Measure(o.inFlow(), inner)
	if measurer, ok := o.widget.(Measurer); ok {
		size = larger(size, measurer.MeasureContent(inner))
	}
	size = larger(saneSize(size[0]+padding[0], size[1]+padding[1]), o.least)
	for axis, fixed := range o.fixed {
		if fixed > 0 {
			size[axis] = fixed
		}
	}
	if width == Unbounded {
		o.measures[0] = measure{true, width, size}
	} else {
		o.measures[1], o.measures[2] = measure{true, width, size}, o.measures[1]
	}
	return size
}

// Place puts the object into room, by its anchor or, if it has been given none,
// by usual. It is for a [Layout].
func (o *Object) Place(room sprite.Rect, usual Anchor) {
	if o.anchored {
		usual = o.anchor
	}
	room = o.margin.Shrink(room)
	size := o.natural(room.Size()[0])
	for axis := range size {
		if usual.stretches(axis) && o.fixed[axis] <= 0 {
			size[axis] = max(room.Size()[axis], o.least[axis], 0)
		}
	}
	if size != o.size {
		o.stale = true
		o.Redraw()
	}
	o.origin, o.size = usual.Place(size, room).Min, size
	if o.stale {
		o.arrange()
	}
}

func (o *Object) arrange() {
	o.stale = false
	o.arranger().Arrange(o.inFlow(), o.Content())
	for _, child := range o.children {
		if child.floats && !child.hidden {
			child.Place(o.Bounds(), Center)
		}
	}
}

func (o *Object) arranger() Layout {
	if o.layout == nil {
		return byAnchors{}
	}
	return o.layout
}

func (o *Object) inFlow() []*Object {
	if !o.flowKnown {
		o.flow, o.flowKnown = o.flow[:0], true
		for _, child := range o.children {
			if !child.hidden && !child.floats {
				o.flow = append(o.flow, child)
			}
		}
	}
	return o.flow
}

func (h *HUD) layOut() {
	// Arranging may change things, as when a list fills its rows.
	const passes = 4
	if h.layingOut {
		return
	}
	h.layingOut = true
	for pass := 0; h.root.stale && pass < passes; pass++ {
		h.root.size = h.size.Mul(1 / h.root.Scale[0])
		h.root.arrange()
	}
	h.layingOut = false
}

func larger(a, b mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{max(a[0], b[0]), max(a[1], b[1])} }
