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
	// cutOff: it is behind a clip that the user is in too. That is no [Scroller],
	// but may scroll on [Reveal] all the same.
	cutOff
	// scrolledAway: it is out of the view of a scroller that the user is not in.
	scrolledAway
	// nearby: it is out of the view of a scroller that the user is in, or off the screen
	// in a menu that is too large.
	nearby
	inSight
)

// sightFrom returns how near o is to being seen by a user who is at from, which may
// be nil. What happens to both alike does not count, so that a menu can be used
// while it fades or slides in.
func (o *Object) sightFrom(from *Object) sight {
	if !o.tree.attached || o.tree.hud.screen().Empty() { // there is no layout to judge by
		return inSight
	}
	line := sightLine{area: o.sightArea(), sight: inSight}
	clipped := false
	for next := o; next != nil; next = next.Parent() {
		line.shared = line.shared || next.Holds(from)
		if clipped {
			line.passClip(next)
		}
		line.leave(next)
		clipped = (clipped || next == o) && !next.status.floats
	}
	line.passWindow(o.tree.hud.screen(), nearby)
	return line.sight
}

// sightArea returns the bounds, but at least a unit, as a group may have no size.
func (o *Object) sightArea() sprite.Rect { return sprite.Rect{Max: larger(o.Size(), mgl32.Vec2{1, 1})} }

// putAway reports whether o or an ancestor has been faded out, or moved off the screen.
func (o *Object) putAway() bool {
	screen := o.tree.hud.screen()
	movedOff := false
	for next := o; next != nil; next = next.Parent() {
		if next.vanished() {
			return true
		}
		movedOff = movedOff && !next.confines() // what is moved within a clip is being scrolled
		if next.offset() != (mgl32.Vec2{}) && !screen.Empty() {
			movedOff = movedOff || !overlap(next.Transform().Bounds(next.sightArea()), screen)
		}
	}
	return movedOff
}

func (o *Object) vanished() bool { return o.Color.A == 0 || o.Scale[0] == 0 || o.Scale[1] == 0 }

// A sightLine follows an area out through the objects that hold it.
type sightLine struct {
	area      sprite.Rect // what is left of it, in the coordinates of the object that it has got to
	sight     sight
	shared    bool // that object holds the user too
	displaced bool // on the way, something that does not has been moved from its slot
	carried   bool // something that does has been
}

func (l *sightLine) passClip(o *Object) {
	if scroller, ok := o.widget.(Scroller); ok {
		l.passViewport(scroller.Viewport())
	} else if o.confines() && !o.Parent().scrolls() {
		l.passWindow(o.Bounds(), cutOff)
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
	l.carried = false
}

// passWindow takes the sight of what layout has put outside a shared window.
func (l *sightLine) passWindow(window sprite.Rect, outside sight) {
	switch {
	case l.carried && !l.displaced: // where it is just now says nothing
	case overlap(l.area, window):
		l.area = intersect(l.area, window)
	case l.shared && !l.displaced:
		l.sight = min(l.sight, outside)
		l.area = window
	default:
		l.sight = outOfReach
	}
}

// leave takes the area into the coordinates of o's parent.
func (l *sightLine) leave(o *Object) {
	l.area = o.toParent().Bounds(l.area)
	moved := o.offset() != mgl32.Vec2{}
	if l.shared {
		l.carried = l.carried || moved
		return
	}
	l.displaced = l.displaced || moved
	if o.vanished() {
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

// window returns what the clips around o leave of the screen, in the host's units.
func (o *Object) window() sprite.Rect {
	window := o.tree.hud.screen()
	for outer := o.container(); outer != nil; outer = outer.container() {
		if outer.confines() {
			window = intersect(window, outer.Transform().Bounds(outer.Bounds()))
		}
	}
	return window
}

// seenArea returns what can be seen of o's bounds, in the host's units, or the zero Rect.
func (o *Object) seenArea() sprite.Rect {
	area := intersect(o.Transform().Bounds(o.Bounds()), o.window())
	if area.Empty() || o.fadedOut() {
		return sprite.Rect{}
	}
	return area
}

// entryArea returns where the focus would come to in o, in the host's units: its
// focus area or, if only other parts of it can be seen, those.
func (o *Object) entryArea() sprite.Rect {
	area := o.focusAreaOnHost()
	if _, shaped := o.widget.(FocusShaper); shaped {
		if seen := o.seenArea(); !seen.Empty() && !overlap(area, seen) {
			return seen
		}
	}
	return area
}
