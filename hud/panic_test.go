package hud_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// survive is a host that recovers, and reports whether it had to.
func survive(work func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	work()
	return false
}

// A fuse panics the first time that it is tripped.
type fuse struct{ trips int }

func (f *fuse) trip() {
	f.trips++
	if f.trips == 1 {
		panic("blown")
	}
}

func TestEachControlWorksAgainAfterItsCallbackHasPanicked(t *testing.T) {
	for name, build := range map[string]func(trip func()) hud.Widget{
		"button":   func(trip func()) hud.Widget { return widget.NewButton("A", trip) },
		"checkbox": func(trip func()) hud.Widget { return widget.NewCheckbox("A", func(bool) { trip() }) },
		"slider":   func(trip func()) hud.Widget { return widget.NewSlider(0, 1, func(float64) { trip() }) },
		"cooldown": func(trip func()) hud.Widget { return widget.NewCooldown(nil, 5, trip) },
		"red spin": func(trip func()) hud.Widget { return widget.NewRedSpin(nil, 5, trip) },
		"list": func(trip func()) hud.Widget {
			list := widget.NewList(9, nil)
			list.OnClick(trip)
			return list
		},
		"label": func(trip func()) hud.Widget {
			label := widget.NewLabel("A")
			label.OnClick(trip)
			return label
		},
	} {
		r := newRig(t)
		var f fuse
		w := build(f.trip)
		w.Base().SetSize(100, 100)
		r.HUD.Add(w, hud.Center)
		for _, x := range []float32{0.3, 0.5, 0.7} {
			at := r.Point(w, x, 0.5)
			for _, kind := range []input.Kind{input.MousePress, input.MouseRelease} {
				survive(func() {
					consumed := r.HUD.Handle(input.Event{Kind: kind, Pos: at, Button: input.MouseLeft})
					r.expect(consumed, name+": the host got half of a click")
				})
			}
			r.Advance(state.Second)
			r.expect(w.Base().State() != "pressed" && w.Base().State() != "click", name+" is stuck")
		}
		if f.trips != 3 {
			t.Errorf("%s: three clicks made %d calls", name, f.trips)
		}
	}
}

type fragile struct {
	hud.Object
	draw func()
}

func (f *fragile) Draw(*hud.Painter) { f.draw() }

func TestAHUDGoesOnAfterAPanicInAnyPhase(t *testing.T) {
	for name, plant := range map[string]func(h *hud.HUD, trip func()){
		"layout": func(h *hud.HUD, trip func()) {
			h.Add(widget.NewList(1, func(int) string { trip(); return "" }), hud.TopLeft)
		},
		"binding": func(h *hud.HUD, trip func()) {
			hud.Bind(h.Root(), func() bool { trip(); return true }, func(bool) {})
		},
		"post": func(h *hud.HUD, trip func()) {
			h.Post(trip)
			h.Post(trip)
		},
		"feed": func(h *hud.HUD, trip func()) {
			send := input.Feed(h.Inbox(), "feed", func(int) { trip() })
			send(1)
			send(2)
		},
		"tick": func(h *hud.HUD, trip func()) {
			g := state.NewGraph(h.Root())
			g.Add("ticking", &hud.State{OnTick: func(state.Ticks) hud.Reply { trip(); return hud.Pass }})
			h.Root().SetGraph(g)
		},
		"drawing": func(h *hud.HUD, trip func()) {
			w := &fragile{draw: trip}
			w.Init(w)
			h.Add(w, hud.TopLeft)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			var tape bytes.Buffer
			r.expect(r.HUD.Record(&tape, input.Header{}) == nil, "it cannot record")
			var f fuse
			plant(r.HUD, f.trip)
			frame := func() {
				r.Advance(5)
				r.Screenshot()
			}
			r.expect(survive(frame), "the panic did not reach the host")
			r.HUD.Add(r.button("later"), hud.Center)
			frame()
			r.Click("later")
			r.expectClicks("later")
			r.expect(f.trips > 1 && r.HUD.Now() == 10, "work or time was lost")

			r.expect(r.HUD.StopRecording() == nil, "the recording failed")
			recording, err := input.ReadRecording("tape", &tape)
			if err != nil || recording.Events[len(recording.Events)-1].Event.Kind != input.MouseRelease {
				t.Errorf("the recording does not go on after the panic: %v", err)
			}
		})
	}
}

func TestAStateThatCannotGoOnAfterAPanicSaysSo(t *testing.T) {
	r := newRig(t)
	o := hud.NewObject()
	g := state.NewGraph(o)
	g.Add("choose", &hud.State{LegNames: []string{"yes", "no"}, OnEnter: func() hud.Reply { panic("blown") }})
	o.SetGraph(g)
	survive(func() { r.HUD.Add(o, hud.Center) })
	if err := r.HUD.Advance(1); err == nil || !strings.Contains(err.Error(), `state "choose": its OnEnter has panicked`) {
		t.Errorf("got %v", err)
	}
}

func TestAPanicInAnObserverOrABindingLosesNothing(t *testing.T) {
	r := newRig(t)
	first, second := widget.NewTextField(""), widget.NewTextField("")
	r.HUD.Add(widget.Column(first, second), hud.Center)
	r.Key(input.KeyTab)
	first.Observe(func(hud.Event) { panic("at every event") })
	survive(second.Focus)
	r.Type("a")
	r.expect(first.State() == "idle" && second.Text() == "a", "the editing has not moved on")

	var f fuse
	got := 0
	hud.Bind(second, func() int { return 7 }, func(value int) {
		f.trip()
		got = value
	})
	survive(func() { r.Advance(1) })
	r.Advance(1)
	r.expect(got == 7, "the value was lost")
}
