package widget_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func whiteSquare() *sprite.Texture {
	img := image.NewGray(image.Rect(0, 0, 40, 40))
	copy(img.Pix, slices.Repeat([]byte{255}, len(img.Pix)))
	return new(sprite.Atlas).Add(img, sprite.Linear)
}

func showing(t *testing.T, widgets ...hud.Widget) *hudtest.Driver {
	d := hudtest.New(t)
	d.HUD.Add(widget.Column(widgets...), hud.Center)
	d.Advance(1) // values glide from now on
	return d
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// A user does the same thing with one of the four devices.
type user struct {
	*hudtest.Driver
	device string
}

// use points at a part of w or, with keys or a pad, takes those steps and confirms.
func (u user) use(w hud.Widget, x, y float32, steps ...input.PadButton) {
	keys := map[input.PadButton]input.Key{input.PadA: input.KeyEnter, input.PadDown: input.KeyDown, input.PadRight: input.KeyRight}
	switch at := u.Point(w, x, y); u.device {
	case "mouse":
		u.ClickAt(at)
	case "touch":
		u.Swipe(at, at)
	case "pad":
		u.Pad(steps...)
	default:
		for _, step := range steps {
			u.Key(keys[step])
		}
	}
}

func TestEveryControlWorksTurnedByEveryDeviceUnlessDisabled(t *testing.T) {
	const a, down, right = input.PadA, input.PadDown, input.PadRight
	options := []string{"one", "two", "three"}
	type trial func(u user, did func()) (hud.Widget, func())
	simple := func(build func(did func()) hud.Widget, x, y float32, steps ...input.PadButton) trial {
		return func(u user, did func()) (hud.Widget, func()) {
			w := build(did)
			return w, func() { u.use(w, x, y, steps...) }
		}
	}
	second := func(did func()) func(int) {
		return func(i int) {
			if i == 1 {
				did()
			}
		}
	}
	for name, try := range map[string]trial{
		"button":   simple(func(did func()) hud.Widget { return widget.NewButton("Go", did) }, 0.5, 0.5, a),
		"checkbox": simple(func(did func()) hud.Widget { return widget.NewCheckbox("On", func(bool) { did() }) }, 0.5, 0.5, a),
		"toggle":   simple(func(did func()) hud.Widget { return widget.NewToggle("On", func(bool) { did() }) }, 0.1, 0.5, a),
		"red spin": simple(func(did func()) hud.Widget { return widget.NewRedSpin(whiteSquare(), 90, did) }, 0.5, 0.5, a),
		"cooldown": simple(func(did func()) hud.Widget { return widget.NewCooldown(nil, 90, did) }, 0.5, 0.5, a),
		"radio":    simple(func(did func()) hud.Widget { return widget.NewRadioGroup(options, second(did)) }, 0.5, 0.5, down, a),
		"slider":   simple(func(did func()) hud.Widget { return widget.NewSlider(0, 1, func(float64) { did() }) }, 0.7, 0.5, right),
		"list": simple(func(did func()) hud.Widget {
			list := widget.NewList(3, func(i int) string { return options[i] })
			list.OnClick(func() { second(did)(list.Selected()) })
			return list
		}, 0.5, 0.5, down, down, a),
		"tabs": simple(func(did func()) hud.Widget {
			tabs := widget.NewTabs()
			tabs.AddPage("One", hud.NewObject())
			tabs.AddPage("Two", hud.NewObject())
			tabs.OnChange(second(did))
			return tabs
		}, 0.75, 0.3, right),
		"dropdown": func(u user, did func()) (hud.Widget, func()) {
			w := widget.NewDropdown(options, second(did))
			return w, func() { u.use(w, 0.5, 0.5, a); u.use(w, 0.5, 2.5, down, a) }
		},
		"key field": func(u user, did func()) (hud.Widget, func()) {
			w := widget.NewKeyField(nil, func(input.Control) { did() })
			return w, func() { u.use(w, 0.5, 0.5, a); u.Pad(input.PadY) }
		},
		"text field": func(u user, did func()) (hud.Widget, func()) {
			w := widget.NewTextField("")
			w.OnChange(func(string) { did() })
			return w, func() {
				if u.HUD.FocusedObject() == nil {
					u.use(w, 0.5, 0.5, a)
				}
				u.Type("x")
			}
		},
		"dialogue": func(u user, did func()) (hud.Widget, func()) {
			w := widget.NewDialogue()
			w.Say(widget.Line{Text: "Hello"})
			w.OnFinish(did)
			return w, func() { u.use(w, 0.5, 0.5, a); u.use(w, 0.5, 0.5, a) }
		},
	} {
		for _, device := range []string{"mouse", "touch", "keyboard", "pad"} {
			for _, disabled := range []bool{false, true} {
				u, done := user{hudtest.New(t), device}, 0
				w, use := try(u, func() { done++ })
				holder := widget.Column(w)
				holder.Angle, holder.Scale, holder.Color.A = 2, mgl32.Vec2{1.5, 0.8}, 100
				holder.SetDisabled(disabled)
				u.HUD.Add(holder, hud.Center)
				if device == "keyboard" || device == "pad" {
					holder.SetTrap(hud.Menu)
				}
				use()
				same(t, fmt.Sprintf("the use of a %s by %s, disabled %v,", name, device, disabled), done, map[bool]int{false: 1}[disabled])
				for o := range holder.All() {
					if g := o.Graph(); g != nil && g.Validate() != nil {
						t.Errorf("%s: %v", name, g.Validate())
					}
				}
			}
		}
	}
}

func TestTheRedSpin(t *testing.T) {
	var calls []int
	spin := widget.NewRedSpin(whiteSquare(), 120, func() { calls = append(calls, 1) })
	spin.OnClick(func() { calls = append(calls, 2) })
	d := showing(t, spin)
	middle := func() color.RGBA { return d.Screenshot().RGBAAt(400, 300) }
	same(t, "its colour at rest", middle(), color.RGBA{255, 255, 255, 255})
	d.Send(input.Event{Kind: input.MousePress, Button: input.MouseRight, Pos: d.Middle(spin)})
	d.Press(d.Middle(spin))
	same(t, "what the press called", fmt.Sprint(calls), "[1 2]")
	d.Release()
	d.Advance(30)
	same(t, "its colour", middle(), color.RGBA{255, 0, 0, 255})
	same(t, "its angle", spin.Angle, math.Pi/2)
	same(t, "whether it consumes a press", d.ClickAt(d.Middle(spin)), true)
	d.Advance(90)
	same(t, "its end", fmt.Sprint(spin.State(), calls, spin.Angle, middle()), "idle[1 2] 0 {255 255 255 255}")
}

func TestAButtonsGraphCanBeRelinked(t *testing.T) {
	clicks := 0
	b := widget.NewButton("Go", func() { clicks++ })
	g := b.Graph()
	spin := g.Add("spin", &widget.Spin{For: 60})
	g.Node("click").Link(g.Node("click").Leg("done"), spin)
	spin.Link(state.Done, g.Node("idle"))
	d := showing(t, b)
	d.Click("Go")
	d.Click("Go")
	same(t, "the state", b.State(), "spin")
	d.Advance(60)
	same(t, "the end", fmt.Sprint(b.State(), clicks), "hover1")
}

func TestASliderKeepsToItsStepsAndEnds(t *testing.T) {
	s := widget.NewSlider(10, 21, nil)
	s.SetStep(5)
	d := showing(t, s)
	for x, want := range map[float32]float64{-3: 10, 0.5: 15, 9: 21} {
		d.Drag(d.Middle(s), d.Point(s, x, 4))
		same(t, "the value", s.Value(), want)
	}
	s.SetValue(math.NaN())
	same(t, "the value after NaN", s.Value(), 10)
}

func TestADropdownOpensWhereThereIsRoomAndClosesQuietly(t *testing.T) {
	fired := false
	menu := widget.NewDropdown([]string{"one", "two"}, func(int) { fired = true })
	d := hudtest.New(t)
	d.HUD.Add(widget.NewButton("Under", func() { fired = true }), hud.TopLeft)
	d.HUD.Add(menu, hud.Bottom)
	d.Click("one")
	same(t, "whether it opened upwards", d.Middle(d.Find("two"))[1] < d.Point(menu, 0, 0)[1], true)
	same(t, "whether a press elsewhere is consumed", d.ClickAt(d.Middle(d.Find("Under"))), true)
	same(t, "the focus after the mouse", d.HUD.FocusedObject(), nil)
	menu.Focus()
	d.Key(input.KeyEnter)
	d.Key(input.KeyDown)
	d.Key(input.KeyEscape)
	same(t, "the end", fmt.Sprint(d.Shows("two"), fired, menu.Focused()), "false false true")
}

func TestAKeyFieldTakesAnyControlOrGivesUp(t *testing.T) {
	f := widget.NewKeyField(input.KeyW, nil)
	d := showing(t, f)
	for _, c := range []struct {
		event input.Event
		want  input.Control
	}{
		{input.Event{Kind: input.KeyPress, Key: input.KeyEscape}, input.KeyW},
		{input.Event{Kind: input.PadMove, Axis: input.AxisRightY, Value: 0.2}, input.KeyW},
		{input.Event{Kind: input.KeyPress, Key: input.KeyTab}, input.KeyTab},
		{input.Event{Kind: input.MousePress, Button: input.MouseBack}, input.MouseBack},
		{input.Event{Kind: input.PadMove, Axis: input.AxisRightY, Value: -1}, input.RightStickUp},
	} {
		f.Activate()
		d.Send(c.event)
		d.Advance(5 * state.Second)
		same(t, "the result", fmt.Sprint(f.Control(), f.State()), fmt.Sprint(c.want, "idle"))
	}
}

func TestAListOfAHundredThousandRowsMakesOnlyThoseInView(t *testing.T) {
	filled := 0
	list := widget.NewList(100_000, func(i int) string { filled++; return fmt.Sprint("row ", i) })
	d := showing(t, list)
	list.Focus()
	d.Key(input.KeyEnd)
	d.Click("row 99998")
	same(t, "the selection", list.Selected(), 99_998)
	d.Wheel(2)
	same(t, "whether the wheel scrolled", d.Shows("row 99989") && !d.Shows("row 99999"), true)
	d.Drag(d.Point(list, 0.95, 0.5), d.Point(list, 0.95, -1))
	same(t, "whether the bar scrolled", d.Shows("row 0"), true)
	same(t, fmt.Sprint("whether ", filled, " rows are few"), filled < 80, true)
	list.SetCount(2)
	same(t, "the texts", fmt.Sprint(d.Shows("row 1"), d.Shows("row 2"), list.Selected()), "true false 1")
}

func TestAScrollViewTakesOverDragsCoastsAndFollowsTheFocus(t *testing.T) {
	clicks, column := 0, widget.Column()
	for i := range 40 {
		column.Append(widget.NewButton(fmt.Sprint(i), func() { clicks++ }))
	}
	view := widget.NewScrollView(column)
	d := showing(t, view)
	d.Swipe(d.Middle(d.Find("3")), d.Middle(d.Find("2")))
	same(t, "the offset after a swipe", view.Offset(), mgl32.Vec2{0, 46})
	d.Advance(5 * state.Second)
	same(t, "whether it coasted and stopped, with no click", view.Offset()[1] > 100 && view.State() == "idle" && clicks == 0, true)
	d.Key(input.KeyTab)
	for range 40 {
		d.Key(input.KeyDown)
	}
	d.Click("39")
	same(t, "the clicks on the last, once it has the focus", clicks, 1)

	plain := widget.NewScrollView(widget.NewImage(whiteSquare()))
	plain.SetSize(30, 30)
	d = showing(t, plain)
	d.Key(input.KeyTab)
	d.Pad(input.PadDown, input.PadRight)
	same(t, "the offset after the pad, which skips nothing", plain.Offset(), mgl32.Vec2{18, 18})
}
