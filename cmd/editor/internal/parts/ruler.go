package parts

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// A Flag marks a tick on a [Ruler].
type Flag struct {
	Tick state.Ticks
	Ink  color.NRGBA
}

// A Ruler is the track of a timeline: times, the course of one value, flags and the
// playhead. A drag scrubs it, and the wheel zooms.
type Ruler struct {
	hud.Object
	start, end, now state.Ticks
	from, to        float64 // the ticks that are in view

	curve     []float32
	low, high float32
	flags     []Flag

	times   [mostTimes]*hud.Text
	caption *hud.Text
	head    *playhead
}

const (
	mostTimes   = 32
	rulerMargin = 10
	timesHeight = 18
)

// NewRuler returns one that calls seek as it is scrubbed.
func NewRuler(seek func(tick state.Ticks)) *Ruler {
	r := &Ruler{head: new(playhead)}
	r.Init(r)
	r.SetSolid(true)
	r.SetFocusable(true)
	r.SetClipping(true)
	r.SetSize(0, 54)
	r.caption = r.NewText("", hud.Small)
	for i := range r.times {
		r.times[i] = r.NewText("", hud.Small)
	}
	r.head.Init(r.head)
	r.head.SetSize(10, 0)
	r.Add(r.head, hud.Left|hud.Tall)
	Behave(r.Base(), func(e hud.Event) hud.Reply {
		switch {
		case e.Pointer && (e.Kind == hud.Press || e.Kind == hud.Drag):
			seek(state.Ticks(math.Round(r.tickAt(e.Pos[0]))))
		case e.Kind == hud.Navigate && e.Direction[0] != 0:
			seek(r.now + state.Ticks(e.Direction[0])*state.Second)
		case e.Kind == hud.Wheel:
			r.zoom(r.tickAt(e.Pos[0]), math.Pow(0.7, float64(e.Input.Wheel[1])))
		default:
			return hud.Pass
		}
		return hud.Keep
	})
	return r
}

// Semantics is part of hud.Accessible.
func (r *Ruler) Semantics(n semantic.Node) semantic.Node {
	n.Role = "slider"
	n.Name = "Timeline"
	n.Range = semantic.Range{Now: float64(r.now), Min: float64(r.start), Max: float64(r.end)}
	return n
}

// SetSpan shows all the ticks from start to end.
func (r *Ruler) SetSpan(start, end state.Ticks) {
	r.start = start
	r.end = max(end, start+1)
	r.view(float64(r.start), float64(r.end-r.start))
}

// SetCurve shows samples that are spread over the span. They are not copied.
func (r *Ruler) SetCurve(name string, samples []float32, low, high float64) {
	r.caption.Set(name)
	r.curve = samples
	r.low = float32(min(low, 0))
	r.high = float32(high)
	r.Redraw()
}

// SetFlags keeps a copy of the flags.
func (r *Ruler) SetFlags(flags []Flag) {
	if !slices.Equal(flags, r.flags) {
		r.flags = append(r.flags[:0], flags...)
		r.Redraw()
	}
}

// Show moves the playhead, and keeps it in view. Call it in each frame.
func (r *Ruler) Show(now state.Ticks) {
	if length := r.to - r.from; now != r.now && (float64(now) < r.from || float64(now) > r.to) {
		r.view(float64(now)-length/10, length)
	}
	r.now = now
	r.head.Pos[0] = r.xOf(float64(now)) - r.head.Size()[0]/2
	first, step := r.marks()
	for i, t := range r.times {
		seconds := (first + float64(i)*step) / state.Second
		if step < state.Second {
			t.SetNumbers("%d:%04.1f", math.Floor(seconds/60), math.Mod(seconds, 60))
		} else {
			t.SetNumbers("%d:%02d", math.Floor(seconds/60), math.Mod(seconds, 60))
		}
	}
}

func (r *Ruler) view(from, length float64) {
	length = min(max(length, state.Second), float64(r.end-r.start))
	r.from = min(max(from, float64(r.start)), float64(r.end)-length)
	r.to = r.from + length
	r.Redraw()
}

