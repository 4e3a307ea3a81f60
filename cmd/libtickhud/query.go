package main

/*
#include "border.h"
*/
import "C"

import "github.com/go-gl/mathgl/mgl32"

//export goStatus
func goStatus(c C.Caller) C.int {
	return call(c, "tickhud_status", inActionToo, func(s *instance) (int, error) {
		status := truth(s.hud.WantsKeyboard()) * C.TICKHUD_WANTS_KEYBOARD
		status |= truth(s.hud.WantsPointer()) * C.TICKHUD_WANTS_POINTER
		status |= truth(s.hud.Modal() != nil) * C.TICKHUD_MODAL
		status |= truth(s.hud.NeedsRedraw() || s.screen.outdated) * C.TICKHUD_NEEDS_REDRAW
		return status, nil
	})
}

//export goCovers
func goCovers(c C.Caller, x, y C.float) C.int {
	return call(c, "tickhud_covers", inActionToo, func(s *instance) (int, error) {
		return truth(s.hud.Covers(mgl32.Vec2{float32(x), float32(y)})), nil
	})
}

//export goFind
func goFind(c C.Caller, id C.Text, area *C.tickhud_rect) C.int {
	return call(c, "tickhud_find", inActionToo, func(s *instance) (int, error) {
		name, err := s.nameAt(id)
		if err != nil {
			return 0, err
		}
		o := s.hud.Find(name)
		if o == nil || !o.Visible() {
			return 0, nil
		}
		if area != nil {
			*area = rectOf(o.Transform().Bounds(o.Bounds()))
		}
		return 1, nil
	})
}
