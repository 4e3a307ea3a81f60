//go:build !js

package app

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// inspected is a run of a game that any event changes, in an unseen window.
type inspected struct {
	*run
	t *testing.T
}

func newInspected(t *testing.T, options game.Options) inspected {
	window, err := OpenWindow(WindowOptions{Size: image.Pt(1024, 768), Backend: SDL, Headless: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(window.Close)
	r := &run{window: window}
	err = r.start(game.Config{Start: func(s *game.Scene) error {
		a := s.World.Spawn(mgl32.Vec2{}, &game.Mover{Velocity: mgl32.Vec2{3, 4}})
		s.OnEvent = func(input.Event) { a.Angle++ }
		return nil
	}}, options)
	if err != nil {
		t.Fatal(err)
	}
	return inspected{r, t}
}

func (r inspected) frames(count int) {
	for range count {
		r.advance(time.Second / 60)
		r.fill()
		r.inspector.Draw(&r.list)
	}
}

func (r inspected) key(key input.Key) {
	r.send(input.Event{Kind: input.KeyPress, Key: key})
	r.send(input.Event{Kind: input.KeyRelease, Key: key})
}

func (r inspected) clickPanel() {
	middle := mgl32.Vec2{r.Size()[0] - 160, r.Size()[1] / 2} // it lies along the right edge
	for _, kind := range []input.Kind{input.MouseMove, input.MousePress, input.MouseRelease} {
		r.send(input.Event{Kind: kind, Button: input.MouseLeft, Pos: middle})
	}
}

func TestTheInspectorLeavesAGamesRecordingAsItIs(t *testing.T) {
	record := func(meddle func(inspected)) string {
		var file strings.Builder
		r := newInspected(t, game.Options{Record: &file, StopAt: state.Second})
		r.frames(10)
		r.key(input.KeyW)
		meddle(r)
		r.frames(200)
		if err := r.runner.Close(); err != nil || !r.over() {
			t.Fatal("the run has not ended:", err)
		}
		return file.String()
	}
	used := record(func(r inspected) {
		r.key(input.KeyF3)
		r.frames(1)
		r.key(input.KeyF5)
		r.frames(5)
		r.key(input.KeyF6)
		if r.Now() != 60 {
			t.Errorf("paused at 55 and stepped, it is at tick %d", r.Now())
		}
		r.clickPanel()
		r.key(input.KeyF5)
	})
	if plain := record(func(inspected) {}); plain != used {
		t.Errorf("without it:\n%s\nwith it:\n%s", plain, used)
	}
}

func TestAReplayStaysOpenAtItsEndAndSeeksOverSeveralFrames(t *testing.T) {
	const end = 5 * longestSeek
	r := newInspected(t, game.Options{Replay: &input.Recording{Header: input.Header{Step: 5}, End: end}})
	r.key(input.KeyF3)
	r.frames(1)
	r.key(input.KeyF5)
	r.replay.Seek(end)
	if r.frames(8); r.Now() != end || r.over() {
		t.Fatalf("at tick %d; over: %v", r.Now(), r.over())
	}
	straight := r.runner.Hash()
	r.replay.Seek(end - 1)
	if r.frames(8); r.Now() != end-5 {
		t.Fatalf("a step back leads to tick %d", r.Now())
	}
	r.key(input.KeyF6)
	if r.key(input.KeyF3); r.runner.Hash() != straight || !r.over() {
		t.Errorf("the hash is %x, and was %x; over: %v", r.runner.Hash(), straight, r.over())
	}
}
