package widget

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

func (p *Plot) labelled() bool { return p.Content().Size()[vertical] >= 2*p.Theme().ControlHeight }

func (p *Plot) hasLegend() bool {
	for _, s := range p.series {
		if !s.Label.Empty() {
			return true
		}
	}
	return false
}

// arrange reads the samples if they have changed, and works out the axes and the read-out.
func (p *Plot) arrange() {
	theme := p.Theme()
	gap := theme.Length(plotPadding)
	p.decimate()
	p.area = inset(p.Content(), gap/2)
	line := p.position.Size()[vertical]
	if p.labelled() {
		p.area = hud.Insets{Left: gap, Top: gap + line/2, Right: 1.5 * gap, Bottom: gap + line/2}.Shrink(p.Content())
		p.area.Min[vertical] += line * oneIf(p.hasLegend())
		p.area.Max[vertical] -= line * 0.75 * oneIf(p.step > 0)
	}
	p.fitRange(p.area.Size()[vertical] / (1.6 * line))
	p.up.marks = p.up.marks[:0]
	p.across.marks = p.across.marks[:0]
	if p.labelled() {
		p.area.Min[horizontal] += min(p.up.label()+gap, p.area.Size()[horizontal]/2)
		p.labelAcross()
	}
	if index := p.read(); index >= 0 {
		p.across.write(p.position, roundTo(p.first+float64(index)*p.step, max(min(decimalsOf(p.step), 4), min(decimalsOf(p.first), 4))))
		for _, s := range p.series {
			if sample := s.At(index); math.IsNaN(sample) {
				s.reading.Set("–")
			} else {
				p.up.write(s.reading, p.rounded(sample))
			}
		}
	}
}

// rounded keeps a sample that has no format from showing more digits than are of use.
func (p *Plot) rounded(sample float64) float64 {
	if p.up.format.In("") != (text.NumberFormat{}).In("") {
		return sample
	}
	return roundTo(sample, decimalsOf(p.up.interval)+2)
}

// decimate goes by the plot's width and not the area's, which depends on the samples by way of the labels.
func (p *Plot) decimate() {
	if p.outdated {
		p.length = 0
		for _, s := range p.series {
			p.length = max(p.length, s.Len())
		}
	}
	buckets := min(p.length, int(clamp(p.Content().Size()[horizontal], 2, mostBuckets)))
	for _, s := range p.series {
		if p.outdated || len(s.buckets) != buckets {
			s.decimate(p.length, buckets)
		}
	}
	p.outdated = false
}

func (p *Plot) fitRange(parts float32) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range p.series {
		for _, b := range s.buckets {
			low = min(low, b.low)
			high = max(high, b.high)
		}
	}
	if p.hasBars() || low > high {
		low = min(low, 0)
		high = max(high, 0)
	}
	freeLow, freeHigh := math.IsNaN(p.fixed[0]), math.IsNaN(p.fixed[1])
	if !freeLow {
		low = p.fixed[0]
	}
	if !freeHigh {
		high = p.fixed[1]
	}
	if least := 1e-12 * math.Abs(low); !(high-low > least) { // it is flat, or all lies beyond a fixed end
		room := max(math.Abs(low)/10, math.Abs(high)/10, 1)
		switch {
		case freeLow && freeHigh && low != 0:
			low -= room
			high += room
		case freeLow && !freeHigh:
			low = high - room
		default:
			high = low + room
		}
	}
	p.up.low = low
	p.up.high = high
	p.up.divide(parts, 0)
	p.up.widen(freeLow && p.labelled(), freeHigh && p.labelled())
}

func (p *Plot) labelAcross() {
	if p.step == 0 || p.length == 0 {
		return
	}
	a := &p.across
	a.low = p.first
	a.high = p.first + p.step*float64(p.length-1)
	control := p.Theme().ControlHeight
	a.divide(p.area.Size()[horizontal]/(1.2*control), p.step)
	if widest := a.label(); widest > 0.8*control {
		a.divide(p.area.Size()[horizontal]/(widest+0.4*control), p.step)
		a.label()
	}
}

