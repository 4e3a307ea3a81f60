package main

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// confirmEverySecond gets the bot through any menu.
func (g *campaign) confirmEverySecond(send func(input.Event)) {
	if g.runner.Now()%state.Second == state.Second/2 {
		send(input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
		send(input.Event{Kind: input.KeyRelease, Key: input.KeyEnter})
	}
}

// autopilot tries the nine ways to fly ten times a second, holds the keys of the
// best, and clicks the bomb when all of them look bad.
func (f *flight) autopilot(send func(input.Event)) {
	const hopeless = 500
	if f.runner.Now()%(state.Second/10) != 0 {
		return
	}
	goal, best, least := f.botGoal(), mgl32.Vec2{}, mgl32.InfPos
	for i := range 9 {
		way := mgl32.Vec2{float32((i%3+1)%3 - 1), float32((i/3+1)%3 - 1)}
		if cost := f.danger(way) + f.ahead(way, 0.15).Sub(goal).Len()/10; cost < least {
			best, least = way, cost
		}
	}
	f.hold(send, up, best[1] < 0)
	f.hold(send, down, best[1] > 0)
	f.hold(send, left, best[0] < 0)
	f.hold(send, right, best[0] > 0)
	f.hold(send, fire, true)
	if button := f.display.bomb.Base(); least > hopeless && f.bombs > 0 {
		click := input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: button.Transform().Apply(button.Bounds().Center())}
		send(click)
		click.Kind = input.MouseRelease
		send(click)
	}
}

func (f *flight) hold(send func(input.Event), action string, held bool) {
	if f.runner.Actions.Held(action) == held {
		return
	}
	kind := input.KeyRelease
	if held {
		kind = input.KeyPress
	}
	for _, control := range f.runner.Actions.Bound(action) {
		if key, ok := control.(input.Key); ok {
			send(input.Event{Kind: kind, Key: key})
			return
		}
	}
}

// ahead returns where the ship will be if it flies a way.
func (f *flight) ahead(way mgl32.Vec2, seconds float32) mgl32.Vec2 {
	return shipRoom().Clamp(f.ship.Pos.Add(mgl32.Vec2{way[0] * speedAcross, way[1] * speedUpDown}.Mul(seconds)))
}

// botGoal is a pickup, or else a place in line with the nearest enemy.
func (f *flight) botGoal() mgl32.Vec2 {
	goal, nearest := mgl32.Vec2{170, fieldHeight / 2}, mgl32.InfPos
	for _, a := range f.world.Actors() {
		if a.Name == "pickup" && a.Pos[0] > 0 && a.Pos[0] < 750 {
			return mgl32.Vec2{min(a.Pos[0], 300), a.Pos[1]}
		}
		if _, ok := game.Find[*enemy](a); ok && a.Pos[0] > f.ship.Pos[0]+80 && a.Pos.Sub(f.ship.Pos).Len() < nearest {
			goal[1], nearest = a.Pos[1], a.Pos.Sub(f.ship.Pos).Len()
		}
	}
	return goal
}

func (f *flight) danger(way mgl32.Vec2) (cost float32) {
	const margin = 22
	for _, a := range f.world.Actors() {
		body, solid := game.Find[*game.Collider](a)
		mover, moves := game.Find[*game.Mover](a)
		if !solid || !moves || body.Is&(layerEnemy|layerBullet) == 0 {
			continue
		}
		for _, t := range [...]float32{0.08, 0.16, 0.26, 0.38, 0.5} {
			gap := a.Pos.Add(mover.Velocity.Mul(t)).Sub(f.ahead(way, t)).Len() - body.Radius*a.Scale[0] - shipRadius
			cost += max(margin-gap, 0) * 2 / t
		}
	}
	return cost
}
