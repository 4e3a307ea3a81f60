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

// ThemeGap, as the Gap of a [Row], a [Column], a [Grid] or a [Wrap], stands for that of the theme.
const ThemeGap = -Unbounded

// Spread, as the Justify of a [Row], a [Column] or a [Wrap], puts the first and the
// last child at the ends, and shares the spare room out between all.
const Spread = -Unbounded

func gapBetween(children []*Object, gap float32) float32 {
	switch {
	case len(children) == 0:
		return 0
	case gap == ThemeGap:
		gap = themeAround(children).Gap
	case children[0].Parent() != nil && children[0].Parent().box.stock.scales(stockGap):
		gap = themeAround(children).Length(gap)
	}
	return saneLength(gap)
}

// themeAround returns the theme of the object that holds children, of which there are some.
func themeAround(children []*Object) *Theme {
	if parent := children[0].Parent(); parent != nil {
		return parent.Theme()
	}
	return children[0].Theme()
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
