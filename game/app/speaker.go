package app

import (
	"errors"
	"sync"

	"github.com/tickhud/tickhud/anim/sound"
)

// speaker plays a run's mixer on the sound device, which asks for sound outside
// the frames. Having no device is not an error: it then stays silent.
type speaker struct {
	device soundDevice
	opened bool

	// source is the game's goroutine's copy of mixer, so that a frame need not wait for the lock.
	source sound.Mixer
	mu     sync.Mutex  // held while mixing
	mixer  sound.Mixer // a copy, since the game may replace its own at any time
}

func (s *speaker) open(w *Window) { s.opened = s.device.open(w, s.mix) }

func (s *speaker) mix(frames []sound.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer.MixPrepared(frames)
}

// play is for the end of each frame. It makes the speaker play a mixer, and returns what has gone wrong.
func (s *speaker) play(mixer *sound.Mixer) error {
	if !s.opened {
		return nil
	}
	err := mixer.Prepare()
	s.follow(*mixer)
	return errors.Join(err, s.device.endFrame())
}

// pause plays silence. Once it returns, the mixer is left alone.
func (s *speaker) pause() { s.follow(sound.Mixer{}) }

func (s *speaker) follow(mixer sound.Mixer) {
	if mixer == s.source {
		return
	}
	s.source = mixer
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer = mixer
}

func (s *speaker) close() {
	if s.opened {
		s.device.close()
	}
}
