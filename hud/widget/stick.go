package widget

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Stick is a thumb stick on the screen, for a finger or the mouse. It springs back
// when it is let go. It takes no focus, and other fingers stay free for other widgets.
type Stick struct {
	hud.Object
	value      mgl32.Vec2
	deadZone   float32
	locked     [2]bool // the axes along which it does not move
	base, knob *sprite.Texture
	onChange   hud.Callbacks[mgl32.Vec2]

	press   hud.Event
	grasped bool
	shown   [2]hud.Motion // where the knob is, within the unit circle
	glow    hud.Motion
}

// NewStick returns a stick at rest, with a dead zone of 0.15. onChange may be nil.
func NewStick(onChange func(value mgl32.Vec2)) *Stick {
	s := &Stick{deadZone: 0.15}
	s.Init(s)
	s.SetSolid(true)
	s.OnChange(onChange)
	behave(&s.Object,
		node{"idle", legs{{"press", "dragging"}}, hud.State{OnEvent: s.whileIdle}},
		node{"dragging", legs{{"release", "idle"}}, hud.State{OnEnter: stay(s.grasp), OnEvent: s.whileDragging, OnExit: s.springBack}},
	)
	return s
}

// Value returns the tilt: a point within the unit circle, with y down.
func (s *Stick) Value() mgl32.Vec2 { return s.value }

// SetValue tilts the stick, as to show steering by keys or a pad. The value is cut to the
// unit circle and the stick's axes. It is ignored while a pointer holds the stick.
func (s *Stick) SetValue(value mgl32.Vec2) {
	if s.grasped {
		return
	}
	value = s.confine(value)
	if value == s.value {
		return
	}
	s.value = value
	var tilt mgl32.Vec2 // at which a pointer would give that value
	if length := value.Len(); length > 0 {
		tilt = value.Mul((s.deadZone + length*(1-s.deadZone)) / length)
	}
	s.showKnob(tilt, s.Theme().Fade)
}

// confine returns the nearest tilt that the stick can have. What is not a number counts as 0.
func (s *Stick) confine(wanted mgl32.Vec2) (tilt mgl32.Vec2) {
	const far = 1e6 // so that the square of a length is still a number
	for axis, part := range wanted {
		if !s.locked[axis] && mgl32.Abs(part) > 0 {
			tilt[axis] = clamp(part, -far, far)
		}
	}
	return tilt.Mul(1 / max(tilt.Len(), 1))
}

// OnChange adds a callback, which also gets the return to (0, 0).
func (s *Stick) OnChange(callback func(value mgl32.Vec2)) { s.onChange.Add(&s.Object, callback) }

// SetDeadZone says how much of the travel counts as rest, from 0 to 0.95. The value
// grows from 0 at its edge.
func (s *Stick) SetDeadZone(part float32) { s.deadZone = clamp(part, 0, 0.95) }

// SetAxes says along which axes it moves. It starts with both.
func (s *Stick) SetAxes(x, y bool) {
	if locked := [2]bool{!x, !y}; locked != s.locked {
		s.locked = locked
		s.Relayout()
	}
}

// SetArt draws pictures in place of the theme's skins. Either may be nil. The stick
// asks for the size of base, and knob keeps its size in proportion to that.
func (s *Stick) SetArt(base, knob *sprite.Texture) {
	if base != s.base || knob != s.knob {
		s.base = base
		s.knob = knob
		s.Relayout()
	}
}

func (s *Stick) whileIdle(e hud.Event) hud.Reply {
	if e.Kind != hud.Press || !e.Pointer {
		return hud.Pass
	}
	s.press = e
	return "press"
}

func (s *Stick) grasp() {
	s.grasped = true
	s.glow.Aim(&s.Object, 1, s.Theme().Fade)
	s.dragTo(s.press.Pos)
}

func (s *Stick) whileDragging(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		s.dragTo(e.Pos)
		return hud.Keep
	}
	return when(endsPress(e), "release")
}

func (s *Stick) dragTo(p mgl32.Vec2) {
	var tilt mgl32.Vec2
	if travel := s.travel(); travel > 0 {
		offset := p.Sub(s.Content().Center())
		tilt = s.confine(mgl32.Vec2{offset[0] / travel, offset[1] / travel})
	}
	s.showKnob(tilt, 0)
	var value mgl32.Vec2
	if length := min(tilt.Len(), 1); length > s.deadZone {
		value = tilt.Mul((length - s.deadZone) / (1 - s.deadZone) / length)
	}
	s.change(value)
}

