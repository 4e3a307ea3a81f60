//go:build !js

package app

import (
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

// soundDevice is SDL's, and the goroutine that mixes for it, so that a slow frame makes no gap.
type soundDevice struct {
	id     sdl.AudioDeviceID
	mix    func([]sound.Frame)
	stop   chan struct{}
	mixing sync.WaitGroup
	failed chan error
}

// open reports whether there is a device.
func (d *soundDevice) open(_ *Window, mix func([]sound.Frame)) bool {
	if sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return false
	}
	spec := sdl.AudioSpec{Freq: sound.Rate, Format: sdl.AUDIO_F32SYS, Channels: 2, Samples: 512}
	id, err := sdl.OpenAudioDevice("", false, &spec, nil, 0)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		return false
	}
	d.id = id
	d.mix = mix
	d.stop = make(chan struct{})
	d.failed = make(chan error, 1)
	frames := make([]sound.Frame, queuedFrames)
	// Starting with a full queue, it never takes at once all that a frame has prepared.
	d.topUp(frames)
	d.mixing.Go(func() { d.run(frames) })
	sdl.PauseAudioDevice(id, false)
	return true
}

func (d *soundDevice) run(frames []sound.Frame) {
	ticker := time.NewTicker(topUpPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-d.stop:
			return
		case <-ticker.C:
			d.topUp(frames)
		}
	}
}

func (d *soundDevice) topUp(frames []sound.Frame) {
	lacking := len(frames) - int(sdl.GetQueuedAudioSize(d.id))/frameBytes
	if lacking <= 0 {
		return
	}
	d.mix(frames[:lacking])
	if err := sdl.QueueAudio(d.id, unsafe.Slice((*byte)(unsafe.Pointer(&frames[0])), lacking*frameBytes)); err != nil {
		select {
		case d.failed <- err:
		default: // the last has not been reported yet
		}
	}
}

// endFrame returns what has gone wrong since the last frame.
func (d *soundDevice) endFrame() error {
	select {
	case err := <-d.failed:
		return err
	default:
		return nil
	}
}

func (d *soundDevice) close() {
	close(d.stop)
	d.mixing.Wait()
	sdl.CloseAudioDevice(d.id)
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}
