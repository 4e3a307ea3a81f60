package game_test

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestAReplayKeepsTheDensityOfTheRun(t *testing.T) {
	config := game.Config{Start: func(s *game.Scene) error {
		s.OnHash = func(h *state.Hash) { h.Float(s.HUD.Density()) }
		return nil
	}}
	tape, hashes := tapeOf(t, config, func(r *game.Runner, step int) { r.SetDensity(float32(1 + step/40)) })
	recording, err := input.ReadRecording("tape", strings.NewReader(tape))
	if err != nil {
		t.Fatal(err)
	}
	r, err := game.NewRunner(config, game.Options{Replay: recording})
	if err != nil {
		t.Fatal(err)
	}
	r.SetDensity(7)
	for !r.Done() {
		if err := r.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if got := r.Scene().HUD.Density(); got != 3 || r.Hash() != hashes[len(hashes)-1] {
		t.Errorf("the density is %v", got)
	}
}
