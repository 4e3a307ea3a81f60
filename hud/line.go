package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// The axes, as indexes of a vector.
const (
	horizontal = 0
	vertical   = 1
)

// Row lays children out from left to right. Unless their anchors say otherwise
// they are centred in its height. If those that do not grow are too wide for it,
// the ones that can wrap do so, the widest first.
type Row struct {
	Gap float32
	// Justify is where the children lie if none of them grows: from 0 for the
	// left, to 1 for the right, or [Spread].
	Justify float32
}

// Measure is part of [Layout].
func (r Row) Measure(children []*Object, width float32) mgl32.Vec2 {
	l := r.line(children, width)
	size := mgl32.Vec2{l.length, 0}
	if l.shares > 0 {
		size[0] = min(l.length, max(width, l.rigidLength(children)))
	}
	growth := l.growthIn(children, width)
	for _, child := range children {
		size[1] = max(size[1], child.Measure(l.lengthOf(child, growth))[1])
	}
	return size
}

// Arrange is part of [Layout].
func (r Row) Arrange(children []*Object, room sprite.Rect) {
	r.line(children, room.Size()[0]).arrange(children, room, tally{}, r.Justify, Wide)
}

func (r Row) line(children []*Object, room float32) line {
	l := newLine(children, horizontal, r.Gap, tally{}.extend(children, horizontal, Unbounded))
	if !(l.length > room+widthSlack) {
		return l
	}
	if l.rigidLength(children) <= room+widthSlack { // those that grow make up for what is lacking
		return l
	}
	gaps := l.gap * float32(len(children)-1)
	l.limit = widestThatFits(room-gaps, len(children), func(i int) widthRange {
		widths := widthsOf(children[i])
		if children[i].box.grow > 0 {
			widths.most = widths.least
		}
		return widths
	})
	l.length = gaps
	for _, child := range children {
		l.length += l.asked(child)
	}
	return l
}

// Column lays children out from top to bottom. Unless their anchors say
// otherwise they are stretched to its width. While none grows and Justify is 0,
// appending a child or removing the first costs no more in a long column than in a
// short one.
type Column struct {
	Gap float32
	// Justify is where the children lie if none of them grows: from 0 for the
	// top, to 1 for the bottom, or [Spread].
	Justify float32
}

// Measure is part of [Layout].
func (c Column) Measure(children []*Object, width float32) mgl32.Vec2 {
	return c.size(children, tally{}.extend(children, vertical, width))
}

func (c Column) size(children []*Object, all tally) mgl32.Vec2 {
	return mgl32.Vec2{all.breadth, newLine(children, vertical, c.Gap, all).length}
}

// Arrange is part of [Layout].
func (c Column) Arrange(children []*Object, room sprite.Rect) {
	c.arrangeRest(children, room, new(tally))
}

// arrangeRest places the children that placed has not counted, and counts them.
func (c Column) arrangeRest(children []*Object, room sprite.Rect, placed *tally) {
	before := *placed
	if before.relative {
		before = tally{}
	}
	all := before.extend(children, vertical, room.Size()[0])
	if all.offered != before.offered || all.shares > 0 || c.Justify != 0 {
		before = tally{}
	}
	*placed = all
	newLine(children, vertical, c.Gap, all).arrange(children, room, before, c.Justify, Fill)
}

// A tally adds up what the first children of a row or a column ask for, so that
// later ones can be added without visiting those again.
type tally struct {
	count    int
	length   float64 // without gaps; a float32 would drift over thousands of children
	breadth  float32
	broadest int // the index of the last child that has that
	shares   float32
	offered  float32 // the width that each child was offered
	relative bool    // a child's height is a share of the room's, which may have changed since
}

// extend returns the tally of all of children.
func (t tally) extend(children []*Object, axis int, offered float32) tally {
	if offered != t.offered || t.count > len(children) {
		t = tally{offered: offered}
	}
	for i, child := range children[t.count:] {
		size := child.Measure(offered)
		t.length += float64(size[axis])
		if size[1-axis] >= t.breadth {
			t.breadth = size[1-axis]
			t.broadest = t.count + i
		}
		t.shares += child.box.grow
		t.relative = t.relative || child.box.relative[vertical] > 0
	}
	t.count = len(children)
	return t
}

