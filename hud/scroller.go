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
		if next == o || !next.mayTakeFocus() || !o.shows(next, next.Bounds()) || next.sightFrom(o) < wellSeen {
			continue
		}
		if along := next.entryArea().Center().Dot(direction); along < least {
			first = next
			least = along
		}
	}
	return first
}

// shows reports whether some of an area of inner is in a scroller's view.
func (o *Object) shows(inner *Object, area sprite.Rect) bool {
	view, _ := o.widget.(Scroller).Viewport()
	return overlap(o.fromInner(inner, area).Inset(-leastOverflow), view.Inset(2*leastOverflow))
}

// scrolledAwayBy returns the outermost scroller that has o's focus area out of its view, or nil.
func (o *Object) scrolledAwayBy() (scroller *Object) {
	for outer := o.container(); outer != nil; outer = outer.container() {
		if outer.overflow().Len() > leastOverflow && !outer.shows(o, o.focusArea()) {
			scroller = outer
		}
	}
	return scroller
}

// fromInner takes an area of an object that o holds into o's coordinates.
func (o *Object) fromInner(inner *Object, area sprite.Rect) sprite.Rect {
	for ; inner != o; inner = inner.Parent() {
		area = inner.toParent().Bounds(area)
	}
	return area
}

// Reveal asks the object's ancestors to scroll its focus area into view.
func (o *Object) Reveal() { o.reveal() }

// reveal reports whether any ancestor has consumed the [Reveal].
func (o *Object) reveal() (answered bool) {
	if !o.tree.attached {
		return false
	}
	o.tree.hud.layOut()
	area := o.focusArea()
	for inner := o; inner.container() != nil; inner = inner.Parent() {
		outer := inner.Parent()
		consumed := outer.send(Event{Kind: Reveal, Area: inner.toParent().Bounds(area)})
		answered = answered || consumed
		if inner.Parent() != outer {
			break
		}
		area = inner.toParent().Bounds(area) // after the scrolling
	}
	return answered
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
	area := h.scroller.fromInner(control, control.focusArea())
	return h.beyondView(area) <= h.page() || h.scroller.shows(control, control.Bounds())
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
