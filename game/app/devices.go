package app

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

const (
	frameBytes = int(unsafe.Sizeof(sound.Frame{}))
	// queuedFrames is 60 ms: enough to outlast a slow frame, and too little to hear as lag.
	queuedFrames = sound.Rate * 60 / 1000
)

// speaker is the sound device. Having none is not an error: it then stays silent.
type speaker struct {
	started bool
	device  sdl.AudioDeviceID
	frames  []sound.Frame
}

func (s *speaker) open() {
	if s.started = sdl.InitSubSystem(sdl.INIT_AUDIO) == nil; !s.started {
		return
	}
	spec := sdl.AudioSpec{Freq: sound.Rate, Format: sdl.AUDIO_F32SYS, Channels: 2, Samples: 512}
	if device, err := sdl.OpenAudioDevice("", false, &spec, nil, 0); err == nil {
		s.device, s.frames = device, make([]sound.Frame, queuedFrames)
		sdl.PauseAudioDevice(device, false)
	}
}

// feed tops up the device's queue.
func (s *speaker) feed(mixer *sound.Mixer) error {
	if s.device == 0 {
		return nil
	}
	lacking := queuedFrames - int(sdl.GetQueuedAudioSize(s.device))/frameBytes
	if lacking <= 0 {
		return nil
	}
	err := mixer.Mix(s.frames[:lacking])
	return errors.Join(err, sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&s.frames[0])), lacking*frameBytes)))
}

func (s *speaker) close() {
	if s.device != 0 {
		sdl.CloseAudioDevice(s.device)
	}
	if s.started {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
}

// pads opens gamepads as they are plugged in. SDL announces those that already are, too.
type pads struct{ started bool }

func (p *pads) open() error {
	if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
		return fmt.Errorf("gamepads will not work: %w", err)
	}
	p.started = true
	return nil
}

func (*pads) follow(e input.Event) {
	instance := sdl.JoystickID(e.Pad)
	switch e.Kind {
	case input.PadAdded:
		for device := range sdl.NumJoysticks() {
			if sdl.JoystickGetDeviceInstanceID(device) == instance {
				sdl.GameControllerOpen(device)
			}
		}
	case input.PadRemoved:
		if pad := sdl.GameControllerFromInstanceID(instance); pad != nil {
			pad.Close()
		}
	}
}

func (p *pads) close() {
	if p.started {
		sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER)
	}
}
