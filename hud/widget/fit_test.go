package widget_test

import (
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// extent returns the box of the pixels that match.
func extent(picture *image.RGBA, matches func(color.RGBA) bool) (box image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if matches(picture.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func pixelsOf(w hud.Widget) image.Rectangle {
	r := w.Base().Transform().Bounds(w.Base().Bounds())
	return image.Rect(int(r.Min[0]), int(r.Min[1]), int(r.Max[0]+0.99), int(r.Max[1]+0.99))
}

func TestFillsShowAndStayInsideAtEverySize(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	for name, build := range map[string]func() hud.Widget{
		"gauge": func() hud.Widget { return widget.NewGauge() },
		"last drop": func() hud.Widget {
			gauge := widget.NewGauge()
			gauge.SetValue(0.001)
			return gauge
		},
		"segments": func() hud.Widget { return widget.NewSegments(20) },
		"toggle": func() hud.Widget {
			toggle := widget.NewToggle("", nil)
			toggle.SetOn(true)
			return toggle
		},
		"slider": func() hud.Widget {
			slider := widget.NewSlider(0, 1, nil)
			slider.SetValue(1)
			return slider
		},
	} {
		for _, height := range []float32{2, 3, 4, 6, 10, 20} {
			w := build()
			w.Base().SetSize(60, height)
			d := showing(t, w)
			theme := hud.Dark()
			theme.Good = red
			theme.Accent = red
			theme.Active = hud.Flat(red, 2)
			theme.Knob = hud.Flat(red, 2)
			d.HUD.SetTheme(theme)
			inked := extent(d.Screenshot(), func(c color.RGBA) bool { return int(c.R) > int(c.B)+40 })
			if inked.Empty() || !inked.In(pixelsOf(w).Inset(-1)) {
				t.Errorf("%s, %v high: its ink is at %v, and it is at %v", name, height, inked, pixelsOf(w))
			}
		}
	}
}

func TestTextStaysInsideItsBox(t *testing.T) {
	long := strings.Repeat("far too many words ", 12)
	wrapping := func() *widget.Label {
		label := widget.NewLabel(long)
		label.SetWrapping(true)
		return label
	}
	for name, w := range map[string]hud.Widget{
		"label":        widget.NewLabel(long),
		"wrapped":      wrapping(),
		"in a row":     widget.Row(widget.NewLabel("Quest:"), wrapping(), wrapping()),
		"in a grid":    widget.Grid(2, widget.NewLabel("Quest:"), wrapping()),
		"button":       widget.NewButton(long, nil),
		"checkbox":     widget.NewCheckbox(long, nil),
		"radio group":  widget.NewRadioGroup([]string{long}, nil),
		"one long row": widget.NewList(1, func(int) string { return long }),
	} {
		w.Base().SetSize(240, 0)
		if name == "wrapped" {
			w.Base().SetSize(240, 50)
		}
		inked := extent(showing(t, w).Screenshot(), func(c color.RGBA) bool { return c.R > 180 })
		if inked.Empty() || !inked.In(pixelsOf(w).Inset(-1)) {
			t.Errorf("%s: its text is at %v, and it is at %v", name, inked, pixelsOf(w))
		}
	}
}

func TestAnOpenDropdownIsAsWideAsItsOptionsAndTheScreenAllow(t *testing.T) {
	for _, words := range []int{8, 80} {
		option := strings.Repeat("wide ", words)
		d := hudtest.New(t)
		d.HUD.Add(widget.NewDropdown([]string{"short", option}, nil), hud.Right)
		d.Click("short")
		row := d.Find(option)
		same(t, "whether the row is on the screen", pixelsOf(row).In(image.Rect(0, 0, 800, 600)), true)
		same(t, "whether it shows in full", row.Content().Size()[0] >= row.Texts()[0].Size()[0], words == 8)
	}
}

func TestSliderStepsAreTheNumbersThatWereMeant(t *testing.T) {
	for _, c := range []struct {
		low, high, step float64
		want            string
	}{
		{-0.3, 0.3, 0.1, "[-0.2 -0.1 0 0.1 0.2 0.3]"},
		{0.05, 2, 0.35, "[0.4 0.75 1.1 1.45 1.8 2]"},
		{0, 1, 0, "[0.05 0.1 0.15 0.2 0.25 0.3]"},
		{0, 1, 1.0 / 3, "[0.3333333333333333 0.6666666666666666 1]"},
	} {
		var got []float64
		slider := widget.NewSlider(c.low, c.high, func(value float64) { got = append(got, value) })
		slider.SetStep(c.step)
		d := showing(t, slider)
		slider.Focus()
		for range 6 {
			d.Key(input.KeyRight)
		}
		same(t, "the values", fmt.Sprint(got), c.want)
	}
}

func TestADragAfterSeveralClicksSelectsWholeUnits(t *testing.T) {
	for _, c := range []struct {
		clicks int
		slip   float32
		want   string
	}{
		{2, 3, "middle"}, {2, -60, "beginning middle"}, {2, 50, "middle ending"}, {3, -60, "beginning middle ending"},
	} {
		field := widget.NewTextField("")
		field.SetSize(300, 0)
		field.SetText("beginning middle ending")
		d := showing(t, field)
		at := d.Point(field, 0.36, 0.5)
		d.Send(input.Event{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: c.clicks})
		d.Move(at.Add(mgl32.Vec2{c.slip, 0}))
		d.Release()
		start, end := field.Selection()
		same(t, "the selection", field.Text()[start:end], c.want)
	}
}

func TestToastsThatHaveGoneAreLetGo(t *testing.T) {
	toasts := widget.NewToasts()
	d := showing(t, toasts)
	var shown []weak.Pointer[widget.Toast]
	for range 100 {
		shown = append(shown, weak.Make(toasts.Show("Toast")))
	}
	d.Advance(1000 * state.Second)
	d.HUD.Draw(new(sprite.List))
	runtime.GC()
	kept := slices.DeleteFunc(shown, func(toast weak.Pointer[widget.Toast]) bool { return toast.Value() == nil })
	same(t, fmt.Sprint("whether the ", len(kept), " that are kept are few"), len(kept) < 10, true)
	runtime.KeepAlive(d)
}

func TestPopUpsAndTabsStayOnANarrowScreen(t *testing.T) {
	long := strings.Repeat("many words ", 6)
	tabs := widget.NewTabs()
	for _, title := range []string{"Graphics", "Controls", "Accessibility"} {
		tabs.AddPage(title, hud.NewObject())
	}
	toasts := widget.NewToasts()
	button := widget.NewButton("Button", nil)
	widget.AddTooltip(button, long)
	d := showing(t, tabs, toasts, button)
	d.HUD.SetSize(mgl32.Vec2{260, 480})
	toasts.Show(long)
	onScreen := func(what string) {
		t.Helper()
		d.Advance(state.Second)
		same(t, "whether "+what+" is on the screen", pixelsOf(d.Find(what)).In(image.Rect(0, 0, 260, 480)), true)
	}
	onScreen(long)
	onScreen("Accessibility")
	toasts.Clear()
	d.Move(d.Middle(button))
	onScreen(long)
	dialog := widget.NewDialog(long)
	dialog.AddButton("OK", nil)
	d.HUD.Add(dialog, hud.Fill)
	onScreen(long)
	onScreen("OK")
}
