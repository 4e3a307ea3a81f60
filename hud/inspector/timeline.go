package inspector

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// timeline is the bar that seeks in a replay.
type timeline struct {
	*widget.Panel
	replay         Replay
	slider         *widget.Slider
	place, trouble *widget.Label
}

func newTimeline(i *Inspector, replay Replay) *timeline {
	t := &timeline{replay: replay, place: widget.NewLabel(""), trouble: widget.NewLabel("")}
	seek := func(tick state.Ticks) {
		i.paused = true
		replay.Seek(tick)
	}
	t.slider = widget.NewSlider(0, float64(replay.End()), func(tick float64) { seek(state.Ticks(tick)) })
	t.slider.ID = "timeline"
	t.place.SetGrow(1)
	t.trouble.SetWrapping(true)
	t.trouble.SetInk(theme().Danger)
	buttons := widget.Row(
		t.place,
		widget.NewButton("Start", func() { seek(0) }),
		widget.NewButton("−1 s", func() { seek(replay.Now() - state.Second) }),
		widget.NewButton("Step back", func() { seek(replay.Now() - 1) }),
		widget.NewButton("+1 s", func() { seek(replay.Now() + state.Second) }),
		widget.NewButton("End", func() { seek(replay.End()) }),
	)
	buttons.SetLayout(hud.Row{Gap: 4})
	t.Panel = widget.NewPanel(t.trouble, buttons, t.slider)
	t.SetLayout(hud.Column{Gap: 4})
	t.SetPadding(hud.Inset(14, 8))
	return t
}

func (t *timeline) refresh() {
	now, end := t.replay.Now(), t.replay.End()
	if !t.slider.Held() {
		t.slider.SetValue(float64(now))
	}
	t.place.SetNumbers("Replay   %d:%02d of %d:%02d   ·   tick %d of %d",
		minutes(now), seconds(now), minutes(end), seconds(end), float64(now), float64(end))
	err := t.replay.Err()
	if t.trouble.SetHidden(err == nil); err != nil {
		t.trouble.Set(err.Error())
	}
}

func minutes(t state.Ticks) float64 { return float64(t / state.Second / 60) }

func seconds(t state.Ticks) float64 { return float64(t / state.Second % 60) }
