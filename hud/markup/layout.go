package markup

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

type layoutKind uint8

const (
	byAnchors layoutKind = iota
	inRow
	inColumn
	inGrid
	inLines
)

func readLayout(e *Element, usual layoutKind) layoutKind {
	return read(e, "layout", usual, oneOf[layoutKind]("anchors", "row", "column", "grid", "wrap"))
}

// arrange gives o the element's children, and a layout for them.
func arrange(e *Element, o *hud.Object, kind layoutKind) *hud.Object {
	if e.owner != e { // a page or a screen
		e.made.content = o
		e.readVariables()
		given(e, "padding", insetsSyntax(), o.SetPadding)
	}
	bindLayout(e, kind, o)
	o.Append(e.Children()...)
	return o
}

// arrangeAsAsked is for containers that are columns unless they say otherwise.
func arrangeAsAsked(e *Element, o *hud.Object) *hud.Object {
	return arrange(e, o, readLayout(e, inColumn))
}

// A container is an object, or a widget that has to know its layout.
type container interface {
	hud.Widget
	SetLayout(hud.Layout)
}

// layoutSettings are those of all kinds of layout.
type layoutSettings struct {
	gap, lineGap, justify float32
	columns               int
	upwards               bool
}

func (s *layoutSettings) layout(kind layoutKind) hud.Layout {
	switch kind {
	case inRow:
		return hud.Row{Gap: s.gap, Justify: s.justify}
	case inColumn:
		return hud.Column{Gap: s.gap, Justify: s.justify}
	case inGrid:
		return hud.Grid{Columns: s.columns, Gap: s.gap}
	case inLines:
		lineGap := s.lineGap
		if lineGap == hud.ThemeGap {
			lineGap = s.gap
		}
		return hud.Wrap{Gap: s.gap, LineGap: lineGap, Justify: s.justify, Upwards: s.upwards}
	}
	return nil
}

func bindLayout(e *Element, kind layoutKind, w container) {
	s := &layoutSettings{gap: hud.ThemeGap, lineGap: hud.ThemeGap, columns: 1}
	apply := func() { w.SetLayout(s.layout(kind)) }
	apply()
	// The schema has the attributes of every layout that the element can be given.
	is := func(kinds ...layoutKind) bool {
		return slices.Contains(kinds, kind) || e.builder.schema != nil && slices.Contains(e.asked.attributes, "layout")
	}
	bindGap := func(name string, gap *float32) {
		givenOr(e, name, e.context.look.Gap, lengthSyntax(), func(length float32) {
			*gap = length
			apply()
		})
	}
	if is(inRow, inColumn, inGrid, inLines) {
		bindGap("gap", &s.gap)
		given(e, "align", anchorSyntax(), w.Base().SetAlignment)
	}
	if is(inRow, inColumn, inLines) {
		places := named(map[string]float32{"start": 0, "center": 0.5, "end": 1, "spread": hud.Spread})
		givenField(e, "justify", &s.justify, places, apply)
	}
	if kind == inGrid {
		e.require("columns")
	}
	if is(inGrid) {
		givenField(e, "columns", &s.columns, between(1, 64), apply)
	}
	if is(inLines) {
		bindGap("line-gap", &s.lineGap)
		givenField(e, "upwards", &s.upwards, boolSyntax(), apply)
	}
}

// wholeScreen is the layout of a file that has a design size. It takes back the HUD's
// safe area, in which a window of just that size would not show it at a scale of 1.
type wholeScreen struct{ file *File }

func (wholeScreen) Measure(children []*hud.Object, width float32) (size mgl32.Vec2) {
	for _, child := range children {
		size = child.Measure(width)
	}
	return size
}

func (w wholeScreen) Arrange(children []*hud.Object, room sprite.Rect) {
	root := w.file.root
	if screen := w.file.hud.Root(); root.Parent() == screen && root.Slot().Min == screen.Content().Min {
		corner := root.Slot().Min.Mul(-1)
		room = sprite.Rect{Min: corner, Max: corner.Add(screen.Size())}
	}
	for _, child := range children {
		child.Place(room, hud.Fill)
	}
}
