package workbench

import (
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	// sampleLength is for how long the samples play before they start over, as in an audit.
	sampleLength state.Ticks = 60 * state.Second
	frame        state.Ticks = state.Second / 60
)

// timeline says which tick shows, and moves it on.
type timeline struct {
	*hud.Object
	w                *workbench
	start, end, tick state.Ticks
	playing          bool
	speed            float64
	owed             float64 // the part of a tick that slow motion has left

	ruler *parts.Ruler
	play  *parts.Tool
	field *widget.NumberField
	clock *widget.Label
	flags []parts.Flag
}

func newTimeline(w *workbench) *timeline {
	t := &timeline{w: w, speed: 1, clock: widget.NewLabel("")}
	t.ruler = parts.NewRuler(t.seek)
	t.ruler.ID = "timeline"
	t.play = parts.NewTool(parts.Play, "", "Play", t.toggle, key(input.KeySpace))
	t.field = widget.NewNumberField(func(tick float64) { t.seek(state.Ticks(tick)) })
	t.field.SetStep(float64(frame))
	t.field.SetFormat(parts.Format("%d"))
	t.field.SetName("Tick")
	t.clock.SetRole(hud.Mono)
	t.clock.SetMargin(hud.Inset(8, 0))
	speeds := []float64{2, 1, 0.5, 0.25, 0.1}
	speed := widget.NewDropdown([]string{"2×", "1×", "0.5×", "0.25×", "0.1×"}, func(i int) { t.speed = speeds[i] })
	speed.Select(1)
	quiet := w.stage.unlessTrying
	t.Object = widget.Column(parts.Bar(
		parts.NewTool(parts.ToStart, "", "To the start", func() { t.seek(t.start) }),
		quiet(parts.NewTool(parts.StepBack, "", "A step back", func() { t.seek(t.tick - frame) }, key(input.KeyComma))),
		quiet(t.play),
		quiet(parts.NewTool(parts.StepOn, "", "A step on", func() { t.seek(t.tick + frame) }, key(input.KeyPeriod))),
		t.clock, parts.Muted("tick"), parts.Sized(t.field, 76), widget.Spacer(), parts.Named(parts.Sized(speed, 76), "Speed"),
	), t.ruler)
	t.SetLayout(hud.Column{})
	t.reset()
	return t
}

// reset plays from the start of what is played now.
func (t *timeline) reset() {
	t.start = 0
	t.end = sampleLength
	if take := t.w.take; take != nil {
		t.start, t.end = take.Span()
	}
	t.tick = t.start
	t.playing = true
	t.ruler.SetSpan(t.start, t.end)
}

// seek also pauses.
func (t *timeline) seek(tick state.Ticks) {
	t.playing = false
	t.tick = min(max(tick, t.start), t.end)
}

func (t *timeline) toggle() {
	t.playing = !t.playing
	if t.playing && t.tick == t.end {
		t.tick = t.start
	}
}

func (t *timeline) advance(dt state.Ticks) {
	if !t.playing || !t.w.stage.keepsUp(t.tick) {
		return
	}
	t.owed += float64(dt) * t.speed
	whole := state.Ticks(t.owed)
	t.owed -= float64(whole)
	t.tick += whole
	switch {
	case t.tick < t.end:
	case t.w.take == nil && t.w.stage.trying: // going back would take the HUD out of the designer's hands
		t.end += sampleLength
		t.ruler.SetSpan(t.start, t.end)
	case t.w.take == nil:
		t.tick = t.start
	default:
		t.seek(t.end)
	}
}

func (t *timeline) show() {
	t.play.SetIcon(parts.Play)
	if t.playing {
		t.play.SetIcon(parts.Pause)
	}
	t.field.SetValue(float64(t.tick))
	t.clock.SetNumbers("%d:%02d.%02d / %d:%02d", minutes(t.tick), seconds(t.tick), float64(t.tick%state.Second/3), minutes(t.end), seconds(t.end))
	t.flags = t.flags[:0]
	for _, f := range t.w.findings.all {
		t.flags = append(t.flags, parts.Flag{Tick: f.Tick, Ink: t.Theme().Warning})
	}
	for _, cue := range t.w.stage.active.reel.Script().Cues {
		if kind := cue.Input.Kind; cue.Fire != "" || kind == input.MousePress || kind == input.KeyPress || kind == input.PadPress {
			t.flags = append(t.flags, parts.Flag{Tick: cue.Tick, Ink: t.Theme().Good})
		}
	}
	t.ruler.SetFlags(t.flags)
	t.ruler.Show(t.tick)
}

func minutes(t state.Ticks) float64 { return float64(t / state.Second / 60) }
func seconds(t state.Ticks) float64 { return float64(t / state.Second % 60) }
