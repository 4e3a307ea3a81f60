package main

import (
	"image/color"
	"strings"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

const useReach = 22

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
	t.box.Is, t.box.Sees = wallLayer, 0
	t.box.Solid = true
	r.world.Spawn(o.Pos, t, t.strip, t.box, t.light).Name = o.Class
	r.things = append(r.things, t)
	if t.used() {
		t.showUsed()
	}
}

func (t *thing) used() bool { return t.room.progress.Used[t.Name] }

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
		t.light.Radius += (t.room.flicker(glow) - t.light.Radius) / 8
	}
}

// flicker returns the radius of a flame's light just now.
func (r *room) flicker(radius float32) float32 {
	now := r.world.Now().Seconds()
	return radius * (1 + 0.025*sprite.Heading(9 * now)[0] + 0.015*sprite.Heading(23 * now)[0])
}

// ready reports whether the heroes have the item that it needs, or are done with all entities of that kind.
func (t *thing) ready() bool {
	needs := t.Properties.Text("Needs", "")
	if _, isItem := finds[needs]; isItem {
		return t.room.progress.Items[needs] > 0
	}
	for o := range t.room.level.Objects() {
		if o.Class == needs && !t.room.progress.Used[o.Name] {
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
	if t == nil {
		return
	}
	if !t.ready() {
		r.say("hero", t.Properties.Text("Refusal", ""))
		return
	}
	r.say(t.sheet, t.Properties.Texts("Says")...)
	if !t.used() {
		t.use()
	}
}

func (t *thing) use() {
	r := t.room
	r.progress.Used[t.Name] = true
	t.showUsed()
	if t.Properties.Text("Needs", "") == "key" {
		r.progress.Items["key"]--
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
	r.lighting.Ambient = firelight
	r.world.Fail(r.playMusic("music/meadow.ogg"))
	for _, c := range r.world.AppendInBox(nil, r.level.Bounds(), foeLayer) {
		c.Actor().Kill()
	}
}
