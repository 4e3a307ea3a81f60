package markup

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

func displays() map[string]func(*Element) hud.Widget {
	return map[string]func(*Element) hud.Widget{
		"label": newLabel, "counter": newCounter, "gauge": newGauge, "segments": newSegments, "meter": newMeter,
		"image": newImage, "animation": newAnimation, "model-view": newModelView, "radar": newRadar, "dialogue": newDialogue,
		"prompt": newPrompt, "plot": newPlot,
		"toasts": func(*Element) hud.Widget { return widget.NewToasts() },
	}
}

func newLabel(e *Element) hud.Widget {
	label := widget.NewLabel("")
	given(e, "rate", between[float64](0, farthest).sampled(30), label.SetRate)
	e.BindText("text", label.Text)
	readTyping(e, label.Text)
	readLettering(e, label)
	return plain(e, label)
}

// readTyping keeps a variable true while all of the text shows. Setting it shows the rest at once.
func readTyping(e *Element, t *hud.Text) {
	typed, _ := variableIn(e, "typed", expr.BoolSample(false), truthOf)
	if typed.Set == nil {
		return
	}
	written := typed.Get()
	e.guard(func() {
		if typed.Get() && !written {
			t.FinishTyping()
		}
		written = !t.Typing()
		if typed.Get() != written {
			typed.Set(written)
		}
	})
}

func roleSyntax() syntax[hud.Role] {
	return oneOf[hud.Role]("body", "strong", "small", "title", "mono")
}

func readLettering(e *Element, label *widget.Label) {
	givenOr(e, "role", hud.Body, roleSyntax(), label.SetRole)
	flag(e, "wrap", label.SetWrapping)
	givenOr(e, "ink", e.context.look.Text, e.colorSyntax(), label.SetInk)
	var style text.Style
	restyle := func() { label.SetStyle(style) }
	bindStyle(e, &style, restyle)
	aligns := named(map[string]text.Align{"start": text.Start, "left": text.Left, "center": text.Center, "right": text.Right})
	givenField(e, "align", &style.Align, aligns, restyle)

	dark := color.NRGBA{R: 8, G: 8, B: 16, A: 220}
	effects := text.Effects{OutlineColor: dark, ShadowColor: dark}
	shadowed := e.has("shadow")
	apply := func() {
		shown := effects
		if !shadowed && shown.Shadow == (mgl32.Vec2{}) {
			shown.ShadowColor = color.NRGBA{}
		}
		label.SetEffects(shown)
	}
	apply()
	givenField(e, "outline", &effects.Outline, between[float32](0, 32), apply)
	givenField(e, "outline-color", &effects.OutlineColor, e.colorSyntax(), apply)
	givenField(e, "shadow", &effects.Shadow, pairSyntax(), apply)
	givenField(e, "shadow-color", &effects.ShadowColor, e.colorSyntax(), apply)
}

func newCounter(e *Element) hud.Widget {
	e.made.glides = true
	format := e.Text("format", "%d")
	if err := checkFormat(format); err != nil {
		e.Fail("format", err)
	}
	counter := widget.NewCounter(format)
	readLettering(e, &counter.Label)
	givenOr(e, "value", 0, numberSyntax().sampled(12340), func(n float64) { counter.SetValue(expr.Whole(n)) })
	return counter
}

// checkFormat wants a format that takes exactly one number, and has no verb left
// over. %s would print one, but shows that its writer expects a text.
func checkFormat(format string) error {
	verbs := strings.ReplaceAll(format, "%%", "")
	known := !strings.Contains(string(text.AppendNumbers(nil, verbs, 0)), "%")
	if strings.Count(verbs, "%") != 1 || !known || strings.Contains(verbs, "%s") {
		return fmt.Errorf("%.40q is not a format for one number, such as %%d, %%06d or %%.1f", format)
	}
	return nil
}

// bindFraction reads "value" and "max". Without a value it is full.
func bindFraction(e *Element, apply func(float32)) {
	value, full := math.Inf(1), 1.0
	fill := func() { apply(float32(value / full)) }
	givenField(e, "max", &full, numberSyntax().sampled(100), fill)
	givenOr(e, "value", full, numberSyntax().sampled(0.7*full), func(n float64) {
		value = n
		fill()
	})
}

func newGauge(e *Element) hud.Widget {
	e.made.glides = true
	gauge := widget.NewGauge()
	bindFraction(e, gauge.SetValue)
	givenOr(e, "ink", e.context.look.Good, e.colorSyntax(), gauge.SetInk)
	e.BindText("text", gauge.Label)
	return gauge
}

