package main

import (
	"embed"
	"errors"
	"io/fs"
	"log"
	"math"
	"time"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
)

//go:embed hud.xml announcement.xml touch.xml menus
var embedded embed.FS

// hudSource is where the in-game HUD's file is.
type hudSource struct {
	folder fs.FS
	name   string
	live   bool // it is on the disk, and may be edited
}

// display is the widgets that the game drives itself.
type display struct {
	file  *markup.File
	bomb  hud.Widget
	radar *widget.Radar
	blips []widget.Blip

	announced markup.Event[announcement]
}

type announcement struct {
	Words    string
	Alarming bool
}

func (f *flight) loadHUD() (err error) {
	d := &f.display
	d.file, err = markup.Load(f.scene.HUD, f.hudSource.folder, f.hudSource.name, markup.Options{
		Library: f.library,
		Actions: map[string]func(){"bomb": f.dropBomb},
		Values: map[string]markup.Value{
			"shield": markup.NumberVar(&f.ship.shield),
			"lives":  markup.NumberVar(&f.lives),
			"bombs":  markup.NumberVar(&f.bombs),
			"score":  markup.NumberVar(&f.score),
			"sector": markup.NumberVar(&f.sector),
			"wave":   markup.Number(func() int { return max(f.wave, 1) }),
			"best":   markup.Number(func() int { return max(f.highScore(), f.score) }),
			"bonus":  markup.Number(f.bonus),
			"boss":   markup.Number(f.bossHealth),
		},
	})
	if err != nil {
		return err
	}
	_, err = markup.Load(f.scene.HUD, embedded, "announcement.xml", markup.Options{Values: map[string]markup.Value{"announced": markup.Var(&d.announced)}})
	_, touchErr := markup.Load(f.scene.HUD, embedded, "touch.xml", markup.Options{Actions: map[string]func(){"pause": f.pause}})
	return errors.Join(
		err,
		touchErr,
		markup.Find(d.file, "bomb", func(bomb hud.Widget) { d.bomb = bomb }),
		markup.Find(d.file, "radar", func(radar *widget.Radar) { d.radar = radar }),
	)
}

func (f *flight) bossHealth() float32 {
	if f.boss == nil {
		return 0
	}
	return max(float32(f.boss.health)/float32(f.boss.full), 0)
}

// followHUDFile takes up edits.
func (f *flight) followHUDFile() {
	if f.hudSource.live {
		if _, err := f.display.file.Poll(time.Now()); err != nil {
			log.Print(err)
		}
	}
}

func (f *flight) feedRadar() {
	d := &f.display
	d.blips = d.blips[:0]
	for _, a := range f.world.Actors() {
		if _, ok := game.Find[*enemy](a); ok {
			d.blips = append(d.blips, widget.Blip{Pos: a.Pos, Pinned: true})
		} else if a.Name == "pickup" {
			d.blips = append(d.blips, widget.Blip{Pos: a.Pos, Color: f.scene.HUD.Theme().Good})
		}
	}
	d.radar.SetView(f.ship.Pos, math.Pi/2)
	d.radar.SetBlips(d.blips...)
}
