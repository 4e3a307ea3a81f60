package anim

import (
	"math"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Mode says in which order, and how often, a clip shows its frames. Modes
// combine: Once|Reverse.
type Mode uint8

// Loop plays the frames in order for ever.
const Loop Mode = 0

const (
	// Once stops after one cycle, on its last frame.
	Once Mode = 1 << iota
	// Reverse starts from the last frame.
	Reverse
	// PingPong goes there and back without doubling the ends: 1 2 3 2. With
	// Once it ends on the frame where it began.
	PingPong
)

// A flick is 1/705,600,000 s. Milliseconds, ticks and all usual frame rates are
// whole numbers of them, so a clip's frames fall on exactly the right ticks.
const flicksPerTick = 2_352_000

// Limits on one frame, which keep sums of flicks in range and above zero.
const (
	shortestFrame state.Span = 1.0 / 16
	longestFrame             = state.Span(24 * 3600 * state.Second)
)

// Clip is the timing of a frame animation: which frame number shows when. It
// never changes, so any number of players can share it. The zero Clip stays on frame 0.
type Clip struct {
	frames []int   // the frame at each place of one cycle
	ends   []int64 // when each place ends, in flicks
	steps  int64   // how many places are played in all; 0 is for ever
	turns  bool    // it is a ping-pong of several frames
}

// NewClip returns a clip of so many frames at fps frames a second. With a rate
// of 0 it all but stands still.
func NewClip(frames int, fps float64, mode Mode) *Clip {
	return NewTimedClip(slices.Repeat([]state.Span{state.Seconds(1 / fps)}, max(frames, 0)), mode)
}

// NewTimedClip returns a clip with a duration for each frame. Durations are
// kept between 1/16 of a tick and a day, and a clip has at least one frame.
func NewTimedClip(durations []state.Span, mode Mode) *Clip {
	if len(durations) == 0 {
		durations = []state.Span{0}
	}
	c := &Clip{frames: cycle(len(durations), mode), turns: mode&PingPong != 0 && len(durations) > 1}
	if mode&Once != 0 {
		c.steps = int64(len(c.frames))
	}
	var end state.Span
	for _, frame := range c.frames {
		if durations[frame] > shortestFrame {
			end += min(durations[frame], longestFrame)
		} else {
			end += shortestFrame
		}
		// Rounding down, but for float error, keeps odd rates from starting a frame a tick late.
		c.ends = append(c.ends, int64(math.Floor(float64(end)*flicksPerTick*(1+1e-13))))
	}
	return c
}

// Repeated returns a copy of the clip that ends after so many passes over its
// frames or, with 0, never. A ping-pong's cycle is two passes, which share the
// frame where it turns.
func (c *Clip) Repeated(passes int) *Clip {
	if c.frames == nil {
		return new(Clip)
	}
	r := Clip{frames: c.frames, ends: c.ends, turns: c.turns}
	count, times := int64(slices.Max(c.frames)+1), int64(min(max(passes, 0), math.MaxInt32))
	if r.steps = times * count; c.turns {
		// Played once, its cycle ends with the first frame again.
		r.frames, r.ends, r.steps = r.frames[:2*count-2], r.ends[:2*count-2], min(times, 1)+times*(count-1)
	}
	return &r
}

func cycle(count int, mode Mode) []int {
	frames := make([]int, count)
	for i := range frames {
		frames[i] = i
	}
	if mode&Reverse != 0 {
		slices.Reverse(frames)
	}
	if mode&PingPong != 0 {
		for i := count - 2; i > 0 || i == 0 && mode&Once != 0; i-- {
			frames = append(frames, frames[i])
		}
	}
	return frames
}

// Length returns the length of one cycle.
func (c *Clip) Length() state.Span { return state.Span(c.cycleFlicks()) / flicksPerTick }

// FrameAt returns the frame that a [Player] shows so long after the start.
func (c *Clip) FrameAt(elapsed state.Ticks) int {
	if c.frames == nil {
		return 0
	}
	flicks := int64(min(max(elapsed, 0), math.MaxInt64/flicksPerTick)) * flicksPerTick
	place, _ := slices.BinarySearch(c.ends, flicks%c.cycleFlicks()+1)
	if places := int64(len(c.frames)); c.steps > 0 && flicks/c.cycleFlicks()*places+int64(place) >= c.steps {
		place = int((c.steps - 1) % places)
	}
	return c.frames[place]
}

func (c *Clip) cycleFlicks() int64 {
	if c.ends == nil {
		return 0
	}
	return c.ends[len(c.ends)-1]
}

// placeFlicks returns how long a place of the cycle lasts.
func (c *Clip) placeFlicks(place int) int64 {
	if place == 0 {
		return c.ends[0]
	}
	return c.ends[place] - c.ends[place-1]
}
