package main

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

func (g *gallery) windows() hud.Widget {
	desk := hud.NewObject()
	desk.SetSize(0, 290)
	desk.SetClipping(true)
	radio := widget.NewWindow("Radio", widget.NewToggle("Listen in", nil), named("Frequency", widget.NewSlider(0, 1, nil)))
	orders := widget.NewWindow("Orders", widget.NewCheckbox("Hold the belt", nil), widget.NewCheckbox("Come home", nil))
	orders.OnClose(nil)
	radio.Pos, orders.Pos = mgl32.Vec2{16, 16}, mgl32.Vec2{200, 110}
	desk.Add(radio, hud.TopLeft)
	desk.Add(orders, hud.TopLeft)

	ask := widget.NewButton("Open a dialog", func() {
		dialog := widget.NewDialog("Abandon ship?", widget.NewLabel("Everything in the hold will be lost."))
		dialog.AddButton("Stay", nil).SetPrimary(true)
		dialog.AddButton("Abandon", func() { g.toasts.Show("Pods away").SetInk(g.scene.HUD.Theme().Danger) })
		g.scene.HUD.Add(dialog, hud.Fill)
	})
	toast := widget.NewButton("Show a toast", func() { g.toasts.Show("Sector 7 has been charted") })

	framed := widget.NewPanel(widget.NewLabel("Any picture can be the frame"))
	framed.SetSkin(hud.Skin{Slice: sprite.NewNineSlice(g.texture("shield"), image.Rect(62, 62, 66, 66))})
	framed.SetPadding(hud.Inset(48, 44))

	screens := g.screens()
	// A menu would keep the focus from the rest of the page.
	screens.SetTrap(hud.NoTrap)
	return sheetOf(2,
		cardAbout("Window", radio, desk), card("Screens", screens),
		cardAbout("Dialog and toasts", g.toasts, widget.Row(ask, toast)), card("Nine-slice panel", atLeft(framed)),
	)
}

func (g *gallery) screens() *widget.Screens {
	var screens *widget.Screens
	back := func() hud.Widget { return widget.NewButton("Back", func() { screens.Pop() }) }
	open := func(name string, content func() hud.Widget) hud.Widget {
		return widget.NewButton(name, func() { screens.Push(name, widget.NewPanel(widget.NewTitle(name), content(), back())) })
	}
	menu := widget.NewPanel(widget.NewTitle("Main menu"),
		open("Sound", func() hud.Widget { return named("Volume", widget.NewSlider(0, 1, nil)) }),
		open("Video", func() hud.Widget { return widget.NewToggle("Vertical sync", nil) }),
	)
	screens = widget.NewScreens("main", menu)
	screens.SetSize(0, 290)
	screens.SetClipping(true)
	return screens
}

func (g *gallery) turned() hud.Widget {
	list := widget.NewList(50, func(i int) string { return []string{"Clipped", "inside a", "turned", "parent"}[i%4] })
	list.SetSize(0, 130)
	list.Select(20)
	gauge := widget.NewGauge()
	gauge.SetValue(0.7)
	panel := widget.NewPanel(
		widget.NewTitle("Still works"), widget.NewTextField("Type here"), named("Side", widget.NewDropdown([]string{"Port", "Starboard"}, nil)),
		named("Thrust", widget.NewSlider(0, 1, nil)), list, gauge,
	)
	panel.SetSize(260, 0)

	slider := func(name string, low, high, value float64, apply func(float32)) *hud.Object {
		s := widget.NewSlider(low, high, func(value float64) { apply(float32(value)) })
		s.SetValue(value)
		apply(float32(value))
		return card(name, named(name, s))
	}
	knobs := widget.Column(
		slider("Angle", -3.2, 3.2, 0.3, func(v float32) { panel.Angle = v }),
		slider("Scale", 0.4, 1.6, 1.15, func(v float32) { panel.Scale = mgl32.Vec2{v, v} }),
		slider("Opacity", 0.1, 1, 1, func(v float32) { panel.Color = hud.Opacity(v) }),
	)
	knobs.SetSize(280, 0)
	panel.Pos[0] = 130
	stage := hud.NewObject()
	stage.Add(knobs, hud.TopLeft)
	stage.Add(panel, hud.Center)
	return stage
}
