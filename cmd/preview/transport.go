package main

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// A timeline is a clip that is playing in a loop.
type timeline interface {
	Time() state.Span
	Seek(time state.Span)
	SetSpeed(speed float64)
}

// transport plays, pauses and scrubs a timeline, and sets its speed.
type transport struct {
	*widget.Panel
	timeline timeline
	length   state.Span
	paused   bool

	play            *widget.Button
	scrubber, speed *widget.Slider
	clock, pace     *widget.Label
}

func newTransport(line timeline) *transport {
	t := &transport{timeline: line, clock: widget.NewHint(""), pace: widget.NewHint("")}
	t.play = widget.NewButton("", func() { t.setPaused(!t.paused) })
	t.play.SetPrimary(true)
	t.play.SetSize(84, 0)
	t.scrubber = grown(widget.NewSlider(0, 1, t.scrub))
	t.scrubber.ID = "scrubber"
	t.speed = widget.NewSlider(-2, 2, func(float64) { t.setPaused(t.paused) })
	t.speed.ID = "speed"
	t.speed.SetStep(0.25)
	t.speed.SetValue(1)
	t.speed.SetSize(140, 0)
	t.clock.ID = "clock"
	t.clock.SetSize(100, 0)
	t.pace.SetSize(84, 0)

	t.Panel = widget.NewPanel(t.play, t.scrubber, t.clock, t.speed, t.pace)
	t.SetLayout(hud.Row{Gap: 10})
	t.SetPadding(hud.Inset(12, 10))
	t.setPaused(false)
	hud.Bind(t, line.Time, t.showTime)
	return t
}

// setLength says how long the clip is. With no length there is nothing to play.
func (t *transport) setLength(length state.Span) {
	t.length = length
	t.SetHidden(length == 0)
	t.showTime(t.timeline.Time())
}

func (t *transport) setPaused(paused bool) {
	label, speed := "Pause", t.speed.Value()
	if t.paused = paused; paused {
		label, speed = "Play", 0
	}
	t.play.Label.Set(label)
	t.pace.SetNumbers("Speed %.2f×", t.speed.Value())
	t.timeline.SetSpeed(speed)
}

func (t *transport) scrub(fraction float64) {
	const almostAll = 1 - 1e-6 // the very end of a loop is its start
	t.setPaused(true)
	t.timeline.Seek(t.length * state.Span(min(fraction, almostAll)))
}

func (t *transport) showTime(time state.Span) {
	if t.length > 0 {
		t.scrubber.SetValue(float64(time / t.length))
	}
	t.clock.SetNumbers("%.2f of %.2f s", float64(time/state.Second), float64(t.length/state.Second))
}
