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

// Gauge is a bar that shows how much is left. What has just been lost stays for
// a moment in another colour, and then drains.
type Gauge struct {
	hud.Object
	// Label is shown on the bar.
	Label *hud.Text

	value      float32
	bar, trail hud.Motion
	ink        color.NRGBA

	field, caption sprite.Memo
}

// NewGauge returns a full gauge.
func NewGauge() *Gauge {
	g := new(Gauge)
	g.Init(g)
	g.Label = g.NewText("", hud.Small)
	g.SetValue(1)
	drop := onSignal("drop")
	display(&g.Object,
		node{"steady", legs{{"drop", "holding"}}, hud.State{
			OnEnter: func() hud.Reply { g.trail.Aim(&g.Object, 0, 0); return hud.Pass },
			OnEvent: drop,
		}},
		// More drops do not put the draining off, or steady fire would hold it for ever.
		node{"holding", legs{{"done", "draining"}}, hud.State{Length: func() state.Span { return g.Theme().TrailDelay }}},
		node{"draining", legs{{"drop", "holding"}, {"done", "steady"}}, hud.State{
			OnEnter: func() hud.Reply { g.trail.Aim(&g.Object, g.value, 2*g.Theme().Slide); return hud.Pass },
			OnEvent: drop, Length: func() state.Span { return 2 * g.Theme().Slide },
		}},
	)
	return g
}

// Value returns how full the gauge is.
func (g *Gauge) Value() float32 { return g.value }

// Trail returns how far the trailing bar reaches: the value, unless some has just been lost.
func (g *Gauge) Trail() float32 { return max(g.trail.Value(&g.Object), g.value) }

// SetValue fills the gauge to value, from 0 to 1.
func (g *Gauge) SetValue(value float32) {
	value = clamp(value, 0, 1)
	if value >= g.value || g.State() == "" {
		g.value = value
		g.bar.Aim(&g.Object, value, g.glide())
		return
	}
	g.trail.Aim(&g.Object, g.Trail(), 0)
	g.value = value
	g.bar.Aim(&g.Object, value, 0)
	g.Signal("drop")
}

func (g *Gauge) glide() state.Span {
	if g.HUD() == nil {
		return 0
	}
	return g.Theme().Fade
}

// SetInk colours the bar. The zero colour is the theme's Good.
func (g *Gauge) SetInk(c color.NRGBA) {
	g.ink = c
	g.Redraw()
}

// Hash adds the value.
func (g *Gauge) Hash(h *state.Hash) { h.Float(g.value) }

// MeasureContent is part of [hud.Measurer].
func (g *Gauge) MeasureContent(float32) mgl32.Vec2 {
	return mgl32.Vec2{5, 0.6}.Mul(g.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (g *Gauge) Draw(p *hud.Painter) {
	p.Still(&g.field, func() { p.Skin(p.Theme.Field, g.Bounds(), hud.Opacity(1)) })
	inside := g.Bounds().Inset(3)
	if g.Trail() > g.value {
		drawBar(p, inside, g.Trail(), p.Theme.Danger)
	}
	drawBar(p, inside, g.bar.Value(&g.Object), cmp.Or(g.ink, p.Theme.Good))
	p.Still(&g.caption, func() {
		if !g.Label.Empty() {
			g.Label.Block(hud.Unbounded).Effects = outlined(1.25)
			p.Text(g.Label, inside, hud.Center, sprite.Plain().Tint)
		}
	})
}

// drawBar cuts the bar off, and does not shrink it, so that its look holds when it is short.
func drawBar(p *hud.Painter, area sprite.Rect, filled float32, c color.NRGBA) {
	p.Push(sprite.Identity())
	if filled < 1 {
		p.Clip(sprite.Box(area.Min[0]-1, area.Min[1]-1, (area.Size()[0]+1)*filled, area.Size()[1]+2))
	}
	p.Skin(p.Theme.Bar, area, c)
	p.Pop()
}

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
	if s.value = clamp(value, 0, s.count); s.value < before {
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
	cell := cmp.Or(s.icon.Size(), mgl32.Vec2{0.75, 0.5}.Mul(s.Theme().ControlHeight))
	return mgl32.Vec2{cell[0] * float32(s.count), cell[1]}
}

// Draw is part of [hud.Drawer].
func (s *Segments) Draw(p *hud.Painter) {
	area := s.Content()
	width := area.Size()[0] / float32(s.count)
	for i := range s.count {
		cell := sprite.Box(area.Min[0]+float32(i)*width, area.Min[1], width-2, area.Size()[1])
		tint := cmp.Or(s.ink, p.Theme.Accent)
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
		p.Skin(rounded(p.Theme.Field, p.Theme.Bar.Radius+1), cell, hud.Opacity(1))
		p.Skin(rounded(p.Theme.Bar, p.Theme.Bar.Radius-1), cell.Inset(2), tint)
	}
}
