package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Layout arranges the children of an object: those that are neither hidden nor floating.
type Layout interface {
	// Measure returns the size that the children need within width.
	Measure(children []*Object, width float32) mgl32.Vec2
	// Arrange calls [Object.Place] on each child.
	Arrange(children []*Object, room sprite.Rect)
}

// ThemeGap, as the Gap of a [Row], a [Column] or a [Grid], stands for that of the theme.
const ThemeGap = -Unbounded

func gapBetween(children []*Object, gap float32) float32 {
	switch {
	case len(children) == 0:
		return 0
	case gap == ThemeGap:
		gap = children[0].Theme().Gap
	}
	return saneLength(gap)
}

// byAnchors is the layout of an object that has been given none.
type byAnchors struct{}

func (byAnchors) Measure(children []*Object, width float32) (size mgl32.Vec2) {
	for _, child := range children {
		size = larger(size, child.Measure(width))
	}
	return size
}

func (byAnchors) Arrange(children []*Object, room sprite.Rect) {
	for _, child := range children {
		child.Place(room, Center)
	}
}

// Row lays children out from left to right. Unless their anchors say otherwise
// they are centred in its height.
type Row struct {
	Gap float32
	// Justify is where the children lie if none of them grows: from 0 for the
	// left, to 1 for the right.
	Justify float32
}

// Measure is part of [Layout].
func (r Row) Measure(children []*Object, width float32) mgl32.Vec2 {
	l := newLine(children, 0, r.Gap, Unbounded)
	size := mgl32.Vec2{l.length, 0}
	if l.shares > 0 {
		size[0] = min(l.length, width)
	}
	for _, child := range children {
		size[1] = max(size[1], child.Measure(l.lengthOf(child, width))[1])
	}
	return size
}

// Arrange is part of [Layout].
func (r Row) Arrange(children []*Object, room sprite.Rect) {
	newLine(children, 0, r.Gap, Unbounded).arrange(children, room, r.Justify, Wide)
}

// Column lays children out from top to bottom. Unless their anchors say
// otherwise they are stretched to its width.
type Column struct {
	Gap float32
	// Justify is where the children lie if none of them grows: from 0 for the
	// top, to 1 for the bottom.
	Justify float32
}

// Measure is part of [Layout].
func (c Column) Measure(children []*Object, width float32) mgl32.Vec2 {
	return mgl32.Vec2{byAnchors{}.Measure(children, width)[0], newLine(children, 1, c.Gap, width).length}
}

// Arrange is part of [Layout].
func (c Column) Arrange(children []*Object, room sprite.Rect) {
	newLine(children, 1, c.Gap, room.Size()[0]).arrange(children, room, c.Justify, Fill)
}

// A line is a row or a column, with what its children ask for.
type line struct {
	axis           int
	gap, offered   float32
	length, shares float32
}

func newLine(children []*Object, axis int, gap, offered float32) line {
	gap = gapBetween(children, gap)
	l := line{axis: axis, gap: gap, offered: offered, length: gap * float32(max(len(children)-1, 0))}
	for _, child := range children {
		l.length += child.Measure(offered)[axis]
		l.shares += child.grow
	}
	return l
}

func (l line) lengthOf(child *Object, room float32) float32 {
	length := child.Measure(l.offered)[l.axis]
	if child.grow > 0 {
		length += (room - l.length) * (child.grow / l.shares)
	}
	return max(length, 0)
}

func (l line) arrange(children []*Object, room sprite.Rect, justify float32, usual Anchor) {
	length, slot := room.Size()[l.axis], room
	if l.shares == 0 {
		slot.Min[l.axis] += (length - l.length) * within(justify, 0, 1)
	}
	for _, child := range children {
		slot.Max[l.axis] = slot.Min[l.axis] + l.lengthOf(child, length)
		child.Place(slot, usual)
		slot.Min[l.axis] = slot.Max[l.axis] + l.gap
	}
}

// Grid lays children out in rows. Each column is as wide as its widest child,
// and each row as high as its highest. Spare width goes to the columns in which
// a child grows, or else to all alike. Unless their anchors say otherwise,
// children are stretched to their column's width.
type Grid struct {
	// Columns is from 1 to 64.
	Columns int
	Gap     float32
}

const maxColumns = 64

func (g Grid) columns() int { return min(max(g.Columns, 1), maxColumns) }

// widths returns those of the columns in room, and what they ask for together.
func (g Grid) widths(children []*Object, room float32) (widths [maxColumns]float32, asked float32) {
	var shares [maxColumns]float32
	for i, child := range children {
		column := i % g.columns()
		widths[column], shares[column] = max(widths[column], child.Measure(Unbounded)[0]), max(shares[column], child.grow)
	}
	asked = g.Gap * float32(g.columns()-1)
	var allShares float32
	for column := range g.columns() {
		asked, allShares = asked+widths[column], allShares+shares[column]
	}
	for column := range g.columns() {
		if allShares > 0 {
			widths[column] = max(widths[column]+(room-asked)*(shares[column]/allShares), 0)
		} else {
			widths[column] += max(room-asked, 0) / float32(g.columns())
		}
	}
	if allShares > 0 {
		asked = min(asked, room)
	}
	return widths, asked
}

// eachRow calls visit with each row and its height.
func (g Grid) eachRow(children []*Object, widths *[maxColumns]float32, visit func(row []*Object, height float32)) {
	for len(children) > 0 {
		row := children[:min(len(children), g.columns())]
		var height float32
		for column, child := range row {
			height = max(height, child.Measure(widths[column])[1])
		}
		visit(row, height)
		children = children[len(row):]
	}
}

// Measure is part of [Layout].
func (g Grid) Measure(children []*Object, width float32) mgl32.Vec2 {
	g.Gap = gapBetween(children, g.Gap)
	widths, asked := g.widths(children, width)
	height := -g.Gap
	g.eachRow(children, &widths, func(_ []*Object, rowHeight float32) { height += rowHeight + g.Gap })
	return mgl32.Vec2{asked, max(height, 0)}
}

// Arrange is part of [Layout].
func (g Grid) Arrange(children []*Object, room sprite.Rect) {
	g.Gap = gapBetween(children, g.Gap)
	widths, _ := g.widths(children, room.Size()[0])
	y := room.Min[1]
	g.eachRow(children, &widths, func(row []*Object, height float32) {
		x := room.Min[0]
		for column, child := range row {
			child.Place(sprite.Box(x, y, widths[column], height), Wide)
			x += widths[column] + g.Gap
		}
		y += height + g.Gap
	})
}
