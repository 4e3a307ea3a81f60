package main

/*
#include "border.h"
*/
import "C"

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector"
)

// settings are those that the HUD does not keep for itself.
type settings struct {
	safeArea   hud.Insets
	standIns   bool
	liveReload bool
	inspector  *inspector.Inspector // nil until it is first asked for
}

//export goSet
func goSet(c C.Caller, setting C.int, value C.double) C.int {
	return do(c, "tickhud_set", inActionToo, func(s *instance) error {
		if !finite(float32(value)) {
			return badArgument("%v is not a value that it takes", value)
		}
		return s.set(setting, float32(value))
	})
}

func (s *instance) set(setting C.int, value float32) error {
	switch setting {
	case C.TICKHUD_SCALE:
		if value < 1e-3 || value > 1e3 {
			return badArgument("a scale of %v is not from 0.001 to 1000", value)
		}
		s.hud.SetScale(value)
	case C.TICKHUD_SAFE_LEFT, C.TICKHUD_SAFE_TOP, C.TICKHUD_SAFE_RIGHT, C.TICKHUD_SAFE_BOTTOM:
		area := &s.settings.safeArea
		sides := [...]*float32{&area.Left, &area.Top, &area.Right, &area.Bottom}
		*sides[setting-C.TICKHUD_SAFE_LEFT] = value
		s.hud.SetSafeArea(*area)
	case C.TICKHUD_VOLUME:
		s.audio.mixer.SetVolume(value)
	case C.TICKHUD_SWAP_CONFIRM:
		s.hud.SetConfirmSwapped(value != 0)
	case C.TICKHUD_STAND_INS:
		s.settings.standIns = value != 0
	case C.TICKHUD_LIVE_RELOAD:
		s.settings.liveReload = value != 0
	case C.TICKHUD_INSPECTOR:
		if s.settings.inspector == nil {
			s.settings.inspector = inspector.Add(s.hud)
		}
		s.settings.inspector.SetOpen(value != 0)
	default:
		return badArgument("there is no setting %d", setting)
	}
	return nil
}

//export goResize
func goResize(c C.Caller, width, height, density C.float) C.int {
	return do(c, "tickhud_resize", inActionToo, func(s *instance) error {
		size := mgl32.Vec2{float32(width), float32(height)}
		if !finite(size[0]) || !finite(size[1]) || min(width, height) < 0 || !(density >= 1e-3 && density <= 1e3) {
			return badArgument("a HUD cannot be %v×%v at a density of %v", width, height, density)
		}
		s.hud.SetSize(size)
		s.hud.SetDensity(float32(density))
		return nil
	})
}

func finite(n float32) bool { return math.Abs(float64(n)) <= math.MaxFloat32 }
