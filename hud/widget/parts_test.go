package widget_test

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestEveryPartHasAName(t *testing.T) {
	var parts hud.Parts
	for _, part := range parts.ByName() {
		part.Size[0] = 1
	}
	for field, value := range reflect.ValueOf(parts).Fields() {
		if value.IsZero() {
			t.Errorf("%s has no name", field.Name)
		}
	}
}

// toured returns a hash of what the sampler draws on its tour.
func toured(t *testing.T, theme *hud.Theme) uint64 {
	s := newSampler(t, theme)
	var hash state.Hash
	var list sprite.List
	s.tour(func() {
		list.Reset(sprite.Screen{Pixels: image.Pt(1000, 700)})
		s.HUD.Draw(&list)
		list.Hash(&hash)
	})
	return hash.Sum()
}

func TestEveryPartIsDrawnWithItsSkin(t *testing.T) {
	picture := new(sprite.Atlas).Add(image.NewGray(image.Rect(0, 0, 4, 4)), sprite.Nearest)
	if stock := toured(t, hud.Dark()); toured(t, hud.Dark()) != stock {
		t.Fatal("two tours differ by themselves")
	}
	for name := range new(hud.Parts).ByName() {
		theme := hud.Dark()
		part := theme.Parts.ByName()[name]
		part.Skin = hud.Stretched(picture)
		with := toured(t, theme)
		part.Skin = hud.Stretched(nil)
		if toured(t, theme) == with {
			t.Errorf("the picture of %s is never drawn", name)
		}
	}
}

func TestPartsTakeTheirSizes(t *testing.T) {
	size := mgl32.Vec2{50, 44}
	for name, w := range map[string]hud.Widget{
		"checkbox":       widget.NewCheckbox("", nil),
		"toggle-track":   widget.NewToggle("", nil),
		"slot":           widget.NewInventory(1, 1),
		"gauge-ground":   widget.NewGauge(),
		"segment-ground": widget.NewSegments(1),
		"cooldown":       widget.NewCooldown(nil, 1, nil),
		"radar":          widget.NewRadar(1),
	} {
		theme := hud.Dark()
		theme.Parts.ByName()[name].Size = size
		w.Base().SetTheme(theme)
		if got := w.Base().Measure(hud.Unbounded); got != size {
			t.Errorf("with a size for %s, it asks for %v", name, got)
		}
	}
}

func TestAScaledThemeScalesAllLayout(t *testing.T) {
	const factor = 3
	stock := slices.Collect(newSampler(t, hud.Dark()).HUD.Root().All())
	scaled := slices.Collect(newSampler(t, hud.Dark().Scaled(factor)).HUD.Root().All())
	for i, o := range stock[1:] {
		want := o.Size().Mul(factor)
		if got := scaled[i+1].Size(); o.Visible() && got.Sub(want).Len() > 0.02*want.Len()+0.5 {
			t.Errorf("a %T is %v, want %v", o.Widget(), got, want)
		}
	}
}

func TestAPanelsSkinChangesWithoutAllocating(t *testing.T) {
	panel := widget.NewPanel()
	d := showing(t, panel)
	skin := hud.Flat(color.NRGBA{R: 255, A: 255}, 0)
	allocations := testing.AllocsPerRun(10, func() {
		skin.Top.G++
		panel.SetSkin(skin)
	})
	d.Screenshot()
	panel.SetSkin(skin)
	if allocations > 0 || d.HUD.NeedsRedraw() {
		t.Errorf("it allocates %v times, or is redrawn for the same skin", allocations)
	}
}

// countPixels returns how many of a screenshot have just that colour.
func countPixels(shot *image.RGBA, c color.NRGBA) (count int) {
	for i := 0; i < len(shot.Pix); i += 4 {
		if [4]byte(shot.Pix[i:]) == [4]byte{c.R, c.G, c.B, c.A} {
			count++
		}
	}
	return count
}

func TestAPromptsCapHasASkinASizeAndAnInk(t *testing.T) {
	red, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	prompt := widget.NewPrompt("", input.Chord{Control: input.KeyH}, input.Chord{Control: input.PadX})
	theme := hud.Dark().Scaled(2)
	theme.Parts.PromptCap = hud.Part{Skin: hud.Flat(red, 0), Size: mgl32.Vec2{90, 70}, Ink: blue}
	prompt.SetTheme(theme)
	d := showing(t, prompt)
	same(t, "the size", prompt.Size(), mgl32.Vec2{90, 70})
	key := d.Screenshot()
	d.Pad(input.PadA)
	button := d.Screenshot()
	for _, shot := range []*image.RGBA{key, button} {
		same(t, "the skin showing", countPixels(shot, red) > 4000, true)
		same(t, "the ink showing", countPixels(shot, blue) > 20, true)
	}
	same(t, "a pad's button being round", countPixels(button, red) < countPixels(key, red)-500, true)
}

func TestAPanelsTintLeavesItsChildrenAlone(t *testing.T) {
	white, green := sprite.Plain().Tint, color.NRGBA{G: 255, A: 255}
	inner := widget.NewPanel()
	inner.SetSkin(hud.Flat(white, 0))
	panel := widget.NewPanel(inner)
	panel.SetSkin(hud.Flat(white, 0))
	d := showing(t, panel)
	d.Screenshot()
	panel.SetTint(green)
	shot := d.Screenshot()
	same(t, "the child's pixels", countPixels(shot, white), 32*32)
	same(t, "the panel's pixels", countPixels(shot, green), 64*64-32*32)
	panel.SetTint(green)
	same(t, "needing a redraw", d.HUD.NeedsRedraw(), false)
	panel.SetTint(color.NRGBA{})
	same(t, "the pixels with no tint", countPixels(d.Screenshot(), white), 64*64)
}

func TestAnObjectCanDoWithoutTheFocusRing(t *testing.T) {
	button := widget.NewButton("Play", nil)
	d := showing(t, button)
	plain := d.Screenshot().Pix
	d.Key(input.KeyTab)
	for _, drawn := range []bool{true, false, true} {
		button.SetFocusRing(drawn)
		same(t, "a ring showing", !slices.Equal(d.Screenshot().Pix, plain), drawn)
		same(t, "having the focus", button.Focused(), true)
	}
}