// forget empties the tally if it has counted the child with that index.
func (t *tally) forget(index int) {
	if index < t.count {
		*t = tally{}
	}
}

// A line is a row or a column, with what its children ask for.
type line struct {
	axis           int
	gap, offered   float32
	length, shares float32
	limit          float32 // on the width of children that can wrap
	backwards      bool    // it is filled from its end
}

func newLine(children []*Object, axis int, gap float32, all tally) line {
	gap = gapBetween(children, gap)
	length := all.length + float64(gap)*float64(max(len(children)-1, 0))
	return line{axis: axis, gap: gap, offered: all.offered, length: float32(length), shares: all.shares, limit: Unbounded}
}

func (l line) asked(child *Object) float32 {
	if l.limit != Unbounded && child.box.grow == 0 {
		return widthsOf(child).within(l.limit)
	}
	return child.Measure(l.offered)[l.axis]
}

// rigidLength returns what the line needs if the children that grow get nothing.
func (l line) rigidLength(children []*Object) float32 {
	length := l.gap * float32(len(children)-1)
	for _, child := range children {
		if child.box.grow == 0 {
			length += l.asked(child)
		}
	}
	return length
}

// A growth is the room that is spare, or lacking, and the shares that it goes to.
type growth struct{ spare, shares float32 }

func (g growth) of(child *Object) float32 { return g.spare * (child.box.grow / g.shares) }

// growthIn returns how the children grow in a line that is as long as room. What
// some cannot take, for their most size, goes to the others.
func (l line) growthIn(children []*Object, room float32) growth {
	g := growth{room - l.length, l.shares}
	if l.shares == 0 {
		return g
	}
	for range children { // each round finds at least one more that is full, or is the last
		next := growth{spare: room - l.length}
		for _, child := range children {
			if child.box.grow > 0 && g.of(child) > l.headroom(child) {
				next.spare -= l.headroom(child)
			} else {
				next.shares += child.box.grow
			}
		}
		if next.shares == 0 || next.shares >= g.shares {
			break
		}
		g = next
	}
	return g
}

// headroom returns by how much a child can grow.
func (l line) headroom(child *Object) float32 {
	most := child.box.most[l.axis]
	if most == 0 {
		return Unbounded
	}
	return max(most+child.box.margin.size()[l.axis]-l.asked(child), 0)
}

// lengthOf returns what a child gets of the line.
func (l line) lengthOf(child *Object, g growth) float32 {
	length := l.asked(child)
	if child.box.grow > 0 {
		length = max(length+min(g.of(child), l.headroom(child)), 0)
	}
	return length
}

// arrange places the children that come after those which before has counted.
func (l line) arrange(children []*Object, room sprite.Rect, before tally, justify float32, usual Anchor) {
	growth := l.growthIn(children, room.Size()[l.axis])
	spare := room.Size()[l.axis] - l.length
	if l.shares > 0 {
		spare = l.leftOver(children, growth, spare)
	}
	start := room.Min[l.axis] + spare*clamp(justify, 0, 1)
	gap := l.gap
	if justify == Spread && len(children) > 1 {
		gap += max(spare, 0) / float32(len(children)-1)
	}
	used := before.length
	slot := room
	for i := before.count; i < len(children); i++ {
		length := l.lengthOf(children[i], growth)
		from := float32(float64(start) + used + float64(gap)*float64(i))
		if l.backwards {
			from = room.Min[l.axis] + room.Max[l.axis] - from - length
		}
		slot.Min[l.axis] = from
		slot.Max[l.axis] = from + length
		children[i].Place(slot, usual)
		used += float64(length)
	}
}

// leftOver returns what remains of spare, which is nothing unless all that grow are full.
func (l line) leftOver(children []*Object, g growth, spare float32) float32 {
	for _, child := range children {
		if child.box.grow == 0 {
			continue
		}
		if g.of(child) <= l.headroom(child) {
			return 0
		}
		spare -= l.headroom(child)
	}
	return spare
}
