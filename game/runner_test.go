package game_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

func start(t interface{ Fatal(...any) }, options game.Options, setup game.Setup) *game.Runner {
	r, err := game.NewRunner(game.Config{Start: setup}, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func stepWith(t *testing.T, r *game.Runner, events ...input.Event) {
	t.Helper()
	for _, e := range events {
		r.Send(e)
	}
	if err := r.Step(); err != nil {
		t.Fatal(err)
	}
}

func keyDown(k input.Key) input.Event { return input.Event{Kind: input.KeyPress, Key: k} }
func keyUp(k input.Key) input.Event   { return input.Event{Kind: input.KeyRelease, Key: k} }

func TestARecordingReplaysTheSameAtEveryStepAndAnyFrameRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys := rapid.SliceOfN(rapid.SampledFrom([]input.Event{keyDown(input.KeyD), keyUp(input.KeyD), {Kind: input.FocusLost}}), 40, 40).Draw(t, "keys")
		play := func(hertz int, options game.Options) (hashes []uint64) {
			r := start(t, options, func(s *game.Scene) error {
				s.Runner.Actions.Bind("go", input.KeyD)
				s.World.Spawn(mgl32.Vec2{}).OnUpdate = func(a *game.Actor, _ state.Ticks) {
					a.Pos[0] += s.Runner.Actions.Value("go") * s.World.Random.Float32()
				}
				s.OnUpdate = func(state.Ticks) { hashes = append(hashes, s.Runner.Hash()) }
				return nil
			})
			var list sprite.List
			for frame := 0; !r.Done(); frame++ {
				r.Send(keys[frame%len(keys)])
				if err := r.Advance(time.Second / time.Duration(hertz)); err != nil {
					t.Fatal(err)
				}
				list.Reset(sprite.Screen{Pixels: image.Pt(9, 9)})
				r.Draw(&list)
			}
			if err := r.Close(); err != nil {
				t.Fatal(err)
			}
			return hashes
		}
		var file bytes.Buffer
		want := play(60, game.Options{Seed: rapid.Uint64().Draw(t, "seed"), StopAt: 200, Record: &file})
		recording, err := input.ReadRecording("run", &file)
		for _, hertz := range []int{30, 144} {
			if got := play(hertz, game.Options{Replay: recording}); err != nil || len(got) != 40 || !slices.Equal(got, want) {
				t.Fatalf("at %d Hz: %v", hertz, err)
			}
		}
	})
}

func TestTheGameGetsWhatTheHUDLeavesInOrder(t *testing.T) {
	var log []string
	r := start(t, game.Options{}, func(s *game.Scene) error {
		s.Runner.Actions.Bind("fire", input.KeyF, input.MouseLeft)
		s.HUD.Add(widget.NewButton("Go", func() { log = append(log, "click") }), hud.Center)
		s.OnEvent = func(e input.Event) { log = append(log, e.Kind.String()) }
		s.OnUpdate = func(state.Ticks) { log = append(log, fmt.Sprint(s.Runner.Actions.Presses("fire"))) }
		return nil
	})
	click := input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: mgl32.Vec2{512, 384}}
	release := click
	release.Kind = input.MouseRelease
	stepWith(t, r, keyDown(input.KeyF), keyUp(input.KeyF), click, release, keyDown(input.KeyF), keyUp(input.KeyF))
	stepWith(t, r)
	check(t, "the log", strings.Join(log, " "), "key-press key-release click key-press key-release 2 0")
}

func TestScenesStackAndOnlyTheTopOneRuns(t *testing.T) {
	log, texture := "", dot()
	var scene func(name string) game.Setup
	scene = func(name string) game.Setup {
		return func(s *game.Scene) error {
			r := s.Runner
			r.Actions.Bind("pause", input.KeyP)
			s.Overlay = name == "pause"
			s.World.Spawn(mgl32.Vec2{}, game.NewSprite(texture), &game.Mover{Velocity: mgl32.Vec2{600, 0}})
			note := func(what string) func() { return func() { log += what + " " + name + ", " } }
			s.OnSleep, s.OnWake, s.OnExit = note("sleep"), note("wake"), note("exit")
			s.OnUpdate = func(state.Ticks) {
				if r.Actions.Pressed("pause") && name == "play" {
					r.Push("pause", scene("pause"))
				} else if r.Actions.Pressed("pause") {
					r.Pop()
				}
			}
			return nil
		}
	}
	r := start(t, game.Options{}, scene("play"))
	stepWith(t, r, keyDown(input.KeyP), keyUp(input.KeyP))
	if err := r.Advance(25 * time.Millisecond); err != nil {
		t.Fatal(err)
	}
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(1024, 768)})
	r.Draw(&list)
	centers, _ := spritesOn(&list)
	checkNear(t, "the sprite that is paused", centers[0], mgl32.Vec2{10, 0})
	checkNear(t, "the one over it", centers[1], mgl32.Vec2{5, 0})
	stepWith(t, r, keyDown(input.KeyP))
	r.Reset("end", scene("end"))
	check(t, "the log", log, "sleep play, exit pause, wake play, exit play, ")
	if r.Pop(); !errors.Is(r.Step(), state.ErrLastState) || !r.Done() {
		t.Error("popping the last scene is no error")
	}
}

func TestASetupsErrorNamesItsSceneAndALongFrameIsCapped(t *testing.T) {
	r := start(t, game.Options{}, func(*game.Scene) error { return nil })
	if err := r.Advance(time.Minute); err != nil || r.Now() != 15 {
		t.Errorf("tick %d: %v", r.Now(), err)
	}
	r.Push("shop", func(*game.Scene) error {
		r.Reset("elsewhere", nil)
		return errors.New("sold out")
	})
	check(t, "the error", fmt.Sprint(r.Step()), `tick 15: state "shop": sold out`)
}

func TestClosingStopsAllAndOpensNothingMore(t *testing.T) {
	label := widget.NewLabel("")
	r := start(t, game.Options{}, func(s *game.Scene) error { s.HUD.Add(label, hud.Center); return nil })
	err := r.Close()
	r.Push("late", nil)
	check(t, "whether all has stopped", err == nil && label.State() == "" && r.Scene() == nil, true)
}

func TestAScenesHUDNamesKeysOnThePlayersLayout(t *testing.T) {
	layout := map[input.Key]string{input.KeyW: "Z"}
	r := start(t, game.Options{Keycap: func(key input.Key) string { return layout[key] }}, func(*game.Scene) error { return nil })
	stepWith(t, r)
	if name := r.Scene().HUD.ControlName(input.KeyW); name != "Z" {
		t.Errorf("the key is called %q", name)
	}
}
