package model

import (
	"fmt"
	"math"

	"github.com/tickhud/tickhud/state"
)

// Playback is how a clip is played. The zero Playback cuts to it and loops.
type Playback struct {
	// Once stops on the last key.
	Once bool
	// Fade is how long the clip takes to replace what was showing. The speed does not change it.
	Fade state.Span
}

// Player plays clips on one model. Its pose is a function of the total ticks,
// however they were cut up. Make one with [NewPlayer].
type Player struct {
	// Lock takes part of the root bone's travel out of the pose, so that a walk
	// stays in place. [Player.TakeMotion] hands it to the caller.
	Lock Axes
	// Root names the root bone. If it is empty, each clip's highest travelling node is.
	Root string
	// OnDone, unless it is nil, is called when a clip that plays once ends.
	OnDone func()

	speed        float64
	now, leaving layer
	frozen       bool // the fade starts from the pose in other, not from leaving
	fade         state.Span
	played       state.Ticks // since the clip began
	pose, other  *Pose
	rig          *rig // that the clips were chosen from

	onChange []func()

	taken   state.Span // the time up to which motion is in pending or handed over
	pending Motion
}

// A layer is a clip and its time, which does not wrap.
type layer struct {
	clip      *Clip
	once      bool
	announced bool // OnDone has been called
	start     state.Span
	elapsed   state.Ticks // since the time was start
}

func (l *layer) length() state.Span {
	if l.clip == nil {
		return 0
	}
	return l.clip.length
}

func (l *layer) total(speed float64, offset state.Span) state.Span {
	time := l.start + (state.Span(l.elapsed)+offset)*state.Span(speed)
	if l.once {
		return min(max(time, 0), l.length())
	}
	return time
}

// wrap splits a total time into whole cycles and a time in the clip.
func (l *layer) wrap(total state.Span) (cycles int64, time state.Span) {
	length := l.length()
	if l.once || length == 0 {
		return 0, min(max(total, 0), length)
	}
	whole := math.Floor(float64(total / length))
	return int64(whole), total - state.Span(whole)*length
}

// NewPlayer returns a player that shows m at rest, at a speed of 1. A nil model is empty.
func NewPlayer(m *Model) *Player {
	p := &Player{speed: 1}
	p.SetModel(m)
	return p
}

// SetModel shows another model, at rest and in a new pose. The speed and the fields stay.
func (p *Player) SetModel(m *Model) {
	*p = Player{Lock: p.Lock, Root: p.Root, OnDone: p.OnDone, onChange: p.onChange, speed: p.speed, pose: NewPose(m), other: NewPose(m)}
	p.rig = p.pose.rig
	p.changed()
}

// Model returns the model that the player shows.
func (p *Player) Model() *Model {
	p.mustBeMade()
	return p.pose.model
}

// OnChange adds a callback for when the model, the clip, the speed or the time
// has been set. It wakes whatever has slept because of [Player.NextWake].
func (p *Player) OnChange(callback func()) {
	if callback != nil {
		p.onChange = append(p.onChange, callback)
	}
}

func (p *Player) changed() {
	for _, callback := range p.onChange {
		callback()
	}
}

// Show plays the clip that [Model.Clip] finds, unless the player has it already,
// so it can be called in every step. A clip that has ended stays so.
func (p *Player) Show(name string, how Playback) error {
	p.mustBeMade()
	clip := p.pose.model.Clip(name)
	if clip == nil {
		return fmt.Errorf("the model has no clip %q", name)
	}
	if clip != p.Clip() || how.Once != p.now.once {
		p.Play(clip, how)
	}
	return nil
}

// Play starts a clip of any model from its beginning, or from its end if the
// speed is negative. A nil clip is the rest pose.
func (p *Player) Play(clip *Clip, how Playback) {
	p.mustBeMade()
	p.gatherMotion()
	interrupted := p.fadeWeight(0) < 1
	if interrupted {
		p.Pose()
		copy(p.other.local, p.pose.local)
	}
	p.leaving, p.frozen, p.fade, p.played = p.now, interrupted, how.Fade, 0
	if p.now = (layer{clip: clip, once: how.Once}); p.speed < 0 {
		p.now.start = p.now.length()
	}
	p.taken = p.now.start
	p.changed()
}

