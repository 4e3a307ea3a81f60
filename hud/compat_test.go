package hud_test

import (
	"errors"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// The first release wrote this recording, of a HUD that crashed. Never write it again: add a new one.
func TestARecordingOfFormat1OpensWholeAndPlays(t *testing.T) {
	got, err := input.LoadRecording("testdata/hud-1.rec")
	if err != nil {
		t.Fatal(err)
	}
	middle, drop := mgl32.Vec2{320, 240}, input.Event{Kind: input.FileDrop, Text: "one.tmx"}
	want := &input.Recording{
		Header: input.Header{Seed: 5, Step: 1, Version: "1", Saves: map[string]string{"layout": "wide"}},
		Events: []input.Stamped{
			{Tick: 0, Update: input.Update{Name: "hud.size", Value: "[640,480]"}},
			{Tick: 0, Update: input.Update{Name: "hud.scale", Value: "1"}},
			{Tick: 3, Event: input.Event{Kind: input.MousePress, Pos: middle, Button: input.MouseLeft, Clicks: 1}},
			{Tick: 3, Event: input.Event{Kind: input.MouseRelease, Pos: middle, Button: input.MouseLeft}},
			{Tick: 3, Event: input.Event{Kind: input.TextInput, Text: "Ada"}},
			{Tick: 3, Event: drop},
			{Tick: 3, Update: input.Update{Name: "hud.size", Value: "[900,600.5]"}},
			{Tick: 3, Update: input.Update{Name: "hud.scale", Value: "1.5"}},
			{Tick: 3, Update: input.Update{Name: "ping", Value: "31.5"}},
			{Tick: 14, Update: input.Update{Name: "hud.panic", Value: "null"}},
		},
		Checkpoints: []input.Checkpoint{{Tick: 3, Hash: 0x253c8260b592fd68, After: 2}, {Tick: 10, Hash: 0x79e35f2c41c8514d, After: 9}},
		End:         15, CutShort: true,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}

	var ping float64
	var left []input.Event
	h, field := hud.New(hud.Options{}), widget.NewTextField("")
	h.Add(field, hud.Fill)
	input.Feed(h.Inbox(), "ping", func(ms float64) { ping = ms })
	if err := h.Replay(got, "another, so that hashes are not compared", func(e input.Event) { left = append(left, e) }); err != nil {
		t.Fatal(err)
	}
	if field.Text() != "Ada" || ping != 31.5 || !cmp.Equal(left, []input.Event{drop}) {
		t.Errorf("the field has %q, the ping is %v, and the host got %v", field.Text(), ping, left)
	}
	if h.Size() != (mgl32.Vec2{900, 600.5}) || h.Root().Scale[0] != 1.5 || h.Now() != 14 {
		t.Errorf("it ends at tick %d, with the size %v and the scale %v", h.Now(), h.Size(), h.Root().Scale)
	}
}

// scrolledMenu is the HUD of the next two recordings. In each, the user presses Tab, Down and Enter.
func scrolledMenu(r *rig) {
	view := sizedView(300, 200, r.rows(30))
	r.HUD.Add(view, hud.Center)
	view.ScrollTo(mgl32.Vec2{0, 500})
}

// The first release wrote this one too. Its Tab went to a row that was out of view.
func TestARecordingUnderOtherRulesPlaysWithoutADivergence(t *testing.T) {
	r := newRig(t)
	scrolledMenu(r)
	r.Replay("testdata/menu-1.rec", "1", nil)
	r.expectClicks("12")
}

// The release that brought format 2 wrote this. Never write it again.
func TestARecordingOfFormat2OpensAndIsCompared(t *testing.T) {
	got, err := input.LoadRecording("testdata/menu-2.rec")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(input.Header{Seed: 5, Step: 1, Version: "1", Rules: 1}, got.Header); diff != "" {
		t.Fatal(diff)
	}
	r := newRig(t)
	scrolledMenu(r)
	r.Replay("testdata/menu-2.rec", "1", nil)
	r.expectClicks("12")

	got.Rules = input.CurrentRules
	var divergence *input.Divergence
	if err := newRig(t).HUD.Replay(got, "1", nil); !errors.As(err, &divergence) {
		t.Errorf("a replay into an empty HUD gives %v", err)
	}
}
