package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// look is how often the game and its playback are compared.
const look state.Ticks = state.Second / 4

// record plays a demo with random input, calls stepped after each step, and returns what its file saw.
func record(t testing.TB, d show.Demo, length state.Ticks, stepped func(*game.Runner)) (take *markup.Take, size int) {
	var file bytes.Buffer
	runner := showtest.PlayWith(t, d, mgl32.Vec2{1280, 720}, game.Options{Record: &file}).Runner
	random := rand.New(rand.NewPCG(1, 2))
	keys := []input.Key{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEnter, input.KeyI, input.KeyE, input.KeyQ, input.Key1, input.KeyW, input.KeyTab}
	for runner.Now() < length && !runner.Done() {
		at := mgl32.Vec2{1280 * random.Float32(), 720 * random.Float32()}
		key := keys[random.IntN(len(keys))]
		switch choice := random.IntN(40); {
		case runner.Now()%look == 0: // a marker would be a step behind, until the input has been played
		case choice < 2:
			runner.Send(input.Event{Kind: input.KeyPress, Key: key})
			runner.Send(input.Event{Kind: input.KeyRelease, Key: key})
		case choice == 2:
			runner.Send(input.Event{Kind: input.MouseMove, Pos: at})
			runner.Send(input.Event{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: 1})
			runner.Send(input.Event{Kind: input.MouseRelease, Pos: at, Button: input.MouseLeft})
		}
		if err := runner.Step(); err != nil {
			t.Fatal(err)
		}
		stepped(runner)
	}
	if err := runner.Close(); err != nil {
		t.Fatal(err)
	}
	size = file.Len()
	recording, err := input.ReadRecording("run.rec", &file)
	if err == nil {
		take, err = markup.ReadTake(recording, huds.FS, d.Name+".xml")
	}
	if err != nil {
		t.Fatal(err)
	}
	return take, size
}

// seen returns all that a player could tell of a HUD.
func seen(h *hud.HUD) (all []string) {
	for _, node := range h.Semantics() {
		all = append(all, fmt.Sprint(node))
	}
	return all
}

func TestEachHUDIsPlayedWithoutItsGameAsItWasSeen(t *testing.T) {
	for _, entry := range entries() {
		t.Run(entry.Name, func(t *testing.T) {
			live := map[state.Ticks][]string{}
			take, _ := record(t, entry.Demo, 20*state.Second+5, func(r *game.Runner) {
				if r.Now()%look == 0 {
					live[r.Now()] = seen(r.Scene().HUD)
				}
			})
			h := hud.New(hud.Options{})
			playback, err := markup.Play(h, huds.FS, entry.Name+".xml", markup.Options{}, take)
			for tick := look; err == nil && live[tick] != nil; tick += look {
				err = playback.AdvanceTo(tick)
				got := append(seen(h), "no more")
				for i, want := range append(live[tick], "no more") {
					if got[i] != want {
						t.Fatalf("tick %d: the game showed %s, and the playback shows %s", tick, want, got[i])
					}
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			if made := playback.File().StandIns(); slices.ContainsFunc(made, func(s string) bool { return !strings.HasPrefix(s, "action ") }) {
				t.Errorf("the recording lacks some of %q", made)
			}
		})
	}
}

// BenchmarkGoToFiveMinutes does what the editor does to go to a tick: it loads the
// file and skips there, to show that, and then does so again with every step.
func BenchmarkGoToFiveMinutes(b *testing.B) {
	ways := map[string]func(*markup.Playback, state.Ticks) error{"skip": (*markup.Playback).SkipTo, "exact": (*markup.Playback).AdvanceTo}
	for _, entry := range entries() {
		take, size := record(b, entry.Demo, 300*state.Second, func(*game.Runner) {})
		options := markup.Options{Library: assets.New(huds.FS, assets.Options{})}
		for _, way := range []string{"skip", "exact"} {
			b.Run(entry.Name+"/"+way, func(b *testing.B) {
				for b.Loop() {
					playback, err := markup.Play(hud.New(hud.Options{}), huds.FS, entry.Name+".xml", options, take)
					if err == nil {
						err = ways[way](playback, 300*state.Second)
					}
					if err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(size)/1e6, "MB-recorded")
			})
		}
	}
}
