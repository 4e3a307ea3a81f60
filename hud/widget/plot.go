package widget

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

const (
	usualHistory, longestHistory = 240, 1 << 20
	plotPadding                  = 8
	// mostBuckets bounds the drawing, whatever the size.
	mostBuckets = 4096
)

// Plot draws series of samples against their index, as lines or bars. Where samples are
// closer than a unit it draws the least and the greatest of them, so that drawing
// costs only its width and no spike is lost. It runs from left to right even if it is
// mirrored. One that is under two controls high has no labels, as a sparkline.
type Plot struct {
	hud.Object
	series  []*Series
	history int
	// fixed is the range that the program has asked for. An end that is NaN follows the samples.
	fixed       [2]float64
	first, step float64 // of the axis across
	cursor      int
	mouse       int // the index that it is on, or -1
	before      int // the cursor as a drag began
	interactive bool
	onChange    hud.Callbacks[int]

	// Layout works out the rest.
	outdated   bool
	length     int // of the longest series
	area       sprite.Rect
	across, up plotAxis
	store      *hud.Object
	position   *hud.Text // of the read-out
}

// NewPlot returns a plot with no series, whose range follows the samples.
func NewPlot() *Plot {
	p := &Plot{history: usualHistory, fixed: [2]float64{math.NaN(), math.NaN()}, step: 1, cursor: -1, mouse: -1}
	p.Init(p)
	p.store = newTextStore(&p.Object)
	p.across.store = p.store
	p.up.store = p.store
	p.position = p.store.NewText("", hud.Small)
	p.SetLayout(fieldLayout{p.arrange})
	p.Observe(p.followMouse)
	behave(&p.Object,
		node{"idle", legs{{"press", "dragging"}}, hud.State{OnEvent: p.whileIdle}},
		node{"dragging", legs{{"release", "idle"}}, hud.State{OnEvent: p.whileDragging}},
	)
	return p
}

// AddSeries adds a line that has no samples yet.
func (p *Plot) AddSeries(name string) *Series {
	mustBeMade(p.Base(), "NewPlot")
	s := &Series{plot: p, Label: p.NewText(name, hud.Small), reading: p.store.NewText("", hud.Small)}
	p.series = append(p.series, s)
	p.outdate()
	return s
}

func (p *Plot) outdate() {
	p.outdated = true
	p.Relayout()
}

// SetHistory sets how many pushed samples each series keeps, from 2 to 2^20. It starts as 240.
func (p *Plot) SetHistory(samples int) {
	samples = clamp(samples, 2, longestHistory)
	if samples == p.history {
		return
	}
	p.history = samples
	for _, s := range p.series {
		s.keepLatest(samples)
	}
	p.outdate()
}

// SetRange fixes the values at the bottom and at the top. An end that is NaN or infinite follows the samples.
func (p *Plot) SetRange(low, high float64) {
	for end, value := range [...]float64{low, high} {
		if !(math.Abs(value) <= hugest) {
			value = math.NaN()
		}
		if value != p.fixed[end] && !(math.IsNaN(value) && math.IsNaN(p.fixed[end])) {
			p.fixed[end] = value
			p.Relayout()
		}
	}
}

// SetFormat sets how values are written.
func (p *Plot) SetFormat(format text.NumberFormat) {
	if format != p.up.format {
		p.up.format = format
		p.Relayout()
	}
}

// SetAxis says what the indexes stand for, as they are written under the plot: the first
// one's number, and the step to the next. They start as 0 and 1. A step of 0 writes none.
func (p *Plot) SetAxis(first, step float64, format text.NumberFormat) {
	const farthest = 1e30
	if !(math.Abs(first) < farthest && step > 0 && step < farthest) {
		first = 0
		step = 0
	}
	if first != p.first || step != p.step || format != p.across.format {
		p.first = first
		p.step = step
		p.across.format = format
		p.Relayout()
	}
}

// Cursor returns the index that is marked, or -1.
func (p *Plot) Cursor() int { return p.cursor }

// SetCursor marks an index with a line, and reads its samples out. -1 marks none.
func (p *Plot) SetCursor(index int) {
	index = max(index, -1)
	if index != p.cursor {
		p.cursor = index
		p.Relayout()
	}
}

// SetInteractive reads out the samples under the mouse, and lets the user move the cursor: by
// pressing or dragging, or with the focus by left, right and the page keys.
func (p *Plot) SetInteractive(interactive bool) {
	if interactive != p.interactive {
		p.interactive = interactive
		p.SetSolid(interactive)
		p.SetFocusable(interactive)
		p.Relayout()
	}
}

