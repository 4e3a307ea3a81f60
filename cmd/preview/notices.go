package main

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// message says what went wrong, until it is dismissed or a load succeeds.
type message struct {
	*widget.Panel
	what, why *widget.Label
}

func newMessage(theme *hud.Theme) *message {
	m := &message{what: paragraph(heading("")), why: paragraph(widget.NewLabel(""))}
	m.what.SetInk(theme.Danger)
	m.why.ID = "message"
	dismiss := widget.NewButton("Dismiss", func() { m.SetHidden(true) })
	dismiss.SetAnchor(hud.Right)
	m.Panel = widget.NewPanel(m.what, m.why, dismiss)
	m.SetSize(620, 0)
	m.SetMargin(hud.Inset(0, 16))
	m.SetHidden(true)
	return m
}

func (m *message) show(what, why string) {
	m.what.Set(clipped(what))
	m.why.Set(clipped(why))
	m.SetHidden(false)
}

// progress shows how far a load has got.
type progress struct {
	*widget.Panel
	name, stage *widget.Label
	bar         *bar
}

func newProgress() *progress {
	p := &progress{name: paragraph(heading("")), stage: widget.NewHint(""), bar: newBar()}
	p.Panel = widget.NewPanel(p.name, p.bar, p.stage)
	p.stage.ID = "progress"
	p.SetSize(380, 0)
	p.SetHidden(true)
	return p
}

func (p *progress) show(d *document, waited state.Ticks) {
	const blink, megabyte = state.Second / 10, 1e6 // quicker loads show nothing
	read, size := float64(d.meter.read.Load()), float64(d.meter.size.Load())
	p.SetHidden(waited < blink)
	p.name.Set(d.title())
	if read < size || size == 0 {
		p.stage.SetNumbers("Reading %.1f of %.1f MB", read/megabyte, size/megabyte)
		p.bar.light(0, float32(read/max(size, 1)))
		return
	}
	// The readers do not say how far they are, so a light only goes by.
	const sweep, width = 1.5, 0.3
	p.stage.SetNumbers("Decoding %.1f MB, %.1f s so far", size/megabyte, float64(waited.Seconds()))
	front := (waited % state.Seconds(sweep).Ceil()).Seconds() / sweep * (1 + width)
	p.bar.light(max(front-width, 0), min(front, 1))
}

// bar is a track with a lit part.
type bar struct {
	hud.Object
	from, to float32
}

func newBar() *bar {
	b := new(bar)
	b.Init(b)
	b.SetSize(0, 14)
	return b
}

func (b *bar) light(from, to float32) {
	b.from, b.to = from, to
	b.Redraw()
}

func (b *bar) Draw(p *hud.Painter) {
	width, height := b.Size().Elem()
	p.Skin(p.Theme.Field, b.Bounds(), hud.Opacity(1))
	p.Skin(p.Theme.Active, sprite.Box(b.from*width, 0, (b.to-b.from)*width, height), hud.Opacity(1))
}
