package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Measurer is a widget whose own drawing needs room.
type Measurer interface {
	// MeasureContent returns the size that the widget needs within width, without its padding.
	MeasureContent(width float32) mgl32.Vec2
}

// Measure returns the room that the object asks for, margin included, if it is
// offered that width. It is for a [Layout].
func (o *Object) Measure(width float32) mgl32.Vec2 {
	o.remeasure()
	margin := o.box.margin.size()
	if o.plain() {
		return o.plainSize(width - margin[0]).Add(margin)
	}
	return o.naturalSize(width-margin[0], o.willStretch()).Add(margin)
}

// measured returns the size that the content needs if it is offered width or, with
// exact, given it.
func (o *Object) measured(width float32, exact bool) mgl32.Vec2 {
	m := o.layout.measures.find(offer{width, exact})
	switch {
	case m == nil:
		m = &measure{offer: offer{width, exact}}
	case m.current:
		return m.size
	}
	again := o.measureAgain(*m)
	o.layout.measures.store(again)
	return again.size
}

// measureAgain returns m brought up to date.
func (o *Object) measureAgain(m measure) measure {
	b := &o.box
	children := o.layout.flow.objects
	padding := b.padding.size()
	inner := max(m.width, b.least[0]) - padding[0]
	arranged := o.layout.whole
	o.layout.whole = b.knownContent(m.offer)
	var size mgl32.Vec2
	if column, ok := b.layout.(Column); ok {
		m.tally = m.tally.extend(children, vertical, inner)
		size = column.size(children, m.tally)
	} else {
		size = b.arranger().Measure(children, inner)
	}
	o.layout.whole = arranged
	if measurer, ok := o.widget.(Measurer); ok {
		size = larger(size, measurer.MeasureContent(inner))
	}
	size = saneSize(size[0]+padding[0], size[1]+padding[1])
	m.size = mgl32.Vec2{b.limit(horizontal, size[0]), or(b.fixed[vertical], b.limit(vertical, size[1]))}
	if m.exact {
		m.size[horizontal] = m.width
	}
	m.current = true
	return m
}

// knownContent returns the size of the content as far as it is known before that is
// measured, and Unbounded for the rest.
func (b *box) knownContent(given offer) mgl32.Vec2 {
	size := mgl32.Vec2{Unbounded, Unbounded}
	padding := b.padding.size()
	if given.exact {
		size[horizontal] = given.width - padding[horizontal]
	}
	if b.fixed[vertical] > 0 {
		size[vertical] = b.fixed[vertical] - padding[vertical]
	}
	return size
}

// remeasure finds out, from the changed objects upwards, how far their changes
// reach. They stop at an object that still needs all the sizes that it has given out.
func (o *Object) remeasure() {
	l := &o.layout
	if !l.unmeasured {
		return
	}
	l.unmeasured = false
	if o.box.stock != nil {
		o.followTheme()
	}
	l.flow.update(o)
	for _, child := range l.flow.marked.of(l.flow.objects) {
		child.remeasure()
	}
	if o.hasCustomLayout() {
		l.changeFrom(0)
	}
	if !l.changed {
		return
	}
	l.changed = false
	if o.measuresHold() {
		return
	}
	l.measures.outdate()
	if parent := o.Parent(); parent != nil && !o.status.hidden && !o.status.floats {
		parent.layout.changeFrom(parent.layout.flow.indexOf(o))
	}
}

// hasCustomLayout reports whether the program's code lays o out. That may look at
// anything under o, so it runs again after any change there.
func (o *Object) hasCustomLayout() bool {
	switch o.box.layout.(type) {
	case nil, Row, Column, Grid, Wrap:
		_, measures := o.widget.(Measurer)
		return measures
	}
	return true
}

func (o *Object) measuresHold() bool {
	cache := &o.layout.measures
	if cache.incomplete {
		return false
	}
	for _, before := range cache.entries {
		if before.current {
			after := o.measureAgain(before)
			cache.store(after)
			if after.size != before.size {
				return false
			}
		}
	}
	return true
}

// An offer is a width that an object may take or, if it is exact, will have.
type offer struct {
	width float32
	exact bool
}

// A measure is the size that an object needs for one offer.
type measure struct {
	offer
	size    mgl32.Vec2
	current bool
	tally   tally // of a column's children; it may hold when the size does not
}

// A measureCache keeps the sizes that an object has given out.
type measureCache struct {
	entries []measure // oldest first
	// incomplete is set when the parent's layout rests on something that entries lacks.
	incomplete bool
}

// mostMeasures is more widths than nested rows and scroll views offer in one layout.
const mostMeasures = 8

// find returns nil if there is no such entry.
func (c *measureCache) find(wanted offer) *measure {
	for i := range c.entries {
		if c.entries[i].offer == wanted {
			return &c.entries[i]
		}
	}
	return nil
}

func (c *measureCache) store(m measure) {
	if entry := c.find(m.offer); entry != nil {
		*entry = m
		return
	}
	if len(c.entries) == mostMeasures {
		c.evict()
	}
	c.entries = append(c.entries, m)
}

// evict spares Unbounded, which rows and grids ask with between other widths. If
// that were lost, each level of nesting would double the work.
func (c *measureCache) evict() {
	i := slices.IndexFunc(c.entries, func(m measure) bool { return !m.current })
	if i < 0 {
		i = slices.IndexFunc(c.entries, func(m measure) bool { return m.width != Unbounded })
		c.incomplete = true
	}
	c.entries = slices.Delete(c.entries, i, i+1)
}

func (c *measureCache) outdate() {
	for i := range c.entries {
		c.entries[i].current = false
	}
	c.incomplete = false
}
