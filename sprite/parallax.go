package sprite

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// maxPanels bounds the work of one layer, whatever the zoom.
const maxPanels = 1 << 20

// Parallax is a background layer: a sequence of panels, side by side, that
// repeats to cover the view. Make one with [NewParallax].
type Parallax struct {
	Paint
	Panels []*Texture
	// Origin is where the first panel's top left corner lies before any scrolling.
	Origin mgl32.Vec2
	Scale  float32
	// Factor is how much the layer moves when the camera does: 0 is as far as
	// the sky, and 1 is part of the world.
	Factor mgl32.Vec2
	// Vertical stacks the sequence from top to bottom.
	Vertical bool
	// Band repeats the layer along its sequence only, as for a line of hills.
	Band bool

	velocity mgl32.Vec2
	before   [2]float64  // the distance gone at earlier velocities
	elapsed  state.Ticks // at this velocity
}

// NewParallax returns a layer that stands still, whatever the camera does.
func NewParallax(panels ...*Texture) Parallax {
	return Parallax{Paint: Plain(), Panels: panels, Scale: 1}
}

// SetVelocity makes the layer scroll from where it is, in units a second.
func (p *Parallax) SetVelocity(velocity mgl32.Vec2) {
	if velocity != p.velocity {
		p.before = [2]float64{p.gone(0, 0), p.gone(1, 0)}
		p.velocity, p.elapsed = velocity, 0
	}
}

// Advance lets dt ticks of scrolling pass.
func (p *Parallax) Advance(dt state.Ticks) { p.elapsed += dt }

// Hash adds how far the layer has scrolled.
func (p *Parallax) Hash(h *state.Hash) { h.Float(float32(p.gone(0, 0)), float32(p.gone(1, 0))) }

func (p *Parallax) gone(axis int, ago state.Span) float64 {
	return p.before[axis] + float64(p.velocity[axis])*(float64(p.elapsed)-float64(ago))/state.Second
}

// Draw covers what is visible with the layer as it was some ticks ago. scroll
// is [Camera.Scroll] of the camera whose transform is pushed, or zero.
func (p *Parallax) Draw(list *List, scroll mgl32.Vec2, ago state.Span) {
	along := 0
	if p.Vertical {
		along = 1
	}
	var origin [2]float64 // float32 would lose whole pixels within hours
	for axis := range origin {
		origin[axis] = float64(p.Origin[axis]) + p.gone(axis, ago) + float64(scroll[axis]*(1-p.Factor[axis]))
	}
	var period float64
	for _, panel := range p.Panels {
		period += float64(panel.Size()[along] * p.Scale)
	}
	if !(period > 0) {
		return
	}
	view, overlap, budget := list.Visible(), list.Overlap(), maxPanels
	at := lastRepeat(origin[along], period, view.Min[along])
	for i := 0; at < float64(view.Max[along]) && budget > 0; i++ {
		panel := p.Panels[i%len(p.Panels)]
		size := panel.Size().Mul(p.Scale)
		var area Rect
		area.Min[along] = float32(at)
		at += float64(size[along])
		area.Max[along] = float32(at)
		budget--
		if panel.blank() || area.Max[along] <= view.Min[along] {
			continue
		}
		across := 1 - along
		from, end, length := origin[across], math.Nextafter(origin[across], math.Inf(1)), float64(size[across])
		if !p.Band {
			from, end = lastRepeat(from, length, view.Min[across]), float64(view.Max[across])
		}
		for ; from < end && budget > 0; from += length {
			area.Min[across], area.Max[across] = float32(from), float32(from+length)
			list.Stretch(panel, area.Inset(-overlap), p.Paint)
			budget--
		}
	}
}

// lastRepeat returns the last place at or before limit that is whole periods from origin.
func lastRepeat(origin, period float64, limit float32) float64 {
	return origin + period*math.Floor((float64(limit)-origin)/period)
}
