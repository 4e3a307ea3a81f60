package widget

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Segments is a gauge of whole cells, as for lives or ammunition. Cells that
// have just been lost flash.
type Segments struct {
	hud.Object
	count, value, lost int
	flash              hud.Motion
	ink                color.NRGBA
	icon               *sprite.Texture
}

const mostSegments = 1000

// NewSegments returns a gauge of count cells, all lit. It has at most 1000.
func NewSegments(count int) *Segments {
	s := &Segments{count: clamp(count, 0, mostSegments)}
	s.value = s.count
	s.Init(s)
	display(&s.Object,
		node{"steady", legs{{"drop", "flashing"}}, hud.State{OnEvent: onSignal("drop")}},
		node{"flashing", legs{{"drop", "flashing"}, {"done", "steady"}}, hud.State{
			OnEnter: func() hud.Reply {
				s.flash.Aim(&s.Object, 1, 0)
				s.flash.Aim(&s.Object, 0, 3*s.Theme().Slide)
				return hud.Pass
			},
			OnEvent: onSignal("drop"), Length: func() state.Span { return 3 * s.Theme().Slide },
		}},
	)
	return s
}

// Value returns how many cells are lit.
func (s *Segments) Value() int { return s.value }

// SetValue lights that many cells.
func (s *Segments) SetValue(value int) {
	before := s.value
	s.value = clamp(value, 0, s.count)
	if s.value < before && s.Ticked() {
		s.lost = before
		s.Signal("drop")
	}
	s.Redraw()
}

// SetInk colours the cells. The zero colour is the theme's Accent.
func (s *Segments) SetInk(c color.NRGBA) {
	s.ink = c
	s.Redraw()
}

// SetIcon shows a picture for each cell, in place of a bar.
func (s *Segments) SetIcon(icon *sprite.Texture) {
	s.icon = icon
	s.Relayout()
}

// Hash adds the value.
func (s *Segments) Hash(h *state.Hash) { h.Int(int64(s.value)) }

// MeasureContent is part of [hud.Measurer].
func (s *Segments) MeasureContent(float32) mgl32.Vec2 {
	cell := cmp.Or(s.icon.Size(), sizeOf(&s.Theme().Parts.SegmentGround, inControls(s.Theme(), 0.75, 0.5)))
	return mgl32.Vec2{cell[0] * float32(s.count), cell[1]}
}

// Draw is part of [hud.Drawer].
func (s *Segments) Draw(p *hud.Painter) {
	parts := &p.Theme.Parts
	rim := p.Theme.Length(2)
	area := s.MirrorRect(s.Content())
	width := area.Size()[0] / float32(s.count)
	gap := min(rim, width/4)
	for i := range s.count {
		cell := s.MirrorRect(sprite.Box(area.Min[0]+float32(i)*width, area.Min[1], width-gap, area.Size()[1]))
		tint := inkOf(&parts.SegmentFill, s.ink, p.Theme.Accent)
		if s.icon != nil {
			tint = sprite.Plain().Tint
		}
		if i >= s.value {
			tint = anim.Mix(hud.Faded(tint, 0.15*oneIf(s.icon != nil)), p.Theme.Danger, oneIf(i < s.lost)*s.flash.Value(&s.Object))
		}
		if s.icon != nil {
			p.Picture(s.icon, cell, tint)
			continue
		}
		p.Skin(skinOf(&parts.SegmentGround, rounded(p.Theme.Field, p.Theme.Bar.Radius+rim/2)), cell, hud.Opacity(1))
		p.Skin(skinOf(&parts.SegmentFill, rounded(p.Theme.Bar, p.Theme.Bar.Radius-rim/2)), inset(cell, rim), tint)
	}
}
