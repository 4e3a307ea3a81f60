package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The layers of collision.
const (
	layerShip game.Layers = 1 << iota
	layerEnemy
	layerBullet
	layerPickup
)

const (
	mostLives, mostBombs, mostGuns = 5, 5, 5
	// A kill within chainWindow of the last goes on the chain, and each
	// killsPerBonus of a chain raise the multiplier.
	chainWindow              = 2 * state.Second
	killsPerBonus, bestBonus = 6, 8
)

// flight is the scene in which the game is played.
type flight struct {
	*campaign
	scene *game.Scene
	world *game.World

	ship          *ship
	boss          *enemy // nil unless one is about
	enemies       int
	sector, wave  int
	score         int
	lives, bombs  int
	chain         int
	lastKill      state.Ticks
	sinceLastDrop int
	over          bool

	sparks, embers *game.Particles
	display        display
}

func (g *campaign) flight(s *game.Scene) error {
	f := &flight{campaign: g, scene: s, world: s.World, sector: 1, lives: 3, bombs: 2}
	g.spawnBackground(f.world)
	f.spawnDebris()
	f.spawnShip()
	f.spawnDirector()

	s.Bot = f.autopilot
	s.OnEvent = func(e input.Event) {
		f.ship.finger.handle(e, f.ship.Pos)
		if g.runner.Actions.Pressed(pause) || e.Kind == input.FocusLost || e.Kind == input.PadRemoved {
			f.pause()
		}
	}
	s.OnUpdate = func(state.Ticks) {
		if g.runner.Actions.Pressed(bomb) {
			f.display.bomb.Base().Activate()
		}
		if f.world.Now()-f.lastKill > chainWindow {
			f.chain = 0
		}
		f.feedRadar()
		f.followHUDFile()
	}
	s.OnExit = func() {
		if !f.over {
			g.enterScore(f.score)
		}
	}
	s.OnHash = func(h *state.Hash) {
		for _, n := range [...]int{f.sector, f.wave, f.score, f.lives, f.bombs, f.chain} {
			h.Int(int64(n))
		}
	}
	return f.loadHUD()
}

func (f *flight) pause() {
	f.ship.finger.down = false // its release will go to the menu
	f.runner.Push("pause", f.paused)
}

func field() sprite.Rect { return sprite.Box(0, 0, fieldWidth, fieldHeight) }

// between draws a number from the world's source.
func (f *flight) between(low, high float32) float32 { return low + (high-low)*f.world.Random.Float32() }

// pace is how much faster than in the first sector the enemy is.
func (f *flight) pace() float32 { return min(1+0.14*float32(f.sector-1), 2) }

func (f *flight) bonus() int { return min(1+f.chain/killsPerBonus, bestBonus) }

func (f *flight) reward(points int, at mgl32.Vec2) {
	f.chain++
	f.lastKill = f.world.Now()
	f.score += points * f.bonus()
	f.float(fmt.Sprint(points*f.bonus()), at)
}

func (f *flight) float(message string, at mgl32.Vec2) *widget.FloatingText {
	rising := widget.NewFloatingText(message, func() mgl32.Vec2 { return f.scene.Project(at) })
	f.scene.HUD.Add(rising, hud.TopLeft)
	return rising
}

func (f *flight) shake(reach float32, seconds float64) {
	if f.settings.Shake {
		f.world.Camera.Shake(reach, state.Seconds(seconds))
	}
}

// dropBomb sends out a wave that wipes away bullets and hurts all that it reaches.
func (f *flight) dropBomb() {
	const reach, damage = 1200, 14
	if f.bombs == 0 || !f.ship.flying() {
		return
	}
	f.bombs--
	f.ship.protect(state.Second)
	f.play(f.sounds.bomb, f.ship.Pos[0])
	f.shake(16, 0.9)
	front := game.NewCircle(ringRadius)
	front.Is, front.Sees = 0, layerEnemy|layerBullet
	front.OnEnter = func(other *game.Collider) {
		if e, ok := game.Find[*enemy](other.Actor()); ok {
			e.hurt(damage)
			return
		}
		f.embers.Burst(other.Actor().Pos, 3)
		other.Actor().Kill()
	}
	f.shockwave(f.ship.Pos, reach, 0.9).Add(front)
}
