package widget

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Slider picks a number by dragging, or by the arrows along it. Escape and the pad's B
// take a drag back. One that is cancelled otherwise leaves the value where it had got to.
type Slider struct {
	hud.Object
	low, high, step, value float64
	before                 float64 // the value when it was pressed
	onChange               hud.Callbacks[float64]
	pressable              pressable
	axis                   int
}

// NewSlider returns a slider from low to high, standing at low. onChange may be nil.
func NewSlider(low, high float64, onChange func(value float64)) *Slider {
	s := new(Slider)
	s.Init(s)
	s.SetRange(low, high)
	s.SetValue(low)
	s.OnChange(onChange)
	s.pressable.other = s.nudge
	waiting := s.pressable.nodes(&s.Object, nil, "")[:2]
	pressed := hud.State{OnEnter: stay(s.press), OnEvent: s.whilePressed}
	behave(&s.Object, append(waiting, node{"pressed", legs{{"release", "idle"}, {"cancel", "idle"}}, pressed})...)
	return s
}

func (s *Slider) press() {
	s.before = s.value
	s.dragTo(s.pressable.press)
}

func (s *Slider) whilePressed(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		s.dragTo(e)
		return hud.Keep
	case hud.Release:
		return "release"
	case hud.Cancel:
		if takesBack(e) {
			s.change(s.before)
		}
		return "cancel"
	}
	return hud.Pass
}

// Claims is part of [hud.Claimer]: under a finger, a swipe across it may scroll.
func (s *Slider) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return fingerSideways(press, s.lying(direction))
}

// SetVertical stands the slider up, with its low end at the bottom.
func (s *Slider) SetVertical(upright bool) {
	if axis := int(oneIf(upright)); axis != s.axis {
		s.axis = axis
		s.Relayout()
	}
}

// Value returns the number.
func (s *Slider) Value() float64 { return s.value }

// SetValue moves the slider to the nearest step within its range.
func (s *Slider) SetValue(value float64) {
	if s.step > 0 && value < s.high {
		value = s.stepAt(math.Round((value - s.low) / s.step))
	}
	s.value = clamp(value, s.low, s.high)
	s.Redraw()
}

// stepAt returns the value so many steps above the low end, with no more decimals
// than those two have: 0.3, and not the 0.30000000000000004 that the sum gives.
func (s *Slider) stepAt(steps float64) float64 {
	return roundTo(s.low+steps*s.step, max(decimalsOf(s.low), decimalsOf(s.step)))
}

// SetRange changes the two ends.
func (s *Slider) SetRange(low, high float64) {
	s.low = min(low, high)
	s.high = max(low, high)
	s.SetValue(s.value)
}

// SetStep keeps the value to multiples of step above the low end. With 0 it is
// free, and a key moves it by a twentieth of the range.
func (s *Slider) SetStep(step float64) {
	s.step = clamp(step, 0, math.MaxFloat64)
	s.SetValue(s.value)
}

// OnChange adds a callback.
func (s *Slider) OnChange(callback func(value float64)) { s.onChange.Add(&s.Object, callback) }

// Hash adds the value.
func (s *Slider) Hash(h *state.Hash) { h.Float(float32(s.value)) }

func (s *Slider) change(value float64) {
	before := s.value
	s.SetValue(value)
	if s.value != before {
		s.onChange.Call(s.value)
	}
}

func (s *Slider) nudge(e hud.Event) hud.Reply {
	direction := float64(s.towardsHigh(e.Direction))
	if direction == 0 {
		return hud.Pass
	}
	from := s.value
	if s.step > 0 && from == s.high { // it may lie between steps, and counts as the next
		from = s.stepAt(math.Ceil((s.high-s.low)/s.step - 1e-9))
	}
	const freeSteps = 20
	step := cmp.Or(s.step, roundTo((s.high-s.low)/freeSteps, max(decimalsOf(s.low), decimalsOf(s.high))+2))
	s.change(roundTo(from+direction*step, max(decimalsOf(from), decimalsOf(step))))
	return hud.Keep
}

