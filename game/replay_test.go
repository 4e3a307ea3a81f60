package game_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// drifter is a game of one actor, which keys, chance and a feed push about.
type drifter struct {
	version string
	faultAt state.Ticks // the end of the step in which it goes wrong, or 0
	blow    func(float32) error
}

func (d *drifter) config() game.Config {
	return game.Config{Version: d.version, Start: func(s *game.Scene) error {
		a := s.World.Spawn(mgl32.Vec2{})
		d.blow = input.Feed(&s.Runner.Inbox, "wind", func(wind float32) { a.Pos[1] += wind })
		s.OnEvent = func(input.Event) { a.Pos[0] *= 0.5 }
		s.OnUpdate = func(state.Ticks) {
			if a.Pos[0] += s.World.Random.Float32(); s.World.Now() == d.faultAt {
				a.Angle++
			}
		}
		s.OnHash = func(h *state.Hash) { h.Bool(s.Runner.Fullscreen) }
		return nil
	}}
}

// tapeOf records 100 steps, and returns the file's text and the hash at each step's end.
func tapeOf(t *testing.T, config game.Config, before func(r *game.Runner, step int)) (string, []uint64) {
	t.Helper()
	var file strings.Builder
	r, err := game.NewRunner(config, game.Options{Seed: 9, Record: &file, RealTime: true})
	if err != nil || !r.Taped() {
		t.Fatal("the run is not on tape:", err)
	}
	hashes := []uint64{r.Hash()}
	for step := range 100 {
		if before(r, step); r.Step() != nil {
			t.Fatal(r.Step())
		}
		hashes = append(hashes, r.Hash())
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String(), hashes
}

func drifterTape(t *testing.T) (string, []uint64) {
	d := &drifter{version: "1"}
	return tapeOf(t, d.config(), func(r *game.Runner, step int) {
		if step%7 == 0 {
			r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyW})
		}
		if step%11 == 0 {
			sent := make(chan error)
			go func() { sent <- d.blow(float32(step) / 3) }()
			if err := <-sent; err != nil {
				t.Fatal(err)
			}
		}
		r.Fullscreen = step/30 == 1
	})
}

func replayTape(t *testing.T, config game.Config, tape string) (*game.Runner, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bug.rec")
	if err := os.WriteFile(path, []byte(tape), 0o644); err != nil {
		t.Fatal(err)
	}
	return game.Replay(config, path)
}