func (p *Plot) inkOf(index int) color.NRGBA {
	t := p.Theme()
	stock := [...]color.NRGBA{t.Accent, t.Good, t.Danger, t.Warning, t.Text, t.Muted}
	return cmp.Or(p.series[index].ink, stock[index%len(stock)])
}

// Draw is part of [hud.Drawer].
func (p *Plot) Draw(painter *hud.Painter) {
	painter.Skin(painter.Theme.Field, p.Bounds(), hud.Opacity(1))
	if p.area.Empty() {
		return
	}
	p.drawAxes(painter)
	p.drawSeries(painter)
	if p.labelled() {
		p.drawLegend(painter)
	}
	if p.cursor >= 0 && p.cursor < p.length {
		p.drawRule(painter, p.cursor, painter.Theme.Text)
	}
	if index := p.read(); index >= 0 {
		p.drawReadOut(painter, index)
	}
}

func drawAt(p *hud.Painter, t *hud.Text, at mgl32.Vec2, ink color.NRGBA) {
	t.Block(hud.Unbounded).Draw(p.List, at, sprite.Tint(ink))
}

func fillSharply(p *hud.Painter, area sprite.Rect, ink color.NRGBA) {
	p.Skin(hud.Flat(sprite.Plain().Tint, 0), area, ink)
}

func (p *Plot) drawAxes(painter *hud.Painter) {
	theme := painter.Theme
	hairline, gap := stroke(theme, 36), theme.Length(plotPadding)
	for _, mark := range p.up.marks {
		y := p.yOf(mark.value)
		ink := hud.Faded(theme.Muted, 0.18+0.3*oneIf(mark.value == 0))
		fillSharply(painter, sprite.Box(p.area.Min[horizontal], y-hairline/2, p.area.Size()[horizontal], hairline), ink)
		size := mark.label.Size()
		room := sprite.Box(p.Content().Min[horizontal], y-size[vertical]/2, p.area.Min[horizontal]-gap-p.Content().Min[horizontal], size[vertical])
		painter.Text(mark.label, room, hud.Right, theme.Muted)
	}
	for _, mark := range p.across.marks {
		x := p.xOf((mark.value-p.first)/p.step, p.length)
		fillSharply(painter, sprite.Box(x-hairline/2, p.area.Max[vertical], hairline, gap/2), hud.Faded(theme.Muted, 0.5))
		width := mark.label.Size()[horizontal]
		left := clamp(x-width/2, p.Content().Min[horizontal], p.Content().Max[horizontal]-width-gap/2)
		drawAt(painter, mark.label, mgl32.Vec2{left, p.area.Max[vertical] + gap*0.6}, theme.Muted)
	}
}

func (p *Plot) drawSeries(painter *hud.Painter) {
	width := max(painter.Theme.ControlHeight/22, 1)
	painter.Push(sprite.Identity())
	defer painter.Pop()
	painter.Clip(p.area.Inset(-width))
	bars := 0
	for _, s := range p.series {
		bars += int(oneIf(s.bars))
	}
	nth := 0
	for index, s := range p.series {
		if s.bars {
			p.drawBars(painter, s, nth, bars, p.inkOf(index))
			nth++
		}
	}
	for index, s := range p.series {
		if !s.bars {
			p.drawLine(painter, s, width, p.inkOf(index))
		}
	}
}

// drawBars draws the nth of so many sets of bars, which stand side by side where there is room.
func (p *Plot) drawBars(painter *hud.Painter, s *Series, nth, sets int, ink color.NRGBA) {
	pitch := p.area.Size()[horizontal] / float32(len(s.buckets))
	roomy := pitch >= 3*float32(sets)
	for i, b := range s.buckets {
		if b.empty() {
			continue
		}
		middle := p.xOf(float64(i), len(s.buckets))
		top, bottom := p.yOf(max(b.high, 0)), p.yOf(min(b.low, 0))
		if roomy {
			width := 0.75 * pitch / float32(sets)
			fillSharply(painter, sprite.Box(middle+width*(float32(nth)-float32(sets)/2), top, width, bottom-top), ink)
		} else {
			width := max(pitch, 1) // or a spike could fall between pixels
			painter.Fill(sprite.Box(middle-width/2, top, width, bottom-top), sprite.Tint(ink))
		}
	}
}

