package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/game"
)

// The first release wrote these files. Never write them again: add new ones.
func TestSavesOfTheFirstReleaseOpenWhole(t *testing.T) {
	saves, chosen, scores := game.SavesIn("testdata/saves-1"), defaultSettings(), []score(nil)
	if err := settingsFile().Load(saves, &chosen); err != nil {
		t.Error(err)
	}
	if err := scoresFile().Load(saves, &scores); err != nil {
		t.Error(err)
	}
	want := defaultSettings()
	want.Music, want.Effects, want.Shake, want.Autofire, want.Name = 0.25, 0.1, false, true, "Zoë"
	want.Controls = map[string][2]string{
		up: {"I", "RightStickUp"}, down: {"K", ""}, left: {"J", ""}, right: {"L", ""},
		fire: {"MouseLeft", "RightTrigger"}, bomb: {"", "PadX"}, pause: {"Tab", "PadBack"},
	}
	if diff := cmp.Diff(want, chosen) + cmp.Diff([]score{{Name: "Zoë", Points: 43140}, {Name: "Pilot", Points: 900}}, scores); diff != "" {
		t.Error(diff)
	}
}
