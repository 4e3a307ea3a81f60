package markup

import (
	"image/color"
	"maps"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

func themeColors(t *hud.Theme) map[string]*color.NRGBA {
	return map[string]*color.NRGBA{
		"text": &t.Text, "muted": &t.Muted, "on-accent": &t.OnAccent, "accent": &t.Accent,
		"good": &t.Good, "warning": &t.Warning, "danger": &t.Danger, "shade": &t.Shade, "disabled": &t.Disabled,
	}
}

func (b *builder) readTheme(e *Element) {
	host := func() *hud.Theme { return new(*b.look) }
	t := read(e, "base", host, oneOf(map[string]func() *hud.Theme{"dark": hud.Dark, "light": hud.Light}))()
	b.look = new(*t) // so that a colour's name means the base's, whatever the order
	given(e, "accent", b.parseColor, t.SetAccent)
	colors := themeColors(t)
	delete(colors, "accent")
	readAll(e, colors, b.parseColor)
	b.theme, b.look = t, t
	readAll(e, map[string]*float32{"control-height": &t.ControlHeight, "gap": &t.Gap, "padding": &t.Padding}, between[float32](0, 1024))
	readAll(e, map[string]*state.Span{
		"fade": &t.Fade, "slide": &t.Slide, "trail-delay": &t.TrailDelay, "tooltip-delay": &t.TooltipDelay,
		"toast-length": &t.ToastLength, "blink": &t.Blink, "repeat-delay": &t.RepeatDelay, "repeat-interval": &t.RepeatInterval,
	}, parseSpan)

	styles := oneOf(map[string]*text.Style{"body": &t.Body, "strong": &t.Strong, "small": &t.Small, "title": &t.Title})
	for _, part := range e.partsNamed("style") {
		part.require("name")
		style := read(part, "name", new(text.Style), styles)
		*style = readStyle(part, *style)
		part.finish(nil)
	}
	skins := oneOf(map[string]*hud.Skin{
		"panel": &t.Panel, "popup": &t.Popup, "title-bar": &t.TitleBar, "button": &t.Button, "hover": &t.Hover, "pressed": &t.Pressed,
		"active": &t.Active, "selection": &t.Selection, "field": &t.Field, "bar": &t.Bar, "knob": &t.Knob, "focus": &t.Focus,
	})
	for _, part := range e.partsNamed("skin") {
		part.require("name")
		skin := read(part, "name", new(hud.Skin), skins)
		*skin = readSkin(part, *skin)
	}
	e.finish(nil)
}

// readAll reads each attribute that the element has into its field.
func readAll[T any](e *Element, fields map[string]*T, parse func(string) (T, error)) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		*fields[name] = read(e, name, *fields[name], parse)
	}
}

func readSkin(e *Element, skin hud.Skin) hud.Skin {
	parseColor := e.builder.parseColor
	given(e, "fill", parseColor, func(c color.NRGBA) { skin.Top, skin.Bottom = c, c })
	readAll(e, map[string]*color.NRGBA{"top": &skin.Top, "bottom": &skin.Bottom, "border": &skin.Border, "gleam": &skin.Gleam, "glow": &skin.Glow}, parseColor)
	readAll(e, map[string]*float32{"border-width": &skin.BorderWidth, "glow-width": &skin.GlowWidth}, between[float32](0, 128))
	skin.Radius = read(e, "radius", skin.Radius, between[float32](0, 1024))
	skin.Slice = read(e, "slice", skin.Slice, e.builder.nineSlice)
	e.finish(nil)
	return skin
}
