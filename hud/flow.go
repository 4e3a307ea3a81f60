package hud

import (
	"sort"

	"github.com/tickhud/tickhud/sprite"
)

// flow is the children of an object that take part in layout.
type flow struct {
	objects  []*Object // neither hidden nor floating
	floating []*Object
	stale    bool // both have to be made again from the children
	marked   span // all of objects that need layout lie within it

	// These are for dropfirst.go.
	dropped int     // from the front of objects
	shift   float64 // the room that those took
}

// A span is the indexes from first up to end.
type span struct{ first, end int }

func (s span) with(index int) span {
	if s.first == s.end {
		return span{index, index + 1}
	}
	return span{min(s.first, index), max(s.end, index+1)}
}

// of returns as much of the span as objects has.
func (s span) of(objects []*Object) []*Object {
	return objects[min(s.first, len(objects)):min(s.end, len(objects))]
}

// add takes a child that lies above all others.
func (f *flow) add(child *Object) {
	switch {
	case f.stale || child.status.hidden:
	case child.status.floats:
		f.floating = append(f.floating, child)
	default:
		child.layout.index = f.dropped + len(f.objects)
		f.objects = append(f.objects, child)
	}
}

// indexOf takes one of objects.
func (f *flow) indexOf(child *Object) int { return child.layout.index - f.dropped }

func (f *flow) update(o *Object) {
	if !f.stale {
		return
	}
	if f.dropped > 0 { // the array still holds those
		f.objects = nil
	}
	clear(f.objects)
	clear(f.floating)
	*f = flow{objects: f.objects[:0], floating: f.floating[:0], shift: f.shift}
	for _, child := range o.tree.children.peek() {
		f.add(child)
	}
	f.marked = span{0, len(f.objects)}
}

// containedSlack is how far a contained child may reach out of its slot: enough
// for a glow and a focus ring.
const containedSlack = 32

// flowNear returns the part of the flow that may reach into area, which is in
// o's coordinates. That is all of it, unless o is contained.
func (o *Object) flowNear(area sprite.Rect) span {
	objects := o.layout.flow.objects
	axis, perLine, ordered := o.box.order()
	if !o.box.contained || !ordered {
		return span{0, len(objects)}
	}
	area = o.MirrorRect(area.Inset(-containedSlack))
	shift := float32(o.layout.flow.shift) // which only a column has
	extent := func(line int) (from, to float32) {
		from, to = Unbounded, -Unbounded
		for _, child := range (span{line * perLine, (line + 1) * perLine}).of(objects) {
			slot := o.MirrorRect(sprite.Rect{Min: child.place.shifted, Max: child.place.shifted.Add(child.place.size)})
			from = min(from, slot.Min[axis]-shift)
			to = max(to, slot.Max[axis]-shift)
		}
		return from, to
	}
	lines := (len(objects) + perLine - 1) / perLine
	first := sort.Search(lines, func(line int) bool {
		_, to := extent(line)
		return to > area.Min[axis]
	})
	end := sort.Search(lines, func(line int) bool {
		from, _ := extent(line)
		return from >= area.Max[axis]
	})
	return span{first * perLine, max(first, end) * perLine}
}

// order returns the axis along which the layout puts children one after another,
// and how many lie abreast.
func (b *box) order() (axis, perLine int, ordered bool) {
	switch layout := b.layout.(type) {
	case Row:
		return 0, 1, true
	case Column:
		return 1, 1, true
	case Grid:
		return 1, layout.columns(), true
	}
	return 0, 0, false
}
