package main

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	exhaustRate = 70
	ringRadius  = 120 // of the picture
)

func glowing(texture *sprite.Texture, order int, from, to color.NRGBA) *game.Particles {
	cloud := game.NewParticles(texture, 1)
	cloud.Paint, cloud.EndTint = sprite.Paint{Order: order, Tint: from, Blend: sprite.Additive}, to
	return cloud
}

func (a *art) exhaust() *game.Particles {
	trail := glowing(a.glow, orderShots, color.NRGBA{R: 90, G: 200, B: 255, A: 150}, color.NRGBA{R: 40, G: 40, B: 255})
	trail.Offset, trail.Rate, trail.Radius, trail.Growth = mgl32.Vec2{-42, 0}, exhaustRate, 6, 0.2
	trail.Direction, trail.Speed = sprite.Range{Min: math.Pi - 0.08, Max: math.Pi + 0.08}, sprite.Range{Min: 260, Max: 340}
	trail.Life, trail.Scale = sprite.Range{Min: 0.25 * state.Second, Max: 0.45 * state.Second}, sprite.Range{Min: 0.5, Max: 0.8}
	return trail
}

// spawnDebris makes the two clouds that all hits and blasts throw into.
func (f *flight) spawnDebris() {
	f.sparks = glowing(f.spark, orderBlasts, color.NRGBA{R: 255, G: 240, B: 190, A: 255}, color.NRGBA{R: 255, G: 110, B: 30})
	f.sparks.Speed, f.sparks.Life = sprite.Range{Min: 150, Max: 520}, sprite.Range{Min: 0.15 * state.Second, Max: 0.45 * state.Second}
	f.sparks.Drag, f.sparks.Growth = 4, 0.3

	f.embers = glowing(f.glow, orderBlasts, color.NRGBA{R: 255, G: 170, B: 70, A: 255}, color.NRGBA{R: 255, G: 30, B: 60})
	f.embers.Speed, f.embers.Life = sprite.Range{Min: 30, Max: 300}, sprite.Range{Min: 0.5 * state.Second, Max: 1.2 * state.Second}
	f.embers.Scale, f.embers.Drag, f.embers.Gravity = sprite.Range{Min: 0.2, Max: 0.55}, 2.5, mgl32.Vec2{-160, 0}
	f.world.Spawn(mgl32.Vec2{}, f.sparks, f.embers).Name = "debris"
}

// blast is an explosion. A size of 1 suits a small enemy.
func (f *flight) blast(pos mgl32.Vec2, size float32) {
	ball := game.NewStrip(f.explosion)
	ball.Order = orderBlasts
	a := f.world.Spawn(pos, ball, &game.Mover{Velocity: mgl32.Vec2{-70, 0}})
	a.Name, a.Scale, a.Angle = "blast", mgl32.Vec2{size, size}, f.between(0, 2*math.Pi)
	ball.OnEnd = a.Kill
	f.sparks.Burst(pos, int(12*size))
	f.embers.Burst(pos, int(12*size))
	if size < 1.5 {
		f.play(f.sounds.explosion, pos[0]).SetPitch(f.between(0.85, 1.2))
		f.shake(2.5, 0.2)
		return
	}
	f.play(f.sounds.bigExplosion, pos[0])
	f.shake(6*size, 0.6)
	f.shockwave(pos, 100*size, 0.5)
}

// shockwave is a ring that grows to reach as it fades.
func (f *flight) shockwave(pos mgl32.Vec2, reach float32, seconds float64) *game.Actor {
	ring := game.NewSprite(f.ring)
	ring.Paint = sprite.Paint{Order: orderBlasts, Tint: color.NRGBA{R: 255, G: 215, B: 180, A: 255}, Blend: sprite.Additive}
	a := f.world.Spawn(pos, ring)
	a.Name, a.Scale = "shockwave", mgl32.Vec2{0.1, 0.1}
	grow := anim.Sequence(
		anim.Parallel(
			anim.Vector(&a.Scale, mgl32.Vec2{reach, reach}.Mul(1.0/ringRadius), state.Seconds(seconds), anim.Out(anim.Quad)),
			anim.Color(&ring.Tint, color.NRGBA{R: 255, G: 80, B: 40}, state.Seconds(seconds), anim.Quad),
		),
		anim.Call(a.Kill),
	)
	a.OnUpdate = func(_ *game.Actor, dt state.Ticks) { grow.Advance(dt) }
	return a
}
