package game_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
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
