package widget_test

import (
	"bytes"
	"fmt"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

func TestValuesJumpBeforeTheFirstTickAndOnReset(t *testing.T) {
	gauge, counter, cells, toggle, radio, tabs := widget.NewGauge(), widget.NewCounter("%d"), widget.NewSegments(3), widget.NewToggle("", nil), widget.NewRadioGroup([]string{"a", "b"}, nil), widget.NewTabs()
	tabs.AddPage("a", hud.NewObject())
	tabs.AddPage("b", hud.NewObject())
	hud.Bind(gauge, func() float32 { return 0.2 }, gauge.SetValue)
	hud.Bind(counter, func() int { return 5000 }, counter.SetValue)
	d := hudtest.New(t)
	d.Advance(100)
	d.HUD.Add(widget.Column(gauge, counter, cells, toggle, radio, tabs), hud.Center)
	d.Screenshot()
	cells.SetValue(1)
	toggle.SetOn(true)
	radio.Select(1)
	tabs.Select(1)
	d.Advance(1)
	look := func() string { return fmt.Sprintln(gauge.State(), gauge.Trail(), counter.State(), counter.String()) }
	same(t, "the first look", look(), "steady 0.2 steady 5000\n")
	same(t, "the next wake", d.HUD.NextWake(), state.Never)

	gauge.SetValue(0.1)
	counter.SetValue(9)
	same(t, "a later change", look(), "holding 0.2 rolling 5000\n")
	gauge.Reset(0.05)
	counter.Reset(7)
	d.Advance(1)
	same(t, "a reset", look(), "steady 0.05 steady 7\n")
}

func TestSpinGivesTheColourBack(t *testing.T) {
	button, own := widget.NewButton("Go", nil), color.NRGBA{R: 10, G: 200, B: 30, A: 255}
	g := button.Graph()
	click, spin := g.Node("click"), g.Add("spin", &widget.Spin{For: 50})
	click.Link(click.Leg("done"), spin)
	spin.Link(state.Done, g.Node("idle"))
	button.Color = own
	d := showing(t, button)
	d.Click("Go")
	same(t, "the colour meanwhile", button.Color, color.NRGBA{R: 255, A: 255})
	d.Advance(50)
	same(t, "the colour afterwards", button.Color, own)
}

func TestEffectsWithoutAColourAreBlack(t *testing.T) {
	label, black := widget.NewLabel("Hello"), color.NRGBA{A: 255}
	d := showing(t, label)
	with := func(effects text.Effects) []byte {
		label.SetEffects(effects)
		return d.Screenshot().Pix
	}
	for zero, explicit := range map[text.Effects]text.Effects{
		{Outline: 2}:               {Outline: 2, OutlineColor: black},
		{Shadow: mgl32.Vec2{2, 2}}: {Shadow: mgl32.Vec2{2, 2}, ShadowColor: black},
	} {
		same(t, "whether it is as with black", bytes.Equal(with(zero), with(explicit)), true)
		same(t, "whether it is as without", bytes.Equal(with(zero), with(text.Effects{})), false)
	}
}

func TestTheProgramOpensADropdownRemovesPagesAndClearsToasts(t *testing.T) {
	menu, tabs, toasts := widget.NewDropdown([]string{"one", "two"}, nil), widget.NewTabs(), widget.NewToasts()
	d := showing(t, menu, tabs, toasts)
	menu.Open()
	d.Click("two")
	menu.Open()
	menu.Close()
	same(t, "the dropdown", fmt.Sprint(d.Texts()), "[two]")
	menu.Remove()

	for _, name := range []string{"a", "b", "c"} {
		tabs.AddPage(name, widget.NewLabel(name+"!"))
	}
	tabs.Select(2)
	for _, step := range []struct {
		index int
		want  string
	}{{7, "2 [a b c c!]"}, {0, "1 [b c c!]"}, {1, "0 [b b!]"}, {0, "-1 []"}} {
		tabs.RemovePage(step.index)
		same(t, "the tabs", fmt.Sprint(tabs.Selected(), d.Texts()), step.want)
	}

	for range 9 {
		toasts.Show("old")
	}
	toasts.Clear()
	toasts.Show("new")
	same(t, "the toasts", fmt.Sprint(d.Texts()), "[new]")
}

// satchel extends a stock widget.
type satchel struct {
	*widget.Inventory
	drawn bool
}

func (s *satchel) Draw(*hud.Painter) { s.drawn = true }

func TestAnExtendedInventoryKeepsItsLookAndTakesItems(t *testing.T) {
	s, key := &satchel{Inventory: widget.NewInventory(3, 2)}, widget.Item{ID: "key-7", Name: "Key"}
	s.Scale = mgl32.Vec2{2, 2}
	s.Init(s)
	s.SetItem(0, key)
	d := showing(t, s)
	slot := func(index int) mgl32.Vec2 { return s.Transform().Apply(s.SlotBounds(index).Center()) }
	d.Drag(slot(0), slot(s.Len()-1))
	d.Screenshot()
	same(t, "the last item", s.Item(5), key)
	same(t, "the texts", fmt.Sprint(d.Texts()), "[Key]")
	same(t, "whether it drew, at its scale", s.drawn && s.Scale[0] == 2, true)
	same(t, "a slot that is not there", s.SlotBounds(6), sprite.Rect{})
}

func TestTheColoursOfPartsGoWithTheirText(t *testing.T) {
	label := widget.NewLabel("After")
	d := showing(t, label)
	plain := d.Screenshot().Pix
	label.SetParts(widget.Part{Text: "Before", Color: color.NRGBA{G: 255, A: 255}})
	d.Screenshot()
	label.Set("After")
	same(t, "whether it is plain again", bytes.Equal(d.Screenshot().Pix, plain), true)
}
