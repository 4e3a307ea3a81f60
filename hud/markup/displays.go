package markup

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

func displays() map[string]func(*Element) hud.Widget {
	return map[string]func(*Element) hud.Widget{
		"label": newLabel, "counter": newCounter, "gauge": newGauge, "segments": newSegments,
		"image": newImage, "animation": newAnimation, "model-view": newModelView, "radar": newRadar, "dialogue": newDialogue,
		"toasts": func(*Element) hud.Widget { return widget.NewToasts() },
	}
}

func newLabel(e *Element) hud.Widget {
	label := widget.NewLabel("")
	e.BindText("text", label.Text)
	readLettering(e, label)
	return plain(e, label)
}

func readLettering(e *Element, label *widget.Label) {
	given(e, "role", oneOf(map[string]hud.Role{"body": hud.Body, "strong": hud.Strong, "small": hud.Small, "title": hud.Title}), label.SetRole)
	given(e, "wrap", parseBool, label.SetWrapping)
	e.BindColor("ink", label.SetInk)
	style := readStyle(e, text.Style{})
	style.Align = read(e, "align", text.Start, oneOf(map[string]text.Align{"start": text.Start, "left": text.Left, "center": text.Center, "right": text.Right}))
	label.SetStyle(style)

	dark := color.NRGBA{R: 8, G: 8, B: 16, A: 220}
	effects := text.Effects{
		Outline: read(e, "outline", 0, between[float32](0, 32)), OutlineColor: e.Color("outline-color", dark),
		Shadow: read(e, "shadow", mgl32.Vec2{}, parsePair),
	}
	if shadow := e.Color("shadow-color", dark); e.has("shadow") {
		effects.ShadowColor = shadow
	}
	label.SetEffects(effects)
}

func readStyle(e *Element, style text.Style) text.Style {
	style.Font = read(e, "font", style.Font, e.builder.font)
	style.Size = read(e, "font-size", style.Size, between[float32](1, 1024))
	style.Leading = read(e, "leading", style.Leading, between[float32](0, 16))
	return style
}

func newCounter(e *Element) hud.Widget {
	format := e.Text("format", "%d")
	if err := checkFormat(format); err != nil {
		e.Fail("format", err)
	}
	counter := widget.NewCounter(format)
	readLettering(e, &counter.Label)
	e.bindNumber("value", 12340, func(n float64) { counter.SetValue(whole(n)) })
	return counter
}

// whole rounds, and gives the same on every machine for what an int cannot hold.
func whole(n float64) int {
	const most = min(math.MaxInt, 1<<53)
	if math.IsNaN(n) {
		return 0
	}
	return int(math.Round(min(max(n, -most), most)))
}

func newGauge(e *Element) hud.Widget {
	gauge, value, full := widget.NewGauge(), math.Inf(1), 1.0
	fill := func() { gauge.SetValue(float32(value / full)) }
	e.bindNumber("max", 100, func(n float64) { full = n; fill() })
	e.bindNumber("value", 0.7*full, func(n float64) { value = n; fill() })
	e.BindColor("ink", gauge.SetInk)
	e.BindText("text", gauge.Label)
	return gauge
}

func newSegments(e *Element) hud.Widget {
	e.require("count")
	count := read(e, "count", 1, between(1, 1000))
	segments := widget.NewSegments(count)
	e.bindNumber("value", math.Ceil(0.6*float64(count)), func(n float64) { segments.SetValue(whole(n)) })
	e.BindColor("ink", segments.SetInk)
	segments.SetIcon(e.Texture("icon"))
	return segments
}

func newImage(e *Element) hud.Widget { return plain(e, widget.NewImage(e.Texture("src"))) }

func newAnimation(e *Element) hud.Widget { return widget.NewAnimation(e.animation()) }

func newModelView(e *Element) hud.Widget {
	var picture sprite.View3D
	if newView := e.builder.options.NewView3D; newView != nil {
		picture = newView()
	}
	view := widget.NewModelView(picture)
	given(e, "src", e.builder.model, view.Show)
	view.SetSpin(radians(e.Number("spin", 0)))
	return view
}

func newRadar(e *Element) hud.Widget {
	e.require("reach")
	return widget.NewRadar(read(e, "reach", 1, parseLength))
}

func newDialogue(e *Element) hud.Widget {
	dialogue := widget.NewDialogue()
	dialogue.Rate = read(e, "rate", dialogue.Rate, between[float64](0, farthest))
	dialogue.OnFinish(e.Action("on-finish"))
	return dialogue
}
