package sound

import (
	"cmp"
	"math"
	"slices"
)

const (
	maxVoices = 32
	// musicSeconds is the length from which a sound in memory may be music.
	musicSeconds = 10
)

// The claims that a voice can have to its place, from the weakest.
const (
	stoppedClaim = iota
	effectClaim
	musicClaim
)

// A standing decides which voice gives way when there are too many.
type standing struct {
	claim int
	crowd int // the voices on its bus
	// lasting is 0 for a sound that plays once, the seconds of one that loops, and more for a stream.
	lasting float64
}

func (s standing) compare(other standing) int {
	return cmp.Or(cmp.Compare(s.claim, other.claim), cmp.Compare(other.crowd, s.crowd), cmp.Compare(s.lasting, other.lasting))
}

// standingOf takes into account the voice that is about to start.
func (d *desk) standingOf(v, newcomer *voice) standing {
	s := standing{claim: effectClaim}
	repeated := v != newcomer && v.origin == newcomer.origin
	for i := range d.voices {
		other := &d.voices[i]
		if other.bus == v.bus {
			s.crowd++
		}
		repeated = repeated || other != v && other.origin == v.origin && !other.leaving
	}
	seconds := float64(len(v.sound.frames)) / v.rate
	if v.feed != nil {
		s.lasting = math.Inf(1)
	} else if v.loops {
		s.lasting = seconds
	}
	if v.stopped() {
		s.claim = stoppedClaim
	} else if v.feed != nil || seconds >= musicSeconds && !repeated {
		s.claim = musicClaim
	}
	return s
}

// makeRoom drops the voice that is missed least, unless it has a stronger claim than the newcomer.
func (d *desk) makeRoom(newcomer *voice) bool {
	weakest, lowest := 0, d.standingOf(&d.voices[0], newcomer)
	for i := 1; i < len(d.voices); i++ {
		if s := d.standingOf(&d.voices[i], newcomer); s.compare(lowest) < 0 {
			weakest, lowest = i, s
		}
	}
	if lowest.claim > d.standingOf(newcomer, newcomer).claim {
		return false
	}
	d.voices = slices.Delete(d.voices, weakest, weakest+1)
	return true
}
