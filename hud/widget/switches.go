package widget

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// markSize is the side of a check box or a radio button, as a part of a control's height.
const markSize = 0.62

// onOff is what a checkbox and a toggle share.
type onOff struct {
	object    *hud.Object
	label     *hud.Text
	pressable pressable
	on        bool
	shown     hud.Motion
	onChange  hud.Callbacks[bool]
	mark      markParts
}

// markParts returns the theme's parts for a mark that is off and on, and its stock
// width as a multiple of its height.
type markParts func(*hud.Parts) (off, on *hud.Part, aspect float32)

func checkboxParts(p *hud.Parts) (off, on *hud.Part, aspect float32) {
	return &p.Checkbox, &p.CheckboxOn, 1
}

func toggleParts(p *hud.Parts) (off, on *hud.Part, aspect float32) {
	return &p.ToggleTrack, &p.ToggleTrackOn, 1.9
}

func (s *onOff) init(w hud.Widget, label string, mark markParts, onChange func(bool)) {
	s.object = w.Base()
	s.object.Init(w)
	s.label = s.object.NewText(label, hud.Body)
	s.mark = mark
	s.OnChange(onChange)
	behave(s.object, s.pressable.nodes(s.object, func() {
		s.SetOn(!s.on)
		s.onChange.Call(s.on)
		s.object.RunClickCallbacks()
	}, "idle")...)
}

// On reports whether it is on.
func (s *onOff) On() bool { return s.on }

// SetOn turns it on or off.
func (s *onOff) SetOn(on bool) {
	mustBeMade(s.object, "NewCheckbox or NewToggle")
	s.on = on
	s.shown.Aim(s.object, oneIf(on), glide(s.object, s.object.Theme().Fade*1.5))
}

// OnChange adds a callback.
func (s *onOff) OnChange(callback func(on bool)) { s.onChange.Add(s.object, callback) }

// Hash adds whether it is on.
func (s *onOff) Hash(h *state.Hash) { h.Bool(s.on) }

func (s *onOff) markSize() mgl32.Vec2 {
	theme := s.object.Theme()
	off, _, aspect := s.mark(&theme.Parts)
	return sizeOf(off, mgl32.Vec2{aspect, 1}.Mul(inControls(theme, 0, markSize)[vertical]))
}

// MeasureContent is part of [hud.Measurer].
func (s *onOff) MeasureContent(float32) mgl32.Vec2 {
	theme := s.object.Theme()
	width := s.markSize()[0] + oneIf(!s.label.Empty())*(theme.Gap+s.label.Size()[0]+theme.Length(ringRoom))
	if off, _, _ := s.mark(&theme.Parts); off.Size == (mgl32.Vec2{}) {
		width = max(width, theme.ControlHeight*2/3) // a bare stock box is a little too narrow to hit
	}
	return mgl32.Vec2{width, max(inControls(theme, 0, 0.8)[vertical], s.markSize()[1], s.label.Size()[1])}
}

// drawMark draws the label and an empty or lit mark, and returns where the mark is.
func (s *onOff) drawMark(p *hud.Painter, radius float32) sprite.Rect {
	size := s.markSize()
	room := s.object.Content().Size()
	shrink := clamp(min(room[0]/size[0], room[1]/size[1]), 0, 1)
	mark := leading(s.object).Place(size.Mul(shrink), s.object.Content())
	off, on, _ := s.mark(&p.Theme.Parts)
	s.pressable.drawMark(p, off, rounded(p.Theme.Field, radius), mark)
	p.Skin(skinOf(on, rounded(p.Theme.Active, radius)), mark, hud.Opacity(s.shown.Value(s.object)))
	p.Text(s.label, indented(s.object, mark.Size()[0]+p.Theme.Gap), leading(s.object), p.Theme.Text)
	return mark
}

// Checkbox is a box that a click ticks or clears.
type Checkbox struct {
	hud.Object
	// Label is the text beside it.
	Label *hud.Text

	onOff
}

// NewCheckbox returns a checkbox that is off. onChange may be nil.
func NewCheckbox(label string, onChange func(on bool)) *Checkbox {
	c := new(Checkbox)
	c.init(c, label, checkboxParts, onChange)
	c.Label = c.label
	return c
}

// Draw is part of [hud.Drawer].
func (c *Checkbox) Draw(p *hud.Painter) {
	tick := &p.Theme.Parts.CheckMark
	mark := areaOf(tick, c.drawMark(p, p.Theme.Field.Radius*0.7))
	if skinned(tick) {
		p.Skin(tick.Skin, mark, hud.Opacity(c.shown.Value(&c.Object)))
		return
	}
	side := mark.Size()[0]
	at := func(x, y float32) mgl32.Vec2 { return mark.Min.Add(mgl32.Vec2{x, y}.Mul(side)) }
	p.Line(side/8, hud.Faded(p.Theme.OnAccent, c.shown.Value(&c.Object)), at(0.27, 0.53), at(0.44, 0.7), at(0.74, 0.32))
}

// Toggle is a switch that a click slides on or off.
type Toggle struct {
	hud.Object
	// Label is the text beside it.
	Label *hud.Text

	onOff
}

// NewToggle returns a toggle that is off. onChange may be nil.
func NewToggle(label string, onChange func(on bool)) *Toggle {
	t := new(Toggle)
	t.init(t, label, toggleParts, onChange)
	t.Label = t.label
	return t
}

// Draw is part of [hud.Drawer].
func (t *Toggle) Draw(p *hud.Painter) {
	part := &p.Theme.Parts.ToggleKnob
	track := inset(t.drawMark(p, round), p.Theme.Length(3))
	on := t.shown.Value(&t.Object)
	along := on
	if t.Mirrored() {
		along = 1 - on
	}
	side := track.Size()[1]
	knob := sprite.Box(track.Min[0]+along*(track.Size()[0]-side), track.Min[1], side, side)
	dimmed := anim.Mix(hud.Opacity(0.75), sprite.Plain().Tint, on)
	p.Skin(skinOf(part, p.Theme.Knob), areaOf(part, knob), inkOf(part, color.NRGBA{}, dimmed))
}
