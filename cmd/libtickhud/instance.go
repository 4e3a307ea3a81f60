package main

/*
#include "border.h"
*/
import "C"

import (
	"runtime/cgo"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// An instance is what a tickhud handle stands for.
type instance struct {
	gate   gate
	closed bool

	hud       *hud.HUD
	clock     state.Clock
	settings  settings
	platform  platform
	typing    typing
	controls  controls
	declared  declarations
	texts     texts
	files     files
	warnings  warnings
	recording recording
	audio     audio
	screen    screen
}

func newInstance(host *C.tickhud_platform) *instance {
	s := &instance{platform: platform{host: cloneInC(host)}}
	s.hud = hud.New(hud.Options{Copy: s.platform.copy, Keycap: s.platform.keycap})
	s.hud.SetPlayers(nil, &s.controls.shared)
	s.settings.safeArea = hud.Inset(12, 12)
	return s
}

//export goOpen
func goOpen(_ C.Caller, version C.int, host *C.tickhud_platform, opened *C.uintptr_t) C.int {
	return guard("tickhud_open", func() (int, error) {
		if version < 1 || version > C.TICKHUD_VERSION {
			return 0, badArgument("the program was built for version %d, and the library is version %d", version, C.TICKHUD_VERSION)
		}
		*opened = C.uintptr_t(cgo.NewHandle(newInstance(host)))
		return 0, nil
	})
}

//export goClose
func goClose(c C.Caller) C.int {
	return do(c, "tickhud_close", outside, func(s *instance) error {
		defer cgo.Handle(c.hud).Delete()
		s.closed = true
		err := s.recording.stop(s.hud)
		s.files.unloadAll()
		s.screen.close()
		s.platform.close()
		s.declared.free()
		s.warnings.free()
		return err
	})
}

//export goPlatformUser
func goPlatformUser(c C.Caller, tag C.int, user *C.uintptr_t) C.int {
	return do(c, "tickhud_platform_user", inActionToo, func(s *instance) error {
		if s.platform.host.tag != tag {
			return badArgument("the HUD was not opened with a platform of the tag %d", tag)
		}
		*user = C.hostPlatformUser(s.platform.host)
		return nil
	})
}
