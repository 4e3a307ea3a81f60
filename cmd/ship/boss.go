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

const bossPost, beamHalfWidth = 830, 16

// boss is an enemy whose attacks are graphs inside its own.
type boss struct {
	*enemy
	beam    *game.Sprite
	volleys int
}

func (f *flight) spawnBoss() {
	b := &boss{enemy: f.spawnEnemy(breed{"boss", f.art.boss, 105, 260 + 90*f.sector, 10_000}, mgl32.Vec2{fieldWidth + 200, fieldHeight / 2})}
	f.boss = b.enemy
	b.beam = game.NewSprite(f.beam)
	b.beam.Pos, b.beam.Pivot, b.beam.Scale = mgl32.Vec2{104, 0}, mgl32.Vec2{0, 0.5}, mgl32.Vec2{}
	b.beam.Order, b.beam.Blend = orderBullets, sprite.Additive
	b.Add(b.beam)

	g := b.brain
	arrive := g.Add("arrive", lasting(3, func(e *enemy, t float32) { b.steerTo(bossPost, fieldHeight/2, 200) }))
	fans := g.Add("fans", b.barrage(5, 0.8, b.fireFans))
	chain(arrive, fans, g.Add("spiral", b.barrage(36, 0.13, b.fireSpiral)), g.Add("launch", b.barrage(3, 0.7, b.launchDarts)), g.Add("beam", b.beamAttack()), fans)

	shudder, count := g.Add("shudder", lasting(0.18, func(e *enemy, _ float32) { e.fly(-20, 20) })), g.Add("count", rounds[*enemy](14))
	chain(shudder, g.Add("crack", state.Do(b.crack)), count)
	count.Link(again, shudder).Link(enough, g.Add("burst", &state.Func[*enemy]{OnEnter: b.burst}))
	b.onDeath = func() { f.world.Fail(g.Goto(shudder)) }
}

func (b *boss) steerTo(x, y, speed float32) {
	way := mgl32.Vec2{x, y}.Sub(b.Pos).Mul(2)
	b.fly(way.Mul(min(speed/max(way.Len(), 1), 1)).Elem())
}

func (b *boss) enraged() bool { return b.health < b.full/2 }

// barrage is a graph that sways, and fires so many times.
func (b *boss) barrage(times int, interval float64, fire func(*enemy)) *state.Graph[*enemy] {
	g := state.NewGraph(b.enemy)
	sway := g.Add("sway", lasting(interval, func(*enemy, float32) {
		b.steerTo(bossPost, fieldHeight/2+190*sprite.Heading(0.7 * b.World().Now().Seconds())[1], 130)
	}))
	count := g.Add("count", rounds[*enemy](times))
	chain(sway, g.Add("fire", state.Do(fire)), count)
	count.Link(again, sway).Link(enough, g.AddExit("done"))
	return g
}

func (b *boss) fireFans(*enemy) {
	count := 3
	if b.enraged() {
		count = 5
	}
	b.shootAtShip(b.muzzle(-98, -85), count, 0.26, 230)
	b.shootAtShip(b.muzzle(-98, 85), count, 0.26, 230)
}

func (b *boss) fireSpiral(*enemy) {
	arms := 4
	if b.volleys++; b.enraged() {
		arms = 6
	}
	b.flight.spawnFan(b.Pos, 0.23*float32(b.volleys), arms, 2*math.Pi/float32(arms), 190)
}

func (b *boss) launchDarts(*enemy) {
	b.flight.spawnDart(b.muzzle(40, -120))
	b.flight.spawnDart(b.muzzle(40, 120))
}

// beamAttack lines up, shows a thin warning, and then burns as it creeps after the ship.
func (b *boss) beamAttack() *state.Graph[*enemy] {
	const length = 34 // times the picture's
	f, g := b.flight, state.NewGraph(b.enemy)
	show := func(width, opacity float32) {
		b.beam.Scale, b.beam.Tint = mgl32.Vec2{length, width}, hud.Faded(color.NRGBA{R: 255, G: 255, B: 255, A: 255}, opacity)
	}
	chain(
		g.Add("line up", lasting(1.2, func(*enemy, float32) { b.steerTo(bossPost, f.ship.Pos[1], 220) })),
		g.Add("warn", lasting(1.1, func(_ *enemy, t float32) {
			b.fly(0, 0)
			show(0.08+0.12*t, 0.3+0.5*t)
		})),
		g.Add("ignite", state.Do(func(*enemy) {
			f.play(f.sounds.beam, b.Pos[0])
			f.shake(5, 1.5)
		})),
		g.Add("burn", lasting(1.5, func(_ *enemy, t float32) {
			b.steerTo(bossPost, f.ship.Pos[1], 75)
			show(min(12*t, 8*(1-t), 1)*(1.2+0.12*sprite.Heading(70 * t)[1]), 1)
			if mgl32.Abs(f.ship.Pos[1]-b.Pos[1]) < beamHalfWidth+shipRadius {
				f.ship.hurt(45)
			}
		})),
		g.AddExit("done"),
	)
	return g
}

func (b *boss) crack(*enemy) {
	f := b.flight
	b.beam.Scale, b.flash = mgl32.Vec2{}, 1
	f.blast(b.muzzle(f.between(-130, 120), f.between(-110, 110)), f.between(0.8, 1.4))
}

func (b *boss) burst(*enemy) {
	f := b.flight
	f.blast(b.Pos, 5)
	f.spawnPickup(b.muzzle(0, -60), giftLife)
	f.spawnPickup(b.muzzle(0, 60), giftBomb)
	f.boss = nil
	b.Kill()
}
