package widget

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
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

	_          [0]func() // keeps it from being compared
	value      float32
	bar, trail gaugeBar
	ink        color.NRGBA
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
			OnEnter: stay(func() { g.trail.filled.Aim(&g.Object, 0, 0) }),
			OnEvent: drop,
		}},
		// More drops do not put the draining off, or steady fire would hold it for ever.
		node{"holding", legs{{"done", "draining"}}, hud.State{Length: func() state.Span { return g.Theme().TrailDelay }}},
		node{"draining", legs{{"drop", "holding"}, {"done", "steady"}}, hud.State{
			OnEnter: stay(func() { g.trail.filled.Aim(&g.Object, g.value, 2*g.Theme().Slide) }),
			OnEvent: drop, Length: func() state.Span { return 2 * g.Theme().Slide },
		}},
	)
	return g
}

// Value returns how full the gauge is.
func (g *Gauge) Value() float32 { return g.value }

// Trail returns how far the trailing bar reaches: the value, unless some has just been lost.
func (g *Gauge) Trail() float32 { return max(g.trail.filled.Value(&g.Object), g.value) }

// SetValue fills the gauge to value, from 0 to 1.
func (g *Gauge) SetValue(value float32) {
	value = clamp(value, 0, 1)
	if value >= g.value || !g.Ticked() {
		g.value = value
		g.bar.filled.Aim(&g.Object, value, glide(&g.Object, g.Theme().Fade))
		return
	}
	g.trail.filled.Aim(&g.Object, g.Trail(), 0)
	g.value = value
	g.bar.filled.Aim(&g.Object, value, 0)
	g.Signal("drop")
}

// Reset jumps to value, with no glide and no trail, as for a new life.
func (g *Gauge) Reset(value float32) {
	g.value = clamp(value, 0, 1)
	g.bar.filled.Aim(&g.Object, g.value, 0)
	g.trail.filled.Aim(&g.Object, 0, 0)
	if g.State() != "" {
		goTo(&g.Object, "steady")
	}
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
	return sizeOf(&g.Theme().Parts.GaugeGround, inControls(g.Theme(), 5, 0.6))
}

// Draw is part of [hud.Drawer].
func (g *Gauge) Draw(p *hud.Painter) {
	parts := &p.Theme.Parts
	p.Skin(skinOf(&parts.GaugeGround, p.Theme.Field), g.Bounds(), hud.Opacity(1))
	inside := inset(g.Bounds(), p.Theme.Length(3))
	g.trail.mirrored = g.Mirrored()
	g.bar.mirrored = g.Mirrored()
	g.trail.draw(p, &parts.GaugeTrail, inside, g.shownTrail(), inkOf(&parts.GaugeTrail, color.NRGBA{}, p.Theme.Danger))
	g.bar.draw(p, &parts.GaugeFill, inside, g.bar.filled.Value(&g.Object), inkOf(&parts.GaugeFill, g.ink, p.Theme.Good))
	if !g.Label.Empty() {
		g.Label.Block(hud.Unbounded).Effects = outlined(p.Theme.Length(1.25))
		p.Text(g.Label, inside, hud.Center, sprite.Plain().Tint)
	}
}

// Retouch is part of [hud.Retoucher].
func (g *Gauge) Retouch() bool {
	return g.trail.retouch(g.shownTrail()) && g.bar.retouch(g.bar.filled.Value(&g.Object))
}

// shownTrail is 0 where the bar would cover the trail.
func (g *Gauge) shownTrail() float32 {
	if trail := g.trail.filled.Value(&g.Object); trail > g.value {
		return trail
	}
	return 0
}

// A gaugeBar is cut off, and not shrunk, so that its look holds when it is short.
type gaugeBar struct {
	filled hud.Motion

	// These are as it was last drawn.
	shown, mirrored bool
	area            sprite.Rect
	pixel           float32 // the width of one, in units
	cut             sprite.Cut
}

func (b *gaugeBar) draw(p *hud.Painter, part *hud.Part, area sprite.Rect, filled float32, c color.NRGBA) {
	b.shown = filled > 0
	b.area = area
	zoom, _ := p.PixelGrid().Scale()
	b.pixel = 1 / zoom
	if b.shown {
		p.Cut(&b.cut, b.window(filled), func() { p.Skin(skinOf(part, p.Theme.Bar), area, c) })
	}
}

func (b *gaugeBar) retouch(filled float32) bool {
	if filled > 0 {
		return b.shown && b.cut.Move(b.window(filled))
	}
	return !b.shown
}

// window returns what shows of the bar. Whatever is left at all is a pixel or more.
func (b *gaugeBar) window(filled float32) sprite.Rect {
	if filled >= 1 {
		const glowRoom = 1024
		return b.area.Inset(-glowRoom)
	}
	left, top := b.area.Min[0], b.area.Min[1]
	width, height := b.area.Max[0]-left, b.area.Max[1]-top
	length := max((width+1)*filled, 1+1.5*b.pixel)
	if b.mirrored {
		return sprite.Box(b.area.Max[0]+1-length, top-1, length, height+2)
	}
	return sprite.Box(left-1, top-1, length, height+2)
}
