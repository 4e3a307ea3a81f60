package game_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// replayOf returns a run that is about to play a tape.
func replayOf(t *testing.T, config game.Config, tape string) *game.Runner {
	t.Helper()
	recording, err := input.ReadRecording("tape", strings.NewReader(tape))
	if err != nil {
		t.Fatal(err)
	}
	r, err := game.NewRunner(config, game.Options{Replay: recording})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func playOut(r *game.Runner) (err error) {
	for !r.Done() {
		err = r.Step()
	}
	return err
}

func TestAnElasticFieldReachesEverySceneAndIsReplayed(t *testing.T) {
	var scenes []*game.Scene
	keep := func(s *game.Scene) error {
		scenes = append(scenes, s)
		return nil
	}
	config := game.Config{Elastic: true, Size: mgl32.Vec2{400, 300}, Start: func(s *game.Scene) error {
		s.World.Camera.Center = mgl32.Vec2{7, 9}
		s.OnUpdate = func(state.Ticks) { s.Runner.Push("still", keep) }
		return keep(s)
	}}
	want := mgl32.Vec2{900, 500}
	tape, hashes := tapeOf(t, config, func(r *game.Runner, step int) {
		if step >= 10 {
			r.SetSize(want)
			r.SetSize(mgl32.Vec2{mgl32.NaN, 5})
			r.SetSize(mgl32.Vec2{5, 0})
		}
	})
	if count := strings.Count(tape, "game.size"); count != 1 {
		t.Errorf("the size is recorded %d times", count)
	}
	scenes = nil
	r := replayOf(t, config, tape)
	r.SetSize(mgl32.Vec2{50, 50})
	if err := playOut(r); err != nil || r.Hash() != hashes[len(hashes)-1] || r.Size() != want || r.Config().Size != config.Size {
		t.Fatalf("the field is %v: %v", r.Size(), err)
	}
	r.Push("late", keep)
	for i, center := range []mgl32.Vec2{{7, 9}, {450, 250}, {450, 250}} {
		if camera := scenes[i].World.Camera; scenes[i].HUD.Size() != want || camera.Size != want || camera.Center != center {
			t.Errorf("scene %d has a HUD of %v and the camera %+v", i, scenes[i].HUD.Size(), camera)
		}
	}
	err := playOut(replayOf(t, config, strings.Replace(tape, "[900,500]", "[900,-1]", 1)))
	if err == nil || !strings.Contains(err.Error(), "cannot be 900 by -1") {
		t.Errorf("a recorded size that no field can have gives %v", err)
	}
}

func TestAFieldThatIsNotElasticKeepsItsSize(t *testing.T) {
	config := game.Config{Start: func(*game.Scene) error { return nil }}
	tape, _ := tapeOf(t, config, func(r *game.Runner, _ int) {
		r.SetSize(mgl32.Vec2{50, 50})
		if r.Size() != (mgl32.Vec2{1024, 768}) {
			t.Fatal(r.Size())
		}
	})
	if strings.Contains(tape, "game.size") {
		t.Error("a size is recorded")
	}
}

func TestASceneIsAskedBeforeQuittingAndAReplayAsksAgain(t *testing.T) {
	var log []string
	config := game.Config{Start: func(s *game.Scene) error {
		s.OnEvent = func(input.Event) { log = append(log, "event") }
		s.OnQuit = func() {
			log = append(log, "asked")
			s.Runner.Push("question", nil)
		}
		return nil
	}}
	tape, hashes := tapeOf(t, config, func(r *game.Runner, step int) {
		if step == 20 {
			r.RequestQuit()
			r.RequestQuit()
			r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyA})
		}
		if r.Done() {
			t.Fatal("it has quit unasked")
		}
	})
	r := replayOf(t, config, tape)
	if err := playOut(r); err != nil || r.Hash() != hashes[len(hashes)-1] || strings.Join(log, " ") != "event asked event asked" {
		t.Errorf("%v: %v", log, err)
	}

	watched := replayOf(t, config, tape)
	watched.RequestQuit()
	live, err := game.NewRunner(config, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	live.Push("plain", nil)
	live.RequestQuit()
	if !watched.Done() || !live.Done() {
		t.Errorf("a replay has quit: %v; a scene with no OnQuit: %v", watched.Done(), live.Done())
	}
}
