package main

/*
#include "border.h"
*/
import "C"

import (
	"time"

	"github.com/tickhud/tickhud/state"
)

// longestAdvance keeps a host that passes the time of day from playing it all.
const longestAdvance = 3600 * C.int64_t(state.Second)

//export goAdvance
func goAdvance(c C.Caller, ticks C.int64_t) C.int {
	return do(c, "tickhud_advance", outside, func(s *instance) error {
		if ticks < 0 {
			return badArgument("time cannot go back, by %d ticks", -ticks)
		}
		if ticks > longestAdvance {
			return badArgument("%d ticks are more than the limit of an hour: it takes those since the last call, 300 to the second", ticks)
		}
		s.beginAdvance()
		return s.endAdvance(s.hud.Advance(state.Ticks(ticks)))
	})
}

//export goElapse
func goElapse(c C.Caller, nanoseconds C.int64_t) C.int {
	return do(c, "tickhud_elapse", outside, func(s *instance) error {
		if nanoseconds < 0 {
			return badArgument("time cannot go back, by %d nanoseconds", -nanoseconds)
		}
		s.beginAdvance()
		return s.endAdvance(s.hud.CatchUp(state.Ticks(s.clock.Advance(time.Duration(nanoseconds)))))
	})
}

func (s *instance) beginAdvance() {
	s.texts.age()
	if s.settings.liveReload && s.files.pollIsDue(time.Now()) {
		_, err := s.reload()
		s.warnings.add(err)
	}
}

func (s *instance) endAdvance(err error) error {
	s.platform.followCaret(s.hud.Caret())
	return err
}

//export goTimeout
func goTimeout(c C.Caller) C.int {
	return call(c, "tickhud_timeout", inActionToo, func(s *instance) (int, error) {
		wait := min(s.hud.NextWake().Duration(), time.Minute)
		if s.settings.liveReload {
			wait = min(wait, pollInterval)
		}
		return int((wait + time.Millisecond - 1).Milliseconds()), nil
	})
}
