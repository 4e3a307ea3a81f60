package main

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state/input"
)

// progress is what a slot holds.
type progress struct {
	Room    string     // the level's name; "" in a new game
	At      mgl32.Vec2 // where the heroes came in
	Wounds  int        // in quarters of a heart, which the heroes share
	Items   map[string]int
	Used    map[string]bool // by the iids of entities
	Seconds float64
}

func slotFile(slot int) game.SaveFile[progress] {
	return game.SaveFile[progress]{Name: fmt.Sprint("slot-", slot+1), Version: 1}
}

func (c *campaign) save() { c.note(slotFile(c.slot).Store(c.runner.Saves, c.Progress)) }

// titleScreen is the values of title.xml.
type titleScreen struct {
	*campaign
	Slots         [3]slotSummary
	Start, Delete func(slot int)
}

type slotSummary struct {
	Progress     progress
	Taken, Won   bool
	Place, Saved string
	Coins        int
	err          error
}

func (c *campaign) title(s *game.Scene) error {
	// Any pad may work this menu, and is then the first player's.
	c.runner.Players.Assign(2, input.Devices{})
	c.runner.Players.Assign(1, input.Devices{Keyboard: true, Mouse: true, Touch: true, NextPad: true})
	t := &titleScreen{campaign: c}
	t.Start = t.start
	t.Delete = func(slot int) {
		c.note(c.runner.Saves.Delete(slotFile(slot).Name))
		t.describe()
	}
	t.describe()
	s.Bot = t.bot
	spawnTiles(s.World, c.project.Levels[0])
	return errors.Join(show(c, s, "title.xml", t), c.playMusic("music/meadow.ogg"))
}

func (t *titleScreen) describe() {
	for i := range t.Slots {
		var p progress
		err := slotFile(i).Load(t.runner.Saves, &p)
		info, taken := t.runner.Saves.Describe(slotFile(i).Name)
		t.Slots[i] = slotSummary{Progress: p, Taken: taken, Won: p.Items["dawn"] > 0, Coins: p.Items["coin"], err: err}
		if level := t.project.Level(p.Room); level != nil {
			t.Slots[i].Place = level.Properties.Text("Title", "")
		}
		if !info.Time.IsZero() {
			t.Slots[i].Saved = info.Time.UTC().Format("2 Jan") // a replay may be in another time zone
		}
	}
}

// start continues a slot. One that is empty or damaged begins a new game.
func (t *titleScreen) start(slot int) {
	p, err := t.Slots[slot].Progress, t.Slots[slot].err
	if errors.Is(err, game.ErrDamagedSave) {
		err = t.runner.Saves.SetAside(slotFile(slot).Name)
	}
	if err != nil {
		t.note(err)
		return
	}
	if p.Items == nil || p.Used == nil {
		p = progress{Items: map[string]int{"potion": 1}, Used: map[string]bool{}}
	}
	t.Trouble = ""
	t.slot = slot
	t.Progress = p
	t.runner.Players.Assign(1, input.Devices{Keyboard: true, Mouse: true, Touch: true, Pads: t.runner.Players.Devices(1).Pads})
	t.runner.Players.Assign(2, input.Devices{NextPad: true})
	t.change(game.Transition{}, "room", t.room)
}
