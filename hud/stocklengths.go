package hud

import "github.com/go-gl/mathgl/mgl32"

// stockLengths are an object's lengths as they are in a theme of the stock size.
type stockLengths struct {
	scaled          stockSet
	detail          float32 // of the theme that they were last scaled for
	margin, padding Insets
	fixed, least    mgl32.Vec2
	// The width at which the first text wraps, and what that was last scaled to. If
	// the text has another by now, the program has chosen it.
	wrap, scaledWrap float32
}

// A stockSet says which lengths follow the theme.
type stockSet uint8

const (
	stockMargin stockSet = 1 << iota
	stockPadding
	stockSize
	stockMinSize
	stockGap
)

// ScaleWithTheme makes the lengths that the object has been given so far follow
// [Theme.Length], in this theme and any later one: its margin, padding, size and least size,
// the gap of its layout, and the width at which its first text wraps. A length that is set
// again later is no longer scaled.
func (o *Object) ScaleWithTheme() {
	b := &o.box
	if b.stock == nil {
		b.stock = new(stockLengths)
	}
	s := b.stock
	if !s.scales(stockMargin) {
		s.margin = b.margin
	}
	if !s.scales(stockPadding) {
		s.padding = b.padding
	}
	if !s.scales(stockSize) {
		s.fixed = b.fixed
	}
	if !s.scales(stockMinSize) {
		s.least = b.least
	}
	if len(o.texts) > 0 && o.texts[0].style.Width != s.scaledWrap {
		s.wrap = o.texts[0].style.Width
		s.scaledWrap = s.wrap
	}
	s.scaled = stockMargin | stockPadding | stockSize | stockMinSize | stockGap
	s.detail = 0
	o.Relayout()
}

// scales and exempt may be called on nil.
func (s *stockLengths) scales(which stockSet) bool { return s != nil && s.scaled&which != 0 }

func (s *stockLengths) exempt(which stockSet) {
	if s != nil {
		s.scaled &^= which
	}
}

// followTheme is the first step in measuring an object that has stock lengths.
func (o *Object) followTheme() {
	b := &o.box
	s := b.stock
	theme := o.Theme()
	if theme.detail() == s.detail {
		return
	}
	s.detail = theme.detail()
	margin, fixed := b.margin, b.fixed
	if s.scales(stockMargin) {
		b.margin = theme.insets(s.margin)
	}
	if s.scales(stockPadding) {
		b.padding = theme.insets(s.padding)
	}
	if s.scales(stockSize) {
		b.fixed = theme.size(s.fixed)
	}
	if s.scales(stockMinSize) {
		b.least = theme.size(s.least)
	}
	if s.wrap > 0 && o.texts[0].style.Width == s.scaledWrap {
		s.scaledWrap = theme.Length(s.wrap)
		o.texts[0].style.Width = s.scaledWrap
	}
	if b.margin != margin || b.fixed != fixed { // which the parent's layout rests on
		o.layout.measures.incomplete = true
	}
}
