package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/internal/desktop"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestMain(m *testing.M) { desktop.Main(m, main) }

// A player works a run through its events.
type player struct {
	*game.Runner
	t *testing.T
}

func loaded(t *testing.T) game.Config {
	t.Helper()
	config, err := load()
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func newPlayer(t *testing.T, config game.Config, options game.Options) player {
	t.Helper()
	runner, err := game.NewRunner(config, options)
	if err != nil {
		t.Fatal(err)
	}
	return player{runner, t}
}

// playing returns a player who has started the first slot.
func playing(t *testing.T, saves *game.Saves) player {
	t.Helper()
	p := newPlayer(t, loaded(t), game.Options{Saves: saves})
	p.tap(input.KeyEnter)
	p.wait(state.Second)
	if p.room() == nil {
		t.Fatalf("the scene is %q", p.SceneName())
	}
	return p
}

func (p player) wait(ticks state.Ticks) {
	p.t.Helper()
	for end := p.Now() + ticks; p.Now() < end && !p.Done(); {
		if err := p.Step(); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p player) hold(key input.Key, ticks state.Ticks) {
	p.t.Helper()
	p.Send(input.Event{Kind: input.KeyPress, Key: key})
	p.wait(ticks)
	p.Send(input.Event{Kind: input.KeyRelease, Key: key})
	p.wait(10)
}

func (p player) tap(keys ...input.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.wait(60)
		p.hold(key, 0)
	}
}

// all returns the components of one type in the running scene.
func all[C game.Component](p player) (found []C) {
	for _, a := range p.Scene().World.Actors() {
		if c, ok := game.Find[C](a); ok {
			found = append(found, c)
		}
	}
	return found
}

// room returns nil at the title.
func (p player) room() *room {
	if heroes := all[*hero](p); len(heroes) > 0 {
		return heroes[0].room
	}
	return nil
}

// visit puts the first hero under the first thing of a kind.
func (p player) visit(kind string) *thing {
	r := p.room()
	t := r.things[slices.IndexFunc(r.things, func(t *thing) bool { return t.Class == kind })]
	r.heroes[0].Teleport(t.Pos.Add(mgl32.Vec2{0, 14}))
	p.wait(10)
	return t
}

func savedIn(t *testing.T, level string, at mgl32.Vec2) *game.Saves {
	t.Helper()
	saves := &game.Saves{}
	if err := slotFile(0).Store(saves, progress{Room: level, At: at, Items: map[string]int{"coin": 7}, Used: map[string]bool{}}); err != nil {
		t.Fatal(err)
	}
	return saves
}

func TestAutoplayFinishesAndItsRecordingReplays(t *testing.T) {
	config := loaded(t)
	for seed := range uint64(5) {
		var recording bytes.Buffer
		p := newPlayer(t, config, game.Options{Seed: seed, Autoplay: true, Record: &recording, StopAt: 180 * state.Second})
		var tracks []string
		for !p.Done() {
			p.wait(5)
			if r := p.room(); r != nil {
				tracks = slices.Compact(append(tracks, r.track))
			}
		}
		want := []string{"music/meadow.ogg", "music/cave.ogg", "music/shrine.ogg", "music/meadow.ogg"}
		if r := p.room(); !r.Ended || p.Now() >= 180*state.Second || !slices.Equal(tracks, want) {
			t.Fatalf("seed %d: at tick %d the bot is at %v in %s, and has heard %q", seed, p.Now(), r.heroes[0].Pos, r.level.Name, tracks)
		}
		if warnings := p.room().library.Warnings(); len(warnings) > 0 {
			t.Errorf("the files have warnings: %v", warnings)
		}
		hash := p.Hash()
		if err := p.Close(); err != nil {
			t.Fatal(err)
		}
		replay, err := input.ReadRecording("run.rec", &recording)
		if err != nil {
			t.Fatal(err)
		}
		again := newPlayer(t, config, game.Options{Replay: replay})
		again.wait(replay.End)
		if again.Hash() != hash {
			t.Errorf("seed %d: the replay ends with %x, and not %x", seed, again.Hash(), hash)
		}
	}
}

func TestOnePressSwingsOnceAndAtOnce(t *testing.T) {
	p := playing(t, nil)
	h, slime := p.room().heroes[0], all[*foe](p)[0]
	slime.Teleport(h.Pos.Add(mgl32.Vec2{0, 18}))
	p.Send(input.Event{Kind: input.KeyPress, Key: input.KeyJ})
	p.wait(10)
	if slime.health != 1 || slime.strip.Flash != white {
		t.Errorf("the slime has the health %d and the flash %v", slime.health, slime.strip.Flash)
	}
	p.wait(state.Second / 2)
	p.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyJ})
	p.wait(15)
	if h.pose[0] != "idle" {
		t.Errorf("after the release the hero shows %q", h.pose)
	}
}

