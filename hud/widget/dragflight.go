package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
)

// A flight moves an object away from its place and back, and leaves its fields alone.
type flight struct {
	object *hud.Object
	own    func() mgl32.Vec2 // the tracker that it had, or nil
	away   bool              // it is at goal, and not at home
	goal   mgl32.Vec2        // in the host's units
	grip   mgl32.Vec2        // from its corner to what is at goal, in its parent's units
	lag    rowSlide          // how far it still is from there
}

func (f *flight) lift() {
	f.own = f.object.Tracker()
	f.object.Track(f.offset)
	f.object.SetLifted(true)
}

func (f *flight) land() {
	f.object.Track(f.own)
	f.object.SetLifted(false)
	f.own = nil
}

// offset is the object's tracker.
func (f *flight) offset() mgl32.Vec2 {
	o := f.object
	offset := f.lag.offset(o)
	switch {
	case f.away && o.Parent() != nil:
		corner := o.Parent().ToLocal(f.goal).Sub(f.grip)
		return offset.Add(corner.Sub(o.Slot().Min).Sub(o.Pos))
	case f.own != nil:
		return offset.Add(f.own())
	}
	return offset
}

// rest forgets the last flight.
func (f *flight) rest() {
	f.away = false
	f.lag.start(f.object, mgl32.Vec2{}, 0)
}

// grasp is for an object at home. It takes the spot that is at one point of the host to another.
func (f *flight) grasp(from, to mgl32.Vec2) {
	o := f.object
	f.rest()
	corner := o.Slot().Min.Add(o.Pos)
	if own := o.Tracker(); own != nil {
		corner = corner.Add(own())
	}
	if o.Parent() != nil {
		f.grip = o.Parent().ToLocal(from).Sub(corner)
	}
	f.goal = to
	f.away = true
}

// glideTo brings the object's corner to a point of the host.
func (f *flight) glideTo(goal mgl32.Vec2) {
	before := f.offset()
	f.away = true
	f.goal = goal
	f.grip = mgl32.Vec2{}
	f.glideFrom(before)
}

func (f *flight) goHome() {
	before := f.offset()
	f.away = false
	f.glideFrom(before)
}

func (f *flight) glideFrom(before mgl32.Vec2) {
	o := f.object
	f.lag.start(o, mgl32.Vec2{}, 0)
	f.lag.start(o, before.Sub(f.offset()), o.Theme().Slide)
}
