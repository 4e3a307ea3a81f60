package main

import (
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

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
	f.box.Is, f.box.Sees = foeLayer, wallLayer|heroLayer
	f.Actor = r.world.Spawn(o.Pos, f, f.box, &f.body, f.strip, r.lighting.NewLight(3*f.box.Radius, hud.Faded(red, 0.6)))
	f.Name = o.Class
	return f
}

func (f *foe) Update(_ *game.Actor, dt state.Ticks) {
	f.reel = max(f.reel-dt, 0)
	f.strip.Flash = hud.Faded(white, 2*float32(f.reel)/float32(reeling))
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
	if f.think > 0 {
		return
	}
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
		r.Progress.Used[f.entity.Name] = true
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

// A thing is a person, a chest, a torch or a gate. The fields of its entity say what it does.
type thing struct {
	*tilemap.Object
	room  *room
	sheet string
	strip *game.Strip
	box   *game.Collider
	light *game.Light
}

func (r *room) spawnThing(o *tilemap.Object) {
	t := &thing{Object: o, room: r, sheet: strings.ToLower(o.Class), box: game.NewBox(12, 12), light: r.lighting.NewLight(24, firelight)}
	t.strip = r.figure(t.sheet, "idle")
	t.box.Solid = true
	r.world.Spawn(o.Pos, t, t.strip, t.box, t.light).Name = o.Class
	r.things = append(r.things, t)
	if t.used() {
		t.showUsed()
	}
}

func (t *thing) used() bool { return t.room.Progress.Used[t.Name] }

func (t *thing) showUsed() {
	t.strip.Play(t.room.clip(t.sheet, "used"))
	t.box.Solid = t.Class != "Gate"
}

func (t *thing) Update(*game.Actor, state.Ticks) {
	t.strip.Outline = color.NRGBA{}
	if h := t.room.heroNear(t.Pos, useReach); h != nil && h.usable() == t {
		t.strip.Outline = white
	}
	if glow := t.Properties.Float("Glow", 0); glow > 0 && t.used() {
		t.room.burn(t.light, glow)
	}
}

// burn makes a light flicker, and eases it towards a radius.
func (r *room) burn(light *game.Light, radius float32) {
	now := r.world.Now().Seconds()
	light.Radius += (radius-light.Radius)/8 + 0.6*sprite.Heading(9 * now)[0] + 0.8*sprite.Heading(23 * now)[0]
}

// ready reports whether the heroes have the item that it needs, or are done with all entities of that kind.
func (t *thing) ready() bool {
	needs := t.Properties.Text("Needs", "")
	if _, isItem := finds[needs]; isItem {
		return t.room.Progress.Items[needs] > 0
	}
	for o := range t.room.level.Objects() {
		if o.Class == needs && !t.room.Progress.Used[o.Name] {
			return false
		}
	}
	return true
}

// usable returns the thing that is within the hero's reach, or nil. People can be talked to again.
func (h *hero) usable() *thing {
	for _, t := range h.room.things {
		if t.Pos.Sub(h.Pos).Len() < useReach && (!t.used() || speakers[t.sheet] != "") {
			return t
		}
	}
	return nil
}

func (h *hero) interact() {
	r, t := h.room, h.usable()
	switch {
	case t == nil:
	case t.ready():
		t.use()
	default:
		r.say("hero", t.Properties.Text("Refusal", ""))
	}
}

func (t *thing) use() {
	r := t.room
	r.say(t.sheet, t.Properties.Texts("Says")...)
	if t.used() {
		return
	}
	r.Progress.Used[t.Name] = true
	t.showUsed()
	if t.Properties.Text("Needs", "") == "key" {
		r.Progress.Items["key"]--
	}
	r.burst(t.Pos, gold, 20)
	r.play(t.Properties.Text("Sound", "chime"), t.Pos)
	gift := t.Properties.Text("Gives", "")
	if gift != "" {
		r.give(gift)
	}
	if gift == "dawn" {
		r.runner.Transition(game.Transition{Length: state.Seconds(2), Color: white}, r.end)
	}
	r.save()
}

// end brings the daylight, which no foe survives.
func (r *room) end() {
	r.Ended = true
	r.lighting.Ambient = white
	r.world.Fail(r.playMusic("music/meadow.ogg"))
	for _, c := range r.world.AppendInBox(nil, r.level.Bounds(), foeLayer) {
		c.Actor().Kill()
	}
}
