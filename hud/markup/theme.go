package markup

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func themeColors(t *hud.Theme) map[string]*color.NRGBA {
	return map[string]*color.NRGBA{
		"text": &t.Text, "muted": &t.Muted, "on-accent": &t.OnAccent, "accent": &t.Accent,
		"good": &t.Good, "warning": &t.Warning, "danger": &t.Danger, "shade": &t.Shade, "disabled": &t.Disabled,
	}
}

// readThemes gives the element's context its themes, each of which starts from the one before.
func (e *Element) readThemes() {
	for _, part := range e.partsNamed("theme") {
		part.context = e.context
		part.asked.fixed = true
		part.readTheme()
		e.context.look = part.context.look
		e.context.keyArt = part.context.keyArt
	}
}

func (e *Element) readTheme() {
	t := new(*e.context.look)
	const dark, light = 0, 1
	switch read(e, "base", -1, oneOf[int]("dark", "light")) {
	case dark:
		t = hud.Dark()
	case light:
		t = hud.Light()
	}
	given(e, "scale", between[float32](0, 1000).sampled(1), func(factor float32) { t = t.Scaled(factor) })
	e.context.look = new(*t) // so that a colour's name means the base's, whatever the order
	given(e, "accent", e.colorSyntax(), t.SetAccent)
	colors := themeColors(t)
	delete(colors, "accent")
	readAll(e, colors, e.colorSyntax())
	e.context.look = t
	readAll(e, map[string]*float32{"control-height": &t.ControlHeight, "gap": &t.Gap, "padding": &t.Padding, "detail": &t.Detail}, between[float32](0, 1024))
	readAll(e, map[string]*state.Span{
		"fade": &t.Fade, "slide": &t.Slide, "trail-delay": &t.TrailDelay, "tooltip-delay": &t.TooltipDelay,
		"toast-length": &t.ToastLength, "blink": &t.Blink, "repeat-delay": &t.RepeatDelay, "repeat-interval": &t.RepeatInterval,
	}, spanSyntax())
	e.readStyles(t)
	e.readSkins(t)
	e.readKeyArt()
	e.finish()
}

// readAll reads each attribute that the element has into its field.
func readAll[T comparable](e *Element, fields map[string]*T, s syntax[T]) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		*fields[name] = read(e, name, *fields[name], s)
	}
}

func (e *Element) readStyles(t *hud.Theme) {
	styles := map[string]*text.Style{"body": &t.Body, "strong": &t.Strong, "small": &t.Small, "title": &t.Title}
	given(e, "font", e.fontSyntax(), func(font *text.Font) {
		for _, style := range styles {
			style.Font = font
		}
	})
	given(e, "font-size", fontSizeSyntax(), func(size float32) {
		for _, style := range styles {
			style.Size = size
		}
	})
	styles["mono"] = &t.Mono // which keeps its font, and follows the body's size
	for _, part := range e.partsNamed("style") {
		part.require("name")
		bindStyle(part, cmp.Or(read(part, "name", nil, named(styles)), new(text.Style)), func() {})
		part.finish()
	}
}

func fontSizeSyntax() syntax[float32] { return between[float32](1, 1024).sampled(16) }

func bindStyle(e *Element, style *text.Style, apply func()) {
	givenField(e, "font", &style.Font, e.fontSyntax(), apply)
	if style.Size == 0 { // which is the theme's
		given(e, "font-size", fontSizeSyntax(), func(size float32) {
			style.Size = size
			apply()
		})
	} else {
		givenField(e, "font-size", &style.Size, fontSizeSyntax(), apply)
	}
	givenField(e, "leading", &style.Leading, between[float32](0, 16).sampled(1), apply)
}

func (e *Element) readSkins(t *hud.Theme) {
	skins := map[string]*hud.Skin{
		"panel": &t.Panel, "popup": &t.Popup, "title-bar": &t.TitleBar, "button": &t.Button, "hover": &t.Hover, "pressed": &t.Pressed,
		"active": &t.Active, "selection": &t.Selection, "field": &t.Field, "bar": &t.Bar, "knob": &t.Knob, "focus": &t.Focus,
	}
	parts := map[*hud.Skin]*hud.Part{}
	for name, part := range t.Parts.ByName() {
		skins[name] = &part.Skin
		parts[&part.Skin] = part
	}
	for _, part := range e.partsNamed("skin") {
		part.require("name")
		skin := cmp.Or(read(part, "name", nil, named(skins)), new(hud.Skin))
		bindSkin(part, skin, func() {})
		if own := parts[skin]; own != nil || e.builder.schema != nil {
			given(part, "size", pairSyntax(), func(size mgl32.Vec2) { cmp.Or(own, new(hud.Part)).Size = size })
		}
		if skin == &t.Parts.PromptCap.Skin || e.builder.schema != nil {
			given(part, "ink", part.colorSyntax(), func(ink color.NRGBA) { t.Parts.PromptCap.Ink = ink })
		}
		part.finish()
	}
}

// bindSkin changes skin by the element's attributes, and calls apply after each change.
func bindSkin(e *Element, skin *hud.Skin, apply func()) {
	if e.Bool("blank", false) {
		*skin = hud.Skin{Radius: 1} // the zero Skin would stand for the stock look of a part
		apply()
	}
	if written := []bool{e.has("fill"), e.has("top"), e.has("bottom")}; slices.Contains(written, true) {
		skin.Slice = nil
	}
	e.builder.schema.noteKind(e, "fill", "color")
	colors := e.colorSyntax()
	bindSide := func(name string, side *color.NRGBA) {
		set := func(c color.NRGBA) {
			*side = c
			apply()
		}
		propertyOf[color.NRGBA]{syntax: colors, apply: set, base: *side, known: true}.readFrom(e, name, e.sideOrFill(name))
	}
	bindSide("top", &skin.Top)
	bindSide("bottom", &skin.Bottom)
	givenField(e, "border", &skin.Border, colors, apply)
	givenField(e, "gleam", &skin.Gleam, colors, apply)
	givenField(e, "glow", &skin.Glow, colors, apply)
	givenField(e, "border-width", &skin.BorderWidth, between[float32](0, 128), apply)
	givenField(e, "glow-width", &skin.GlowWidth, between[float32](0, 128), apply)
	givenField(e, "radius", &skin.Radius, between[float32](0, 1024), apply)
	givenField(e, "slice", &skin.Slice, e.scaledSliceSyntax(), apply)
}

// sideOrFill returns the attribute that has the say in one end of a gradient.
func (e *Element) sideOrFill(side string) string {
	first := slices.IndexFunc(e.written, func(a attribute) bool { return a.Name == side || a.Name == "fill" })
	if own, present := e.find(side); present && own.of == e.written[first].of {
		return side
	}
	if _, filled := e.find("fill"); filled {
		return "fill"
	}
	return side
}

func (e *Element) readKeyArt() {
	parts := e.partsNamed("key")
	if len(parts) == 0 {
		return
	}
	art := map[input.Control]*sprite.Texture{}
	maps.Copy(art, e.context.keyArt)
	for _, part := range parts {
		part.require("name")
		part.require("src")
		art[literal(part, "name", nil, input.ParseControl)] = part.Texture("src")
		part.finish()
	}
	e.context.keyArt = art
}
