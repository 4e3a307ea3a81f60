package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// leaveField kills an actor that has gone so far outside the field.
type leaveField struct{ margin float32 }

func (l *leaveField) Update(a *game.Actor, _ state.Ticks) {
	if !field().Inset(-l.margin).Contains(a.Pos) {
		a.Kill()
	}
}

func (f *flight) spawnMissile(texture *sprite.Texture, order int, pos mgl32.Vec2, angle, speed float32, body *game.Collider) *game.Actor {
	look := game.NewSprite(texture)
	look.Order = order
	a := f.world.Spawn(pos, &game.Mover{Velocity: sprite.Heading(angle).Mul(speed)}, &leaveField{24}, look, body)
	a.Angle = angle
	return a
}

func (f *flight) spawnShot(pos mgl32.Vec2, angle float32) {
	body := game.NewBox(36, 12)
	body.Is, body.Sees = 0, layerEnemy
	shot := f.spawnMissile(f.shot, orderShots, pos, angle, 950, body)
	shot.Name = "shot"
	body.OnEnter = func(other *game.Collider) {
		if e, ok := game.Find[*enemy](other.Actor()); ok {
			f.sparks.Burst(shot.Pos.Add(shot.Forward().Mul(16)), 3)
			e.hurt(1)
			shot.Kill()
		}
	}
}

// spawnFan fires count bullets, apart by so many radians, around an angle.
func (f *flight) spawnFan(pos mgl32.Vec2, angle float32, count int, apart, speed float32) {
	f.play(f.sounds.enemyShot, pos[0])
	for i := range count {
		body := game.NewCircle(7)
		body.Is = layerBullet
		f.spawnMissile(f.bullet, orderBullets, pos, angle+apart*(float32(i)-float32(count-1)/2), speed*f.pace(), body).Name = "bullet"
	}
}

// A gift is what a pickup gives. Its value is its picture's index.
type gift int

const (
	giftGun gift = iota
	giftShield
	giftBomb
	giftLife
)

// maybeDrop leaves a pickup after every so many kills, of the kind that is most needed.
func (f *flight) maybeDrop(pos mgl32.Vec2) {
	if f.sinceLastDrop++; f.sinceLastDrop < 7+3*f.ship.guns {
		return
	}
	f.sinceLastDrop = 0
	switch luck := f.between(0, 1); {
	case f.ship.guns < min(1+f.sector, mostGuns) || f.ship.guns < mostGuns && luck < 0.3:
		f.spawnPickup(pos, giftGun)
	case f.ship.shield < 0.6*fullShield || luck < 0.65:
		f.spawnPickup(pos, giftShield)
	default:
		f.spawnPickup(pos, giftBomb)
	}
}

func (f *flight) spawnPickup(pos mgl32.Vec2, g gift) {
	const pull = 150 // how near the ship draws it in
	body, mover := game.NewCircle(26), new(game.Mover)
	body.Is = layerPickup
	pos[1] = shipRoom().Clamp(pos)[1]
	pickup := f.world.Spawn(pos, mover, &leaveField{200}, game.NewSprite(f.pickups[g]), body)
	pickup.Name = "pickup"
	pickup.OnUpdate = func(a *game.Actor, _ state.Ticks) {
		wave := sprite.Heading(5 * f.world.Now().Seconds())
		a.Scale, mover.Velocity = mgl32.Vec2{1, 1}.Mul(1+0.08*wave[0]), mgl32.Vec2{-150, 25 * wave[1]}
		switch distance := f.ship.Pos.Sub(a.Pos).Len(); {
		case !f.ship.flying():
		case distance < body.Radius+shipRadius:
			f.give(g, a.Pos)
			a.Kill()
		case distance < pull:
			mover.Velocity = f.ship.Pos.Sub(a.Pos).Mul(380 / distance)
		}
	}
}

func (f *flight) give(g gift, at mgl32.Vec2) {
	switch g {
	case giftGun:
		f.ship.guns = min(f.ship.guns+1, mostGuns)
	case giftShield:
		f.ship.shield = fullShield
		f.ship.protect(2 * state.Second)
	case giftBomb:
		f.bombs = min(f.bombs+1, mostBombs)
	case giftLife:
		f.lives = min(f.lives+1, mostLives)
	}
	f.score += 250
	f.play(f.sounds.pickup, at[0])
	f.float([...]string{"GUN", "SHIELD", "BOMB", "EXTRA SHIP"}[g], at).SetInk(f.scene.HUD.Theme().Good)
}
