package adventure

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Speeds are in pixels a second.
const heroSpeed, slimeSpeed, missileSpeed = 60, 16, 150

// approach moves an actor towards a goal, and reports whether it is there.
func approach(actor *game.Actor, goal mgl32.Vec2, step float32) bool {
	way := goal.Sub(actor.Pos)
	if way.Len() <= step {
		actor.Pos = goal
		return true
	}
	actor.Pos = actor.Pos.Add(way.Normalize().Mul(step))
	return false
}

func (a *adventure) spawnHero(standing *sprite.Texture, left, right *sprite.Animation) {
	body := game.NewStrip(right)
	a.goal = home
	a.facing = 1
	a.hero = a.scene.World.Spawn(home, body)
	a.hero.OnUpdate = func(hero *game.Actor, dt state.Ticks) {
		keys := &a.scene.Runner.Actions
		if way := (mgl32.Vec2{keys.Axis("left", "right"), keys.Axis("up", "down")}); way.Len() > 0 {
			a.goal = onRoad(hero.Pos.Add(way.Mul(2)))
		}
		if a.goal[0] < hero.Pos[0] {
			a.facing = -1
			body.Show(left)
		} else if a.goal[0] > hero.Pos[0] {
			a.facing = 1
			body.Show(right)
		}
		if approach(hero, a.goal, heroSpeed*dt.Seconds()) {
			body.Texture = standing
		}
	}
}

func (a *adventure) spawnSlime(at mgl32.Vec2, hop *sprite.Animation) {
	world := a.scene.World
	goal := at
	world.Spawn(at, game.NewStrip(hop)).OnUpdate = func(slime *game.Actor, dt state.Ticks) {
		if approach(slime, goal, slimeSpeed*dt.Seconds()) {
			goal = onRoad(mgl32.Vec2{a.hero.Pos[0] + 160*world.Random.Float32() - 80, 86 + 10*world.Random.Float32()})
		}
		switch {
		case a.flown < a.reach && slime.Pos.Sub(a.missile.Pos).Len() < 14:
			a.Coins = min(a.Coins+5, 999)
			a.Found.Fire(find{"coin", "+5"})
			slime.Teleport(mgl32.Vec2{float32(world.Random.IntN(2) * width), 92})
		case slime.Pos.Sub(a.hero.Pos).Len() < 10 && world.Now() >= a.safeUntil:
			a.hurt()
		}
	}
}

// hurt takes a quarter of a heart. A hero who has none left wakes up at home.
func (a *adventure) hurt() {
	a.safeUntil = a.scene.World.Now() + state.Second
	a.Life--
	if a.Life == 0 {
		a.Life = 4 * a.Hearts
		a.goal = home
		a.hero.Teleport(home)
	}
}

func (a *adventure) throw(it item) {
	a.flown = 0
	a.reach = it.reach
	a.missile.Teleport(a.hero.Pos)
	a.shown.Texture = a.icons[it.Icon]
	a.shown.FlipX = a.facing < 0
}

// fly moves the item in use as far as it reaches, and shows it there for a moment.
func (a *adventure) fly(missile *game.Actor, dt state.Ticks) {
	const moment = 20
	a.flown = min(a.flown+missileSpeed*dt.Seconds(), a.reach+moment)
	missile.Pos = a.hero.Pos.Add(mgl32.Vec2{a.facing * min(a.flown, a.reach), 0})
	if a.flown == a.reach+moment {
		a.shown.Texture = nil
	}
}
