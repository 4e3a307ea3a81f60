package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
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

// Version 1 had its menus in Go. In this run of it, which keeps a hash for every five
// seconds, a pad visits each menu, changes the options, flies and enters a name.
func TestARecordingOfVersion1PlaysToTheSameEnd(t *testing.T) {
	r, err := game.Replay(loaded(t), "testdata/version-1.rec")
	if err != nil {
		t.Fatal(err)
	}
	var chosen settings
	var scores []score
	if err := errors.Join(settingsFile().Load(r.Saves, &chosen), scoresFile().Load(r.Saves, &scores)); err != nil {
		t.Fatal(err)
	}
	want := settings{Music: 0.7, Effects: 0.8, Shake: true, Name: "B", Controls: map[string][2]string{up: {"", "PadY"}}}
	if diff := cmp.Diff(want, chosen) + cmp.Diff([]score{{Name: "B", Points: 5290}}, scores) + cmp.Diff("title", r.SceneName()); diff != "" {
		t.Error(diff)
	}
}

func TestAUsersVersion1HUDFileStillHasAnnouncements(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.xml")
	const mine = `<hud version="1">
		<label text="[lives] {lives}"/><radar id="radar" reach="900"/><button id="bomb" text="Bomb" on-click="bomb"/>
	</hud>`
	config, err := load(path)
	if err := errors.Join(err, os.WriteFile(path, []byte(mine), 0o644)); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, config, game.Options{})
	p.pad(input.PadA)
	if !p.shows("[lives] 3") || !p.shows("SECTOR 1") {
		t.Error("the file or the announcement does not show")
	}
	p.wait(2 * state.Second)
	if p.shows("SECTOR 1") {
		t.Error("the announcement stays")
	}
}
