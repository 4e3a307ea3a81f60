package main

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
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
	m.SetMargin(hud.Pad(0, 16))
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
	gauge       *widget.Gauge
}

func newProgress() *progress {
	p := &progress{name: paragraph(heading("")), stage: widget.NewHint(""), gauge: widget.NewGauge()}
	p.Panel = widget.NewPanel(p.name, p.gauge, p.stage)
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
	p.gauge.SetValue(float32(read / max(size, 1)))
	if read < size || size == 0 {
		p.stage.SetNumbers("Reading %.1f of %.1f MB", read/megabyte, size/megabyte)
	} else {
		p.stage.SetNumbers("Decoding %.1f MB, %.1f s so far", size/megabyte, float64(waited.Seconds()))
	}
}
