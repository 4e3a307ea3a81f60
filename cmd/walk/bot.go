package main

import (
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	// In each round the bot runs to another spot, jumps on the way, and throws two balls.
	botRound = 3 * state.Second
	// botBeat is how often it looks and acts.
	botBeat = state.Second / 10
)

// bot plays with a gamepad. It keeps no state: the time says what it does.
type bot struct {
	world  *game.World
	camera *camera
	pilot  *pilot
}

func (b bot) play(send func(input.Event)) {
	now := b.world.Now()
	if now%botBeat != 0 {
		return
	}
	b.steer(send, now/botRound)
	switch now % botRound / botBeat {
	case 2:
		b.use(send, jumping)
	case 13, 22:
		b.use(send, attacking)
	}
}

func (b bot) steer(send func(input.Event), round state.Ticks) {
	const goldenAngle, spotReach, nearEnough = 2.39996, 16, 1.5
	way := sprite.Heading(goldenAngle * float32(round)).Mul(spotReach).Sub(b.pilot.actor.Pos)
	var right, down float32
	if way.Len() > nearEnough {
		direction := raised(way.Normalize(), 0)
		right, down = direction.Dot(b.camera.steer(1, 0)), direction.Dot(b.camera.steer(0, -1))
	}
	send(input.Event{Kind: input.PadMove, Axis: input.AxisLeftX, Value: right})
	send(input.Event{Kind: input.PadMove, Axis: input.AxisLeftY, Value: down})
	send(input.Event{Kind: input.PadMove, Axis: input.AxisRightX, Value: 0.3})
}

func (b bot) use(send func(input.Event), wanted skill) {
	if b.pilot.skill != wanted {
		tap(send, input.PadB)
	}
	tap(send, input.PadA)
}

func tap(send func(input.Event), button input.PadButton) {
	send(input.Event{Kind: input.PadPress, PadButton: button})
	send(input.Event{Kind: input.PadRelease, PadButton: button})
}
