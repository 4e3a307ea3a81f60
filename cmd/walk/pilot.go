package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	pilotRadius = 1
	pilotScale  = 1.8
	crossFade   = state.Second / 6
)

// pilot is the character. Its actor's angle is the heading, and what it is
// doing is the top of its stack.
type pilot struct {
	actor   *game.Actor
	body    *game.Collider
	player  *model.Player
	stack   *state.Stack[*pilot]
	actions *input.Actions
	camera  *camera

	skill                skill
	height, heightBefore float32
	balls                []*game.Actor // oldest first
}

func spawnPilot(world *game.World, figure *model.Model, actions *input.Actions, camera *camera, at place) (*pilot, error) {
	p := &pilot{body: newBody(pilotRadius, stoneLayer|gateLayer), player: model.NewPlayer(figure), actions: actions, camera: camera}
	p.stack = state.NewStack(p)
	p.actor = world.Spawn(at.pos(), p.body, p, game.NewMachine(p.stack))
	p.actor.Angle = at.Heading
	// The clip goes on after the states have chosen it.
	p.actor.OnUpdate = func(_ *game.Actor, dt state.Ticks) { p.player.Advance(dt) }
	return p, p.stack.Reset("Roam", roam{})
}

// Update reads the two buttons.
func (p *pilot) Update(a *game.Actor, _ state.Ticks) {
	p.heightBefore = p.height
	for range p.actions.Presses(switchSkill) {
		p.skill = p.skill.other()
	}
	if p.actions.Pressed(useSkill) {
		_, err := state.Send(p.stack, p.skill)
		a.World().Fail(err)
	}
}

func (p *pilot) Hash(h *state.Hash) {
	h.Int(int64(p.skill))
	h.Float(p.height)
	p.player.Hash(h)
}

// walk moves as the keys and the stick ask, and returns how hard they do, from 0 to 1.
func (p *pilot) walk(dt state.Ticks) (effort float32) {
	direction := p.camera.steer(p.actions.Axis(moveLeft, moveRight), p.actions.Axis(moveBack, moveForward))
	walker := p.walker()
	walker.Walk(direction, dt)
	p.body.Slide(onPlan(walker.Pos))
	p.actor.Angle = walker.Heading
	return direction.Len()
}

// walker stands at the origin, so that its position is the way that it has gone.
func (p *pilot) walker() model.Walker {
	walker := model.NewWalker()
	walker.Heading = p.actor.Angle
	return walker
}

func (p *pilot) forward() mgl32.Vec2 { return onPlan(p.walker().Forward()) }

func (p *pilot) play(clip string, speed float64, how model.Playback) {
	p.player.SetSpeed(speed)
	if p.actor.World().Fail(p.player.Show(clip, how)); p.player.Done() {
		p.player.Play(p.player.Clip(), how)
	}
}