// Clip returns the clip that is playing, or nil. After the model has been
// reloaded, it is the new clip of the same name.
func (p *Player) Clip() *Clip {
	p.mustBeMade()
	if m := p.pose.model; m.rig != p.rig {
		if old := p.now.clip; old != nil && old.rig == p.rig {
			p.now.clip = m.Clip(old.name)
		}
		p.rig, p.fade = m.rig, 0
		p.pose.follow()
		p.other.follow()
	}
	return p.now.clip
}

// Speed returns how many times as fast as normal the clips run.
func (p *Player) Speed() float64 { return p.speed }

// SetSpeed pauses with 0, and plays backwards with less. It ignores what is not finite.
func (p *Player) SetSpeed(speed float64) {
	if speed == p.speed || speed-speed != 0 {
		return
	}
	for _, l := range [...]*layer{&p.now, &p.leaving} {
		l.start, l.elapsed = l.total(p.speed, 0), 0
	}
	p.speed = speed
	p.changed()
}

// Time returns the place in the clip.
func (p *Player) Time() state.Span {
	_, time := p.now.wrap(p.now.total(p.speed, 0))
	return time
}

// Seek jumps to a place in the clip, with no root motion. In a loop, the end is the start.
func (p *Player) Seek(time state.Span) {
	p.mustBeMade()
	if time-time == 0 {
		p.gatherMotion()
		p.now.start, p.now.elapsed = time, 0
		p.taken = p.now.total(p.speed, 0)
		p.changed()
	}
}

// Advance lets dt ticks pass, and returns those that were left when a clip that
// plays once ended. If OnDone starts another clip, that one gets the rest.
func (p *Player) Advance(dt state.Ticks) (unused state.Ticks) {
	const mostInstant = 100 // clips that take no time, one after another
	unused = max(dt, 0)
	for instant := 0; instant < mostInstant; instant++ {
		used := min(unused, p.ticksLeft())
		p.now.elapsed, p.leaving.elapsed, p.played, unused = p.now.elapsed+used, p.leaving.elapsed+used, p.played+used, unused-used
		if used > 0 {
			p.now.announced, instant = false, 0
		}
		if !p.Done() || p.now.announced || p.OnDone == nil {
			break
		}
		p.now.announced = true
		p.OnDone()
	}
	p.played += unused // a fade goes on after the end
	return unused
}

func (p *Player) ticksLeft() state.Ticks {
	if !p.now.once || p.speed == 0 {
		return state.Never
	}
	way := -p.now.start
	if p.speed > 0 {
		way += p.now.length()
	}
	return max((way/state.Span(p.speed)).Ceil()-p.now.elapsed, 0)
}

// Done reports whether a clip that plays once has ended.
func (p *Player) Done() bool { return p.ticksLeft() == 0 }

// NextWake returns 1 while the pose is changing, and otherwise Never.
func (p *Player) NextWake() state.Ticks {
	if p.fadeWeight(0) < 1 || p.now.length() > 0 && p.speed != 0 && !p.Done() {
		return 1
	}
	return state.Never
}

// Hash adds the clip, its time and the fade.
func (p *Player) Hash(h *state.Hash) {
	p.mustBeMade()
	if clip := p.Clip(); clip != nil {
		h.Text(clip.name)
	}
	h.Float(float32(p.Time()), float32(p.speed), p.fadeWeight(0))
}

// Pose samples the clips, and returns the player's own pose. It is always the
// same one, and changes only in this call and in [Player.PoseAt].
func (p *Player) Pose() *Pose {
	p.mustBeMade()
	return p.PoseAt(0)
}

// PoseAt is [Player.Pose] at an offset from now. A negative one is for drawing
// between the last two steps.
func (p *Player) PoseAt(offset state.Span) *Pose {
	p.mustBeMade()
	p.Clip()
	offset = max(offset, -state.Span(p.played))
	p.sample(p.pose, &p.now, offset)
	if weight := p.fadeWeight(offset); weight < 1 {
		if !p.frozen {
			p.sample(p.other, &p.leaving, offset)
		}
		p.pose.Blend(p.other, 1-weight)
	}
	return p.pose
}

func (p *Player) sample(pose *Pose, l *layer, offset state.Span) {
	_, time := l.wrap(l.total(p.speed, offset))
	pose.Sample(l.clip, time)
	if root, ok := p.rootOf(l.clip); ok {
		pose.local[root.node] = root.locked(pose.local[root.node])
	}
}

// fadeWeight returns the share of the newer clip.
func (p *Player) fadeWeight(offset state.Span) float32 {
	if played := state.Span(p.played) + offset; played < p.fade {
		return float32(played / p.fade)
	}
	return 1
}
