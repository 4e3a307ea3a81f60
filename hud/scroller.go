package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Scroller is a widget that shows a part of what it holds, and scrolls on
// [Reveal]. The focus enters it where it is scrolled to, and arrows and pads scroll
// it through stretches that have no controls. Its own clip and those of its
// children are taken to be its view.
type Scroller interface {
	// Viewport returns the part that shows, and where all of the content now lies,
	// in the widget's coordinates.
	Viewport() (view, content sprite.Rect)
}

// scrolls reports whether o, which may be nil, is a [Scroller].
func (o *Object) scrolls() bool {
	if o == nil {
		return false
	}
	_, ok := o.widget.(Scroller)
	return ok
}

// overflow returns how much larger than its view the content of a scroller is.
func (o *Object) overflow() mgl32.Vec2 {
	scroller, ok := o.widget.(Scroller)
	if !ok {
		return mgl32.Vec2{}
	}
	view, content := scroller.Viewport()
	return larger(content.Size().Sub(view.Size()), mgl32.Vec2{})
}

// leastOverflow is more than rounding leaves.
const leastOverflow = 0.5

// mayTakeFocus reports whether o is focusable now, or may be after scrolling.
func (o *Object) mayTakeFocus() bool {
	if o.status.focusChosen {
		return o.status.focusable
	}
	return o.overflow().Len() > leastOverflow
}

// scrollsByFocus reports whether o is a scroller that must take the focus itself
// for keys to scroll it.
func (o *Object) scrollsByFocus() bool {
	return o.mayTakeFocus() && o.controlInView(mgl32.Vec2{}) == nil
}

// controlInView returns the control in a scroller's view that comes first in a
// direction of the host, or nil.
func (o *Object) controlInView(direction mgl32.Vec2) (first *Object) {
	least := Unbounded
	wellSeen := o.sightFrom(o)
	for next := range o.listening() {
		if next == o || !next.mayTakeFocus() || !o.inView(next) || next.sightFrom(o) < wellSeen {
			continue
		}
		if along := next.focusAreaOnHost().Center().Dot(direction); along < least {
			first = next
			least = along
		}
	}
	return first
}

// inView reports whether some of the focus area of inner is in a scroller's view.
func (o *Object) inView(inner *Object) bool {
	view, _ := o.widget.(Scroller).Viewport()
	return overlap(o.focusAreaOf(inner).Inset(-leastOverflow), view.Inset(leastOverflow))
}

// focusAreaOf returns the focus area of an object that o holds, in o's coordinates.
func (o *Object) focusAreaOf(inner *Object) sprite.Rect {
	area := inner.focusArea()
	for ; inner != o; inner = inner.Parent() {
		area = inner.toParent().Bounds(area)
	}
	return area
}

// Reveal asks the object's ancestors to scroll its focus area into view.
func (o *Object) Reveal() {
	if !o.tree.attached {
		return
	}
	o.tree.hud.layOut()
	area := o.focusArea()
	for inner := o; inner.container() != nil; inner = inner.Parent() {
		outer := inner.Parent()
		outer.send(Event{Kind: Reveal, Area: inner.toParent().Bounds(area)})
		if inner.Parent() != outer {
			return
		}
		area = inner.toParent().Bounds(area) // after the scrolling
	}
}

// A heading is a scroller, and a direction in its own coordinates.
type heading struct {
	scroller      *Object
	view, content sprite.Rect
	direction     mgl32.Vec2
}

// headingFor takes a direction of the host. It reports false unless o is a
// scroller that overflows along that.
func (o *Object) headingFor(direction mgl32.Vec2) (heading, bool) {
	scroller, ok := o.widget.(Scroller)
	if !ok {
		return heading{}, false
	}
	view, content := scroller.Viewport()
	direction = mainDirection(o.ToLocal(direction).Sub(o.ToLocal(mgl32.Vec2{})))
	return heading{o, view, content, direction}, mgl32.Abs(o.overflow().Dot(direction)) > leastOverflow
}

// beyondView returns how far the scroller must go to show the far edge of area.
func (h heading) beyondView(area sprite.Rect) float32 {
	farEdge := func(r sprite.Rect) float32 { return max(r.Min.Dot(h.direction), r.Max.Dot(h.direction)) }
	return farEdge(area) - farEdge(h.view)
}

func (h heading) page() float32 { return mgl32.Abs(h.view.Size().Dot(h.direction)) }

// skipsNothing reports whether all that lies before a control is seen on scrolling to that.
func (h heading) skipsNothing(control *Object) bool {
	area := h.scroller.focusAreaOf(control)
	return h.beyondView(area) <= h.page() || overlap(area, h.view)
}

// step scrolls on by about a line, and reports whether that has not got it to its end.
func (h heading) step() (more bool) {
	length := min(h.scroller.Theme().ControlHeight, h.page()/2)
	left := h.beyondView(h.content)
	if left > leastOverflow {
		point := h.view.Center().Add(h.direction.Mul(h.page()/2 + length))
		h.scroller.send(Event{Kind: Reveal, Area: sprite.Rect{Min: point, Max: point}})
	}
	return left > length
}
