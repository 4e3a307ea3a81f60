package game_test

// The files in testdata were written by the first release. Never write them again: add new ones.

import (
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

type storedHero struct {
	Name      string
	Gold      uint64
	Alive     bool
	Pos       mgl32.Vec2
	Bag       map[string][]int
	Companion *storedHero `json:"companion,omitempty"`
}

func sampleHero() storedHero {
	return storedHero{
		Name: "Zoë <\"勇者\">\n", Gold: 1<<64 - 1, Alive: true, Pos: mgl32.Vec2{0.1, -2e-9},
		Bag: map[string][]int{"arrows": {3, -4}, "": {}}, Companion: &storedHero{Name: "Dog"},
	}
}

func sampleEvents() []input.Event {
	at := mgl32.Vec2{1.5, -20}
	return []input.Event{
		{Kind: input.KeyPress, Key: input.KeyV, Rune: 'м', Mods: input.Ctrl | input.Super, Repeat: true, Text: "a \"paste\"\n"},
		{Kind: input.KeyRelease, Key: 300, Mods: input.Shift | input.Alt},
		{Kind: input.TextInput, Text: "é \\"},
		{Kind: input.TextEdit, Text: "にほん", Cursor: 1, Length: 2},
		{Kind: input.MouseMove, Pos: mgl32.Vec2{1e-7, 3e9}},
		{Kind: input.MousePress, Pos: at, Button: input.MouseRight, Clicks: 2},
		{Kind: input.MouseRelease, Pos: at, Button: input.MouseRight},
		{Kind: input.MouseLeave},
		{Kind: input.MouseWheel, Pos: at, Wheel: mgl32.Vec2{-0.25, 3}},
		{Kind: input.TouchPress, Pos: at, Finger: -1 << 40},
		{Kind: input.TouchMove, Finger: -1 << 40},
		{Kind: input.TouchRelease, Finger: -1 << 40},
		{Kind: input.PadAdded, Pad: 7},
		{Kind: input.PadPress, Pad: 7, PadButton: input.PadStart},
		{Kind: input.PadRelease, Pad: 7, PadButton: input.PadStart},
		{Kind: input.PadMove, Pad: 7, Axis: input.AxisLeftX, Value: -1},
		{Kind: input.PadMove, Axis: input.AxisLeftY, Value: 0.1},
		{Kind: input.PadMove, Axis: input.AxisRightX},
		{Kind: input.PadMove, Axis: input.AxisRightY},
		{Kind: input.PadMove, Axis: input.AxisLeftTrigger},
		{Kind: input.PadMove, Axis: input.AxisRightTrigger},
		{Kind: input.PadRemoved, Pad: 7},
		{Kind: input.FocusLost},
		{Kind: input.FocusGained},
		{Kind: input.FileDrop, Text: `C:\My maps\one.tmx`},
	}
}

func TestASaveOfFormat1OpensWhole(t *testing.T) {
	var hero storedHero
	if err := (game.SaveFile[storedHero]{Name: "save-1", Version: 3}).Load(game.SavesIn("testdata"), &hero); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(sampleHero(), hero); diff != "" {
		t.Error(diff)
	}
	var from int
	later := game.SaveFile[storedHero]{Name: "save-1", Version: 4, Migrate: func(version int, _ []byte, _ *storedHero) error {
		from = version
		return nil
	}}
	if err := later.Load(game.SavesIn("testdata"), &hero); err != nil || from != 3 {
		t.Errorf("a later game converts it from version %d, want 3: %v", from, err)
	}
}

func TestARecordingOfFormat1OpensWhole(t *testing.T) {
	got, err := input.LoadRecording("testdata/game-1.rec")
	if err != nil {
		t.Fatal(err)
	}
	want := &input.Recording{
		Header: input.Header{Seed: 1<<64 - 2, Step: 4, Version: `1.0 "first"`, Saves: map[string]string{
			"best score": "{\n  \"tickhud-save\": 1,\n  \"version\": 0,\n  \"data\": 1200\n}\n",
		}},
		Checkpoints: []input.Checkpoint{
			{Tick: 4, Hash: 0x139f8fd6e6c09b54, After: 25}, {Tick: 8, Hash: 0xb4fea97d0be8f0c7, After: 27}, {Tick: 12, Hash: 0x8338e1c7bbfb50cc, After: 28},
		},
		End: 12,
	}
	for _, e := range sampleEvents() {
		want.Events = append(want.Events, input.Stamped{Tick: 0, Event: e})
	}
	want.Events = append(want.Events,
		input.Stamped{Tick: 4, Update: input.Update{Name: "game.fullscreen", Value: "true"}},
		input.Stamped{Tick: 4, Update: input.Update{Name: "the wind", Value: "[0.5,-2]"}},
		input.Stamped{Tick: 8, Update: input.Update{Name: "game.loads", Value: `{"call":1,"count":2}`}},
	)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// witness is a game that notes all that reaches it.
type witness struct {
	Best   int
	Events []input.Event
	Wind   mgl32.Vec2
	Loads  []int // for each poll
}

func (w *witness) start(s *game.Scene) error {
	library := assets.New(fstest.MapFS{}, assets.Options{})
	library.Preload("a.png", "b.png")
	input.Feed(&s.Runner.Inbox, "the wind", func(wind mgl32.Vec2) { w.Wind = wind })
	s.OnEvent = func(e input.Event) { w.Events = append(w.Events, e) }
	s.OnUpdate = func(state.Ticks) {
		w.Loads = append(w.Loads, len(s.Runner.Poll(library)), len(s.Runner.Poll(library)))
	}
	return game.SaveFile[int]{Name: "best score"}.Load(s.Runner.Saves, &w.Best)
}

func TestARecordingOfFormat1Plays(t *testing.T) {
	var got witness
	runner, err := game.Replay(game.Config{Version: "another, so that hashes are not compared", Start: got.start}, "testdata/game-1.rec")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(witness{1200, sampleEvents(), mgl32.Vec2{0.5, -2}, []int{0, 0, 0, 0, 0, 2}}, got); diff != "" {
		t.Error(diff)
	}
	if !runner.Fullscreen || runner.Now() != 12 {
		t.Errorf("it ends at tick %d, and full screen is %v", runner.Now(), runner.Fullscreen)
	}
}
