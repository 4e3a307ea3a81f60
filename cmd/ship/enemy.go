package main

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// breed is what the enemies of one kind share.
type breed struct {
	name   string
	look   *sprite.Animation
	radius float32
	health int
	points int
}

// enemy is a component, and the owner of the graph that drives its actor.
type enemy struct {
	*game.Actor
	breed
	flight *flight
	brain  *state.Graph[*enemy]
	mover  game.Mover
	hull   *game.Strip

	full  int     // its health at the start
	flash float32 // 1 just after a hit
	// onDeath takes the place of the usual explosion.
	onDeath func()
}

// spawnEnemy returns an enemy that faces left, with an empty graph.
func (f *flight) spawnEnemy(b breed, pos mgl32.Vec2) *enemy {
	b.health = int(float32(b.health) * f.pace())
	e := &enemy{breed: b, flight: f, hull: game.NewStrip(b.look), full: b.health}
	e.brain, e.onDeath = state.NewGraph(e), e.explode
	// The pictures face left, and an actor's forward is right.
	e.hull.Order, e.hull.FlipX, e.hull.FlipY = orderEnemies, true, true
	body := game.NewCircle(b.radius)
	body.Is = layerEnemy
	e.Actor = f.world.Spawn(pos, game.NewMachine(e.brain), &e.mover, e.hull, e, body, &leaveField{260})
	e.Name, e.Angle = b.name, math.Pi
	return e
}

func (e *enemy) Attach(*game.Actor) { e.flight.enemies++ }
func (e *enemy) Detach(*game.Actor) { e.flight.enemies-- }

func (e *enemy) Update(_ *game.Actor, dt state.Ticks) { e.flash = max(e.flash-9*dt.Seconds(), 0) }

// Draw lights the hull up after a hit.
func (e *enemy) Draw(a *game.Actor, view *game.View) {
	if e.flash > 0 {
		glare := e.hull.Sprite
		glare.Tint, glare.Blend = hud.Faded(color.NRGBA{R: 255, G: 255, B: 255, A: 255}, e.flash), sprite.Additive
		view.Add(a, &glare)
		view.Add(a, &glare)
	}
}

func (e *enemy) Hash(h *state.Hash) { h.Int(int64(e.health)) }

func (e *enemy) hurt(damage int) {
	if e.health <= 0 || e.Pos[0] > fieldWidth+e.radius/2 {
		return
	}
	f := e.flight
	if e.health, e.flash = e.health-damage, min(40/e.radius, 1); e.health > 0 {
		f.play(f.sounds.hit, e.Pos[0])
		return
	}
	f.reward(e.points, e.Pos)
	f.maybeDrop(e.Pos)
	e.onDeath()
}

func (e *enemy) explode() {
	e.flight.blast(e.Pos, e.radius/26)
	e.Kill()
}

// fly sets the velocity that the enemy would have in the first sector.
func (e *enemy) fly(x, y float32) { e.mover.Velocity = mgl32.Vec2{x, y}.Mul(e.flight.pace()) }

// muzzle returns a point of the picture in the world.
func (e *enemy) muzzle(x, y float32) mgl32.Vec2 { return e.Affine().Apply(mgl32.Vec2{-x, -y}) }

func (e *enemy) shootAtShip(from mgl32.Vec2, count int, apart, speed float32) {
	if e.Pos[0] < fieldWidth {
		e.flight.spawnFan(from, sprite.AngleOf(e.flight.ship.Pos.Sub(from)), count, apart, speed)
	}
}

// phase is a state that lasts for a while, less in later sectors, and calls act
// in each step with how far through it is, from 0 to 1.
type phase struct {
	state.Base[*enemy]
	seconds float64
	act     func(e *enemy, t float32)
	timer   state.Timer
}

func lasting(seconds float64, act func(e *enemy, t float32)) *phase {
	return &phase{seconds: seconds, act: act}
}

func (p *phase) Enter(*enemy) { p.timer = state.Timer{} }

func (p *phase) Update(e *enemy, dt state.Ticks) state.Result {
	length := state.Seconds(p.seconds / float64(e.flight.pace()))
	step := p.timer.Run(dt, length, state.Done)
	p.act(e, p.timer.Progress(length))
	return step
}

// chain links each node's only leg to the next.
func chain[O any](nodes ...*state.Node[O]) {
	for i, next := range nodes[1:] {
		nodes[i].Link(state.Done, next)
	}
}

// rounds returns a state that leaves by "again" so many times, and then by "enough".
func rounds[O any](count int) state.State[O] {
	done := 0
	return choose([]string{"again", "enough"}, func(O) state.Leg {
		if done++; done < count {
			return again
		}
		done = 0
		return enough
	})
}

// The legs of rounds.
const again, enough state.Leg = 0, 1
