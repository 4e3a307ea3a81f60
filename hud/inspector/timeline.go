package inspector

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// timeline is the bar that seeks in a replay.
type timeline struct {
	*widget.Panel
	form           form
	replay         Replay
	slider         *widget.Slider
	top            *hud.Object // holds the place and the buttons
	place, trouble *widget.Label
	jumps          [5]jump
	wordy, stacked bool
}

// A jump is a button that seeks, with its text for much room and for little.
type jump struct {
	name, mark string
	goal       func() state.Ticks
	button     *widget.Button
}

func newTimeline(i *Inspector, replay Replay, f form) *timeline {
	t := &timeline{form: f, replay: replay, place: widget.NewLabel(""), trouble: widget.NewLabel("")}
	seek := func(tick state.Ticks) {
		i.paused = true
		replay.Seek(tick)
	}
	t.slider = widget.NewSlider(0, float64(replay.End()), func(tick float64) { seek(state.Ticks(tick)) })
	t.slider.ID = "timeline"
	t.place.SetGrow(1)
	t.trouble.SetWrapping(true)
	t.trouble.SetInk(f.theme().Danger)
	t.jumps = [...]jump{
		{name: "Start", mark: "|<", goal: func() state.Ticks { return 0 }},
		{name: "−1 s", mark: "−1 s", goal: func() state.Ticks { return replay.Now() - state.Second }},
		{name: "Step back", mark: "<", goal: func() state.Ticks { return replay.Now() - 1 }},
		{name: "+1 s", mark: "+1 s", goal: func() state.Ticks { return replay.Now() + state.Second }},
		{name: "End", mark: ">|", goal: replay.End},
	}
	buttons := hud.NewObject()
	buttons.SetLayout(hud.Row{Gap: f.gap})
	for index := range t.jumps {
		j := &t.jumps[index]
		j.button = newIconButton(j.mark, j.name, func() { seek(j.goal()) })
		j.button.SetGrow(1)
		buttons.Append(j.button)
	}
	t.top = widget.Row(t.place, buttons)
	t.Panel = widget.NewPanel(t.trouble, t.top, t.slider)
	t.SetLayout(hud.Column{Gap: f.gap - 1})
	t.SetPadding(hud.Inset(12, 7))
	return t
}

// leastWidth is that of the buttons alone.
func (t *timeline) leastWidth() float32 { return 14 * t.form.textSize }

// fitTo shortens the texts for a width and, if that is not enough, puts the place above the buttons.
func (t *timeline) fitTo(width float32) {
	t.wordy = width >= 48*t.form.textSize
	for _, j := range t.jumps {
		if t.wordy {
			j.button.Label.Set(j.name)
		} else {
			j.button.Label.Set(j.mark)
		}
	}
	stacked := width < 24*t.form.textSize
	switch {
	case stacked == t.stacked:
	case stacked:
		t.top.SetLayout(hud.Column{Gap: t.form.gap})
	default:
		t.top.SetLayout(hud.Row{})
	}
	t.stacked = stacked
}

func (t *timeline) refresh() {
	now, end := t.replay.Now(), t.replay.End()
	if !t.slider.Held() {
		t.slider.SetValue(float64(now))
	}
	if t.wordy {
		t.place.SetNumbers("Replay   %d:%02d of %d:%02d   ·   tick %d of %d",
			minutes(now), seconds(now), minutes(end), seconds(end), float64(now), float64(end))
	} else {
		t.place.SetNumbers("%d:%02d  ·  tick %d", minutes(now), seconds(now), float64(now))
	}
	err := t.replay.Err()
	t.trouble.SetHidden(err == nil)
	if err != nil {
		t.trouble.Set(err.Error())
	}
}

func minutes(t state.Ticks) float64 { return float64(t / state.Second / 60) }

func seconds(t state.Ticks) float64 { return float64(t / state.Second % 60) }
