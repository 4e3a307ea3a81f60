package main

import (
	"bytes"
	"errors"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// player runs the game with no window.
type player struct {
	*game.Runner
	t *testing.T
}

func loaded(t *testing.T) game.Config {
	config, err := load("")
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func newPlayer(t *testing.T, config game.Config, options game.Options) player {
	r, err := game.NewRunner(config, options)
	if err != nil {
		t.Fatal(err)
	}
	return player{r, t}
}

func (p player) wait(ticks state.Ticks) {
	p.t.Helper()
	for end := p.Now() + ticks; p.Now() < end && !p.Done(); {
		if err := p.Step(); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p player) hold(ticks state.Ticks, keys ...input.Key) {
	for _, kind := range []input.Kind{input.KeyPress, input.KeyRelease} {
		for _, key := range keys {
			p.Send(input.Event{Kind: kind, Key: key})
		}
		p.wait(ticks)
		ticks = 5
	}
}

func (p player) pad(buttons ...input.PadButton) {
	for _, button := range buttons {
		p.Send(input.Event{Kind: input.PadPress, PadButton: button})
		p.Send(input.Event{Kind: input.PadRelease, PadButton: button})
		p.wait(state.Second / 3)
	}
}

// flight returns nil unless the game is being played.
func (p player) flight() *flight {
	for _, a := range p.Scene().World.Actors() {
		if s, ok := game.Find[*ship](a); ok {
			return s.flight
		}
	}
	return nil
}

func (p player) shows(text string) bool { return hudtest.Drive(p.t, p.Scene().HUD).Shows(text) }

func TestTheShipMovesAsSpecified(t *testing.T) {
	p := newPlayer(t, loaded(t), game.Options{})
	p.pad(input.PadA)
	for _, leg := range []struct {
		keys  []input.Key
		ticks state.Ticks
		want  mgl32.Vec2
	}{
		{[]input.Key{input.KeyA, input.KeyD, input.KeyUp, input.KeyS}, 60, mgl32.Vec2{100, 384}},
		{[]input.Key{input.KeyD, input.KeyW}, 120, mgl32.Vec2{200, 264}},
		{[]input.Key{input.KeyRight, input.KeyDown}, 520, mgl32.Vec2{500, 743}},
		{[]input.Key{input.KeyLeft, input.KeyW}, 760, mgl32.Vec2{25, 25}},
	} {
		if p.hold(leg.ticks, leg.keys...); p.flight().ship.Pos.Sub(leg.want).Len() > 0.01 {
			t.Errorf("after %v it is at %v, want %v", leg.keys, p.flight().ship.Pos, leg.want)
		}
	}
}

func TestAFingerFliesTheShipAtItsUsualSpeedAndPauses(t *testing.T) {
	p := newPlayer(t, loaded(t), game.Options{})
	p.pad(input.PadA)
	ship := p.flight().ship
	touch := func(kind input.Kind, finger int64, x, y float32, ticks state.Ticks) {
		p.Send(input.Event{Kind: kind, Finger: finger, Pos: mgl32.Vec2{x, y}})
		p.wait(ticks)
	}
	expect := func(x, y float32) {
		t.Helper()
		if want := (mgl32.Vec2{x, y}); ship.Pos.Sub(want).Len() > 0.01 {
			t.Errorf("the ship is at %v, want %v", ship.Pos, want)
		}
	}
	if p.shows("Pause") {
		t.Error("a pad is shown the button for fingers")
	}
	touch(input.TouchPress, 7, 700, 400, 5)
	touch(input.TouchMove, 7, 900, 370, 60)
	expect(150, 354)
	touch(input.TouchPress, 8, 600, 200, 5)
	touch(input.TouchRelease, 8, 600, 300, state.Second)
	expect(300, 354)
	if ship.nextShot <= ship.now() {
		t.Error("the ship does not fire")
	}
	touch(input.TouchPress, 9, 600, 200, 5)
	touch(input.TouchRelease, 7, 900, 370, 5)
	touch(input.TouchMove, 9, 600, 201, 5)
	touch(input.TouchMove, 9, 600, 221, 60)
	expect(300, 374)
	touch(input.TouchPress, 8, 512, 720, 5)
	touch(input.TouchRelease, 8, 512, 720, 60)
	if p.SceneName() != "pause" || ship.finger.down {
		t.Errorf("the scene is %q; the finger is down: %v", p.SceneName(), ship.finger.down)
	}
}

func TestTheBotMeetsEveryEnemyAndBeatsABoss(t *testing.T) {
	p, seen := newPlayer(t, loaded(t), game.Options{Seed: 3, Autoplay: true}), map[string]bool{}
	for p.Now() < 300*state.Second {
		p.wait(state.Second / 2)
		for _, a := range p.Scene().World.Actors() {
			seen[a.Name] = true
		}
		if f := p.flight(); f != nil && f.sector > 1 {
			seen["second sector"] = true
		}
	}
	for _, name := range []string{"dart", "weaver", "gunship", "mine", "rock", "boss", "pickup", "blast", "bullet", "second sector"} {
		if !seen[name] {
			t.Errorf("no %s in five minutes", name)
		}
	}
}

func TestAPadAloneSetsOptionsPlaysAndEntersANameAndAllIsSaved(t *testing.T) {
	const a, b, down, right = input.PadA, input.PadB, input.PadDown, input.PadRight
	config, saves := loaded(t), game.SavesIn(t.TempDir())
	p := newPlayer(t, config, game.Options{Saves: saves})
	p.pad(down, a)
	if !p.shows("SW-1 Kestrel") {
		t.Error("the hangar did not open")
	}
	p.pad(b, down, a, down, right, input.PadRightShoulder, down, right, a, input.PadY, b, input.PadUp, input.PadUp, a)
	f := p.flight()
	if f == nil || mgl32.Abs(f.settings.Music-0.7) > 1e-3 {
		t.Fatalf("in %q, with the flight %+v", p.SceneName(), f)
	}
	p.Send(input.Event{Kind: input.PadPress, PadButton: input.PadY})
	p.Send(input.Event{Kind: input.PadPress, PadButton: a})
	p.pad(b, input.PadStart)
	if f.ship.Pos[1] > 300 || f.bombs != 1 || p.SceneName() != "pause" {
		t.Errorf("the ship is at %v with %d bombs, in %q", f.ship.Pos, f.bombs, p.SceneName())
	}
	p.pad(input.PadStart)
	p.Send(input.Event{Kind: input.PadRelease, PadButton: input.PadY})
	for p.SceneName() == "play" && p.Now() < 1200*state.Second {
		p.wait(state.Second)
	}
	p.pad(input.PadX, right, input.PadUp, right, input.PadDown, input.PadDown, a, down, a)
	again := newPlayer(t, config, game.Options{Saves: saves})
	if p.SceneName() != "title" || !again.shows("B!") || again.Actions.Bound(up)[3] != input.PadY {
		t.Errorf("in %q; the next run shows %q", p.SceneName(), hudtest.Drive(t, again.Scene().HUD).Texts())
	}
}

func TestADamagedSaveIsShownAndKept(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "scores.json")
	if err := os.WriteFile(path, []byte("{oops"), 0o644); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, loaded(t), game.Options{Saves: game.SavesIn(folder), Autoplay: true})
	p.wait(5)
	texts := strings.Join(hudtest.Drive(t, p.Scene().HUD).Texts(), "\n")
	p.wait(20 * state.Second)
	err := p.Close()
	if kept, _ := os.ReadFile(path); err != nil || string(kept) != "{oops" || !strings.Contains(texts, "scores.json:1:") {
		t.Errorf("the file is %q, the title showed %s: %v", kept, texts, err)
	}
}

func TestEditsToTheHUDFileShowUnlessTheRunIsRecorded(t *testing.T) {
	original, err := embedded.ReadFile("hud.xml")
	path := filepath.Join(t.TempDir(), "hud.xml")
	config, loadErr := load(path)
	for _, options := range []game.Options{{}, {Record: io.Discard}} {
		if err := errors.Join(err, loadErr, os.WriteFile(path, original, 0o644)); err != nil {
			t.Fatal(err)
		}
		p := newPlayer(t, config, options)
		p.pad(input.PadA)
		err = os.WriteFile(path, bytes.Replace(original, []byte("SHIELD"), []byte("HULL"), 1), 0o644)
		if _, err := p.flight().display.file.Reload(); err != nil || p.shows("HULL 100") != (options.Record == nil) {
			t.Errorf("recording: %v; %v", options.Record != nil, err)
		}
	}
}

func TestASteadyFrameOfTheTitleAllocatesNothing(t *testing.T) {
	p, list := newPlayer(t, loaded(t), game.Options{}), new(sprite.List)
	lap := func() {
		for range 100 {
			p.wait(5)
			list.Reset(sprite.Screen{Pixels: image.Pt(fieldWidth, fieldHeight)})
			p.Draw(list)
			list.DrawCalls()
		}
	}
	lap()
	lap()
	if allocs := testing.AllocsPerRun(1, lap); allocs != 0 {
		t.Errorf("%v allocations in 100 frames", allocs)
	}
}