func TestThingsAreOutlinedAndRefuseUntilTheyAreReady(t *testing.T) {
	for _, kind := range []string{"Torch", "Chest", "Gate"} {
		p := playing(t, savedIn(t, "Cave", mgl32.Vec2{72, 216}))
		it := p.visit(kind)
		if it.strip.Outline != white || p.room().things[0].strip.Outline.A != 0 {
			t.Errorf("%s: the outline is on the wrong thing", kind)
		}
		p.tap(input.KeyE)
		if r := p.room(); it.used() || !r.Talking || r.Line.Portrait != "hero" {
			t.Errorf("%s: used is %t, and the line is %v", kind, it.used(), r.Line)
		}
	}
}

func TestHeroesWhoFallStartTheRoomAgain(t *testing.T) {
	p := playing(t, nil)
	before := p.room()
	before.Progress.Wounds = fullLife - 2
	before.heroes[0].Teleport(all[*foe](p)[0].Pos)
	p.wait(2 * state.Second)
	if r := p.room(); r == before || r.Life != fullLife || r.heroes[0].Pos != r.Progress.At {
		t.Errorf("the hero is at %v with the life %d", r.heroes[0].Pos, r.Life)
	}
}

func TestASecondPlayerDropsInAndOut(t *testing.T) {
	p := playing(t, nil)
	r := p.room()
	start := r.heroes[0].Pos
	p.Send(input.Event{Kind: input.PadAdded, Pad: 3})
	p.Send(input.Event{Kind: input.PadPress, Pad: 3, PadButton: input.PadRight})
	p.wait(state.Second / 2)
	p.Send(input.Event{Kind: input.PadPress, Pad: 3, PadButton: input.PadB})
	p.wait(10)
	if second := r.heroes[1]; second == nil || second.Pos[0] < start[0]+20 || second.pose[0] != "attack" {
		t.Fatalf("the second hero is %+v", second)
	}
	if first := r.heroes[0]; first.Pos != start || first.pose[0] != "idle" {
		t.Errorf("the pad has moved the first hero to %v, %q", first.Pos, first.pose)
	}
	p.Send(input.Event{Kind: input.PadRemoved, Pad: 3})
	p.wait(10)
	if len(all[*hero](p)) != 1 {
		t.Error("the hero of an unplugged pad stays")
	}
	p.tap(input.Key2)
	p.hold(input.KeyLeft, state.Second/2)
	if second := r.heroes[1]; second == nil || second.Pos[0] > start[0]-20 || r.heroes[0].Pos != start {
		t.Fatalf("on the keyboard the second hero is %+v", second)
	}
	p.Send(input.Event{Kind: input.KeyPress, Key: input.KeyJ})
	p.wait(state.Second)
	p.hold(input.KeyPeriod, 0) // while the first holds theirs
	if first, second := r.heroes[0].pose[0], r.heroes[1].pose[0]; first != "idle" || second != "attack" {
		t.Errorf("after the second player's key the heroes show %q and %q", first, second)
	}
	p.tap(input.Key2)
	if len(all[*hero](p)) != 1 {
		t.Error("the key does not let the second player leave")
	}
}

