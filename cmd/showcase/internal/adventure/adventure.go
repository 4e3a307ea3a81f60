// Package adventure is the toy game under adventure.xml: a road with slimes on it, and two people to talk to.
package adventure

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

// values is all that the HUD file sees of the game.
type values struct {
	Hearts      int
	Life        int // in quarters of a heart
	Magic       float32
	Coins, Keys int
	Found       markup.Event[find]
	Bag         []item
	Equipped    int
	Near        bool       // somebody is close enough to talk to
	NearAt      mgl32.Vec2 // over their head
	Talking     bool
	Line        *line
	Paused      bool
	Controls    []binding

	Attack, Use, Talk func()
	Answer            func(choice int)
	Rebind            func(row int, control string)
}

type find struct{ Icon, Text string }

type adventure struct {
	values
	meadow
	scene *game.Scene
}

// Start is that of a show.Demo.
func Start(s *game.Scene, library *assets.Library) (map[string]markup.Value, error) {
	a, err := start(s, library)
	if err != nil {
		return nil, err
	}
	return markup.Fields(&a.values), nil
}

func start(s *game.Scene, library *assets.Library) (*adventure, error) {
	a := &adventure{scene: s}
	a.values = values{
		Hearts: 12, Life: 38, Magic: 0.7, Coins: 248, Keys: 2, Bag: newBag(), Line: &offer,
		Attack: a.attack, Use: a.use, Talk: a.talk, Answer: a.answer, Rebind: a.rebind,
	}
	a.bindControls()
	s.OnEvent = a.point
	s.OnUpdate = a.update
	s.OnHash = a.hash
	s.Bot = newBot(s)
	return a, a.plant(library)
}

func (a *adventure) update(dt state.Ticks) {
	a.fitCamera()
	stopped := a.Paused || a.Talking
	a.scene.World.SetPaused(stopped)
	if !stopped {
		a.Magic = min(a.Magic+dt.Seconds()/20, 1)
	}
	a.Near = false
	for _, p := range a.people {
		if p.actor.Pos.Sub(a.hero.Pos).Len() < 30 {
			a.Near = true
			a.NearAt = a.scene.Project(p.actor.Pos.Sub(mgl32.Vec2{0, 12}))
			a.greeting = p.greeting
		}
	}
}

func (a *adventure) hash(h *state.Hash) {
	for _, n := range [...]int{a.Life, a.Coins, a.Equipped, int(a.safeUntil)} {
		h.Int(int64(n))
	}
	for i := range a.Bag {
		h.Int(int64(a.Bag[i].Count))
	}
	for _, b := range a.Controls {
		h.Text(b.Key)
		h.Text(b.Pad)
	}
	h.Float(a.Magic, a.goal[0], a.goal[1], a.facing, a.flown)
	h.Bool(a.Paused)
	h.Bool(a.Talking)
	h.Text(a.Line.Words[0].Text)
}
