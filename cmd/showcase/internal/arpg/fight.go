package arpg

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Life and mana are from 0 to 1, here and in an enemy.
type member struct {
	Name, Class string
	Level       int
	Life, Mana  float32
}

type enemy struct {
	ID, Level int
	Name      string
	Elite     bool
	Life      float32
	At, Place mgl32.Vec2 // on the screen, and on the minimap
	kind      int
}

type hit struct {
	At       mgl32.Vec2
	Damage   float32
	Critical bool
}

var monsters = [...]struct {
	name, frame string
	life        float32
	post        mgl32.Vec2
}{
	{"Skeleton", "enemy-skeleton", 700, mgl32.Vec2{-170, 40}},
	{"Gorrath the Flayer", "enemy-demon", 2200, mgl32.Vec2{150, -45}},
	{"Wraith", "enemy-wraith", 900, mgl32.Vec2{160, 150}},
}

func newParty() []member {
	return []member{{"Aldric", "knight", 24, 1, 1}, {"Morwen", "mage", 23, 0.8, 0.6}, {"Vex", "rogue", 25, 0.65, 0.9}, {"Brakka", "barbarian", 22, 0.5, 0.3}}
}

// spawn raises a kind of monster, unless it is up already.
func (c *crypt) spawn(kind int) {
	if !slices.ContainsFunc(c.Enemies, func(e enemy) bool { return e.kind == kind }) {
		m := monsters[kind]
		c.Enemies = append(c.Enemies, enemy{ID: c.newID(), Level: 20 + c.random.IntN(8), Name: m.name, Elite: m.life > 1000, Life: 1, kind: kind})
	}
}

// targeted returns the target's index, or -1.
func (c *crypt) targeted() int {
	return slices.IndexFunc(c.Enemies, func(e enemy) bool { return e.ID == c.Target })
}

func (c *crypt) nextTarget() {
	if len(c.Enemies) > 0 {
		c.Target = c.Enemies[(c.targeted()+1)%len(c.Enemies)].ID
	}
}

func (c *crypt) fight() {
	if c.targeted() < 0 {
		c.nextTarget()
	}
	if c.every(0.9) {
		c.strike(c.weaponDamage(), false)
	}
	if c.every(1.3) && len(c.Enemies) > 0 {
		damage := 12 * float32(len(c.Enemies))
		if c.has(armor) {
			damage /= 2
		}
		c.Life -= damage
		ally := &c.Party[1+c.random.IntN(len(c.Party)-1)]
		ally.Life = max(ally.Life-0.06, 0.1)
		ally.Mana = max(ally.Mana-0.12, 0)
	}
	if c.every(2.5) {
		c.spawn(c.random.IntN(len(monsters)))
	}
	if c.every(5) {
		c.chatter(c.random.IntN(len(remarks)))
	}
	if c.every(6) {
		c.gain(c.random.IntN(len(effects)))
	}
}

// strike hurts the target, or all enemies.
func (c *crypt) strike(damage float32, all bool) {
	if c.has(might) {
		damage *= 1.3
	}
	for i := range c.Enemies {
		e := &c.Enemies[i]
		if !all && e.ID != c.Target {
			continue
		}
		f := c.figures[e.kind]
		at := f.Pos.Add(mgl32.Vec2{60*c.random.Float32() - 30, -0.7 * figureHeight})
		h := hit{At: c.scene.Project(at), Damage: damage * (0.8 + 0.4*c.random.Float32()), Critical: c.random.IntN(5) == 0}
		if h.Critical {
			h.Damage *= 2
		}
		c.Hits.Fire(h)
		f.sprite.Tint.G = 60
		e.Life -= h.Damage / monsters[e.kind].life
		if e.Life <= 0 {
			c.Slain++
			c.loot(&c.Bag[c.random.IntN(len(c.Bag))])
		}
	}
	c.Enemies = slices.DeleteFunc(c.Enemies, func(e enemy) bool { return e.Life <= 0 })
}