func TestASlotIsContinuedLeftAndDeleted(t *testing.T) {
	at := mgl32.Vec2{72, 216}
	p := playing(t, savedIn(t, "Cave", at))
	if r := p.room(); r.level.Name != "Cave" || r.Coins != 7 || r.heroes[0].Pos != at {
		t.Fatalf("the game goes on in %s with %d coins", r.level.Name, r.Coins)
	}
	p.room().give("coin")
	p.tap(input.KeyEscape, input.KeyBackspace) // out of the bag, which is modal
	p.wait(state.Second)
	var saved progress
	if err := slotFile(0).Load(p.Saves, &saved); err != nil || saved.Items["coin"] != 8 || p.SceneName() != "title" {
		t.Fatalf("in the scene %q the slot holds %+v, %v", p.SceneName(), saved, err)
	}
	p.tap(input.KeyRight, input.KeyEnter, input.KeyEnter)
	if _, taken := p.Saves.Describe("slot-1"); !taken {
		t.Fatal("Keep has deleted the slot")
	}
	p.tap(input.KeyEnter, input.KeyRight, input.KeyEnter)
	if _, taken := p.Saves.Describe("slot-1"); taken {
		t.Error("Delete has kept the slot")
	}
}

func TestADamagedSlotIsSetAside(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "slot-1.json"), []byte(`{"tickhud-sa`), 0o600); err != nil {
		t.Fatal(err)
	}
	r := playing(t, game.SavesIn(folder)).room()
	if _, err := os.Stat(filepath.Join(folder, "slot-1.json.damaged-1")); err != nil || r.Trouble != "" {
		t.Errorf("%v; the trouble is %q", err, r.Trouble)
	}
}

func TestControlsAreReboundUnlessTheyAreTaken(t *testing.T) {
	saves := &game.Saves{}
	r := playing(t, saves).room()
	for _, key := range []string{"Space", "W", "E", "Nonsense"} {
		r.Controls[0].Key = key
		r.Rebind(0, key)
	}
	if got := playing(t, saves).Players.Actions(1).Bound("attack"); got[0] != input.KeySpace {
		t.Errorf("in the next run the sword has %v", got)
	}
}

// The test sees into the running game by replaying what it has recorded so far,
// which also checks each step's hash.
func TestTwoPeoplePlayInARealWindow(t *testing.T) {
	config, folder := loaded(t), t.TempDir()
	recording, audio := filepath.Join(folder, "run.rec"), filepath.Join(folder, "audio")
	command := desktop.Command(t, folder, "-scale", "2", "-record", recording)
	command.Env = append(command.Env, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+audio)
	d := desktop.Open(t, command, "The Last Beacon")
	await := func(what string, holds func(player) bool) {
		t.Helper()
		d.Await(what, func() bool {
			replay, err := input.LoadRecording(recording)
			if err != nil || replay.End == 0 {
				return false
			}
			p := newPlayer(t, config, game.Options{Replay: replay})
			p.wait(replay.End)
			return !p.InTransition() && holds(p)
		})
	}
	d.Resize(640, 360)
	await("the title", func(p player) bool { return p.Now() > 50 })
	d.Click(300, 140)
	await("the meadow", func(p player) bool { return p.room() != nil })
	d.Do("key", "2")
	await("the second hero", func(p player) bool { return p.room().Together })
	d.Do("keydown", "Left", "keydown", "d")
	await("two heroes who part", func(p player) bool {
		h := p.room().heroes
		return h[1] != nil && h[0].Pos[0] > 140 && h[1].Pos[0] < 110
	})
	d.Do("keyup", "Left", "keyup", "d", "key", "Escape")
	await("the bag", func(p player) bool { return p.room().Paused })
	if err := command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	d.AwaitExit()

	slot, _ := os.ReadFile(filepath.Join(folder, "last-beacon", "slot-1.json"))
	heard, _ := os.ReadFile(audio)
	if !strings.Contains(string(slot), "Meadow") || len(bytes.Trim(heard, "\x00")) < 50_000 {
		t.Errorf("the slot holds %q, and there were %d bytes of sound", slot, len(heard))
	}
}
