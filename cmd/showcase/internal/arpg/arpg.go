// Package arpg is the toy game under arpg.xml: a hero who fights by himself
// in a crypt, and whose skills, bag and chat are the player's.
package arpg

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

// values are all that the file sees.
type values struct {
	Life, MaxLife float32
	Mana, MaxMana float32
	Gold, Slain   int
	Target        int        // an enemy's ID
	Place         mgl32.Vec2 // the hero's, on the minimap
	Facing        float32    // in degrees

	Party   []member
	Enemies []enemy
	Skills  []skill
	Buffs   []buff
	Bag     []item
	Log     []line
	Hits    markup.Event[hit]

	Cast       func(skill int)
	Use        func(*item)
	Say        func(text string)
	NextTarget func()
}

type crypt struct {
	values
	scene   *game.Scene
	random  *rand.Rand
	hero    *game.Actor
	figures [len(monsters)]figure
	lastID  int
}

// Start is that of a show.Demo.
func Start(s *game.Scene, library *assets.Library) (map[string]markup.Value, error) {
	c, err := newCrypt(s, library)
	if err != nil {
		return nil, err
	}
	return markup.Fields(&c.values), nil
}

func newCrypt(s *game.Scene, library *assets.Library) (*crypt, error) {
	c := &crypt{scene: s, random: s.World.Random}
	c.values = values{
		Life: 860, MaxLife: 1200, Mana: 190, MaxMana: 300, Gold: 1250,
		Party: newParty(), Skills: newSkills(), Bag: newBag(),
		Buffs: make([]buff, 0, len(effects)), Log: make([]line, 0, logLength),
		Cast: c.cast, Use: c.use, Say: c.say, NextTarget: c.nextTarget,
	}
	if err := c.build(library); err != nil {
		return nil, err
	}
	for kind := range monsters {
		c.spawn(kind)
	}
	c.gain(might)
	c.gain(haste)
	c.chatter(0)
	c.loot(&c.Bag[0])
	c.chatter(1)
	c.nextTarget()
	c.pass(0)
	s.OnUpdate = c.update
	s.OnHash = c.hash
	s.Bot = c.play
	return c, nil
}

func (c *crypt) update(dt state.Ticks) {
	c.fight()
	c.pass(dt)
}

// pass does all that goes on smoothly between blows.
func (c *crypt) pass(dt state.Ticks) {
	seconds := dt.Seconds()
	c.recharge(seconds)
	c.age(seconds)
	c.Life = mgl32.Clamp(c.Life+10*seconds, 1, c.MaxLife)
	c.Mana = min(c.Mana+14*seconds, c.MaxMana)
	for i := range c.Party {
		c.Party[i].Life = min(c.Party[i].Life+0.012*seconds, 1)
		c.Party[i].Mana = min(c.Party[i].Mana+0.03*seconds, 1)
	}
	c.Party[0].Life = c.Life / c.MaxLife
	c.Party[0].Mana = c.Mana / c.MaxMana
	c.move(seconds)
}

// every reports whether this step is the one in each period of so many seconds.
func (c *crypt) every(seconds float32) bool {
	return c.scene.World.Now()%state.Ticks(seconds*state.Second) < c.scene.Runner.Config().Step
}

func (c *crypt) newID() int {
	c.lastID++
	return c.lastID
}

func (c *crypt) hash(h *state.Hash) {
	h.Float(c.Life, c.Mana, float32(c.Gold), float32(c.Target), float32(c.lastID))
	for _, m := range c.Party {
		h.Float(m.Life, m.Mana)
	}
	for _, e := range c.Enemies {
		h.Float(e.Life)
	}
	for _, s := range c.Skills {
		h.Float(s.Wait, float32(s.Charges))
	}
	for _, b := range c.Buffs {
		h.Float(b.Left)
	}
	for _, it := range c.Bag {
		h.Int(int64(it.Count))
		h.Bool(it.Worn)
	}
	h.Text(c.Log[len(c.Log)-1].Text)
}
