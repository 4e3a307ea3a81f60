package parts

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// A ColorField is a colour as a file writes it, with a swatch that unfolds a palette and sliders.
type ColorField struct {
	*hud.Object
	field   *Field
	swatch  *swatch
	named   []*swatch
	sliders [4]*widget.Slider
}

type swatch struct {
	hud.Object
	name string
	ink  color.NRGBA
}

func newSwatch(name string, onClick func()) *swatch {
	s := &swatch{name: name}
	s.Init(s)
	s.SetSize(24, 24)
	s.SetFocusable(true)
	s.OnClick(onClick)
	return Named(s, name)
}

func (s *swatch) Draw(p *hud.Painter) {
	p.Skin(p.Theme.Field, s.Bounds(), hud.Opacity(1))
	p.Skin(hud.Flat(s.ink, 2), s.Bounds().Inset(3), hud.Opacity(1))
}

func (s *swatch) show(ink color.NRGBA) {
	s.ink = ink
	s.Redraw()
}

// NewColorField returns a field that calls change as the colour changes, and done after a run of changes.
func NewColorField(change func(written string), done func()) *ColorField {
	choose := func(written string) {
		change(written)
		done()
	}
	c := &ColorField{field: NewField("", choose)}
	palette := hud.NewObject()
	palette.SetLayout(hud.Wrap{Gap: 2, LineGap: 2})
	for _, name := range [...]string{"white", "black", "text", "muted", "accent", "on-accent", "good", "warning", "danger", "shade"} {
		c.named = append(c.named, newSwatch(name, func() { choose(name) }))
		palette.Append(c.named[len(c.named)-1])
	}
	picker := widget.Column(palette)
	picker.SetLayout(hud.Column{})
	for i, name := range [...]string{"Red", "Green", "Blue", "Alpha"} {
		c.sliders[i] = widget.NewSlider(0, 255, func(float64) { change(c.mixed()) })
		c.sliders[i].SetStep(1)
		c.sliders[i].SetName(name)
		c.sliders[i].Observe(func(e hud.Event) {
			if e.Kind == hud.Release {
				done()
			}
		})
		picker.Append(Tight(Sized(Muted(name[:1]), 14), Grown(c.sliders[i])))
	}
	picker.SetHidden(true)
	c.swatch = newSwatch("Pick a colour", func() { picker.SetHidden(!picker.Hidden()) })
	c.Object = widget.Column(Tight(c.swatch, Grown(c.field)), picker)
	return c
}

func (c *ColorField) mixed() string {
	s := &c.sliders
	written := fmt.Sprintf("#%02x%02x%02x%02x", int(s[0].Value()), int(s[1].Value()), int(s[2].Value()), int(s[3].Value()))
	return strings.TrimSuffix(written, "ff")
}

// Show takes the theme whose colours have names.
func (c *ColorField) Show(written string, theme *hud.Theme) {
	c.field.Show(written)
	ink := ParseColor(written, theme)
	c.swatch.show(ink)
	for _, s := range c.named {
		s.show(ParseColor(s.name, theme))
	}
	for i, part := range [...]uint8{ink.R, ink.G, ink.B, ink.A} {
		c.sliders[i].SetValue(float64(part))
	}
}

// ParseColor returns no colour for what it cannot read.
func ParseColor(written string, t *hud.Theme) color.NRGBA {
	digits, isHex := strings.CutPrefix(strings.TrimSpace(written), "#")
	if !isHex {
		return map[string]color.NRGBA{
			"white": RGB(0xffffff), "black": RGB(0), "red": RGB(0xff0000), "text": t.Text, "muted": t.Muted, "accent": t.Accent,
			"on-accent": t.OnAccent, "good": t.Good, "warning": t.Warning, "danger": t.Danger, "shade": t.Shade, "disabled": t.Disabled,
		}[digits]
	}
	if len(digits) <= 4 {
		var doubled strings.Builder
		for _, digit := range digits {
			doubled.WriteString(string(digit) + string(digit))
		}
		digits = doubled.String()
	}
	parts, err := hex.DecodeString(digits + "ff")
	if err != nil || len(parts) < 4 {
		return color.NRGBA{}
	}
	return color.NRGBA{R: parts[0], G: parts[1], B: parts[2], A: parts[3]}
}
