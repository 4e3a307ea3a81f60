package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// scroller is the behaviour of what scrolls:
//
//	idle      press → pressed, grab → thumb, drag → dragging
//	pressed   drag → dragging, click → click, cancel → idle
//	click     done → idle
//	dragging  flick → coasting, release → idle
//	thumb     release → idle
//	coasting  press → pressed, grab → thumb, drag → dragging, done → idle
//
// Its view, its offsets and the events that it hands on are as before mirroring.
type scroller struct {
	object *hud.Object
	// Offsets are float64, as a long list is millions of units high.
	offset, extent [2]float64
	view           sprite.Rect
	moved          func()
	// other sees first what comes while it is idle or coasting.
	other func(hud.Event) hud.Reply

	fling  fling
	caught bool // the press has stopped a fling, and so is no click
	grip   grip
	// release is the one that the state named click acts on.
	release hud.Event
	click   func(release hud.Event)
	// onCoast is called at each tick of a fling, which is the one way to scroll within an advance.
	onCoast hud.Callbacks[struct{}]
}

func (s *scroller) init(o *hud.Object, click func(release hud.Event)) {
	s.object = o
	s.click = click
	o.SetSolid(true)
	o.SetClipping(true)
	starts := legs{{"press", "pressed"}, {"grab", "thumb"}, {"drag", "dragging"}}
	taking := func(onEvent func(hud.Event) hud.Reply) hud.State {
		return hud.State{OnEvent: func(e hud.Event) hud.Reply { return onEvent(unmirrored(o, e)) }}
	}
	coasting := taking(s.whileFree)
	coasting.OnTick = func(elapsed state.Ticks) hud.Reply {
		reply := s.coast(elapsed)
		s.onCoast.Call(struct{}{})
		return reply
	}
	behave(o,
		node{"idle", starts, taking(s.whileFree)},
		node{"pressed", legs{{"drag", "dragging"}, {"click", "click"}, {"cancel", "idle"}}, taking(s.whilePressed)},
		node{"click", legs{{"done", "idle"}}, act(func() { s.click(s.release) })},
		node{"dragging", legs{{"flick", "coasting"}, {"release", "idle"}}, taking(s.whileDragging)},
		node{"thumb", legs{{"release", "idle"}}, taking(s.whileThumbHeld)},
		node{"coasting", append(starts, [2]string{"done", "idle"}), coasting},
	)
}

func (s *scroller) limit(axis int) float64 {
	return max(s.extent[axis]-float64(s.view.Size()[axis]), 0)
}

func (s *scroller) overflows(axis int) bool { return s.limit(axis) > 0.5 }

func (s *scroller) atEnd(axis int) bool { return !(s.limit(axis)-s.offset[axis] > 0.5) }

// by scrolls, and reports whether anything moved.
func (s *scroller) by(shift [2]float64) (moved bool) {
	before := s.offset
	for axis := range shift {
		s.offset[axis] = clamp(before[axis]+shift[axis], 0, s.limit(axis))
	}
	if s.offset == before {
		return false
	}
	s.object.Redraw()
	s.moved()
	return true
}

// jump is [scroller.by] for what is not part of a swipe, and so ends a fling.
func (s *scroller) jump(shift [2]float64) hud.Reply {
	s.fling.stop()
	moved := s.by(shift)
	return when(moved, hud.Keep)
}

// along returns a shift on one axis.
func along(axis int, distance float64) (shift [2]float64) {
	shift[axis] = distance
	return shift
}

func widen(v mgl32.Vec2) [2]float64 { return [2]float64{float64(v[0]), float64(v[1])} }

// reveal scrolls as little as shows the stretch from..to of the view's own coordinates.
func (s *scroller) reveal(axis int, from, to float64) {
	past := max(to-float64(s.view.Max[axis]), 0)
	s.jump(along(axis, min(past, from-float64(s.view.Min[axis]))))
}

// claims is [hud.Claimer] for the widget.
func (s *scroller) claims(press hud.Event, direction mgl32.Vec2) bool {
	if direction == (mgl32.Vec2{}) {
		_, onBar := s.barAt(mirrorPoint(s.object, press.Pos))
		return onBar || s.runs()
	}
	direction[horizontal] *= forward(s.object)
	axis := horizontal
	if direction[vertical] != 0 {
		axis = vertical
	}
	if direction[axis] > 0 { // which pulls the content's start into view
		return s.offset[axis] > 0.5
	}
	return !s.atEnd(axis)
}

// runs reports whether a fling is too fast for the user to aim at anything.
func (s *scroller) runs() bool {
	return s.object.State() == "coasting" && s.fling.speed() > aimableSpeed
}

func (s *scroller) whileFree(e hud.Event) hud.Reply {
	if reply := s.other(e); reply != hud.Pass {
		return reply
	}
	switch e.Kind {
	case hud.Wheel:
		return s.jump(s.wheelShift(e.Input))
	case hud.Within:
		s.caught = s.runs()
		s.fling.stop()
	case hud.Press:
		axis, onBar := s.barAt(e.Pos)
		if e.Pointer && onBar {
			s.grabThumb(axis, e.Pos)
			return "grab"
		}
		return "press"
	case hud.Drag: // of a child, which it takes over
		return s.startDrag(e)
	}
	return hud.Pass
}

func (s *scroller) wheelShift(turn input.Event) [2]float64 {
	notch := 1.5 * s.object.Theme().ControlHeight
	x, y := float64(turn.Wheel[0]*notch), -float64(turn.Wheel[1]*notch)
	if turn.Mods&input.Shift != 0 || !s.overflows(vertical) {
		return [2]float64{x + y, 0}
	}
	return [2]float64{x, y}
}

func (s *scroller) startDrag(e hud.Event) hud.Reply {
	// One that has nothing to scroll is no claimer, and is offered every drag.
	if !e.Dragged || !s.overflows(horizontal) && !s.overflows(vertical) {
		return hud.Pass
	}
	s.fling.start(e.Pos, s.object.HUD().Now())
	s.by(widen(e.Start.Sub(e.Pos)))
	return "drag"
}

func (s *scroller) whilePressed(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		return s.startDrag(e)
	case hud.Release:
		s.release = e
		if e.Inside && !(e.Pointer && s.caught) {
			return "click"
		}
		return "cancel"
	case hud.Cancel:
		return "cancel"
	}
	return hud.Pass
}

func (s *scroller) whileDragging(e hud.Event) hud.Reply {
	now := s.object.HUD().Now()
	switch e.Kind {
	case hud.Drag:
		s.by(s.fling.follow(e.Pos, now))
		return hud.Keep
	case hud.Release:
		if s.fling.fresh(now) {
			return "flick"
		}
		return "release"
	case hud.Cancel:
		return "release"
	}
	return hud.Pass
}

func (s *scroller) coast(state.Ticks) hud.Reply {
	s.fling.slow()
	if !(s.fling.speed() > leastSpeed) {
		return hud.Done
	}
	moved := s.by(s.fling.velocity)
	return when(!moved, hud.Done)
}

// pageKey returns by how much a key scrolls through a length, of which page shows.
func pageKey(e hud.Event, page, all float64) (distance float64, ok bool) {
	switch e.Input.Key {
	case input.KeyPageUp:
		distance = -page
	case input.KeyPageDown:
		distance = page
	case input.KeyHome:
		distance = -all
	case input.KeyEnd:
		distance = all
	}
	return distance, e.Kind == hud.Key && distance != 0
}
