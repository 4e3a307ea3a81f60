//go:build !js

package app_test

import (
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/state"
)

// countedSilence is a stream that counts the frames that it has given.
type countedSilence struct{ frames atomic.Int64 }

func (*countedSilence) Rate() int     { return sound.Rate }
func (*countedSilence) Rewind() error { return nil }
func (s *countedSilence) Read(frames []sound.Frame) (int, error) {
	clear(frames)
	s.frames.Add(int64(len(frames)))
	return len(frames), nil
}

func TestMixingGoesOnThroughASlowFrameButLeavesOwnStreamsAlone(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	testenv.EmptyFolders(t)
	var own, concurrent countedSilence
	checked := false
	config := game.Config{Name: "speaker", Size: mgl32.Vec2{64, 64}, Start: func(s *game.Scene) error {
		s.Runner.Mixer.PlayStream(&own)
		s.Runner.Mixer.PlayStream(sound.Concurrent(&concurrent))
		s.OnUpdate = func(state.Ticks) {
			ownBefore := own.frames.Load()
			if ownBefore == 0 || checked {
				return
			}
			goal := concurrent.frames.Load() + sound.Rate/2
			for limit := time.Now().Add(time.Minute); concurrent.frames.Load() < goal && time.Now().Before(limit); {
				time.Sleep(time.Millisecond)
			}
			if concurrent.frames.Load() < goal || own.frames.Load() != ownBefore {
				t.Errorf("in one frame, the concurrent stream came to %d of %d, and the own one from %d to %d",
					concurrent.frames.Load(), goal, ownBefore, own.frames.Load())
			}
			checked = true
			s.Runner.Quit()
		}
		return nil
	}}
	if err := app.Run(config, app.Options{Backend: app.SDL, StopAt: 10 * state.Second, Output: io.Discard}); err != nil || !checked {
		t.Errorf("got %v; the own stream was read: %v", err, checked)
	}
}