// OnChange adds a callback for when the user moves the cursor.
func (p *Plot) OnChange(callback func(index int)) { p.onChange.Add(&p.Object, callback) }

func (p *Plot) moveCursor(index int) {
	if index != p.cursor {
		p.SetCursor(index)
		p.onChange.Call(index)
	}
}

// hasBars says that each index has a stretch of the width, and not a point.
func (p *Plot) hasBars() bool {
	for _, s := range p.series {
		if s.bars {
			return true
		}
	}
	return false
}

// xOf returns where the nth of so many evenly spread things lies.
func (p *Plot) xOf(nth float64, count int) float32 {
	rim := float64(oneIf(p.hasBars() || count < 2)) / 2
	return p.area.Min[horizontal] + p.area.Size()[horizontal]*float32((nth+rim)/(float64(max(count, 1)-1)+2*rim))
}

func (p *Plot) yOf(value float64) float32 {
	return p.area.Max[vertical] - p.area.Size()[vertical]*p.up.share(value)
}

// indexAt returns -1 if there are no samples.
func (p *Plot) indexAt(pos mgl32.Vec2) int {
	from, to := p.xOf(0, p.length), p.xOf(float64(p.length-1), p.length)
	share := clamp(float64((pos[horizontal]-from)/(to-from)), 0, 1)
	return min(int(share*float64(p.length-1)+0.5), p.length-1)
}

func (p *Plot) followMouse(e hud.Event) {
	mouse := p.mouse
	switch e.Kind {
	case hud.Enter, hud.Hover:
		mouse = p.indexAt(e.Pos)
	case hud.Leave, hud.Press, hud.Navigate:
		mouse = -1
	}
	if mouse != p.mouse {
		p.mouse = mouse
		p.Relayout()
	}
}

// read returns the index whose samples are read out, or -1.
func (p *Plot) read() int {
	switch {
	case p.interactive && p.mouse >= 0 && p.mouse < p.length:
		return p.mouse
	case p.cursor < p.length:
		return p.cursor
	}
	return -1
}

func (p *Plot) whileIdle(e hud.Event) hud.Reply {
	if e.Kind == hud.Press && (p.interactive || p.Clickable()) {
		p.before = p.cursor
		p.dragTo(e)
		return "press"
	}
	if !p.interactive || p.length == 0 {
		return hud.Pass
	}
	const usualSteps = 100 // so that a key gets across a long plot
	shift, paged := pageKey(e, float64(p.length/10+1), float64(p.length))
	if e.Kind == hud.Navigate {
		shift = float64(e.Direction[horizontal]) * float64(max(p.length/usualSteps, 1))
	}
	next := clamp(p.cursor+int(shift), 0, p.length-1)
	if shift == 0 || next == p.cursor && !paged {
		return hud.Pass
	}
	p.moveCursor(next)
	return hud.Keep
}

func (p *Plot) dragTo(e hud.Event) {
	if p.interactive && e.Pointer {
		p.moveCursor(p.indexAt(e.Pos))
	}
}

func (p *Plot) whileDragging(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Drag && p.interactive:
		p.dragTo(e)
		return hud.Keep
	case takesBack(e):
		p.moveCursor(p.before)
	case e.Kind == hud.Release && e.Inside:
		p.RunClickCallbacks()
	}
	return when(endsPress(e), "release")
}

// Claims is part of [hud.Claimer]: under a finger, a swipe across it may scroll.
func (p *Plot) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return p.interactive && fingerSideways(press, direction)
}

// MeasureContent is part of [hud.Measurer].
func (p *Plot) MeasureContent(width float32) mgl32.Vec2 {
	size := inControls(p.Theme(), 8, 4)
	return mgl32.Vec2{min(size[horizontal], width), size[vertical]}
}

// Hash adds the cursor.
func (p *Plot) Hash(h *state.Hash) { h.Int(int64(p.cursor)) }

// Semantics is part of [hud.Accessible]. An interactive plot is a slider, whose range is of the
// cursor. The value is each series' name and its sample at the cursor, or else its last.
func (p *Plot) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&p.Object, "img")
	if p.interactive {
		n.Role = "slider"
		n.Range = semantic.Range{Now: float64(p.cursor), Min: -1, Max: float64(p.length - 1)}
	}
	var readings []string
	for _, s := range p.series {
		index := p.cursor
		if index < 0 {
			index = s.Len() - 1
		}
		if sample := s.At(index); !math.IsNaN(sample) {
			readings = append(readings, strings.TrimSpace(s.Label.String()+" "+string(p.up.format.Append(nil, p.rounded(sample)))))
		}
	}
	n.Value = strings.Join(readings, ", ")
	return n
}
