package main

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// display is the widgets that the game drives itself.
type display struct {
	bomb  *hud.Object
	radar *widget.Radar
	blips []widget.Blip
}

func (f *flight) buildHUD() error {
	h, theme := f.scene.HUD, f.scene.HUD.Theme()
	icon, err := f.library.Texture("art/bomb.png")
	life, _ := f.library.Texture("art/life.png")
	lives, shield := widget.NewSegments(mostLives), widget.NewGauge()
	lives.SetIcon(life)
	shield.SetInk(theme.Accent)
	hud.Bind(lives, func() int { return f.lives }, lives.SetValue)
	hud.Bind(shield, func() float32 { return f.ship.shield / fullShield }, shield.SetValue)
	h.Add(widget.Column(shield, lives), hud.TopLeft)
	score := widget.NewCounter("%07d")
	hud.Bind(score, func() int { return f.score }, score.SetValue)
	h.Add(score, hud.TopRight)
	spin := widget.NewRedSpin(icon, state.Seconds(0.8), f.dropBomb)
	spin.ID = "bomb"
	h.Add(spin, hud.BottomRight)
	f.display.bomb, f.display.radar = spin.Base(), widget.NewRadar(900)
	h.Add(f.display.radar, hud.BottomLeft)
	return err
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