func timelineOfTape(t *testing.T, config game.Config, tape string) *game.Timeline {
	t.Helper()
	recording, err := input.ReadRecording("bug.rec", strings.NewReader(tape))
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := game.NewTimeline(config, game.Options{Replay: recording})
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

func TestSeekingBackAndForthGivesTheStraightRunsHashes(t *testing.T) {
	tape, hashes := drifterTape(t)
	d := &drifter{version: "1"}
	timeline := timelineOfTape(t, d.config(), tape)
	rapid.Check(t, func(t *rapid.T) {
		tick := rapid.IntRange(-20, 520).Draw(t, "tick")
		if err := errors.Join(d.blow(1000), timeline.Seek(state.Ticks(tick))); err != nil { // a replay drops the live update
			t.Fatal(err)
		}
		step := min(max(tick, 0), 500) / 5
		if r := timeline.Runner(); r.Now() != state.Ticks(5*step) || r.Hash() != hashes[step] {
			t.Fatalf("at tick %d with hash %x, want tick %d with %x", r.Now(), r.Hash(), 5*step, hashes[step])
		}
	})
}

func TestAPlantedFaultIsFoundAtItsTickUnlessTheVersionDiffers(t *testing.T) {
	tape, _ := drifterTape(t)
	faulty := &drifter{version: "1", faultAt: 235}
	_, err := replayTape(t, faulty.config(), tape)
	if found, ok := errors.AsType[*input.Divergence](err); !ok || found.Tick != 235 || !strings.Contains(err.Error(), "bug.rec: tick 235: ") {
		t.Errorf("got %v", err)
	}
	timeline := timelineOfTape(t, faulty.config(), tape)
	if timeline.Seek(500) == nil || timeline.Runner().Now() != 235 || timeline.Seek(230) != nil {
		t.Errorf("the timeline does not stop at the fault and go back from it: tick %d", timeline.Runner().Now())
	}
	faulty.version = "2"
	if r, err := replayTape(t, faulty.config(), tape); err != nil || r.Now() != 500 {
		t.Errorf("another version does not play to the end: %v", err)
	}
}

func TestATapeThatIsCutShortPlaysAsFarAsItGoes(t *testing.T) {
	tape, hashes := drifterTape(t)
	r, err := replayTape(t, (&drifter{version: "1"}).config(), tape[:strings.Index(tape, "\n305 hash")+12])
	if err != nil || r.Now() != 305 || r.Hash() != hashes[61] { // tick 300 has a line of its own
		t.Errorf("tick %d, error %v", r.Now(), err)
	}
}

func TestATapeThatCannotBePlayedSaysWhy(t *testing.T) {
	tape, _ := drifterTape(t)
	for _, c := range []struct{ old, bad, want string }{
		{"recording 2", "recording 3", "bug.rec:1: the recording has format version 3, and this program reads up to 2"},
		{`55 update "wind"`, `55 update "rain"`, `bug.rec: tick 55: update "rain": there is no feed`},
		{`55 update "wind"`, `55 update "game.loads"`, `bug.rec: tick 55: update "game.loads": json: `},
	} {
		_, err := replayTape(t, (&drifter{version: "1"}).config(), strings.Replace(tape, c.old, c.bad, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

// gatedFiles opens nothing until its gate is closed.
type gatedFiles struct {
	files fs.FS
	gate  chan struct{}
}

func (g gatedFiles) Open(name string) (fs.File, error) {
	<-g.gate
	return g.files.Open(name)
}

func TestLoadsFinishAtTheirRecordedTicks(t *testing.T) {
	var dot bytes.Buffer
	if err := png.Encode(&dot, image.NewRGBA(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	files := gatedFiles{fstest.MapFS{"dot.png": {Data: dot.Bytes()}}, make(chan struct{})}
	library := assets.New(files, assets.Options{})
	var arrivals []state.Ticks
	config := game.Config{Start: func(s *game.Scene) error {
		arrivals = nil
		library.Preload("dot.png")
		s.OnUpdate = func(state.Ticks) {
			// In the first run this step lasts until the file is there.
			for len(arrivals) == 0 {
				for range s.Runner.Poll(library) {
					arrivals = append(arrivals, s.Runner.Now())
				}
				if s.Runner.Now() != 200 {
					break
				}
				runtime.Gosched()
			}
		}
		return nil
	}}
	tape, _ := tapeOf(t, config, func(_ *game.Runner, step int) {
		if step == 40 {
			close(files.gate)
		}
	})
	// Now the file is ready at once, and the seek back leaves a preload behind.
	timeline := timelineOfTape(t, config, tape)
	if err := errors.Join(timeline.Seek(100), timeline.Seek(0), timeline.Seek(500)); err != nil {
		t.Fatal(err)
	}
	if done, total := library.Progress(); !slices.Equal(arrivals, []state.Ticks{200}) || done != total {
		t.Errorf("the load finished at %v, with %d of %d done", arrivals, done, total)
	}
}

func TestLoadsArriveAtFixedTicksUnlessTheRunIsInRealTime(t *testing.T) {
	files := gatedFiles{fstest.MapFS{}, make(chan struct{})}
	library := assets.New(files, assets.Options{})
	var arrivals []state.Ticks
	r := start(t, game.Options{}, func(s *game.Scene) error {
		library.Preload("a.png", "b.png", "c.png", "d.png")
		s.OnUpdate = func(state.Ticks) {
			for range s.Runner.Poll(library) {
				arrivals = append(arrivals, s.Runner.Now())
			}
		}
		return nil
	})
	go close(files.gate)
	for range 3 {
		stepWith(t, r)
	}
	err := r.Close()
	if done, total := library.Progress(); err != nil || !slices.Equal(arrivals, []state.Ticks{0, 5, 10}) || done != total {
		t.Errorf("the loads finished at %v, and %d are left for the next run: %v", arrivals, total-done, err)
	}
}

func TestASeekIsSilentAndLeavesTheSavesAlone(t *testing.T) {
	beep, err := sound.New(sound.Rate, slices.Repeat([]sound.Frame{{1, 1}}, sound.Rate/10))
	if err != nil {
		t.Fatal(err)
	}
	config := game.Config{Start: func(s *game.Scene) error {
		s.Runner.Mixer.Play(beep)
		return game.SaveFile[int]{Name: "best", Version: 1}.Store(s.Runner.Saves, 1)
	}}
	folder := t.TempDir()
	timeline, err := game.NewTimeline(config, game.Options{Replay: &input.Recording{Header: input.Header{Step: 5}, End: 3000}, Saves: game.SavesIn(folder)})
	if err != nil || timeline.Seek(3000) != nil {
		t.Fatal(err)
	}
	var heard [64]sound.Frame
	if err := timeline.Runner().Mixer.Mix(heard[:]); err != nil || heard != [64]sound.Frame{} {
		t.Error("a sound from the start is heard after the seek", err)
	}
	if saved, _ := os.ReadDir(folder); len(saved) > 0 {
		t.Error("the replay wrote", saved)
	}
}

func TestACrashInAStepWithNoInputIsReplayed(t *testing.T) {
	config := game.Config{Start: func(s *game.Scene) error {
		s.OnUpdate = func(state.Ticks) {
			if s.Runner.Now() == 10 {
				panic("boom")
			}
		}
		return nil
	}}
	crashes := func(run func()) (crashed bool) {
		defer func() { crashed = recover() != nil }()
		run()
		return false
	}
	var tape strings.Builder
	r, err := game.NewRunner(config, game.Options{Record: &tape})
	if err != nil || !crashes(func() { _ = r.Advance(time.Second) }) || !crashes(func() { _, _ = replayTape(t, config, tape.String()) }) {
		t.Error("the run or its replay did not crash:", err)
	}
}

func TestUnderOtherRulesHashesCountOnlyWithoutWidgets(t *testing.T) {
	tape, _ := drifterTape(t)
	tape = strings.NewReplacer("recording 2", "recording 1", "rules 1\n", "").Replace(tape)
	config := (&drifter{version: "1", faultAt: 235}).config()
	if _, err := replayTape(t, config, tape); err == nil {
		t.Error("a fault in a game with no HUD was missed")
	}
	start := config.Start
	config.Start = func(s *game.Scene) error {
		s.HUD.Add(hud.NewObject(), hud.Center)
		return start(s)
	}
	if r, err := replayTape(t, config, tape); err != nil || r.Now() != 500 {
		t.Errorf("with a HUD it ends at tick %d: %v", r.Now(), err)
	}
}