func (p *Plot) drawLine(painter *hud.Painter, s *Series, width float32, ink color.NRGBA) {
	decimated := len(s.buckets) < p.length
	before := emptyBucket()
	var from float32
	for i, b := range s.buckets {
		x := p.xOf(float64(i), len(s.buckets))
		joined := !math.IsNaN(before.last) && !math.IsNaN(b.first)
		switch {
		case b.empty():
		case decimated:
			low, high := b.low, b.high
			if joined {
				low = min(low, before.last)
				high = max(high, before.last)
			}
			top := p.yOf(high)
			painter.Fill(sprite.Box(x-width/2, top-width/2, width, p.yOf(low)-top+width), sprite.Tint(ink))
		case joined:
			painter.Line(width, ink, mgl32.Vec2{from, p.yOf(before.last)}, mgl32.Vec2{x, p.yOf(b.first)})
		default: // it may be alone between gaps
			painter.Disc(mgl32.Vec2{x, p.yOf(b.first)}, width, ink)
		}
		before = b
		from = x
	}
}

func (p *Plot) drawLegend(painter *hud.Painter) {
	gap := painter.Theme.Length(plotPadding)
	at := mgl32.Vec2{p.area.Min[horizontal], p.Content().Min[vertical] + gap*0.75}
	for index, s := range p.series {
		size := s.Label.Size()
		room := p.area.Max[horizontal] - at[horizontal] - 1.5*gap
		if s.Label.Empty() || room <= 0 {
			continue
		}
		painter.Disc(at.Add(mgl32.Vec2{gap / 2, size[vertical] / 2}), gap/2, p.inkOf(index))
		painter.Text(s.Label, sprite.Box(at[horizontal]+1.5*gap, at[vertical], room, size[vertical]), hud.Left, painter.Theme.Text)
		at[horizontal] += size[horizontal] + 3.5*gap
	}
}

func (p *Plot) drawRule(painter *hud.Painter, index int, ink color.NRGBA) {
	hairline := stroke(painter.Theme, 36)
	x := p.xOf(float64(index), p.length)
	fillSharply(painter, sprite.Box(x-hairline/2, p.area.Min[vertical], hairline, p.area.Size()[vertical]), ink)
}

// drawReadOut writes the index's number and its samples in a row, on the side of its line that has more room.
func (p *Plot) drawReadOut(painter *hud.Painter, index int) {
	theme := painter.Theme
	gap := theme.Length(plotPadding)
	p.drawRule(painter, index, hud.Faded(theme.Text, 0.4))
	size := mgl32.Vec2{gap, p.position.Size()[vertical] + gap/2}
	if p.step > 0 {
		size[horizontal] += p.position.Size()[horizontal] + gap
	}
	for _, s := range p.series {
		size[horizontal] += s.reading.Size()[horizontal] + 2.25*gap
	}
	x := p.xOf(float64(index), p.length)
	left := x + gap
	if x > p.area.Center()[horizontal] {
		left = x - gap - size[horizontal]
	}
	left = clamp(left, 0, p.Size()[horizontal]-size[horizontal])
	painter.Skin(theme.Popup, sprite.Box(left, p.area.Min[vertical], size[horizontal], size[vertical]), hud.Opacity(1))
	at := mgl32.Vec2{left + gap, p.area.Min[vertical] + gap/4}
	if p.step > 0 {
		drawAt(painter, p.position, at, theme.Muted)
		at[horizontal] += p.position.Size()[horizontal] + gap
	}
	for i, s := range p.series {
		painter.Disc(mgl32.Vec2{at[horizontal] + gap*0.4, p.area.Min[vertical] + size[vertical]/2}, gap*0.4, p.inkOf(i))
		drawAt(painter, s.reading, at.Add(mgl32.Vec2{1.25 * gap, 0}), theme.Text)
		at[horizontal] += s.reading.Size()[horizontal] + 2.25*gap
	}
}
