package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Grid lays children out in rows. Each column is as wide as its widest child,
// and each row as high as its highest. Spare width goes to the columns in which
// a child grows, or else to all alike. Unless their anchors say otherwise,
// children are stretched to their column's width. Columns wrap as the children
// of a [Row] do.
type Grid struct {
	// Columns is from 1 to 64.
	Columns int
	Gap     float32
}

const maxColumns = 64

func (g Grid) columns() int { return min(max(g.Columns, 1), maxColumns) }

// Measure is part of [Layout].
func (g Grid) Measure(children []*Object, width float32) mgl32.Vec2 {
	g.Gap = gapBetween(children, g.Gap)
	var memory [maxColumns]gridColumn
	columns := gridColumns(memory[:g.columns()])
	asked := columns.fit(children, g.Gap, width)
	height := -g.Gap
	for row := range slices.Chunk(children, len(columns)) {
		height += columns.heightOf(row) + g.Gap
	}
	return mgl32.Vec2{asked, max(height, 0)}
}

// Arrange is part of [Layout].
func (g Grid) Arrange(children []*Object, room sprite.Rect) {
	g.Gap = gapBetween(children, g.Gap)
	var memory [maxColumns]gridColumn
	columns := gridColumns(memory[:g.columns()])
	columns.fit(children, g.Gap, room.Size()[0])
	y := room.Min[1]
	for row := range slices.Chunk(children, len(columns)) {
		x := room.Min[0]
		height := columns.heightOf(row)
		for i, child := range row {
			child.Place(sprite.Box(x, y, columns[i].width, height), Wide)
			x += columns[i].width + g.Gap
		}
		y += height + g.Gap
	}
}

type gridColumn struct {
	width, shares float32
	least         float32 // known only while shrinking
}

type gridColumns []gridColumn

// fit gives the columns their widths in room, and returns what they ask for together.
func (columns gridColumns) fit(children []*Object, gap, room float32) (asked float32) {
	for i, child := range children {
		c := &columns[i%len(columns)]
		c.width = max(c.width, child.Measure(Unbounded)[0])
		c.shares = max(c.shares, child.box.grow)
	}
	gaps := gap * float32(len(columns)-1)
	columns.shrink(children, room-gaps)

	asked = gaps
	var shares float32
	for _, c := range columns {
		asked += c.width
		shares += c.shares
	}
	for i := range columns {
		if c := &columns[i]; shares > 0 {
			c.width = max(c.width+(room-asked)*(c.shares/shares), 0)
		} else {
			c.width += max(room-asked, 0) / float32(len(columns))
		}
	}
	if shares > 0 {
		return min(asked, room)
	}
	return asked
}

// shrink narrows the columns that do not grow, if they alone are too wide for room.
func (columns gridColumns) shrink(children []*Object, room float32) {
	var rigid float32
	for _, c := range columns {
		if c.shares == 0 {
			rigid += c.width
		}
	}
	if !(rigid > room+widthSlack) {
		return
	}
	for i, child := range children {
		c := &columns[i%len(columns)]
		c.least = max(c.least, widthsOf(child).least)
	}
	widths := func(i int) widthRange {
		if columns[i].shares > 0 {
			return widthRange{columns[i].least, columns[i].least}
		}
		return widthRange{columns[i].least, columns[i].width}
	}
	limit := widestThatFits(room, len(columns), widths)
	for i := range columns {
		columns[i].width = widths(i).within(limit)
	}
}

func (columns gridColumns) heightOf(row []*Object) (height float32) {
	for i, child := range row {
		height = max(height, child.Measure(columns[i].width)[1])
	}
	return height
}
