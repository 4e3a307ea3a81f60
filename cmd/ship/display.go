package main

import (
	"embed"
	"errors"
	"image/color"
	"io/fs"
	"log"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

//go:embed hud.xml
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
	return errors.Join(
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

// announce shows large words in the middle for a moment.
func (f *flight) announce(words string, alarming bool) {
	theme := f.scene.HUD.Theme()
	label := widget.NewTitle(words)
	label.SetStyle(text.Style{Size: 64})
	label.SetEffects(text.Effects{Outline: 3, OutlineColor: color.NRGBA{R: 4, G: 8, B: 24, A: 230}})
	if label.SetInk(theme.Accent); alarming {
		label.SetInk(theme.Danger)
	}
	label.Pos, label.Color.A = mgl32.Vec2{160, -150}, 0
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	glide := func(x float32, to color.NRGBA, ease anim.Ease) *anim.Tween {
		return anim.Parallel(anim.Number(&label.Pos[0], x, state.Seconds(0.4), ease), anim.Color(&label.Color, to, state.Seconds(0.4), nil))
	}
	g := state.NewGraph(label.Base())
	chain(
		g.Add("pass", anim.Play[*hud.Object](anim.Sequence(
			glide(0, white, anim.Out(anim.Cubic)), anim.Delay(state.Seconds(1.4)), glide(-160, hud.Faded(white, 0), anim.Cubic),
		))),
		g.Add("gone", &state.Func[*hud.Object]{OnEnter: (*hud.Object).Remove}),
	)
	label.SetGraph(g)
	f.scene.HUD.Add(label, hud.Center)
}
