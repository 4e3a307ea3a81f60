package anim

import (
	"math"

	"github.com/tickhud/tickhud/state"
)

// Player plays a [Clip]. The zero Player shows frame 0.
type Player struct {
	// It is kept to 48 bytes, so that a sprite.Strip fills two cache lines.

	clip    *Clip
	elapsed state.Ticks
	wait    int32 // ticks until the place ends; 0 before the first advance, and after the last
	late    int32 // flicks by which that tick comes after the exact end, or ended
	place   int32 // in the clip's cycle, which a reload may have cut shorter
	cycles  int32

	// OnFrame is called for each frame that begins, the first and skipped ones too.
	OnFrame func(frame int)
	// OnEnd is called at the end of each cycle.
	OnEnd func()
}

// ended stands for the lateness of a player that is done.
const ended = -1

// Play starts clip from its beginning.
func (p *Player) Play(clip *Clip) {
	if clip != nil && clip.frames == nil {
		clip = nil
	}
	*p = Player{clip: clip, OnFrame: p.OnFrame, OnEnd: p.OnEnd}
}

// Restart starts the same clip again.
func (p *Player) Restart() { p.Play(p.clip) }

// Frame returns the number of the frame to show.
func (p *Player) Frame() int {
	if p.clip == nil || len(p.clip.frames) == 0 {
		return 0
	}
	frames := p.clip.frames
	return frames[min(int(p.place), len(frames)-1)]
}

// Cycles returns how many cycles have ended, up to the largest int32.
func (p *Player) Cycles() int { return int(p.cycles) }

// Done reports whether a clip that does not loop for ever has ended.
func (p *Player) Done() bool { return p.late == ended }

// NextWake returns the ticks until the frame next changes.
func (p *Player) NextWake() state.Ticks {
	if p.clip == nil || p.Done() {
		return state.Never
	}
	return state.Ticks(p.wait)
}

// Hash adds the player's time.
func (p *Player) Hash(h *state.Hash) { h.Int(int64(p.elapsed)) }

// Advance lets dt ticks pass, and returns those that were left when the clip
// ended. If a callback starts another clip, that one gets the rest.
func (p *Player) Advance(dt state.Ticks) (unused state.Ticks) {
	if uint64(dt) >= uint64(p.wait) { // a negative dt too; this is just short enough to be inlined
		return p.changeFrames(dt)
	}
	p.elapsed += dt
	p.wait -= int32(dt)
	return 0
}

// pass takes no more ticks than there are to wait.
func (p *Player) pass(dt state.Ticks) {
	p.elapsed += dt
	p.wait -= int32(dt)
}

func (p *Player) changeFrames(dt state.Ticks) (unused state.Ticks) {
	dt = max(dt, 0)
	restarts := 0
	for p.clip != nil && !p.Done() {
		wait := state.Ticks(p.wait)
		if dt < wait {
			p.pass(dt)
			return 0
		}
		p.pass(wait)
		dt -= wait
		if p.elapsed > 0 {
			restarts = 0
			p.nextPlace()
			continue
		}
		restarts++
		if restarts > 100 {
			return 0 // OnFrame restarts the clip each time it starts
		}
		p.beginPlace(0)
	}
	return dt
}

func (p *Player) nextPlace() {
	places := int64(len(p.clip.frames))
	next := int64(p.place) + 1
	if p.clip.steps > 0 && int64(p.cycles)*places+next >= p.clip.steps {
		p.late = ended
	} else if next < places {
		p.beginPlace(int32(next))
		return
	}
	if p.cycles < math.MaxInt32 {
		p.cycles++
	}
	if p.OnEnd != nil {
		p.OnEnd()
	}
	if p.cycles > 0 && !p.Done() { // OnEnd may have started another clip
		p.beginPlace(0)
	}
}

func (p *Player) beginPlace(place int32) {
	flicks := p.clip.placeFlicks(int(place)) - int64(p.late)
	wait := (flicks + flicksPerTick - 1) / flicksPerTick
	p.place = place
	p.wait = int32(wait)
	p.late = int32(wait*flicksPerTick - flicks)
	if p.OnFrame != nil {
		p.OnFrame(p.clip.frames[place])
	}
}
