package hud

import (
	"image"
	"image/color"
	"math"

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

// Stretched returns a skin that is one picture, stretched over the area.
func Stretched(picture *sprite.Texture) Skin {
	return Skin{Slice: sprite.NewNineSlice(picture, image.Rect(0, 0, math.MaxInt32, math.MaxInt32))}
}

// Theme is the look and the timing of a HUD. Start from [Dark] or [Light]. HUDs
// only read it, so they can share one.
type Theme struct {
	// The styles of the text roles.
	Body, Strong, Small, Title text.Style
	// Mono is the style of the role [Mono]. Without a font it has Go Mono, and its other fields
	// are those of Body while they are zero.
	Mono text.Style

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
	// Parts replace the look of single parts of the stock widgets.
	Parts Parts

	// ControlHeight is that of a button; Gap lies between things, and Padding inside them.
	ControlHeight, Gap, Padding float32
	// Detail multiplies the lesser lengths of widgets: rims, strokes, a panel's padding,
	// a scroll bar. 0 means 1 for a ControlHeight from 24 to 48, and else ControlHeight/36.
	Detail float32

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
	t.Accent = c
	c.A = 255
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
	t.OnAccent = white
	if isLight(c) {
		t.OnAccent = anim.Mix(c, black, 0.85)
	}
}

func isLight(c color.NRGBA) bool { return 299*int(c.R)+587*int(c.G)+114*int(c.B) > 128_000 }

func (t *Theme) style(role Role) *text.Style {
	switch role {
	case Body:
		return &t.Body
	case Strong:
		return &t.Strong
	case Small:
		return &t.Small
	case Mono:
		return &t.Mono
	}
	return &t.Title
}
