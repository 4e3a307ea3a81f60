package main

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
)

const (
	ballRadius = 0.45
	ballHeight = 1.9
	ballSpeed  = 24
	// mostBalls is needed because a ball may never find a gate.
	mostBalls = 24
)

// ball flies level, reflects off stone, and goes when it leaves the arena.
type ball struct {
	body     *game.Collider
	velocity mgl32.Vec2
}

func (p *pilot) throwBall() {
	p.balls = slices.DeleteFunc(p.balls, func(a *game.Actor) bool { return !a.Alive() })
	if len(p.balls) == mostBalls {
		p.balls[0].Kill()
		p.balls = slices.Delete(p.balls, 0, 1)
	}
	b := &ball{body: newBody(ballRadius, stoneLayer), velocity: p.forward().Mul(ballSpeed)}
	// It starts within the pilot's circle, and so never in a wall.
	hand := p.actor.Pos.Add(p.forward().Mul(pilotRadius - ballRadius))
	p.balls = append(p.balls, p.actor.World().Spawn(hand, b.body, b))
}

func (b *ball) Update(a *game.Actor, dt state.Ticks) {
	for _, hit := range b.body.Slide(b.velocity.Mul(dt.Seconds())) {
		if into := b.velocity.Dot(hit.Normal); into < 0 {
			b.velocity = b.velocity.Sub(hit.Normal.Mul(2 * into))
		}
	}
	if !grounds().Contains(a.Pos) {
		a.Kill()
	}
}

func (b *ball) Hash(h *state.Hash) { h.Float(b.velocity[:]...) }
