package app

import (
	"errors"
	"sync"
	"time"
	"unsafe"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/veandco/go-sdl2/sdl"
)

const (
	frameBytes = int(unsafe.Sizeof(sound.Frame{}))
	// queuedFrames is 60 ms: enough to outlast a busy machine's delay in waking the
	// goroutine that mixes, and too little to hear as lag.
	queuedFrames = sound.Rate * 60 / 1000
	topUpPeriod  = 10 * time.Millisecond
)

// speaker is the sound device, and the goroutine that mixes for it, so that a
// slow frame makes no gap. Having no device is not an error: it then stays silent.
type speaker struct {
	started bool
	device  sdl.AudioDeviceID
	stop    chan struct{}
	mixing  sync.WaitGroup

	// source is the game's goroutine's copy of mixer, so that a frame need not wait for the lock.
	source sound.Mixer
	mu     sync.Mutex  // held while mixing
	mixer  sound.Mixer // a copy, since the game may replace its own at any time
	failed chan error
}

func (s *speaker) open() {
	s.started = sdl.InitSubSystem(sdl.INIT_AUDIO) == nil
	if !s.started {
		return
	}
	spec := sdl.AudioSpec{Freq: sound.Rate, Format: sdl.AUDIO_F32SYS, Channels: 2, Samples: 512}
	device, err := sdl.OpenAudioDevice("", false, &spec, nil, 0)
	if err != nil {
		return
	}
	s.device = device
	s.stop = make(chan struct{})
	s.failed = make(chan error, 1)
	frames := make([]sound.Frame, queuedFrames)
	// Starting with a full queue, it never takes at once all that a frame has prepared.
	s.topUp(frames)
	s.mixing.Go(func() { s.run(frames) })
	sdl.PauseAudioDevice(device, false)
}

func (s *speaker) run(frames []sound.Frame) {
	ticker := time.NewTicker(topUpPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-s.stop:
			return
		case <-ticker.C:
			s.topUp(frames)
		}
	}
}

func (s *speaker) topUp(frames []sound.Frame) {
	lacking := len(frames) - int(sdl.GetQueuedAudioSize(s.device))/frameBytes
	if lacking <= 0 {
		return
	}
	s.mix(frames[:lacking])
	if err := sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&frames[0])), lacking*frameBytes)); err != nil {
		select {
		case s.failed <- err:
		default: // the last has not been reported yet
		}
	}
}

func (s *speaker) mix(frames []sound.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer.MixPrepared(frames)
}

// play is for the end of each frame. It makes the speaker play a mixer, and returns what has gone wrong.
func (s *speaker) play(mixer *sound.Mixer) error {
	if s.device == 0 {
		return nil
	}
	err := mixer.Prepare()
	s.follow(*mixer)
	select {
	case failure := <-s.failed:
		return errors.Join(err, failure)
	default:
		return err
	}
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
	if s.device != 0 {
		close(s.stop)
		s.mixing.Wait()
		sdl.CloseAudioDevice(s.device)
	}
	if s.started {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
}
