package main

import (
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/state"
)

const (
	jumpHeight            = 2.6
	jumpLength state.Span = 0.8 * state.Second
	// runPace is how much faster than a walk the legs go at full speed.
	runPace = 1.8
	// throwLength is the part of the Attack clip that walking does not cut short.
	throwLength state.Span = 0.3 * state.Second
)

// skill is what the first button does, and the event that asks for it.
type skill int

const (
	jumping skill = iota
	attacking
)

func (s skill) other() skill { return 1 - s }

func (s skill) String() string { return [...]string{"Jump", "Attack"}[s] }

// roam is the default state. No other handles a skill, so none starts in the air.
type roam struct{ state.Base[*pilot] }

func (roam) Enter(p *pilot) { p.play("Idle", 1, model.Playback{}) }

func (roam) Handle(p *pilot, wanted skill) (state.Result, bool) {
	var next state.State[*pilot] = new(jump)
	if wanted == attacking {
		next = state.Do(attack)
	}
	return state.Fail(p.stack.Push(wanted.String(), next)), true
}

func (roam) Update(p *pilot, dt state.Ticks) state.Result {
	effort := p.walk(dt)
	// Attack pops at once, and leaves its clip playing.
	throwing := p.player.Clip().Name() == "Attack" && !p.player.Done()
	switch {
	case throwing && (effort == 0 || p.player.Time() < throwLength):
	case effort > 0:
		p.play("Walk", runPace*float64(max(effort, 0.3)), model.Playback{Fade: crossFade})
	default:
		p.play("Idle", 1, model.Playback{Fade: crossFade})
	}
	return state.Stay()
}

// jump can be steered, and pops on landing.
type jump struct {
	state.Base[*pilot]
	timer state.Timer
}

func (*jump) Enter(p *pilot) { p.play("Jump", 1, model.Playback{Once: true, Fade: crossFade / 2}) }

func (j *jump) Update(p *pilot, dt state.Ticks) state.Result {
	p.walk(min(dt, j.timer.Left(jumpLength)))
	step := j.timer.Run(dt, jumpLength, state.Done)
	t := j.timer.Progress(jumpLength)
	p.height = 4 * jumpHeight * t * (1 - t)
	return step
}

func attack(p *pilot) {
	p.play("Attack", 1.5, model.Playback{Once: true, Fade: crossFade / 3})
	p.player.Seek(0)
	p.throwBall()
}