func (s *Stick) springBack() {
	s.grasped = false
	s.glow.Aim(&s.Object, 0, s.Theme().Fade)
	s.showKnob(mgl32.Vec2{}, s.Theme().Fade)
	s.change(mgl32.Vec2{})
}

func (s *Stick) showKnob(tilt mgl32.Vec2, length state.Span) {
	for axis := range s.shown {
		s.shown[axis].Aim(&s.Object, tilt[axis], length)
	}
}

func (s *Stick) change(value mgl32.Vec2) {
	if value != s.value {
		s.value = value
		s.onChange.Call(value)
	}
}

// oneAxis reports whether it slides along a track.
func (s *Stick) oneAxis() bool { return s.locked[horizontal] != s.locked[vertical] }

// baseSize returns the size of the round base, of the track, or of the picture.
func (s *Stick) baseSize() mgl32.Vec2 {
	room := s.Content().Size()
	if art := s.base.Size(); art[0] > 0 && art[1] > 0 {
		return art.Mul(min(room[0]/art[0], room[1]/art[1]))
	}
	if s.oneAxis() {
		return room
	}
	side := min(room[0], room[1])
	return mgl32.Vec2{side, side}
}

// span returns the length of the base along the way that the knob goes.
func (s *Stick) span() float32 {
	size := s.baseSize()
	switch {
	case !s.oneAxis():
		return min(size[0], size[1])
	case s.locked[horizontal]:
		return size[vertical]
	}
	return size[horizontal]
}

func (s *Stick) knobSide() float32 {
	size := s.baseSize()
	if base, knob := s.base.Size(), s.knob.Size(); base[0] > 0 && knob[0] > 0 {
		return max(knob[0], knob[1]) * size[0] / base[0]
	}
	return min(0.45*s.span(), 0.85*min(size[0], size[1]))
}

// travel returns how far the knob goes from the middle.
func (s *Stick) travel() float32 { return max(s.span()-s.knobSide(), s.span()/2) / 2 }

// Claims is part of [hud.Claimer]: it keeps every drag from a scroller around it.
func (s *Stick) Claims(hud.Event, mgl32.Vec2) bool { return true }

// Hash adds the value.
func (s *Stick) Hash(h *state.Hash) { h.Float(s.value[0], s.value[1]) }

// Describe is part of state.Describer.
func (s *Stick) Describe(r *state.Report) {
	r.Add("value", "%.2f, %.2f", float64(s.value[0]), float64(s.value[1]))
}

// Semantics is part of [hud.Accessible]. The range is that of the length of the tilt.
func (s *Stick) Semantics(n semantic.Node) semantic.Node {
	n.Role = "slider"
	n.Value = fmt.Sprintf("%.2f, %.2f", s.value[0], s.value[1])
	n.Range = semantic.Range{Now: float64(min(s.value.Len(), 1)), Max: 1}
	return n
}

// MeasureContent is part of [hud.Measurer].
func (s *Stick) MeasureContent(float32) mgl32.Vec2 {
	if s.base != nil {
		return s.base.Size()
	}
	size := mgl32.Vec2{4, 4}
	for axis, locked := range s.locked {
		if locked && s.oneAxis() {
			size[axis] = 2
		}
	}
	return size.Mul(s.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (s *Stick) Draw(p *hud.Painter) {
	middle := s.Content().Center()
	base := sprite.Centered(middle, s.baseSize())
	if s.base != nil {
		p.Picture(s.base, base, hud.Opacity(1))
	} else {
		p.Skin(rounded(p.Theme.Field, round), base, hud.Opacity(0.8))
		p.Skin(rounded(p.Theme.Hover, round), base, hud.Opacity(s.glow.Value(&s.Object)))
	}
	tilt := mgl32.Vec2{s.shown[0].Value(&s.Object), s.shown[1].Value(&s.Object)}
	knob := sprite.Centered(middle.Add(tilt.Mul(s.travel())), mgl32.Vec2{s.knobSide(), s.knobSide()})
	if s.knob != nil {
		p.Picture(s.knob, knob, hud.Opacity(1))
	} else {
		p.Skin(rounded(p.Theme.Knob, round), knob, hud.Opacity(1))
	}
}
