package game_test

import (
	"bytes"
	"testing"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestPlayersKeepTheirPadsAcrossScenesAndReplay(t *testing.T) {
	type tally struct{ jumps, potions [3]int }
	config := func(counts *tally) game.Config {
		level := func(s *game.Scene) error {
			for number := 1; number <= 2; number++ {
				potion := widget.NewButton("Potion", func() { counts.potions[number]++ })
				potion.SetPlayer(number)
				potion.SetHotKey("potion")
				s.HUD.Add(potion, hud.Center)
			}
			s.OnUpdate = func(state.Ticks) {
				for number := 1; number <= 2; number++ {
					counts.jumps[number] += s.Runner.Players.Actions(number).Presses("jump")
				}
			}
			return nil
		}
		return game.Config{Start: func(s *game.Scene) error {
			r := s.Runner
			r.Actions.Bind("potion", input.PadX)
			r.Players.Actions(1).Bind("jump", input.PadA, input.PadX)
			r.Players.Actions(2).Bind("jump", input.PadB)
			s.OnUpdate = func(state.Ticks) { r.Reset("level", level) }
			return nil
		}}
	}
	var file bytes.Buffer
	var live, replayed tally
	r, err := game.NewRunner(config(&live), game.Options{Record: &file})
	if err != nil {
		t.Fatal(err)
	}
	stepWith(t, r, input.Event{Kind: input.PadAdded, Pad: 4}, input.Event{Kind: input.PadAdded, Pad: 9})
	for _, pad := range []int{9, 4, 9} {
		for _, button := range []input.PadButton{input.PadA, input.PadB, input.PadX} {
			stepWith(t, r, input.Event{Kind: input.PadPress, Pad: pad, PadButton: button})
			stepWith(t, r, input.Event{Kind: input.PadRelease, Pad: pad, PadButton: button})
		}
	}
	if want := (tally{jumps: [3]int{0, 1, 2}, potions: [3]int{0, 1, 2}}); live != want {
		t.Errorf("the players did %v, want %v", live, want)
	}
	before := r.Hash()
	r.Players.Actions(2).Bind("jump", input.PadY)
	if r.Hash() == before {
		t.Error("the hash does not cover the players")
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}

	recording, err := input.ReadRecording("run.rec", &file)
	if err != nil {
		t.Fatal(err)
	}
	r, err = game.NewRunner(config(&replayed), game.Options{Replay: recording})
	for err == nil && !r.Done() {
		err = r.Step()
	}
	if err != nil || replayed != live {
		t.Errorf("the replay did %v: %v", replayed, err)
	}
}
