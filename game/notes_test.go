package game_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A scene is covered and replaced both by events, before its step, and by updates, after it.
func TestAHUDFileIsPlayedOnlyWhileItsSceneRan(t *testing.T) {
	files := fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="2"><var name="n" value="0"/>
		<button text="{steps}" hotkey="K" on-click="n += 1"><graph><tween name="spin" turn="360" for="3s" done="spin"/></graph></button></hud>`)}}
	var play game.Setup
	pause := func(s *game.Scene) error {
		s.OnUpdate = func(state.Ticks) {
			if s.Runner.Now()%100 == 90 {
				s.Runner.Pop()
			}
		}
		return nil
	}
	play = func(s *game.Scene) error {
		steps := 0
		s.OnEvent = func(e input.Event) {
			switch e.Key {
			case input.KeyP:
				s.Runner.Push("pause", pause)
			case input.KeyR:
				s.Runner.Reset("play", play)
			}
		}
		s.OnUpdate = func(state.Ticks) {
			steps++
			switch s.Runner.Now() {
			case 300:
				s.Runner.Push("pause", pause)
			case 485:
				s.Runner.Transition(game.Transition{}, nil)
			case 600:
				s.Runner.Reset("play", play)
			}
		}
		_, err := markup.Load(s.HUD, files, "hud.xml", markup.Options{Values: map[string]markup.Value{"steps": markup.Var(&steps)}})
		return err
	}
	var file bytes.Buffer
	runner, err := game.NewRunner(game.Config{Start: play}, game.Options{Record: &file})
	hashOf := func(h *hud.HUD) uint64 {
		var hash state.Hash
		h.Hash(&hash)
		return hash.Sum()
	}
	live := map[state.Ticks]uint64{}
	keys := map[state.Ticks]input.Key{50: input.KeyK, 120: input.KeyP, 150: input.KeyK, 250: input.KeyK, 450: input.KeyR, 500: input.KeyK, 700: input.KeyK}
	for err == nil && runner.Now() < 800 {
		if key, pressed := keys[runner.Now()]; pressed {
			runner.Send(input.Event{Kind: input.KeyPress, Key: key})
			runner.Send(input.Event{Kind: input.KeyRelease, Key: key})
		}
		err = runner.Step()
		if runner.SceneName() != "pause" && runner.Now()%20 == 0 {
			live[runner.Now()] = hashOf(runner.Scene().HUD)
		}
	}
	if err != nil || runner.Close() != nil {
		t.Fatal(err)
	}
	recording, err := input.ReadRecording("run.rec", &file)
	if err != nil {
		t.Fatal(err)
	}
	take, err := markup.ReadTake(recording, files, "hud.xml")
	if err != nil || len(live) < 30 {
		t.Fatal(err, len(live))
	}
	for tick, want := range live {
		h := hud.New(hud.Options{})
		playback, err := markup.Play(h, files, "hud.xml", markup.Options{}, take)
		if err == nil {
			err = playback.AdvanceTo(tick)
		}
		if err != nil || hashOf(h) != want {
			t.Errorf("at tick %d the playback differs from the game: %v", tick, err)
		}
	}
}

func TestAGameWithNoHUDFileWritesNoNotes(t *testing.T) {
	var file strings.Builder
	runner, err := game.NewRunner(game.Config{Start: func(*game.Scene) error { return nil }}, game.Options{Record: &file})
	if err != nil || runner.Step() != nil || runner.Close() != nil {
		t.Fatal(err)
	}
	if recorded := file.String(); strings.Contains(recorded, "note") || !strings.Contains(recorded, "5 end") {
		t.Errorf("it has recorded\n%s", recorded)
	}
}

// comparePlayback records a game for 400 ticks, and compares its first scene with a playback whenever that scene runs.
func comparePlayback(t *testing.T, config game.Config, files fstest.MapFS, beforeStep func(*game.Runner)) {
	t.Helper()
	var file bytes.Buffer
	runner, err := game.NewRunner(config, game.Options{Record: &file})
	look := func(h *hud.HUD) string {
		seen := fmt.Sprint(hudtest.Drive(t, h).Texts(), h.Size())
		for o := range h.Root().All() {
			if o.Angle != 0 {
				seen += fmt.Sprint(" ", o.Angle)
			}
		}
		return seen
	}
	live := map[state.Ticks]string{}
	for err == nil && runner.Now() < 400 {
		beforeStep(runner)
		err = runner.Step()
		if runner.SceneName() == "start" && runner.Now()%50 == 25 {
			live[runner.Now()] = look(runner.Scene().HUD)
		}
	}
	if err != nil || runner.Close() != nil {
		t.Fatal(err)
	}
	var again bytes.Buffer
	recording, err := input.ReadRecording("run.rec", bytes.NewReader(file.Bytes()))
	if err == nil {
		runner, err = game.NewRunner(config, game.Options{Replay: recording, Record: &again})
	}
	for err == nil && !runner.Done() {
		err = runner.Step()
	}
	if err != nil || runner.Close() != nil || again.String() != file.String() {
		t.Fatalf("a replay is recorded otherwise: %v", err)
	}
	take, err := markup.ReadTake(recording, files, "hud.xml")
	if err != nil {
		t.Fatal(err)
	}
	h := hud.New(hud.Options{})
	playback, err := markup.Play(h, files, "hud.xml", markup.Options{}, take)
	if err != nil {
		t.Fatal(err)
	}
	start, _ := take.Span()
	for _, tick := range slices.Sorted(maps.Keys(live)) {
		if err := playback.AdvanceTo(tick); err != nil || tick > start && look(h) != live[tick] {
			t.Errorf("at tick %d it shows %s, want %s: %v", tick, look(h), live[tick], err)
		}
	}
}

func TestWhateverAGameDoesIsPlayedAgain(t *testing.T) {
	files := fstest.MapFS{"hud.xml": {Data: []byte(`<hud version="2"><var name="n" value="0"/><var name="down" value="false"/><var name="over" value="0"/>
		<button text="{n} {if(down, 1, 0)} {over}" anchor="bottom right" width="100" height="100" hotkey="K" binding="use" held="{down}" on-click="n += 1" on-hover="over += 1"/>
		<label text="{key('use')} {device}"/>
		<label text="x" player="2" hotkey="PadX" on-click="n += 10"><graph><tween name="spin" turn="360" for="3s" done="spin"/></graph></label></hud>`)}}
	load := func(s *game.Scene) error {
		_, err := markup.Load(s.HUD, files, "hud.xml", markup.Options{})
		return err
	}
	at := func(s *game.Scene, tick state.Ticks, do func()) {
		s.OnUpdate = func(state.Ticks) {
			if s.Runner.Now() == tick {
				do()
			}
		}
	}
	pause := func(s *game.Scene) error {
		at(s, 200, s.Runner.Pop)
		return nil
	}
	pausing := func(s *game.Scene) error {
		at(s, 100, func() { s.Runner.Push("pause", pause) })
		return load(s)
	}
	click := func(x, y float32) []input.Event {
		return []input.Event{
			{Kind: input.MouseMove, Pos: mgl32.Vec2{x, y}},
			{Kind: input.MousePress, Button: input.MouseLeft, Pos: mgl32.Vec2{x, y}},
			{Kind: input.MouseRelease, Button: input.MouseLeft, Pos: mgl32.Vec2{x, y}},
		}
	}
	press := input.Event{Kind: input.KeyPress, Key: input.KeyK}
	release := input.Event{Kind: input.KeyRelease, Key: input.KeyK}
	padX := func(pad int) []input.Event {
		return []input.Event{{Kind: input.PadPress, PadButton: input.PadX, Pad: pad}, {Kind: input.PadRelease, PadButton: input.PadX, Pad: pad}}
	}
	type script = map[state.Ticks][]input.Event
	for name, test := range map[string]struct {
		start  game.Setup
		events script
	}{
		"a key is let go under another scene":  {pausing, script{50: {press}, 150: {release}, 300: {press, release}}},
		"the mouse comes under another scene":  {pausing, script{150: click(1000, 700)[:1]}},
		"the mouse rests under another scene":  {pausing, script{50: click(1000, 700)[:1]}},
		"the field is resized, and is clicked": {load, script{350: click(450, 350)}},
		"pads come under another scene":        {pausing, script{150: append(padX(4), padX(7)...), 250: padX(7), 300: padX(4)}},
		"a file is loaded after the HUD's step": {func(s *game.Scene) error {
			at(s, 100, func() { _ = load(s) })
			return nil
		}, nil},
		"a binding is dropped between scenes": {func(s *game.Scene) error {
			s.Runner.Actions.Bind("use", input.KeyU)
			at(s, 100, func() {
				s.Runner.Actions.Bind("use")
				s.Runner.Reset("start", load)
			})
			return load(s)
		}, script{50: click(1000, 700)[:1]}},
	} {
		t.Run(name, func(t *testing.T) {
			comparePlayback(t, game.Config{Start: test.start, Elastic: true}, files, func(r *game.Runner) {
				if r.Now() == 350 {
					r.SetSize(mgl32.Vec2{500, 400})
				}
				for _, e := range test.events[r.Now()] {
					r.Send(e)
				}
			})
		})
	}
}
