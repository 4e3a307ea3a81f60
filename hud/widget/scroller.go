package widget

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	barRoom, barWidth = 12, 6
	shortestThumb     = 24
	// dragSlop is how far a pointer moves before a press becomes a drag.
	dragSlop = 8
	// A flick keeps this much of its speed each tick, until it is slower than leastSpeed.
	friction, leastSpeed = 0.988, 0.05
	// flickWindow is how fresh the last motion must be for a release to be a flick.
	flickWindow = state.Second / 10
)

// scroller is the behaviour of what scrolls:
//
//	idle      press → pressed, grab → thumb, drag → dragging
//	pressed   drag → dragging, click → click, cancel → idle
//	click     done → idle
//	dragging  flick → coasting, release → idle
//	thumb     release → idle
//	coasting  press → pressed, grab → thumb, drag → dragging, done → idle
type scroller struct {
	object *hud.Object
	// Offsets are float64, as a long list is millions of units high.
	offset, extent [2]float64
	view           sprite.Rect
	moved          func()
	// other sees first what comes while it is idle or coasting.
	other func(hud.Event) hud.Reply

	last     hud.Event // the press, or the latest drag or release
	lastAt   state.Ticks
	velocity [2]float64 // units a tick
	axis     int        // of the thumb that is held
	grip     float32    // where on the thumb
}

func (s *scroller) init(o *hud.Object, click func()) {
	s.object = o
	o.SetSolid(true)
	o.SetClipping(true)
	starts := legs{{"press", "pressed"}, {"grab", "thumb"}, {"drag", "dragging"}}
	behave(o,
		node{"idle", starts, hud.State{OnEvent: s.whileFree}},
		node{"pressed", legs{{"drag", "dragging"}, {"click", "click"}, {"cancel", "idle"}}, hud.State{OnEvent: s.whilePressed}},
		node{"click", legs{{"done", "idle"}}, act(click)},
		node{"dragging", legs{{"flick", "coasting"}, {"release", "idle"}}, hud.State{OnEvent: s.whileDragging}},
		node{"thumb", legs{{"release", "idle"}}, hud.State{OnEvent: s.whileThumbHeld}},
		node{"coasting", append(starts, [2]string{"done", "idle"}), hud.State{OnEvent: s.whileFree, OnTick: s.coast}},
	)
}

func (s *scroller) limit(axis int) float64 {
	return max(s.extent[axis]-float64(s.view.Size()[axis]), 0)
}

func (s *scroller) overflows(axis int) bool { return s.limit(axis) > 0.5 }

// by scrolls, and reports whether anything moved.
func (s *scroller) by(x, y float64) bool {
	before := s.offset
	s.offset = [2]float64{clamp(before[0]+x, 0, s.limit(0)), clamp(before[1]+y, 0, s.limit(1))}
	if s.offset != before {
		s.object.Redraw()
		s.moved()
	}
	return s.offset != before
}

// reveal scrolls as little as shows the stretch from..to of the view's own coordinates.
func (s *scroller) reveal(axis int, from, to float64) {
	var shift [2]float64
	shift[axis] = min(max(to-float64(s.view.Max[axis]), 0), from-float64(s.view.Min[axis]))
	s.by(shift[0], shift[1])
}

func (s *scroller) whileFree(e hud.Event) hud.Reply {
	if reply := s.other(e); reply != hud.Pass {
		return reply
	}
	switch e.Kind {
	case hud.Wheel:
		notch := float64(1.5 * s.object.Theme().ControlHeight)
		x, y := float64(e.Input.Wheel[0])*notch, -float64(e.Input.Wheel[1])*notch
		if e.Input.Mods&input.Shift != 0 || !s.overflows(1) {
			x, y = x+y, 0
		}
		return when(s.by(x, y), hud.Keep)
	case hud.Press:
		s.last = e
		return cmp.Or(when(e.Pointer && s.grabThumb(e.Pos), "grab"), "press")
	case hud.Drag: // of a child, which it takes over
		return when(s.startsDrag(e), "drag")
	}
	return hud.Pass
}

