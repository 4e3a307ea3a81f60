package hud_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestWhatHappensDuringASleepStartsAtItsEnd(t *testing.T) {
	type run struct {
		*rig
		toasts *widget.Toasts
		feed   func(string) error
		news   string
	}
	build := func() *run {
		r := &run{rig: newRig(t), toasts: widget.NewToasts()}
		r.HUD.Add(r.toasts, hud.TopRight)
		r.HUD.Add(widget.NewRadar(1), hud.TopLeft)
		show := func(message string) {
			if message != "" {
				r.toasts.Show(message)
			}
		}
		r.feed = input.Feed(r.HUD.Inbox(), "news", show)
		hud.Bind(r.toasts, func() string { return r.news }, show)
		show("old")
		return r
	}
	for way, c := range map[string]struct {
		show     func(*run)
		recorded bool
	}{
		"post": {show: func(r *run) { r.HUD.Post(func() { r.toasts.Show("new") }) }},
		"feed": {func(r *run) { _ = r.feed("new") }, true},
		"bind": {func(r *run) { r.news = "new" }, true},
		"call": {func(r *run) { r.toasts.Show("new") }, true},
	} {
		var file bytes.Buffer
		live := build()
		if err := live.HUD.Record(&file, input.Header{Version: "1"}); err != nil {
			t.Fatal(err)
		}
		live.Advance(1)
		live.HUD.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyN})
		c.show(live)
		if err := errors.Join(live.HUD.CatchUp(10*state.Second), live.HUD.StopRecording()); err != nil {
			t.Fatal(err)
		}
		if texts := live.Texts(); !slices.Equal(texts, []string{"new"}) || live.toasts.Children()[0].State() != "entering" || live.HUD.Now() != 1+10*state.Second {
			t.Errorf("%s: at tick %d it shows %q", way, live.HUD.Now(), texts)
		}
		if !c.recorded {
			continue
		}
		path, again := filepath.Join(t.TempDir(), "sleep.rec"), build()
		if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		again.Replay(path, "1", func(input.Event) { c.show(again) })
		again.expect(again.Shows("new"), way+": the replay has lost it")
	}
}

func TestAHostThatSleepsAsToldLosesNoTime(t *testing.T) {
	r, gauge := newRig(t), widget.NewGauge()
	r.HUD.Add(gauge, hud.Center)
	r.Advance(1)
	gauge.SetValue(0.5)
	for gauge.State() == "holding" {
		if err := r.HUD.CatchUp(r.HUD.NextWake()); err != nil {
			t.Fatal(err)
		}
	}
	if held := r.HUD.Now() - 1; held != r.HUD.Theme().TrailDelay.Ceil() {
		t.Errorf("it held for %d ticks", held)
	}
}

func TestWhatNeverRestsLetsTheHostSleepWhileHidden(t *testing.T) {
	strip := &sprite.Animation{Frames: make([]*sprite.Texture, 2), Clip: anim.NewClip(2, 24, anim.Loop)}
	view := widget.NewModelView(nil)
	view.SetSpin(1)
	for _, w := range []hud.Widget{widget.NewRadar(1), widget.NewAnimation(strip), view} {
		r, holder := newRig(t), widget.Column(w)
		r.HUD.Add(holder, hud.Center)
		for _, hidden := range []bool{true, false, true, false} {
			holder.SetHidden(hidden)
			if r.Advance(7); (r.HUD.NextWake() == state.Never) != hidden || holder.Hidden() != hidden || w.Base().Hidden() {
				t.Errorf("a %T, hidden: %v, wakes in %d ticks", w, hidden, r.HUD.NextWake())
			}
		}
	}
}

func TestATimedStateWithNowhereToGoIsFound(t *testing.T) {
	r, o := newRig(t), hud.NewObject()
	g := state.NewGraph(o)
	timed := g.Add("timed", &hud.State{LegNames: []string{"cancel"}, Length: func() state.Span { return 5 }})
	timed.Link(timed.Leg("cancel"), timed)
	if err := g.Validate(); !errors.Is(err, state.ErrLooseLeg) || !strings.Contains(err.Error(), `"timed", leg "done"`) {
		t.Error(err)
	}
	timed.Link(timed.Leg("done"), g.Add("over", &hud.State{}))
	o.SetGraph(g)
	r.HUD.Add(o, hud.Center)
	r.Advance(5)
	r.expect(o.State() == "over", "the linked leg was not taken")
}

func TestWhatIsShownAfterASleepIsNotOver(t *testing.T) {
	d, flash := hudtest.New(t), widget.NewAnimation(&sprite.Animation{Frames: make([]*sprite.Texture, 24), Clip: anim.NewClip(24, 24, anim.Once)})
	flash.SetHidden(true)
	d.HUD.Add(flash, hud.Center)
	d.Advance(5)
	flash.SetHidden(false)
	if err := d.HUD.CatchUp(10 * state.Second); err != nil || flash.Frame() != 1 {
		t.Errorf("it is at frame %d: %v", flash.Frame(), err)
	}
}

func TestWhatComesDuringASleepCountsItsTicks(t *testing.T) {
	d, gauge, timer := hudtest.New(t), widget.NewGauge(), hud.NewObject()
	timer.SetGraph(state.NewGraph(timer))
	timer.Graph().Add("play", anim.Play[*hud.Object](anim.Sequence(
		anim.Delay(10), anim.Call(func() { d.HUD.Add(gauge, hud.Center) }),
		anim.Delay(270), anim.Call(func() { gauge.SetValue(0.5) }), anim.Delay(1000),
	)))
	d.HUD.Add(timer, hud.Center)
	d.Advance(1)
	if err := d.HUD.CatchUp(state.Second); err != nil || gauge.State() != "holding" {
		t.Errorf("the gauge is %s: %v", gauge.State(), err)
	}
}

func TestARecordingThatBeginsInTheBackgroundReplays(t *testing.T) {
	build := func(h *hud.HUD) *hud.HUD {
		toasts := widget.NewToasts()
		h.Add(toasts, hud.TopRight)
		toasts.Show("Welcome")
		return h
	}
	d, file := hudtest.New(t), new(bytes.Buffer)
	d.Send(input.Event{Kind: input.FocusLost})
	err := errors.Join(build(d.HUD).Record(file, input.Header{Version: "1"}), d.HUD.CatchUp(state.Second), d.HUD.StopRecording())
	recording, readErr := input.ReadRecording("background.rec", file)
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	if err := build(hudtest.New(t).HUD).Replay(recording, "1", nil); err != nil {
		t.Error(err)
	}
}

func TestSlowFramesAllocateNothing(t *testing.T) {
	d, score := hudtest.New(t), widget.NewCounter("%06d")
	d.HUD.Add(score, hud.Center)
	frame := func() {
		if score.SetValue(score.Value() + 1); d.HUD.CatchUp(state.Second/10) != nil {
			t.Error("it failed")
		}
	}
	if count := testing.AllocsPerRun(100, frame); count > 0 {
		t.Errorf("%v allocations a frame", count)
	}
}