func (r *Ruler) zoom(about, factor float64) {
	factor = max(factor, state.Second/(r.to-r.from))
	r.view(about-(about-r.from)*factor, (r.to-r.from)*factor)
}

func (r *Ruler) width() float64 { return max(float64(r.Size()[0])-2*rulerMargin, 1) }

func (r *Ruler) xOf(tick float64) float32 {
	return float32(rulerMargin + (tick-r.from)/(r.to-r.from)*r.width())
}

func (r *Ruler) tickAt(x float32) float64 {
	return r.from + float64(x-rulerMargin)/r.width()*(r.to-r.from)
}

// marks returns the first tick that has its time written, and the ticks to the next.
func (r *Ruler) marks() (first, step float64) {
	least := (r.to - r.from) / min(r.width()/64, mostTimes-2)
	for _, seconds := range [...]float64{0.1, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300} {
		step = math.Round(seconds * state.Second)
		if step >= least {
			break
		}
	}
	step *= math.Ceil(least / step)
	return math.Floor(r.from/step) * step, step
}

// Draw is part of hud.Drawer.
func (r *Ruler) Draw(p *hud.Painter) {
	height := r.Size()[1]
	p.Fill(r.Bounds(), sprite.Tint(RGB(0x17191e)))
	first, step := r.marks()
	for i, t := range r.times {
		x := r.xOf(first + float64(i)*step)
		if x > r.Size()[0] {
			break
		}
		p.Fill(sprite.Box(x, 0, 1, height), sprite.Tint(RGB(Raised)))
		if x+4+t.Size()[0] <= r.Size()[0] {
			p.Text(t, sprite.Box(x+4, 0, 60, timesHeight), hud.Left, p.Theme.Muted)
		}
	}
	r.drawCurve(p)
	for _, flag := range r.flags {
		p.Disc(mgl32.Vec2{r.xOf(float64(flag.Tick)), timesHeight}, 3.5, flag.Ink)
	}
	if !r.caption.Empty() {
		tag := hud.BottomRight.Place(r.caption.Size().Add(mgl32.Vec2{10, 2}), hud.Inset(rulerMargin+2, 4).Shrink(r.Bounds()))
		p.Skin(hud.Flat(hud.Faded(RGB(0x17191e), 0.85), 3), tag, hud.Opacity(1))
		p.Text(r.caption, tag, hud.Center, p.Theme.Text)
	}
}

// drawCurve draws a column for each run of units in which the greatest sample is the same, so that no spike is lost.
func (r *Ruler) drawCurve(p *hud.Painter) {
	if len(r.curve) == 0 || r.high <= r.low {
		return
	}
	index := func(x float32) int {
		return min(max(int((r.tickAt(x)-float64(r.start))/float64(r.end-r.start)*float64(len(r.curve)-1)+0.5), 0), len(r.curve)-1)
	}
	floor := r.Size()[1]
	topAt := func(x float32) float32 {
		first := index(x)
		share := (slices.Max(r.curve[first:max(index(x+1), first+1)]) - r.low) / (r.high - r.low)
		return float32(math.Round(float64(floor - 2 - share*(floor-timesHeight-5))))
	}
	for x, right := float32(rulerMargin), r.Size()[0]-rulerMargin; x < right; {
		left := x
		top := topAt(x)
		for x++; x < right && topAt(x) == top; {
			x++
		}
		if !math.IsNaN(float64(top)) {
			p.Fill(sprite.Box(left, top, x-left, floor-top), sprite.Tint(hud.Faded(p.Theme.Accent, 0.2)))
			p.Fill(sprite.Box(left, top, x-left, 1.5), sprite.Tint(p.Theme.Accent))
		}
	}
}

// The playhead is an object of its own, so that playing does not have the ruler drawn again.
type playhead struct{ hud.Object }

func (h *playhead) Draw(p *hud.Painter) {
	p.Fill(sprite.Box(4, 0, 2, h.Size()[1]), sprite.Tint(p.Theme.Text))
	p.Skin(hud.Flat(p.Theme.Text, 3), sprite.Box(0, -4, 10, 12), hud.Opacity(1))
}
