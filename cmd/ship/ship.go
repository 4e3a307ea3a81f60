package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	speedAcross, speedUpDown = 250, 300
	shipRadius               = 13
	fullShield               = 100
	reloadTime               = 40 // ticks
	// The shield mends by mendRate a second once it has had peace for mendAfter.
	mendRate, mendAfter = 7, 4 * state.Second
)

func shipStart() mgl32.Vec2 { return mgl32.Vec2{100, 384} }

func shipRoom() sprite.Rect { return sprite.Rect{Min: mgl32.Vec2{25, 25}, Max: mgl32.Vec2{500, 743}} }

// ship is the player.
type ship struct {
	*game.Actor
	flight *flight
	life   *state.Graph[*ship]
	hull   *game.Strip
	bubble *game.Sprite
	trail  *game.Particles
	finger finger

	shield                       float32
	guns                         int
	nextShot, lastHit, safeUntil state.Ticks
}

func (f *flight) spawnShip() {
	s := &ship{flight: f, hull: game.NewStrip(f.art.ship), bubble: game.NewSprite(f.bubble), trail: f.exhaust(), guns: 1}
	s.hull.Order = orderShip
	s.bubble.Blend, s.bubble.Scale = sprite.Additive, mgl32.Vec2{0.9, 0.7}
	body := game.NewCircle(shipRadius)
	body.Is, body.Sees = layerShip, layerEnemy|layerBullet
	body.OnEnter = s.collide

	s.life = state.NewGraph(s)
	launch := s.life.Add("launch", state.Do((*ship).launch))
	flying := s.life.Add("flying", &state.Func[*ship]{LegNames: []string{"destroyed"}, OnUpdate: (*ship).fly, OnExit: (*ship).explode})
	wreck := s.life.Add("wreck", state.Wait[*ship](state.Seconds(1.6)))
	count := s.life.Add("count", choose([]string{"again", "enough"}, func(s *ship) state.Leg {
		if s.flight.lives > 0 {
			return again
		}
		return enough
	}))
	launch.Link(state.Done, flying)
	flying.Link(state.Done, wreck)
	wreck.Link(state.Done, count)
	count.Link(again, launch).Link(enough, s.life.Add("lost", &state.Func[*ship]{OnEnter: func(*ship) {
		f.over = true
		f.runner.Push("game over", f.gameOver(f.score))
	}}))

	s.shield, f.ship = fullShield, s
	s.Actor = f.world.Spawn(shipStart(), game.NewMachine(s.life), s.trail, s.hull, s.bubble, body, s)
	s.Name = "ship"
}

// choose returns a state that takes no time, and leaves by the leg that pick returns.
func choose[O any](legs []string, pick func(O) state.Leg) state.State[O] {
	return &state.Func[O]{LegNames: legs, OnUpdate: func(owner O, dt state.Ticks) state.Result { return state.Leave(pick(owner), dt) }}
}

func (s *ship) now() state.Ticks { return s.World().Now() }

func (s *ship) flying() bool { return s.life.Current() == "flying" && s.shield > 0 }

func (s *ship) protect(length state.Ticks) { s.safeUntil = max(s.safeUntil, s.now()+length) }

func (s *ship) launch() {
	s.Teleport(shipStart())
	s.finger.goal = shipStart()
	s.shield = fullShield
	s.protect(5 * state.Second / 2)
}

func (s *ship) fly(dt state.Ticks) state.Result {
	if s.shield <= 0 {
		return state.Leave(state.Done, dt)
	}
	f := s.flight
	actions := &f.runner.Actions
	velocity := mgl32.Vec2{speedAcross * actions.Axis(left, right), speedUpDown * actions.Axis(up, down)}
	if s.finger.down && dt > 0 {
		velocity = s.finger.velocity(s.Pos, dt.Seconds())
	}
	s.Pos = shipRoom().Clamp(s.Pos.Add(velocity.Mul(dt.Seconds())))
	s.Angle += (-0.14*velocity[1]/speedUpDown - s.Angle) * min(10*dt.Seconds(), 1)
	if s.now()-s.lastHit > mendAfter {
		s.shield = min(s.shield+mendRate*dt.Seconds(), fullShield)
	}
	if (f.settings.Autofire || s.finger.down || actions.Held(fire) || actions.Pressed(fire)) && s.now() >= s.nextShot {
		s.shoot()
	}
	return state.Stay()
}

func (s *ship) shoot() {
	s.nextShot = s.now() + reloadTime
	s.flight.play(s.flight.sounds.shot, s.Pos[0])
	for gun := range s.guns {
		side := float32(gun) - float32(s.guns-1)/2
		spread := side * max(mgl32.Abs(side)-0.6, 0) * 0.045
		s.flight.spawnShot(s.Pos.Add(mgl32.Vec2{40 - 10*mgl32.Abs(side), 15 * side}), -spread)
	}
}

func (s *ship) collide(other *game.Collider) {
	if !s.flying() {
		return
	}
	if e, ok := game.Find[*enemy](other.Actor()); ok {
		e.hurt(6)
		s.hurt(45)
		return
	}
	other.Actor().Kill()
	s.hurt(28)
}

func (s *ship) hurt(damage float32) {
	if f := s.flight; s.flying() && s.now() >= s.safeUntil {
		s.shield, s.lastHit, f.chain = max(s.shield-damage, 0), s.now(), 0
		s.protect(state.Second * 2 / 3)
		f.play(f.sounds.hurt, s.Pos[0])
		f.sparks.Burst(s.Pos, 14)
		f.shake(9, 0.35)
	}
}

// explode also runs when the scene ends, with the ship whole.
func (s *ship) explode() {
	if f := s.flight; s.shield <= 0 {
		f.lives--
		s.guns = max(s.guns-1, 1)
		f.blast(s.Pos, 2)
	}
}

// Update shows the ship's state.
func (s *ship) Update(*game.Actor, state.Ticks) {
	var shown float32
	if s.flying() {
		shown = 1
	}
	white := sprite.Plain().Tint
	s.hull.Tint, s.trail.Rate = hud.Faded(white, shown), exhaustRate*shown
	s.bubble.Tint = hud.Faded(white, shown*2*(s.safeUntil-s.now()).Seconds())
}

// Hash adds what the graph does not know.
func (s *ship) Hash(h *state.Hash) {
	h.Float(s.shield)
	h.Int(int64(s.guns))
}
