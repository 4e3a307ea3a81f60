package audit

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// What is on its way in or out is no fault. So a fault counts once its measure has stood still, or
// has gone back and forth, as that of something which pulses does, without the fault ever going.
const (
	usualHold = 2*Interval - 10 // three looks, of which each may be a frame early
	// fadedHold outlasts the dark part of a blink.
	fadedHold  = 7 * Interval
	wobbleTime = 2 * state.Second
	wobbles    = 3
)

// suspects are the faults of the last look that are no findings yet.
type suspects struct {
	all   map[suspectKey]*suspect
	hud   *hud.HUD
	looks int
}

type suspectKey struct {
	object *hud.Object
	check  Check
}

type suspect struct {
	since, stillSince state.Ticks
	measure, trend    float32
	turns             int
	look              int // the last at which it was seen
}

func (s *suspects) begin(h *hud.HUD) {
	if h != s.hud {
		s.all = map[suspectKey]*suspect{}
		s.hud = h
	}
	s.looks++
}

// note reports whether a fault has lasted. Of several with one key at one look, the first counts.
func (s *suspects) note(key suspectKey, measure float32, hold state.Ticks) (lasted bool) {
	const noise = 0.01
	now := s.hud.Now()
	known := s.all[key]
	switch {
	case known == nil:
		s.all[key] = &suspect{since: now, stillSince: now, measure: measure, look: s.looks}
		return false
	case known.look == s.looks:
		return false
	}
	known.look = s.looks
	if change := measure - known.measure; mgl32.Abs(change) > noise {
		if change*known.trend < 0 {
			known.turns++
		}
		known.measure = measure
		known.trend = change
		known.stillSince = now
	}
	lasted = now-known.stillSince >= hold || known.turns >= wobbles && now-known.since >= wobbleTime
	if lasted {
		delete(s.all, key)
	}
	return lasted
}

// end forgets those that have not been seen again.
func (s *suspects) end() {
	for key, known := range s.all {
		if known.look != s.looks {
			delete(s.all, key)
		}
	}
}
