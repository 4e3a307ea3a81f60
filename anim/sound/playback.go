package sound

import (
	"math"

	"github.com/tickhud/tickhud/state"
)

// glideFrames is 5 ms, in which a voice's gain can move all the way. Any faster would click.
const glideFrames = Rate * 5 / 1000

// A voice is the state behind a Voice. The mixer's lock guards it.
type voice struct {
	id  uint64
	bus *Bus // nil if it is on none

	// It plays either sound, of which next is the next frame, or feed. The sound is
	// a copy, since a library may reload origin while another goroutine mixes.
	origin          *Sound
	sound, reloaded Sound
	next            int
	feed            *feed
	loops           bool

	rate, pitch   float64
	behind, ahead Frame   // the source frames on either side of the output
	between       float64 // how far from behind to ahead

	volume   ramp
	presence ramp // from 0 to 1, for fading in and out whatever the volume is
	place    place
	gain     Frame

	held    int  // the frames that it still waits before it starts
	begun   bool // it has been heard
	leaving bool // it ends when its presence is 0
	drained bool // the source has no more
	over    bool
}

func (v *voice) sharesFileWith(other *voice) bool {
	return v.feed != nil && other.feed != nil && v.feed.file != nil && v.feed.file == other.feed.file
}

func (v *voice) stop() { v.giveWay(0) }

// giveWay is fadeOut for a voice that is not wanted. One that has not been heard yet never is.
func (v *voice) giveWay(over state.Span) {
	v.fadeOut(over)
	v.over = v.over || !v.begun
}

// stopped reports whether the voice has only its last glide left.
func (v *voice) stopped() bool { return v.leaving && v.presence.value == 0 }

// fadeOut never makes a voice that is leaving stay longer.
func (v *voice) fadeOut(over state.Span) {
	if !v.leaving || stepsIn(over) < v.presence.steps {
		v.presence.moveTo(0, over)
	}
	v.leaving = true
}

func (v *voice) seek(to state.Span) {
	if v.feed == nil {
		v.next = int(framesIn(to, v.sound.rate, int64(len(v.sound.frames))))
	} else if v.feed.seeker != nil {
		v.feed.seek(to)
	} else {
		return
	}
	v.drained = false
	v.between = 2
	v.gain = Frame{} // it glides back
}

// speed returns the source frames for each frame of output.
func (v *voice) speed() float64 { return v.rate * v.pitch / Rate }

// lacks reports whether the voice's stream is to be read before so many frames are mixed.
func (v *voice) lacks(frames int) bool {
	f := v.feed
	if f.reading || f.exhausted(v.loops) || v.over || v.stopped() {
		return false
	}
	if v.held > 0 && f.kind == concurrentStreams {
		return false // it may yet be told to loop
	}
	return float64(f.queued()) < v.between+float64(frames)*v.speed()
}

func (v *voice) step() {
	if v.held > 0 {
		v.held -= stepFrames
		return
	}
	v.volume.step()
	v.presence.step()
}

// gainAt returns the gain that the voice is to have now.
func (v *voice) gainAt(master float32, from listener) Frame {
	pan, nearness := v.place.heardBy(from)
	level := master * v.volume.value * nearness * v.bus.gain()
	if v.presence.value < 1 {
		// The squares of a sine and its cosine add up to 1, so a cross-fade has no dip.
		level *= float32(math.Sin(float64(v.presence.value) * math.Pi / 2))
	}
	return Frame{level * min(1-pan, 1), level * min(1+pan, 1)}
}

func (v *voice) addTo(out []Frame, want Frame) {
	if !v.begun {
		v.gain = want
		v.begun = true
	}
	glide := max(v.volume.value, 1) / glideFrames
	speed := v.speed()
	for i := range out {
		for ; v.between >= 1; v.between-- {
			if v.drained {
				v.over = true
				return
			}
			v.pull()
		}
		for side := range want {
			if v.gain[side] != want[side] {
				v.gain[side] = approach(v.gain[side], want[side], glide)
			}
			out[i][side] += v.gain[side] * (v.behind[side] + (v.ahead[side]-v.behind[side])*float32(v.between))
		}
		v.between += speed
	}
	v.over = v.stopped() && v.gain == Frame{}
}

func approach(from, to, by float32) float32 { return min(max(to, from-by), from+by) }

// pull moves on by one source frame. After the last comes one of silence.
func (v *voice) pull() {
	v.behind, v.ahead = v.ahead, Frame{}
	if f := v.feed; f != nil {
		if f.queued() == 0 {
			v.drained = f.exhausted(v.loops) // or else it has nothing yet
			return
		}
		v.ahead = f.queue[f.played]
		f.played++
		return
	}
	if v.loops && (v.next == v.sound.loopEnd || v.next == len(v.sound.frames)) {
		if v.reloaded.rate == v.sound.rate {
			v.sound = v.reloaded
		}
		v.next = v.sound.loopStart
	}
	v.drained = v.next == len(v.sound.frames)
	if !v.drained {
		v.ahead = v.sound.frames[v.next]
		v.next++
	}
}
