// Package parts has the editor's look, and the widgets that are its own.
package parts

import (
	"image/color"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// The greys of the editor, as 0xrrggbb. They are neutral, so that a HUD's colours can be judged beside them.
const (
	Desk    = 0x121317
	Surface = 0x1e2026
	Raised  = 0x282b33
	Rule    = 0x363a44
)

// RowHeight is that of the rows of lists.
const RowHeight = 22

// RGB returns an opaque colour.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func bordered(fill, border color.NRGBA) hud.Skin {
	return hud.Skin{Top: fill, Bottom: fill, Radius: 4, Border: border, BorderWidth: 1}
}

// Theme returns the editor's: flat, dark and dense.
func Theme() *hud.Theme {
	t := hud.Dark()
	t.Body.Size = 13
	t.Strong.Size = 13
	t.Small.Size = 10.5
	t.Title.Size = 16
	t.Mono.Size = 12
	t.ControlHeight = 24
	t.Gap = 6
	t.Padding = 8
	t.Detail = 0.7
	t.Slide = state.Millis(120)

	t.Text = RGB(0xe2e5ec)
	t.Muted = RGB(0x969db0)
	t.Accent = RGB(0x5aa9ff)
	t.OnAccent = RGB(0x08182b)
	t.Good = RGB(0x6fd695)
	t.Warning = RGB(0xf2b84b)
	t.Danger = RGB(0xff7480)
	t.Shade = hud.Faded(RGB(0), 0.6)

	t.Panel = hud.Flat(RGB(Surface), 0)
	t.Popup = bordered(RGB(Raised), RGB(0x4a505e))
	t.Popup.Glow = hud.Faded(RGB(0), 0.6)
	t.Popup.GlowWidth = 10
	t.Button = bordered(RGB(0x31353f), RGB(0x3e434f))
	t.Hover = bordered(hud.Opacity(0.06), RGB(0x5b6274))
	t.Pressed = bordered(RGB(Desk), t.Accent)
	t.Active = hud.Flat(t.Accent, 4)
	t.Selection = hud.Flat(hud.Faded(t.Accent, 0.24), 3)
	t.Field = bordered(RGB(0x16181d), RGB(0x30343d))
	t.Knob = hud.Flat(t.Text, 99)
	t.Focus = hud.Skin{Radius: 5, Border: t.Accent, BorderWidth: 1.5}

	none := hud.Skin{Radius: 1}
	t.Parts.Dialog.Skin = t.Popup
	t.Parts.Dialog.Skin.Radius = 8
	t.Parts.List.Skin = none
	t.Parts.TabBar.Skin = hud.Flat(RGB(Raised), 0)
	t.Parts.Tab.Size = [2]float32{0, 26}
	t.Parts.SliderHalo.Skin = none
	t.Parts.SliderKnob.Size = [2]float32{11, 11}
	t.Parts.SliderTrack = hud.Part{Skin: hud.Flat(RGB(0x3e434f), 2), Size: [2]float32{0, 4}}
	return t
}

// Bar returns a strip of widgets, as above a panel.
func Bar(widgets ...hud.Widget) *widget.Panel {
	bar := widget.NewPanel(widgets...)
	bar.SetSkin(hud.Flat(RGB(Raised), 0))
	bar.SetLayout(hud.Row{Gap: 4})
	bar.SetPadding(hud.Inset(8, 4))
	bar.SetMinSize(0, 32)
	return bar
}

// Section returns a panel of a bar and a body, which takes the rest of it.
func Section(bar, body hud.Widget) *widget.Panel {
	p := widget.NewPanel(bar, Grown(Filling(body)))
	p.SetLayout(hud.Column{})
	p.SetPadding(hud.Insets{})
	p.SetClipping(true)
	return p
}

// Grown has a widget take the spare room of its row or column.
func Grown[W hud.Widget](w W) W {
	w.Base().SetGrow(1)
	return w
}

// Sized gives a widget a width.
func Sized[W hud.Widget](w W, width float32) W {
	w.Base().SetSize(width, 0)
	return w
}

// Named gives a widget a name to speak, and a tooltip.
func Named[W hud.Widget](w W, name string) W {
	w.Base().SetName(name)
	widget.AddTooltip(w, name).SetSide(hud.Bottom)
	return w
}

// Muted returns a label for what matters less.
func Muted(content string) *widget.Label {
	l := widget.NewLabel(content)
	l.SetInk(RGB(0x969db0))
	return l
}

// Note returns a paragraph that stands in for what is not there.
func Note(content string) *widget.Label {
	l := Muted(content)
	l.SetWrapping(true)
	l.SetStyle(text.Style{Align: text.Center})
	l.SetMargin(hud.Inset(16, 12))
	return l
}

// Tight returns a row with little room between its widgets.
func Tight(widgets ...hud.Widget) *hud.Object {
	row := widget.Row(widgets...)
	row.SetLayout(hud.Row{Gap: 3})
	return row
}
