package hud

import (
	"image/color"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// Skin is how a rectangle looks: a nine-slice, or else a rounded box that is
// rasterised for the scale at which it is drawn. Lengths are in HUD units.
type Skin struct {
	// Slice, if it is set, is drawn in place of everything below.
	Slice *sprite.NineSlice
	// Top and Bottom are the ends of the fill's gradient.
	Top, Bottom color.NRGBA
	Radius      float32
	Border      color.NRGBA
	BorderWidth float32
	// Gleam is a thin line inside the top edge.
	Gleam color.NRGBA
	// Glow spreads outside the box, as a light or a shadow.
	Glow      color.NRGBA
	GlowWidth float32
}

// Flat returns a skin of one colour.
func Flat(c color.NRGBA, radius float32) Skin { return Skin{Top: c, Bottom: c, Radius: radius} }

// Theme is the look and the timing of a HUD. Start from [Dark] or [Light]. HUDs
// only read it, so they can share one.
type Theme struct {
	// The styles of the text roles.
	Body, Strong, Small, Title text.Style

	// Text is for text on panels, Muted for hints, and OnAccent for text on Active.
	Text, Muted, OnAccent color.NRGBA
	// Accent is for carets, arrows, stripes and cells. Change it with [Theme.SetAccent].
	Accent, Good, Warning, Danger color.NRGBA
	// Shade dims what is behind a dialog, or has to cool down.
	Shade color.NRGBA
	// Disabled multiplies objects that are disabled.
	Disabled color.NRGBA

	Panel, Popup, TitleBar Skin
	// Hover is faded in over Button, and over Field.
	Button, Hover, Pressed Skin
	// Active is for what is on or chosen, and Selection for a row or for text.
	Active, Selection Skin
	// Field is sunken: a text field, a track, a slot.
	Field Skin
	// Bar is white, and is tinted with a gauge's colour.
	Bar, Knob, Focus Skin

	// ControlHeight is that of a button; Gap lies between things, and Padding inside them.
	ControlHeight, Gap, Padding float32

	// Fade is for hover and for switches, and Slide for screens, dialogs and bars.
	Fade, Slide state.Span
	// TrailDelay is how long lost health stays on a gauge before it drains.
	TrailDelay                  state.Span
	TooltipDelay, ToastLength   state.Span
	Blink                       state.Span
	RepeatDelay, RepeatInterval state.Span
}

// SetAccent sets Accent, gives its hue to the skins that carry it (Active, Hover,
// Pressed and Selection), and makes OnAccent dark or light to be read on them.
// Their shapes and opacities stay, and so does a nine-slice.
func (t *Theme) SetAccent(c color.NRGBA) {
	t.Accent, c.A = c, 255
	white, black := rgb(0xffffff), rgb(0)
	paint := func(hue color.NRGBA, fields ...*color.NRGBA) {
		for _, field := range fields {
			hue.A = field.A
			*field = hue
		}
	}
	paint(c, &t.Hover.Top, &t.Hover.Bottom, &t.Hover.Border, &t.Hover.Glow, &t.Pressed.Border, &t.Selection.Top, &t.Selection.Bottom, &t.Active.Glow)
	paint(anim.Mix(c, white, 0.25), &t.Active.Top)
	paint(anim.Mix(c, black, 0.12), &t.Active.Bottom)
	if isLight(t.Text) { // so the panels are dark
		paint(anim.Mix(c, white, 0.5), &t.Active.Border)
	} else {
		paint(anim.Mix(c, black, 0.25), &t.Active.Border)
	}
	if t.OnAccent = white; isLight(c) {
		t.OnAccent = anim.Mix(c, black, 0.85)
	}
}

func isLight(c color.NRGBA) bool { return 299*int(c.R)+587*int(c.G)+114*int(c.B) > 128_000 }

func (t *Theme) style(role Role) text.Style {
	return [...]text.Style{t.Body, t.Strong, t.Small, t.Title}[min(role, Title)]
}

func rgb(hex uint32) color.NRGBA { return rgba(hex<<8 | 0xff) }

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

func plainTheme(bold *text.Font) *Theme {
	return &Theme{
		Body: text.Style{Size: 16}, Strong: text.Style{Font: bold, Size: 16},
		Small: text.Style{Font: bold, Size: 12}, Title: text.Style{Font: bold, Size: 26},
		Disabled:      rgba(0xffffff66),
		Bar:           Skin{Top: rgb(0xffffff), Bottom: rgb(0xa8a8a8), Radius: 4, Gleam: rgb(0xffffff)},
		ControlHeight: 36, Gap: 10, Padding: 14,
		Fade: state.Millis(120), Slide: state.Millis(280), TrailDelay: state.Millis(450),
		TooltipDelay: state.Millis(450), ToastLength: state.Seconds(3), Blink: state.Millis(530),
		RepeatDelay: state.Millis(400), RepeatInterval: state.Millis(100),
	}
}

// Dark returns a theme of deep blue glass, lit in cyan.
func Dark() *Theme { return dark(text.Bold()) }

func dark(bold *text.Font) *Theme {
	t := plainTheme(bold)
	t.Text, t.Muted, t.OnAccent = rgb(0xe8f1ff), rgb(0x8fa3c4), rgb(0x04202e)
	t.Accent, t.Good, t.Warning, t.Danger = rgb(0x45d4ff), rgb(0x5fe58a), rgb(0xffc247), rgb(0xff5568)
	t.Shade = rgba(0x02050cb4)
	t.Panel = Skin{
		Top: rgba(0x1a2745f0), Bottom: rgba(0x0d1428f0), Radius: 12, Border: rgb(0x35507e), BorderWidth: 1,
		Gleam: rgba(0xffffff1c), Glow: rgba(0x000000a0), GlowWidth: 14,
	}
	t.Popup = Skin{Top: rgb(0x1f3054), Bottom: rgb(0x16223f), Radius: 7, Border: rgb(0x4a72ad), BorderWidth: 1, Glow: rgba(0x000000b0), GlowWidth: 10}
	t.TitleBar = Skin{Top: rgb(0x2f4f86), Bottom: rgb(0x203660), Radius: 8, Gleam: rgba(0xffffff30)}
	t.Button = Skin{
		Top: rgb(0x34507f), Bottom: rgb(0x1f3157), Radius: 7, Border: rgb(0x4f74ad), BorderWidth: 1,
		Gleam: rgba(0xffffff38), Glow: rgba(0x00000070), GlowWidth: 4,
	}
	t.Hover = Skin{Top: rgba(0x45d4ff38), Bottom: rgba(0x45d4ff14), Radius: 7, Border: t.Accent, BorderWidth: 1, Glow: rgba(0x45d4ff60), GlowWidth: 8}
	t.Pressed = Skin{Top: rgb(0x101c36), Bottom: rgb(0x1b3158), Radius: 7, Border: t.Accent, BorderWidth: 1}
	t.Active = Skin{
		Top: rgb(0x74e2ff), Bottom: rgb(0x1ea6e6), Radius: 7, Border: rgb(0xa5edff), BorderWidth: 1,
		Gleam: rgba(0xffffff90), Glow: rgba(0x45d4ff58), GlowWidth: 6,
	}
	t.Selection = Flat(rgba(0x45a8ff58), 5)
	t.Field = Skin{Top: rgba(0x050914f0), Bottom: rgba(0x0c152bf0), Radius: 7, Border: rgb(0x314872), BorderWidth: 1}
	t.Knob = Skin{Top: rgb(0xffffff), Bottom: rgb(0xb9cbe8), Radius: 99, Glow: rgba(0x000000a0), GlowWidth: 4}
	t.Focus = Skin{Radius: 10, Border: rgb(0xffd866), BorderWidth: 2, Glow: rgba(0xffc24770), GlowWidth: 6}
	return t
}

// Light returns a theme of warm paper, with orange for what is chosen.
func Light() *Theme {
	t := plainTheme(text.Bold())
	t.Text, t.Muted, t.OnAccent = rgb(0x3b2a1a), rgb(0x836b50), rgb(0x3a1a00)
	t.Accent, t.Good, t.Warning, t.Danger = rgb(0xe8710f), rgb(0x3fae4f), rgb(0xf2b01e), rgb(0xe2443a)
	t.Shade = rgba(0x2a1a0a98)
	t.Panel = Skin{
		Top: rgb(0xfffaef), Bottom: rgb(0xf3e4c6), Radius: 14, Border: rgb(0xb48c57), BorderWidth: 2,
		Gleam: rgb(0xffffff), Glow: rgba(0x40280a60), GlowWidth: 12,
	}
	t.Popup = Skin{Top: rgb(0xffffff), Bottom: rgb(0xfff5e0), Radius: 8, Border: rgb(0xb48c57), BorderWidth: 1, Glow: rgba(0x40280a70), GlowWidth: 10}
	t.TitleBar = Skin{Top: rgb(0xf3d9a6), Bottom: rgb(0xe2bc78), Radius: 9, Gleam: rgba(0xffffffa0)}
	t.Button = Skin{
		Top: rgb(0xfffdf6), Bottom: rgb(0xecd5a8), Radius: 8, Border: rgb(0xb48c57), BorderWidth: 1,
		Gleam: rgb(0xffffff), Glow: rgba(0x5a3a1048), GlowWidth: 4,
	}
	t.Hover = Skin{Top: rgba(0xffb03a20), Bottom: rgba(0xffa02040), Radius: 8, Border: t.Accent, BorderWidth: 1, Glow: rgba(0xff9a2e68), GlowWidth: 7}
	t.Pressed = Skin{Top: rgb(0xdcbb80), Bottom: rgb(0xf0dcb2), Radius: 8, Border: t.Accent, BorderWidth: 1}
	t.Active = Skin{
		Top: rgb(0xffc55c), Bottom: rgb(0xf58a1f), Radius: 8, Border: rgb(0xc2650c), BorderWidth: 1,
		Gleam: rgba(0xffffffa0), Glow: rgba(0xd0701050), GlowWidth: 4,
	}
	t.Selection = Flat(rgba(0xffa53070), 5)
	t.Field = Skin{Top: rgb(0xe6d4b0), Bottom: rgb(0xf8eed8), Radius: 8, Border: rgb(0xbd9a68), BorderWidth: 1}
	t.Knob = Skin{Top: rgb(0xffffff), Bottom: rgb(0xf4e8d0), Radius: 99, Border: rgb(0xa87e48), BorderWidth: 1, Glow: rgba(0x40280a60), GlowWidth: 3}
	t.Focus = Skin{Radius: 11, Border: rgb(0x1b7fe0), BorderWidth: 2, Glow: rgba(0x1b7fe060), GlowWidth: 5}
	return t
}
