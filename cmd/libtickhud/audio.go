package main

/*
#include "border.h"
*/
import "C"

import (
	"unsafe"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/hud/semantic"
)

type audio struct {
	mixer sound.Mixer // all of an instance that a second thread may use

	onSound C.SoundCallback
	user    C.uintptr_t
}

func (a *audio) tell(name string) {
	if a.onSound != nil {
		lend(name, func(name C.Text) { C.hostSound(a.onSound, a.user, name) })
	}
}

//export goMix
func goMix(c C.Caller, frames *C.float, count C.int) C.int {
	return guard("tickhud_mix", func() (int, error) {
		s := instanceOf(c)
		switch {
		case s == nil:
			return 0, errBadHandle
		case count < 0 || frames == nil && count > 0:
			return 0, badArgument("the frames are NULL, or their count is negative")
		}
		return 0, s.audio.mixer.Mix(unsafe.Slice((*sound.Frame)(unsafe.Pointer(frames)), count))
	})
}

//export goOnSound
func goOnSound(c C.Caller, play C.SoundCallback, user C.uintptr_t) C.int {
	return do(c, "tickhud_on_sound", inActionToo, func(s *instance) error {
		s.audio.onSound = play
		s.audio.user = user
		return nil
	})
}

//export goOnSpeech
func goOnSpeech(c C.Caller, say C.SpeechCallback, user C.uintptr_t) C.int {
	return do(c, "tickhud_on_speech", inActionToo, func(s *instance) error {
		if say == nil {
			s.hud.SetNarrator(nil)
			return nil
		}
		s.hud.SetNarrator(func(u semantic.Utterance) {
			speech := C.tickhud_speech{
				size: C.sizeof_tickhud_speech, text: C.CString(u.Text), language: C.CString(u.Language),
				player: C.int(u.Player), interrupts: C.int(truth(u.Interrupts)),
			}
			defer freeInC(speech.text)
			defer freeInC(speech.language)
			C.hostSpeech(say, user, &speech)
		})
		return nil
	})
}
