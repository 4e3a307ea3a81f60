package main

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
)

// display is the values of room.xml.
type display struct {
	Hearts, Life, Coins, Keys, Equipped    int
	Magic                                  float32
	Found                                  markup.Event[find]
	Bag                                    []item
	Paused, Talking, Near, Together, Ended bool
	Line                                   line
	Place, Verb                            string
	NearAt                                 mgl32.Vec2

	Attack, Use, Talk, Leave func()
	Answer                   func(choice int)
	Rebind                   func(row int, control string)

	script []string // what is still to be said
}

type (
	find struct{ Icon, Text string }
	run  struct{ Text, Ink string }
	line struct {
		Speaker, Portrait string
		Words             []run
		Choices           []string
	}
	item struct {
		Name, Icon, About string
		Count             int // below 0 for one that never runs out
		Cost              float32
	}
)

var (
	lantern = item{Name: "Lantern", Icon: "lantern", About: "Lights the way. Its flare burns all foes around.", Count: -1, Cost: 0.5}

	finds    = map[string]find{"coin": {"coin", "+1"}, "key": {"key", "Gate Key"}, "potion": {"item-potion", "Red Potion"}, "lantern": {"item-lantern", lantern.Name}, "dawn": {"item-lantern", "Daybreak"}}
	speakers = map[string]string{"hero": "Wren", "elder": "Elder Rowan", "witch": "Mirabel"}
)

func (r *room) showDisplay() error {
	r.display = display{
		Hearts: fullLife / 4, Magic: 1, Place: r.level.Properties.Text("Title", ""),
		Use: r.byPresser((*hero).useItem), Talk: r.byPresser((*hero).interact), Rebind: r.rebind,
		Leave:  func() { r.change(game.Transition{}, "title", r.title) },
		Answer: func(int) { r.nextLine() },
		Attack: r.byPresser(func(h *hero) { h.wantsSwing = true }),
	}
	r.refreshDisplay()
	return show(r.campaign, r.scene, "room.xml", r)
}

// byPresser returns an action that the hero of whoever has pressed does.
func (r *room) byPresser(deed func(*hero)) func() {
	return func() {
		if player := r.scene.HUD.PressedBy(); player > 0 && r.heroes[player-1] != nil {
			deed(r.heroes[player-1])
		}
	}
}

func (r *room) refreshDisplay() {
	items := r.Progress.Items
	r.Life = fullLife - r.Progress.Wounds
	r.Coins = items["coin"]
	r.Keys = items["key"]
	r.Bag = r.Bag[:0]
	if items["lantern"] > 0 {
		r.Bag = append(r.Bag, lantern)
	}
	r.Bag = append(r.Bag, item{Name: "Red Potion", Icon: "potion", About: "Fills every heart. Tastes of beetroot.", Count: items["potion"]})
	r.Verb = ""
	if t := r.heroes[0].usable(); t != nil {
		r.Verb = t.Properties.Text("Verb", "")
		r.NearAt = r.scene.Project(mgl32.Vec2{t.Pos[0], min(t.Pos[1], r.heroes[0].Pos[1]) - 17})
	}
	r.Near = r.Verb == "Talk"
}

func (r *room) give(name string) {
	r.Progress.Items[name]++
	r.Found.Fire(finds[name])
}

// say starts a dialogue. Words between stars are stressed.
func (r *room) say(portrait string, lines ...string) {
	r.Line = line{Speaker: speakers[portrait], Portrait: portrait}
	r.script = lines
	r.nextLine()
}

func (r *room) nextLine() {
	r.Talking = len(r.script) > 0
	if !r.Talking {
		return
	}
	r.Line.Words = nil
	for i, part := range strings.Split(r.script[0], "*") {
		r.Line.Words = append(r.Line.Words, run{part, [2]string{"text", "warning"}[i%2]})
	}
	r.script = r.script[1:]
}
