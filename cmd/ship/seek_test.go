package main

import (
	"bytes"
	"testing"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// botTimeline records the bot, and returns a timeline of that and the hash after each step.
func botTimeline(t testing.TB, length state.Ticks) (*game.Timeline, map[state.Ticks]uint64) {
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
	timeline, err := game.NewTimeline(config, game.Options{Replay: recording})
	check(err)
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