func (s *scroller) startsDrag(e hud.Event) bool {
	gone := e.Pos.Sub(e.Start)
	for axis := range gone {
		if s.overflows(axis) && mgl32.Abs(gone[axis]) > dragSlop {
			s.last, s.lastAt, s.velocity = e, s.object.HUD().Now(), [2]float64{}
			s.by(-float64(gone[0]), -float64(gone[1]))
			return true
		}
	}
	return false
}

func (s *scroller) whilePressed(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		return when(s.startsDrag(e), "drag")
	case hud.Release:
		s.last = e
		return cmp.Or(when(e.Inside, "click"), "cancel")
	}
	return when(e.Kind == hud.Cancel, "cancel")
}

func (s *scroller) whileDragging(e hud.Event) hud.Reply {
	now := s.object.HUD().Now()
	switch e.Kind {
	case hud.Drag:
		gone := s.last.Pos.Sub(e.Pos)
		for axis := range gone {
			s.velocity[axis] = (s.velocity[axis] + float64(gone[axis])/float64(max(now-s.lastAt, 2))) / 2
		}
		s.last, s.lastAt = e, now
		s.by(float64(gone[0]), float64(gone[1]))
		return hud.Keep
	case hud.Release:
		return cmp.Or(when(now-s.lastAt < flickWindow, "flick"), "release")
	}
	return when(e.Kind == hud.Cancel, "release")
}

func (s *scroller) coast(state.Ticks) hud.Reply {
	s.velocity = [2]float64{s.velocity[0] * friction, s.velocity[1] * friction}
	return when(!(math.Hypot(s.velocity[0], s.velocity[1]) > leastSpeed) || !s.by(s.velocity[0], s.velocity[1]), hud.Done)
}

// bar returns the strip beside the view, and the thumb on it.
func (s *scroller) bar(axis int) (track, thumb sprite.Rect) {
	track = s.view
	track.Min[1-axis], track.Max[1-axis] = s.view.Max[1-axis], s.view.Max[1-axis]+barRoom
	length := track.Size()[axis]
	size := min(max(length*length/float32(s.extent[axis]), shortestThumb), length*0.9)
	thumb = track
	thumb.Min[axis] += (length - size) * float32(s.offset[axis]/s.limit(axis))
	thumb.Max[axis] = thumb.Min[axis] + size
	return track, thumb
}

// grabThumb jumps there first if the press is beside the thumb.
func (s *scroller) grabThumb(p mgl32.Vec2) bool {
	for s.axis = range p {
		if track, thumb := s.bar(s.axis); s.overflows(s.axis) && track.Contains(p) {
			if s.grip = p[s.axis] - thumb.Min[s.axis]; !thumb.Contains(p) {
				s.grip = thumb.Size()[s.axis] / 2
				s.dragThumb(p)
			}
			return true
		}
	}
	return false
}

func (s *scroller) dragThumb(p mgl32.Vec2) {
	track, thumb := s.bar(s.axis)
	along := (p[s.axis] - s.grip - track.Min[s.axis]) / (track.Size()[s.axis] - thumb.Size()[s.axis])
	var shift [2]float64
	shift[s.axis] = float64(along)*s.limit(s.axis) - s.offset[s.axis]
	s.by(shift[0], shift[1])
}

func (s *scroller) whileThumbHeld(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		s.dragThumb(e.Pos)
		return hud.Keep
	}
	return when(e.Kind == hud.Release || e.Kind == hud.Cancel, "release")
}

func (s *scroller) drawBars(p *hud.Painter) {
	for axis := range s.offset {
		if s.overflows(axis) {
			track, thumb := s.bar(axis)
			const side = (barRoom - barWidth) / 2
			bar := hud.Flat(p.Theme.Muted, round)
			p.Skin(bar, track.Inset(side), hud.Opacity(0.2))
			p.Skin(bar, thumb.Inset(side), hud.Opacity(0.9))
		}
	}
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
