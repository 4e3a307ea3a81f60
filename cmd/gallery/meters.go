package main

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

func (g *gallery) pickup(name string) *sprite.Texture {
	s, err := g.sheet("pickups").Sprite(name)
	g.fail(err)
	return s.Texture
}

func (g *gallery) animation(name string) *widget.Animation {
	animation, err := g.sheet(name).Animation("default")
	g.fail(err)
	return widget.NewAnimation(animation)
}

// every calls act with 0, 1, 2 and so on, one after each interval.
func (g *gallery) every(seconds float64, act func(beat int)) {
	interval := state.Seconds(seconds).Ceil()
	hud.Bind(g.toasts, func() int { return int(g.scene.World.Now() / interval) }, act)
}

// everyStep calls act with the world's time in seconds.
func (g *gallery) everyStep(act func(seconds float32)) {
	g.scene.World.Spawn(mgl32.Vec2{}).OnUpdate = func(a *game.Actor, _ state.Ticks) { act(a.World().Now().Seconds()) }
}

func (g *gallery) meters() hud.Widget {
	health, energy, cells, lives := widget.NewGauge(), widget.NewGauge(), widget.NewSegments(10), widget.NewSegments(5)
	energy.SetInk(color.NRGBA{R: 90, G: 160, B: 255, A: 255})
	lives.SetIcon(g.texture("life"))
	score := widget.NewCounter("%07d")
	g.every(1.5, func(beat int) {
		left := 4 - beat%4
		health.SetValue(float32(left) / 4)
		health.Label.SetNumbers("%d / 200", float64(50*left))
		energy.SetValue(float32(1+beat%5) / 5)
		cells.SetValue(2*left + 1)
		lives.SetValue(left + 1)
		score.SetValue(12_750 * beat)
	})

	abilities := widget.Row()
	for i, name := range []string{"bomb", "shield", "weapon"} {
		abilities.Append(named(name, widget.NewCooldown(g.pickup(name), state.Seconds(float64(3+2*i)), nil)))
	}
	g.every(4, func(beat int) { abilities.Children()[beat%2].Activate() })

	radar := widget.NewRadar(100)
	radar.SetSize(190, 190)
	g.everyStep(func(t float32) {
		radar.SetBlips(
			widget.Blip{Pos: sprite.Heading(0.3 * t).Mul(70)}, widget.Blip{Pos: sprite.Heading(2 - 0.2*t).Mul(45)},
			widget.Blip{Pos: mgl32.Vec2{-30, 40}, Color: g.scene.HUD.Theme().Good},
			widget.Blip{Pos: sprite.Heading(4 + 0.1*t).Mul(500), Color: g.scene.HUD.Theme().Warning, Pinned: true},
		)
	})

	view := widget.NewModelView(g.scene.Runner.NewView3D())
	pilot, err := g.library.Model("model/pilot.glb")
	g.fail(err)
	view.Show(pilot)
	view.SetSpin(0.5)
	return sheetOf(3,
		card("Gauge", health, energy), card("Segments", cells, atLeft(lives)), card("Counter", score),
		cardAbout("Cooldown", abilities.Children()[0], abilities),
		card("Animation", atLeft(g.animation("ship"))), card("Image", atLeft(widget.NewImage(g.texture("bomb")))),
		card("Radar", atLeft(radar)), card("Model view", view),
	)
}

func (g *gallery) game() hud.Widget {
	hold, shop := widget.NewInventory(7, 3), widget.NewInventory(7, 1)
	for i, name := range []string{"weapon", "shield", "bomb", "life"} {
		hold.SetItem(i*3%8, widget.Item{Name: name, Icon: g.pickup(name), Count: 1 + 4*i})
		shop.SetItem(i, widget.Item{Name: name, Icon: g.pickup(name)})
	}
	shop.OnMove(func(m widget.Move) { g.say("Moved the %s", m.To.Inventory.Item(m.To.Index).Name) })

	arena, target := widget.NewPanel(), g.animation("gunship")
	arena.SetLayout(nil)
	arena.SetSize(0, 420)
	arena.SetClipping(true)
	arena.Add(target, hud.Center)
	g.everyStep(func(t float32) {
		target.Pos = mgl32.Vec2{110 * sprite.Heading(0.6 * t)[0], 70 * sprite.Heading(0.9 * t)[1]}
	})
	above := func() mgl32.Vec2 { return target.Transform().Apply(mgl32.Vec2{target.Size()[0] / 2, 0}) }

	health := widget.NewGauge()
	health.SetSize(96, 14)
	name := widget.NewHint("RAIDER")
	name.SetAnchor(hud.Center)
	tag := widget.Column(name, health)
	tag.SetLayout(hud.Column{Gap: 2})
	marker := widget.NewMarker(tag, above)
	arena.Append(marker)
	g.every(0.4, func(beat int) {
		health.SetValue(1 - float32(beat%10)/10)
		at := above().Add(mgl32.Vec2{float32(beat%3-1) * 60, 50})
		arena.Append(widget.NewFloatingText(fmt.Sprint(-17-beat*29%60), func() mgl32.Vec2 { return at }))
	})
	return sheetOf(2,
		card("Inventory", atLeft(hold), widget.NewHint("DRAG ITEMS BETWEEN THE TWO"), atLeft(shop)),
		cardAbout("Marker and floating text", marker, arena),
	)
}