func newMeter(e *Element) hud.Widget {
	meter := widget.NewMeter()
	e.made.glides = e.has("glide")
	given(e, "glide", spanSyntax(), meter.SetGlide)
	givenOr(e, "steps", 0, between(0, farthest), meter.SetSteps)
	bindFraction(e, meter.SetValue)
	givenOr(e, "src", nil, e.pictureSyntax(), meter.SetTexture)
	givenOr(e, "slice", nil, e.sliceSyntax(), meter.SetSlice)
	given(e, "ink", e.colorSyntax(), meter.SetInk)

	var thickness float32
	start, sweep := radians(90), radians(-360)
	bend := func() { meter.SetArc(start, sweep, thickness) }
	givenField(e, "start", &start, angleSyntax(), bend)
	givenField(e, "sweep", &sweep, angleSyntax(), bend)
	givenField(e, "thickness", &thickness, lengthSyntax(), bend)
	given(e, "from", oneOf[widget.MeterDirection]("left", "right", "top", "bottom", "center", "middle", "around"), meter.SetDirection)
	arrange(e, meter.Base(), readLayout(e, byAnchors))
	return plain(e, meter)
}

func newSegments(e *Element) hud.Widget {
	e.made.glides = true
	e.require("count")
	count := read(e, "count", 1, between(1, 1000))
	segments := widget.NewSegments(count)
	given(e, "value", numberSyntax().sampled(math.Ceil(0.6*float64(count))), func(n float64) { segments.SetValue(expr.Whole(n)) })
	givenOr(e, "ink", e.context.look.Accent, e.colorSyntax(), segments.SetInk)
	givenOr(e, "icon", nil, e.pictureSyntax(), segments.SetIcon)
	return segments
}

func newImage(e *Element) hud.Widget {
	image := widget.NewImage(nil)
	givenOr(e, "src", nil, e.pictureSyntax(), image.SetTexture)
	givenOr(e, "slice", nil, e.sliceSyntax(), image.SetSlice)
	givenOr(e, "fit", widget.FitContain, oneOf[widget.Fit]("contain", "cover", "stretch", "tile", "natural"), image.SetFit)
	givenOr(e, "offset", mgl32.Vec2{}, pairSyntax(), image.SetOffset)
	givenOr(e, "pixel", 1, between[float32](0, 1000).sampled(1), image.SetPixelSize)
	givenOr(e, "blend", sprite.Normal, oneOf[sprite.Blend]("normal", "add", "multiply"), image.SetBlend)
	givenOr(e, "flash", color.NRGBA{}, e.colorSyntax(), image.SetFlash)
	outline := struct {
		width int
		color color.NRGBA
	}{color: color.NRGBA{A: 255}}
	applyOutline := func() { image.SetOutline(outline.width, outline.color) }
	givenField(e, "outline", &outline.width, between(0, 16), applyOutline)
	givenField(e, "outline-color", &outline.color, e.colorSyntax(), applyOutline)
	const x, y = 1, 2
	givenOr(e, "flip", 0, oneOf[int]("none", "x", "y", "both"), func(axes int) { image.SetFlip(axes&x != 0, axes&y != 0) })
	image.Append(e.Children()...)
	return plain(e, image)
}

func newAnimation(e *Element) hud.Widget {
	var made *widget.Animation
	var playing *sprite.Animation
	play := func(strip *sprite.Animation) {
		switch {
		case made == nil:
			made = widget.NewAnimation(e.builder.orStill(strip))
		case strip != playing:
			made.Play(e.builder.orStill(strip))
		}
		playing = strip
	}
	given(e, "src", e.animationSyntax(), play)
	play(playing)
	return made
}

func newModelView(e *Element) hud.Widget {
	var picture sprite.View3D
	if newView := e.builder.options.NewView3D; newView != nil && !e.inTrial() {
		picture = newView()
	}
	view := widget.NewModelView(picture)
	given(e, "src", e.modelSyntax(), view.Show)
	view.SetSpin(0)
	givenOr(e, "spin", 0, angleSyntax(), view.SetSpin)
	return view
}

func newRadar(e *Element) hud.Widget {
	e.require("reach")
	return widget.NewRadar(read(e, "reach", 1, lengthSyntax()))
}

func newDialogue(e *Element) hud.Widget {
	dialogue := widget.NewDialogue()
	givenField(e, "rate", &dialogue.Rate, between[float64](0, farthest), func() {})
	dialogue.OnFinish(e.Action("on-finish"))
	return dialogue
}