func (s *Slider) dragTo(e hud.Event) {
	if !e.Pointer {
		return
	}
	travel := s.travel()
	at := mirrorPoint(&s.Object, e.Pos)[horizontal]
	if s.axis == vertical {
		at = s.Size()[vertical] - e.Pos[vertical]
	}
	s.change(s.low + (s.high-s.low)*float64((at-travel.Min[0])/travel.Size()[0]))
}

// The rest reckons with a slider that runs from left to right, whichever way it does.

// lying swaps the sides of a size, if the slider is vertical.
func (s *Slider) lying(size mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{size[s.axis], size[1-s.axis]} }

func (s *Slider) towardsHigh(direction mgl32.Vec2) float32 {
	if s.axis == vertical {
		return -direction[vertical]
	}
	return forward(&s.Object) * direction[horizontal]
}

// room returns the content, with the low end on the left.
func (s *Slider) room() sprite.Rect {
	r := s.Content()
	if s.axis == vertical {
		return sprite.Box(s.Size()[vertical]-r.Max[vertical], r.Min[horizontal], r.Size()[vertical], r.Size()[horizontal])
	}
	return s.MirrorRect(r)
}

// shown takes an area of [Slider.room] back into the slider's coordinates.
func (s *Slider) shown(r sprite.Rect) sprite.Rect {
	if s.axis == vertical {
		return sprite.Box(r.Min[vertical], s.Size()[vertical]-r.Max[horizontal], r.Size()[vertical], r.Size()[horizontal])
	}
	return s.MirrorRect(r)
}

// knobSize is less in a slider that is too small for the theme's knob.
func (s *Slider) knobSize() mgl32.Vec2 {
	room := s.room().Size()
	side := min(inControls(s.Theme(), 0.55, 0)[horizontal], room[horizontal]/2, room[vertical])
	return sizeOf(&s.Theme().Parts.SliderKnob, mgl32.Vec2{side, side})
}

// travel is where the middle of the knob can be.
func (s *Slider) travel() sprite.Rect {
	return hud.Inset(s.knobSize()[horizontal]/2, 0).Shrink(s.room())
}

// MeasureContent is part of [hud.Measurer].
func (s *Slider) MeasureContent(float32) mgl32.Vec2 {
	size := inControls(s.Theme(), 5, 0.8)
	size[vertical] = max(size[vertical], sizeOf(&s.Theme().Parts.SliderKnob, size)[vertical])
	return s.lying(size)
}

// Draw is part of [hud.Drawer].
func (s *Slider) Draw(p *hud.Painter) {
	parts := &p.Theme.Parts
	draw := func(part *hud.Part, stock hud.Skin, area sprite.Rect, tint color.NRGBA) {
		p.Skin(skinOf(part, stock), s.shown(area), tint)
	}
	travel := s.travel()
	size := s.knobSize()
	knob := mgl32.Vec2{travel.Min[0] + travel.Size()[0]*float32(clamp((s.value-s.low)/(s.high-s.low), 0, 1)), travel.Center()[1]}
	thickness := sizeOf(&parts.SliderTrack, size.Mul(0.5))[vertical]
	track := sprite.Centered(travel.Center(), mgl32.Vec2{s.room().Size()[0], thickness})
	draw(&parts.SliderTrack, rounded(p.Theme.Field, round), track, hud.Opacity(1))
	track.Max[0] = knob[0]
	draw(&parts.SliderFill, rounded(p.Theme.Active, round), track, hud.Opacity(1))

	halo := sizeOf(&parts.SliderHalo, size.Mul(1.6))
	glow := hud.Faded(p.Theme.Accent, 0.25*s.pressable.lit())
	if skinned(&parts.SliderHalo) {
		glow = hud.Opacity(s.pressable.lit())
	}
	draw(&parts.SliderHalo, hud.Flat(sprite.Plain().Tint, halo[0]/2), sprite.Centered(knob, halo), glow)
	draw(&parts.SliderKnob, p.Theme.Knob, sprite.Centered(knob, size), hud.Opacity(1))
}
