package main

/*
#include "border.h"
*/
import "C"

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

type controls struct {
	shared input.Actions // the bindings that are for all players
	mouse  mgl32.Vec2    // where it was last seen
}

//export goControls
func goControls(c C.Caller, player C.int, name, list C.Text) C.int {
	return do(c, "tickhud_controls", inActionToo, func(s *instance) error {
		action, err := nameOf(name)
		if err != nil {
			return err
		}
		var all []input.Control
		for word := range strings.FieldsFuncSeq(stringOf(list), func(r rune) bool { return r <= ' ' || r == ',' }) {
			control, err := input.ParseControl(word)
			if err != nil {
				return badArgument("%s: %w", action, err)
			}
			all = append(all, control)
		}
		switch {
		case player == 0:
			s.controls.shared.Bind(action, all...)
		case player > 0 && player <= input.MaxPlayers:
			s.hud.Players().Actions(int(player)).Bind(action, all...)
		default:
			return badArgument("there is no player %d: they are from 1 to %d, and 0 is all", player, input.MaxPlayers)
		}
		return nil
	})
}

//export goReserve
func goReserve(c C.Caller, name C.Text, reserved C.int) C.int {
	return do(c, "tickhud_reserve", inActionToo, func(s *instance) error {
		control, err := input.ParseControl(stringOf(name))
		if err != nil {
			return badArgument("%w", err)
		}
		s.hud.SetReserved(control, reserved != 0)
		return nil
	})
}
