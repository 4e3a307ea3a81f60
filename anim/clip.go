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

// Player plays a [Clip]. The zero Player shows frame 0.
type Player struct {
	elapsed state.Ticks
	change  state.Ticks // when the frame next changes; 0 until the first advance
	frame   int
	clip    *Clip
	place   int // in the clip's cycle
	cycles  int
	began   int64 // when this cycle did, in flicks; a sum, since a reload may change the clip
	steps   int64 // places that have ended
	done    bool

	// OnFrame is called for each frame that begins, the first and skipped ones too.
	OnFrame func(frame int)
	// OnEnd is called at the end of each cycle.
	OnEnd func()
}

// Play starts clip from its beginning.
func (p *Player) Play(clip *Clip) {
	if clip != nil && clip.frames == nil {
		clip = nil
	}
	*p = Player{clip: clip, OnFrame: p.OnFrame, OnEnd: p.OnEnd}
	if clip != nil {
		p.frame = clip.frames[0]
	}
}

// Restart starts the same clip again.
func (p *Player) Restart() { p.Play(p.clip) }

// Frame returns the number of the frame to show.
func (p *Player) Frame() int { return p.frame }

// Cycles returns how many cycles have ended.
func (p *Player) Cycles() int { return p.cycles }

// Done reports whether a clip that does not loop for ever has ended.
func (p *Player) Done() bool { return p.done }

// NextWake returns the ticks until the frame next changes.
func (p *Player) NextWake() state.Ticks {
	if p.clip == nil || p.Done() {
		return state.Never
	}
	return p.change - p.elapsed
}

// Hash adds the player's time.
func (p *Player) Hash(h *state.Hash) { h.Int(int64(p.elapsed)) }

// Advance lets dt ticks pass, and returns those that were left when the clip
// ended. If a callback starts another clip, that one gets the rest.
func (p *Player) Advance(dt state.Ticks) (unused state.Ticks) {
	if dt = max(dt, 0); dt < p.change-p.elapsed {
		p.elapsed += dt
		return 0
	}
	return p.changeFrames(dt)
}

func (p *Player) changeFrames(dt state.Ticks) (unused state.Ticks) {
	restarts := 0
	for p.clip != nil && !p.Done() {
		wait := p.change - p.elapsed
		if dt < wait {
			p.elapsed += dt
			return 0
		}
		p.elapsed, dt = p.change, dt-wait
		if p.change > 0 {
			restarts = 0
			p.nextPlace()
		} else if restarts++; restarts > 100 {
			return 0 // OnFrame restarts the clip each time it starts
		} else {
			p.beginPlace()
		}
	}
	return dt
}

func (p *Player) nextPlace() {
	p.steps++
	p.done = p.clip.steps > 0 && p.steps >= p.clip.steps
	if p.place+1 < len(p.clip.frames) && !p.done {
		p.place++
		p.beginPlace()
		return
	}
	p.cycles++
	p.began += p.clip.cycleFlicks()
	if p.OnEnd != nil {
		p.OnEnd()
	}
	if p.cycles > 0 && !p.done { // OnEnd may have started another clip
		p.place = 0
		p.beginPlace()
	}
}

func (p *Player) beginPlace() {
	end := p.began + p.clip.ends[p.place]
	p.change = state.Ticks((end + flicksPerTick - 1) / flicksPerTick)
	p.frame = p.clip.frames[p.place]
	if p.OnFrame != nil {
		p.OnFrame(p.frame)
	}
}
