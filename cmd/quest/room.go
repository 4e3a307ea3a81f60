package main

import (
	"cmp"
	"errors"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The layers of colliders. Maps and new colliders are in the first.
const (
	wallLayer game.Layers = 1 << iota
	heroLayer
	foeLayer
)

const (
	lightOrder = 160 // over the treetops
	fullLife   = 16  // quarters of a heart
	heroSpeed  = 76  // pixels a second
	swordReach = 11  // to the middle of its cut, and from there to the edge
	useReach   = 22
	reeling    = state.Second / 4 // of a foe that is hit
)

// A room is a level that is being played.
type room struct {
	*campaign
	display
	scene    *game.Scene
	world    *game.World
	level    *tilemap.Map
	lighting *game.Lighting
	sparks   *game.Particles
	heroes   [2]*hero // the second is nil unless somebody has joined
	things   []*thing
}

// room is the scene of the level that the progress names.
func (c *campaign) room(s *game.Scene) error {
	r := &room{campaign: c, scene: s, world: s.World, level: cmp.Or(c.project.Level(c.Progress.Room), c.project.Levels[0])}
	r.populate()
	c.Progress.Room = r.level.Name
	if c.Progress.Wounds >= fullLife {
		c.Progress.Wounds = 0
	}
	c.save()
	r.heroes[0] = r.spawnHero(1, c.Progress.At)
	r.world.Camera.Center = c.Progress.At
	s.OnUpdate = r.update
	s.OnHash = r.hash
	s.OnExit = c.save
	s.Bot = r.bot
	return errors.Join(r.showDisplay(), c.playMusic(r.level.Properties.Text("Music", "")))
}

func (r *room) populate() {
	spawnTiles(r.world, r.level)
	r.lighting = game.NewLighting(lightOrder, r.level.Properties.Color("Ambient", white))
	r.sparks = game.NewParticles(r.figure("spark", "idle").Texture, 1)
	r.sparks.Order = lightOrder + 1
	r.sparks.Life = sprite.Range{Min: 60, Max: 130}
	r.sparks.Speed = sprite.Range{Min: 40, Max: 150}
	r.world.Spawn(mgl32.Vec2{}, r.lighting, r.sparks)
	for o := range r.level.Objects() {
		switch {
		case o.Class == "Start" && r.Progress.Room != r.level.Name:
			r.Progress.At = o.Pos
		case o.Class == "Door":
			r.spawnDoor(o)
		case o.Properties.Bool("usable", false):
			r.spawnThing(o)
		case o.Properties.Bool("foe", false) && !r.Progress.Used[o.Name]:
			r.spawnFoe(o)
		}
	}
}

// spawnTiles shows a level, makes its IntGrid solid, and keeps the camera in it.
func spawnTiles(world *game.World, level *tilemap.Map) {
	tiles := game.NewTiles(level.Clone())
	tiles.Map.Layer("Walls").Hidden = true
	world.Spawn(mgl32.Vec2{}, tiles)
	world.Camera.Bounds = level.Bounds()
	world.Camera.Lag = state.Seconds(0.1)
}

func (r *room) spawnDoor(o *tilemap.Object) {
	sill := game.NewBox(12, 8)
	sill.Is, sill.Sees = 0, heroLayer
	sill.OnEnter = func(*game.Collider) {
		other, level := r.project.Object(o.Properties.Text("To", ""))
		if other == nil {
			r.world.Fail(errors.New("a door in " + r.level.Name + " leads nowhere"))
			return
		}
		r.Progress.Room = level.Name
		r.Progress.At = other.Properties.Point("Arrival", other.Pos)
		r.change(game.Transition{Length: state.Seconds(0.7), Wipe: r.Progress.At.Sub(other.Pos)}, "room", r.room)
	}
	r.world.Spawn(o.Pos, sill).Name = o.Class
}

func (r *room) update(dt state.Ticks) {
	stopped := r.Paused || r.Talking
	if !stopped && !r.Ended {
		r.Progress.Seconds += float64(dt.Seconds())
		r.Magic = min(r.Magic+dt.Seconds()/12, 1)
		r.admitSecond()
	}
	r.world.SetPaused(stopped)
	middle := r.heroes[0].Pos
	if second := r.heroes[1]; second != nil {
		middle = middle.Add(second.Pos).Mul(0.5)
	}
	r.world.Camera.Follow(middle, dt)
	r.runner.Mixer.SetListener(middle, 200, 600)
	r.refreshDisplay()
}

// admitSecond lets the second player come and go, and brings them along when they fall behind.
func (r *room) admitSecond() {
	first, second := r.heroes[0], r.heroes[1]
	if r.runner.Actions.Pressed("join") {
		r.runner.Players.Assign(2, input.Devices{Keyboard: second == nil, NextPad: second != nil})
	}
	r.Together = r.runner.Players.Presence(2) == input.Present
	switch {
	case r.Together && second == nil:
		r.heroes[1] = r.spawnHero(2, first.Pos)
		r.burst(first.Pos, white, 16)
	case !r.Together && second != nil:
		second.Kill()
		r.heroes[1] = nil
	case r.Together && !sprite.Centered(first.Pos, mgl32.Vec2{580, 300}).Contains(second.Pos):
		second.Teleport(first.Pos)
	}
}

// hash adds what the actors do not.
func (r *room) hash(h *state.Hash) {
	h.Float(r.Magic, float32(r.Life), float32(r.Coins), float32(r.Progress.Items["potion"]), float32(len(r.Progress.Used)))
}

// clip returns a tag of an Aseprite file.
func (r *room) clip(name, tag string) *sprite.Animation {
	animation, err := r.library.Animation("sprites/"+name+".aseprite", tag)
	r.world.Fail(err)
	return animation
}

// figure returns a strip that is drawn in front of those further up the screen.
func (r *room) figure(name, tag string) *game.Strip {
	strip := game.NewStrip(r.clip(name, tag))
	strip.YSort = true
	return strip
}

// play plays an effect that comes from a place.
func (r *room) play(effect string, at mgl32.Vec2) {
	s, err := r.library.Sound("effects/" + effect + ".ogg")
	r.world.Fail(err)
	r.runner.Mixer.Bus("effects").Play(s).SetPosition(at)
}

func (r *room) burst(at mgl32.Vec2, tint color.NRGBA, count int) {
	r.sparks.Tint = tint
	r.sparks.Burst(at, count)
}
