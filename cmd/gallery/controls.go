package main

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func (g *gallery) controls() hud.Widget {
	fire := widget.NewButton("Fire", func() { g.toasts.Show("Fired") })
	launch, locked := widget.NewButton("Launch", nil), widget.NewButton("Locked", nil)
	launch.SetPrimary(true)
	locked.SetDisabled(true)
	repair, icon := widget.NewButton("Repair", nil), widget.NewButton("", nil)
	repair.SetIcon(g.pickup("life"))
	icon.SetIcon(g.pickup("shield"))
	tip := widget.AddTooltip(icon, "Raises the shield for five seconds")

	subtitles, hints := widget.NewCheckbox("Subtitles", nil), widget.NewCheckbox("Hints", nil)
	subtitles.SetOn(true)
	vsync, blur := widget.NewToggle("Vertical sync", nil), widget.NewToggle("Motion blur", nil)
	vsync.SetOn(true)
	level := widget.NewRadioGroup([]string{"Cadet", "Pilot", "Ace"}, nil)
	level.Select(1)

	volume, percent := widget.NewSlider(0, 100, nil), widget.NewHint("")
	volume.SetValue(65)
	hud.Bind(percent, volume.Value, func(value float64) { percent.SetNumbers("VOLUME %d%%", value) })

	name := widget.NewTextField("Your name")
	name.OnSubmit(func(name string) { g.say("Hello, %s", name) })
	return sheetOf(3,
		cardAbout("Button", fire, widget.Row(fire, launch, locked)),
		cardAbout("Icons, and a tooltip", tip, widget.Row(repair, icon)),
		card("Dropdown", named("Detail", widget.NewDropdown([]string{"Low", "Medium", "High", "Ultra"}, nil))),
		card("Checkbox", atLeft(subtitles), atLeft(hints)),
		card("Toggle", atLeft(vsync), atLeft(blur)),
		card("Radio group", level),
		card("Slider", named("Volume", volume), percent),
		card("Text field", named("Name", name)),
		card("Key field", named("Jump", widget.NewKeyField(input.KeySpace, nil))),
		card("Red spin", atLeft(named("Bomb", widget.NewRedSpin(g.texture("bomb"), state.Seconds(0.8), nil)))),
	)
}

func wrapped(content string) *widget.Label {
	label := widget.NewLabel(content)
	label.SetWrapping(true)
	return label
}

func (g *gallery) text() hud.Widget {
	styled := func(content string, ink color.NRGBA, effects text.Effects) *widget.Label {
		label := widget.NewTitle(content)
		label.SetInk(ink)
		label.SetEffects(effects)
		return label
	}
	gold, plum := color.NRGBA{R: 255, G: 208, B: 70, A: 255}, color.NRGBA{R: 110, G: 30, B: 90, A: 255}
	loot := wrapped("")
	// No one colour reads well on both themes' panels, so each leans towards the theme's text.
	hud.Bind(loot, func() color.NRGBA { return loot.Theme().Text }, func(ink color.NRGBA) {
		loot.SetParts(
			widget.Part{Text: "You found "}, widget.Part{Text: "Kestrel's wing", Color: anim.Mix(color.NRGBA{R: 160, G: 40, B: 255, A: 255}, ink, 0.4)},
			widget.Part{Text: " and "}, widget.Part{Text: "250 credits", Color: anim.Mix(color.NRGBA{R: 200, G: 110, A: 255}, ink, 0.4)},
			widget.Part{Text: ". What players type, such as <b>this</b> or [red]this[/red], stays plain text."},
		)
	})
	dialogue := widget.NewDialogue()
	talk := widget.NewButton("Hail the station", func() {
		dialogue.Say(
			widget.Line{Speaker: "Outer Watch", Text: "Kestrel, we read you. Something large has crossed the belt... and it is not slowing down."},
			widget.Line{Speaker: "Kestrel", Text: "Then I had better go and meet it."},
		)
	})
	talk.RunClickCallbacks()
	return sheetOf(2,
		card("Label", widget.NewTitle("Title"), widget.NewLabel("Body text, in the embedded font"), widget.NewHint("A SMALL HINT")),
		card("Outline and shadow", styled("Level up!", gold, text.Effects{Outline: 2.5, OutlineColor: plum}),
			styled("Game over", gold, text.Effects{Outline: 1, OutlineColor: plum, Shadow: mgl32.Vec2{3, 4}, ShadowColor: plum})),
		card("Coloured spans", loot),
		card("Japanese, from an installed font", wrapped("彼は「こんにちは。」と言った。それから「またね」と手を振って、ゆっくり帰っていった。")),
		card("Right to left", wrapped("مرحبا بك في القطاع 7 أيها الطيار"), wrapped("ברוכים הבאים אל Starwake, טייסים!")),
		cardAbout("Dialogue", dialogue, atLeft(talk), dialogue),
	)
}

func (g *gallery) lists() hud.Widget {
	list := widget.NewList(100_000, func(i int) string { return fmt.Sprintf("Star system %d", i+1) })
	list.Select(50_002)
	list.SetSize(0, 480)

	crew := widget.NewListOf(300, func() *widget.Button { return widget.NewButton("", nil) }, func(row *widget.Button, i int) {
		row.Label.SetNumbers("Cargo bay %d", float64(i+1))
		row.SetIcon(g.pickup([]string{"weapon", "shield", "bomb", "life"}[i%4]))
		row.SetMargin(hud.Inset(3, 3))
		row.SetFocusable(false)
		row.SetSolid(false)
	})
	crew.SetRowHeight(44)
	crew.SetSize(0, 480)

	form := widget.Column()
	for i := range 24 {
		form.Append(widget.NewCheckbox(fmt.Sprintf("Objective %d", i+1), nil))
	}
	view := widget.NewScrollView(form)
	view.SetSize(0, 480)
	return sheetOf(3, card("List of 100,000 rows", list), card("List of widgets", crew), card("Scroll view", view))
}
