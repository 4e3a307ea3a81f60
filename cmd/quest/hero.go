package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// ways end the names of a hero's tags, a quarter of a turn apart.
var ways = [...]string{"right", "up", "left", "down"}

type hero struct {
	*game.Actor
	room    *room
	player  int
	actions *input.Actions
	strip   *game.Strip
	body    game.Body
	light   *game.Light

	facing     int // in ways
	pose       [2]string
	wantsSwing bool
	safe       state.Ticks // for which a hero who was hurt cannot be hurt again
}

func (r *room) spawnHero(player int, at mgl32.Vec2) *hero {
	sheet := [...]string{"hero", "friend"}[player-1]
	h := &hero{room: r, player: player, actions: r.runner.Players.Actions(player), facing: 3}
	h.strip = r.figure(sheet, "idle-down")
	h.light = r.lighting.NewLight(0, firelight)
	box := game.NewCircle(5) // which slips past corners and into doorways
	box.Is, box.Sees = heroLayer, wallLayer

	g := state.NewGraph(h)
	walking := g.Add("walking", state.Until((*hero).walk))
	striking := g.Add("striking", state.Do((*hero).strike))
	recovering := g.Add("recovering", state.Until(func(h *hero) bool { return h.strip.Done() }))
	walking.Link(state.Done, striking)
	striking.Link(state.Done, recovering)
	recovering.Link(state.Done, walking)

	h.Actor = r.world.Spawn(at, h, game.NewMachine(g), box, &h.body, h.strip, h.light)
	h.Name = sheet
	return h
}

// Update runs the timers.
func (h *hero) Update(_ *game.Actor, dt state.Ticks) {
	r := h.room
	h.safe = max(h.safe-dt, 0)
	h.strip.Flash = hud.Faded(red, float32(h.safe%50)/40)
	r.burn(h.light, 26+50*float32(r.Progress.Items["lantern"]))
}

func (h *hero) Hash(hash *state.Hash) { hash.Float(float32(h.facing), float32(h.safe)) }

// walk follows the player, and reports whether it is time to strike.
func (h *hero) walk() bool {
	way := mgl32.Vec2{h.actions.Axis("left", "right"), h.actions.Axis("up", "down")}
	h.body.Velocity = way.Mul(heroSpeed / max(way.Len(), 1))
	if way.Len() == 0 {
		h.show("idle")
		return h.wantsSwing
	}
	// On a diagonal the hero keeps either of its two ways.
	if way.Normalize().Dot(h.forward()) < 0.6 {
		h.facing = (int(math.Round(float64(h.AngleTo(h.Pos.Add(way)))/(math.Pi/2))) + len(ways)) % len(ways)
	}
	h.show("walk")
	return h.wantsSwing
}

// show plays the clip of a deed, unless it is playing.
func (h *hero) show(deed string) {
	if pose := [2]string{deed, ways[h.facing]}; pose != h.pose {
		h.pose = pose
		h.strip.Play(h.room.clip(h.Name, deed+"-"+ways[h.facing]))
	}
}

func (h *hero) forward() mgl32.Vec2 { return sprite.Heading(float32(h.facing) * math.Pi / 2) }

func (h *hero) strike() {
	h.wantsSwing = false
	h.body.Velocity = h.forward().Mul(12)
	h.show("attack")
	h.room.play("swing", h.Pos)
	h.harm(h.Pos.Add(h.forward().Mul(swordReach)), swordReach)
}

// harm hits the foes in a circle.
func (h *hero) harm(center mgl32.Vec2, radius float32) {
	for _, c := range h.room.world.AppendInCircle(nil, center, radius, foeLayer) {
		if f, ok := game.Find[*foe](c.Actor()); ok {
			f.hit(h.Pos)
		}
	}
}

func (h *hero) useItem() {
	r := h.room
	switch it := r.Bag[r.Equipped]; {
	case it == lantern && r.Magic >= it.Cost:
		r.Magic -= it.Cost
		h.light.Radius *= 3
		h.harm(h.Pos, 52)
		r.burst(h.Pos, gold, 80)
		r.play("fire", h.Pos)
	case it.Count > 0 && r.Progress.Wounds > 0:
		r.Progress.Items[it.Icon]--
		r.Progress.Wounds = 0
		r.play("chime", h.Pos)
	}
}

// hurt takes half a heart. Heroes who have none left start the room again.
func (h *hero) hurt() {
	r := h.room
	if h.safe > 0 {
		return
	}
	h.safe = state.Second
	r.Progress.Wounds += 2
	r.play("hurt", h.Pos)
	r.world.Camera.Shake(3, state.Seconds(0.25))
	r.runner.Rumble(h.player, 0.7, 0.3, state.Seconds(0.2))
	if r.Progress.Wounds >= fullLife {
		r.change(game.Transition{Length: state.Seconds(1.6), Color: red}, "room", r.room)
	}
}
