package main

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

const reeling = state.Second / 4 // after a hit

// A foe wanders until it sees a hero, and then comes in dashes.
type foe struct {
	*game.Actor
	room        *room
	entity      *tilemap.Object
	strip       *game.Strip
	body        game.Body
	box         *game.Collider
	health      int
	think, reel state.Ticks // which count down
}

func (r *room) spawnFoe(o *tilemap.Object) *foe {
	f := &foe{room: r, entity: o, health: o.Properties.Int("Health", 1), strip: r.figure(strings.ToLower(o.Class), "walk")}
	f.box = game.NewCircle(o.Properties.Float("Radius", 5))
	f.box.Is, f.box.Sees = foeLayer, wallLayer|waterLayer|heroLayer
	f.Actor = r.world.Spawn(o.Pos, f, f.box, &f.body, f.strip, r.lighting.NewLight(3*f.box.Radius, hud.Faded(red, 0.6)))
	f.Name = o.Class
	return f
}

func (f *foe) Update(_ *game.Actor, dt state.Ticks) {
	f.reel = max(f.reel-dt, 0)
	f.strip.Flash = hud.Faded(white, min(2*float32(f.reel)/float32(reeling), 1))
	if f.reel > 0 {
		f.body.Velocity = f.body.Velocity.Mul(0.9)
		return
	}
	for _, c := range f.box.Touching() {
		if h, ok := game.Find[*hero](c.Actor()); ok {
			h.hurt()
		}
	}
	f.think -= dt
	if f.think <= 0 {
		f.steer()
	}
}

func (f *foe) steer() {
	random := f.room.world.Random
	f.think = state.Second/3 + state.Ticks(random.IntN(int(state.Second/2)))
	angle := 2 * math.Pi * random.Float32()
	speed := f.entity.Properties.Float("Speed", 20) / 2
	if h := f.room.heroNear(f.Pos, 80); h != nil {
		angle = f.AngleTo(h.Pos) + random.Float32() - 0.5
		speed *= 1 + 3*random.Float32()
	}
	f.body.Velocity = sprite.Heading(angle).Mul(speed)
}

func (f *foe) Hash(h *state.Hash) { h.Float(float32(f.health), float32(f.think), float32(f.reel)) }

func (f *foe) hit(from mgl32.Vec2) {
	r := f.room
	if f.reel > 0 {
		return
	}
	f.health--
	f.reel = reeling
	f.body.Velocity = sprite.Heading(f.AngleTo(from)).Mul(-180)
	r.play("hit", f.Pos)
	switch {
	case f.health <= 0:
		r.progress.Used[f.entity.Name] = true
		r.burst(f.Pos, gold, 4*int(f.box.Radius))
		r.dropCoin(f.Pos)
		f.Kill()
	case f.entity.Class == "King" && f.health%3 == 0:
		r.spawnFoe(&tilemap.Object{Class: "Slime", Pos: f.Pos}).reel = reeling
	}
}

func (r *room) dropCoin(at mgl32.Vec2) {
	reach := game.NewCircle(8)
	reach.Is, reach.Sees = 0, heroLayer
	coin := r.world.Spawn(at, reach, r.figure("coin", "idle"), r.lighting.NewLight(16, gold))
	reach.OnEnter = func(*game.Collider) {
		coin.Kill()
		r.give("coin")
	}
}

// heroNear returns the nearest hero within reach, or nil.
func (r *room) heroNear(p mgl32.Vec2, reach float32) (nearest *hero) {
	for _, h := range r.heroes {
		if h != nil && h.Pos.Sub(p).Len() < reach {
			nearest = h
			reach = h.Pos.Sub(p).Len()
		}
	}
	return nearest
}
