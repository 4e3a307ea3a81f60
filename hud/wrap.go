package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Wrap lays children out from left to right, and starts a new line where the next
// does not fit. Each line is a [Row], as high as its highest child.
type Wrap struct {
	// Gap lies between the children of a line, and LineGap between lines.
	Gap, LineGap float32
	// Justify is where the children lie in a line in which none grows: from 0 for
	// where the line begins, to 1 for where it ends, or [Spread].
	Justify float32
	// FromEnd begins each line at the right, and Upwards puts the first at the bottom.
	FromEnd, Upwards bool
}

// Measure is part of [Layout].
func (w Wrap) Measure(children []*Object, width float32) (size mgl32.Vec2) {
	lineGap := gapBetween(children, w.LineGap)
	for len(children) > 0 {
		count := w.fitting(children, width)
		line := Row{Gap: w.Gap}.Measure(children[:count], width)
		size[horizontal] = max(size[horizontal], line[horizontal])
		size[vertical] += line[vertical]
		children = children[count:]
		if len(children) > 0 {
			size[vertical] += lineGap
		}
	}
	return size
}

// Arrange is part of [Layout].
func (w Wrap) Arrange(children []*Object, room sprite.Rect) {
	lineGap := gapBetween(children, w.LineGap)
	width := room.Size()[horizontal]
	row := Row{Gap: w.Gap}
	var used float32
	for len(children) > 0 {
		abreast := children[:w.fitting(children, width)]
		height := row.Measure(abreast, width)[vertical]
		top := room.Min[vertical] + used
		if w.Upwards {
			top = room.Max[vertical] - used - height
		}
		l := row.line(abreast, width)
		l.backwards = w.FromEnd
		l.arrange(abreast, sprite.Box(room.Min[horizontal], top, width, height), tally{}, w.Justify, Wide)
		used += height + lineGap
		children = children[len(abreast):]
	}
}

// fitting returns how many of children go on one line, which is at least one.
func (w Wrap) fitting(children []*Object, width float32) int {
	gap := float64(gapBetween(children, w.Gap))
	length := -gap
	for i, child := range children {
		length += gap + float64(child.Measure(Unbounded)[horizontal])
		if i > 0 && length > float64(width)+widthSlack {
			return i
		}
	}
	return len(children)
}
