package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// sight is how near an object is to being seen.
type sight uint8

const (
	// outOfReach: it is faded out, or cut off where no scrolling brings it back.
	outOfReach sight = iota
	// scrolledAway: it is out of the view of a scroller that the user is not in.
	scrolledAway
	// nearby: it is cut off only by something that the user is in.
	nearby
	inSight
)

// sightFrom returns how near o's focus area is to being seen by a user who is at
// from, which may be nil. What happens to both alike does not put o out of reach:
// a menu can be used while it fades in, or if it is too tall for the screen, and
// a widget that clips may scroll on [Reveal] without being a [Scroller].
func (o *Object) sightFrom(from *Object) sight {
	if !o.tree.attached || o.tree.hud.screen().Empty() { // there is no layout to judge by
		return inSight
	}
	area := o.focusArea()
	area.Max = larger(area.Max, area.Min.Add(mgl32.Vec2{1, 1}))
	line := sightLine{area: area, sight: inSight}
	clipped := false
	for next := o; next != nil; next = next.Parent() {
		line.shared = line.shared || next.Holds(from)
		if clipped {
			line.passClip(next)
		}
		line.leave(next)
		clipped = (clipped || next == o) && !next.status.floats
	}
	line.passWindow(o.tree.hud.screen())
	return line.sight
}

// A sightLine follows an area out through the objects that hold it.
type sightLine struct {
	area      sprite.Rect // what is left of it, in the coordinates of the object that it has got to
	sight     sight
	shared    bool // that object holds the user too
	displaced bool // on the way, something that does not has been moved from its slot
}

func (l *sightLine) passClip(o *Object) {
	if scroller, ok := o.widget.(Scroller); ok {
		l.passViewport(scroller.Viewport())
	} else if o.status.clips && !o.Parent().scrolls() {
		l.passWindow(o.Bounds())
	}
}

func (l *sightLine) passViewport(view, content sprite.Rect) {
	switch {
	case overlap(l.area, view):
		view = intersect(l.area, view)
	case !overlap(l.area, content):
		l.sight = outOfReach
	case l.shared:
		l.sight = min(l.sight, nearby)
	default:
		l.sight = min(l.sight, scrolledAway)
	}
	l.area = view
	l.displaced = false
}

func (l *sightLine) passWindow(window sprite.Rect) {
	switch {
	case overlap(l.area, window):
		window = intersect(l.area, window)
	case l.shared && !l.displaced:
		l.sight = min(l.sight, nearby)
	default:
		l.sight = outOfReach
	}
	l.area = window
}

// leave takes the area into the coordinates of o's parent.
func (l *sightLine) leave(o *Object) {
	l.area = o.toParent().Bounds(l.area)
	if l.shared {
		return
	}
	l.displaced = l.displaced || o.offset() != mgl32.Vec2{}
	if o.Color.A == 0 || o.Scale[0] == 0 || o.Scale[1] == 0 {
		l.sight = outOfReach
	}
}

func (h *HUD) screen() sprite.Rect { return sprite.Rect{Max: h.size} }

// fadedOut reports whether o or an ancestor has no alpha.
func (o *Object) fadedOut() bool {
	return o.Color.A == 0 || o.Parent() != nil && o.Parent().fadedOut()
}

// container returns the object whose clips apply to o, or nil.
func (o *Object) container() *Object {
	if o.status.floats {
		return nil
	}
	return o.Parent()
}

// seenArea returns what clips and the screen leave of o's bounds, in the host's
// units. It is the zero Rect if that is nothing, or o is faded out.
func (o *Object) seenArea() sprite.Rect {
	area := intersect(o.Transform().Bounds(o.Bounds()), o.tree.hud.screen())
	for outer := o.container(); outer != nil; outer = outer.container() {
		if outer.status.clips {
			area = intersect(area, outer.Transform().Bounds(outer.Bounds()))
		}
	}
	if area.Empty() || o.fadedOut() {
		return sprite.Rect{}
	}
	return area
}
