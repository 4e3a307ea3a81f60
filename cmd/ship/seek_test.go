package main

import (
	"bytes"
	"testing"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// botRecording records the bot, and also returns the hash after each step.
func botRecording(t testing.TB, length state.Ticks) (*input.Recording, map[state.Ticks]uint64) {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	config, err := load("")
	check(err)
	var file bytes.Buffer
	r, err := game.NewRunner(config, game.Options{Seed: 3, Autoplay: true, StopAt: length, Record: &file})
	check(err)
	hashes := map[state.Ticks]uint64{0: r.Hash()}
	for !r.Done() {
		check(r.Step())
		hashes[r.Now()] = r.Hash()
	}
	check(r.Close())
	recording, err := input.ReadRecording("bot.rec", &file)
	check(err)
	return recording, hashes
}

func botTimeline(t testing.TB, length state.Ticks) (*game.Timeline, map[state.Ticks]uint64) {
	t.Helper()
	recording, hashes := botRecording(t, length)
	config, err := load("")
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := game.NewTimeline(config, game.Options{Replay: recording})
	if err != nil {
		t.Fatal(err)
	}
	return timeline, hashes
}

func TestSeekingThroughAFlightGivesTheStraightRunsHashes(t *testing.T) {
	timeline, hashes := botTimeline(t, 90*state.Second)
	for _, tick := range []state.Ticks{9000, 27000, 150, 155, 0, 20005, 20000} {
		if err := timeline.Seek(tick); err != nil {
			t.Fatal(err)
		}
		var report state.Report // the ship and its enemies embed their actors
		for _, a := range timeline.Runner().Scene().World.Actors() {
			a.Inspect(&report)
		}
		if r := timeline.Runner(); r.Now() != tick || r.Hash() != hashes[tick] {
			t.Errorf("seeking %d gave tick %d and hash %x, want %x", tick, r.Now(), r.Hash(), hashes[tick])
		}
	}
}

// Each round starts a fresh game and runs it to the end, as a seek backwards does.
func BenchmarkSeekFiveMinutes(b *testing.B) {
	const length = 5 * 60 * state.Second
	timeline, _ := botTimeline(b, length)
	for b.Loop() {
		if timeline.Seek(length) != nil || timeline.Runner().Now() != length || timeline.Seek(0) != nil {
			b.Fatal("the replay stopped early")
		}
	}
}

// Each round does what the editor does to go to the last tick exactly: it loads the HUD file, and plays it without the game.
func BenchmarkPlayTheHUDForFiveMinutes(b *testing.B) {
	const length = 5 * 60 * state.Second
	recording, _ := botRecording(b, length)
	take, err := markup.ReadTake(recording, embedded, "hud.xml")
	options := markup.Options{Library: assets.New(demo.Files(), assets.Options{})}
	for err == nil && b.Loop() {
		var playback *markup.Playback
		playback, err = markup.Play(hud.New(hud.Options{}), embedded, "hud.xml", options, take)
		if err == nil {
			err = playback.AdvanceTo(length)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
}
