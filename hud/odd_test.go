package hud_test

import (
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// everyWidget makes each with numbers from n, and with whatever may be nil left so.
func everyWidget(n func() float64) []hud.Widget {
	count, options := func() int { return oddInt(n()) }, []string{"one", "two"}
	icon := new(sprite.Atlas).Add(image.NewGray(image.Rect(0, 0, 30, 30)), sprite.Linear)
	button := func() hud.Widget { return widget.NewButton("Button", nil) }
	point := func() mgl32.Vec2 { return mgl32.Vec2{float32(n()), float32(n())} }
	tabs, dialog, dialogue, toasts, bag, tipped := widget.NewTabs(), widget.NewDialog("Dialog"), widget.NewDialogue(), widget.NewToasts(), widget.NewInventory(count(), 2), button()
	tabs.AddPage("A", button())
	tabs.AddPage("B", button())
	dialog.AddButton("OK", nil)
	dialogue.Rate = n()
	dialogue.Say(widget.Line{Text: "Hello. There"})
	toasts.Show("Toast")
	bag.SetItem(0, widget.Item{Name: "Key", Count: count()})
	widget.AddTooltip(tipped, "Tip")
	field := widget.NewTextField("Field")
	field.SetText("Some text")
	return []hud.Widget{
		tabs, dialog, dialogue, toasts, bag, tipped, field,
		widget.NewCheckbox("Check", nil), widget.NewToggle("Toggle", nil), widget.NewRadioGroup(options, nil), widget.NewSlider(n(), n(), nil),
		widget.NewDropdown(options, nil), widget.NewKeyField(nil, nil), widget.NewList(count(), nil), widget.NewList(1000, strconv.Itoa),
		widget.NewListOf[*widget.Label](9, nil, nil), widget.NewRedSpin(icon, state.Span(n()), nil), widget.NewCooldown(nil, state.Span(n()), nil),
		widget.NewWindow("Window", button()), widget.NewScrollView(widget.Grid(count(), button(), button())), widget.NewScreens("first", button()),
		widget.NewLabel("Some words"), widget.NewImage(nil), widget.NewAnimation(nil), widget.NewPanel(widget.Row(button(), widget.Spacer())),
		widget.NewGauge(), widget.NewSegments(count()), widget.NewCounter("%d"), widget.NewRadar(float32(n())),
		widget.NewMarker(button(), point), widget.NewMarker(button(), nil), widget.NewFloatingText("9", point), widget.NewModelView(nil),
	}
}

func oddInt(n float64) int {
	switch {
	case math.Abs(n) < 1e9:
		return int(n)
	case n > 0:
		return math.MaxInt
	}
	return math.MinInt
}

// meddler does odd things to one widget.
type meddler struct {
	*rig
	random *rand.Rand
	widget hud.Widget
	list   sprite.List
	calm   bool
}

func (m *meddler) number() float64 {
	if m.calm {
		return 100
	}
	return oneOf(m.random, math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat32, -math.MaxFloat32, 1e30, 3e9, 1e6, 1e-30, 0, 0, 1, -1, 0.5, 40)
}

func (m *meddler) length() float32  { return float32(m.number()) }
func (m *meddler) pair() mgl32.Vec2 { return mgl32.Vec2{m.length(), m.length()} }

// fill gives v odd numbers, and leaves functions, pointers and interfaces nil.
func (m *meddler) fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		v.SetFloat(m.number())
	case reflect.Int, reflect.Int64:
		v.SetInt(int64(oddInt(m.number())))
	case reflect.Bool:
		v.SetBool(m.random.IntN(2) == 0)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			m.fill(v.Index(i))
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				m.fill(field)
			}
		}
	}
}

// callOwnMethod calls one that the widget has and an Object has not.
func (m *meddler) callOwnMethod() {
	w := reflect.ValueOf(m.widget)
	var own []reflect.Value
	for method, call := range w.Methods() {
		if _, common := reflect.TypeFor[*hud.Object]().MethodByName(method.Name); !common && !slices.Contains([]string{"Draw", "Hash", "Describe"}, method.Name) {
			own = append(own, call)
		}
	}
	if len(own) == 0 {
		return
	}
	call := oneOf(m.random, own...)
	var arguments []reflect.Value
	for in := range call.Type().Ins() {
		arguments = append(arguments, reflect.New(in).Elem())
		m.fill(arguments[len(arguments)-1])
	}
	if call.Type().IsVariadic() {
		call.CallSlice(arguments)
	} else {
		call.Call(arguments)
	}
}

func (m *meddler) meddle() {
	o, h, theme := m.widget.Base(), m.HUD, m.HUD.Theme()
	at := oneOf(m.random, m.pair(), o.Transform().Apply(o.Bounds().Center()))
	send := func(events ...input.Event) func() {
		return func() {
			for _, e := range events {
				h.Handle(e)
			}
		}
	}
	insets := hud.Insets{Left: m.length(), Top: m.length(), Right: m.length(), Bottom: m.length()}
	press := input.Event{Kind: input.MousePress, Button: input.MouseLeft, Pos: at}
	oneOf(m.random,
		m.callOwnMethod, m.callOwnMethod, m.callOwnMethod, m.callOwnMethod, o.Focus, o.Activate,
		func() { *oneOf(m.random, &o.Pos, &o.Scale, &o.Pivot) = m.pair() },
		func() { o.Angle = m.length() },
		func() { oneOf(m.random, o.SetSize, o.SetMinSize)(m.length(), m.length()) },
		func() { oneOf(m.random, o.SetMargin, o.SetPadding, h.SetSafeArea)(insets) },
		func() { o.SetGrow(m.length()) },
		func() { o.Parent().SetLayout(hud.Row{Gap: m.length(), Justify: m.length()}) },
		func() { o.Parent().SetLayout(hud.Grid{Columns: oddInt(m.number()), Gap: m.length()}) },
		func() { h.SetSize(oneOf(m.random, m.pair(), mgl32.Vec2{}, mgl32.Vec2{1, 1})) },
		func() { h.SetScale(m.length()) },
		func() {
			*oneOf(m.random, &theme.Gap, &theme.Padding, &theme.ControlHeight) = m.length()
			h.SetTheme(theme)
		},
		send(press, input.Event{Kind: input.MouseMove, Pos: m.pair()}),
		send(press, input.Event{Kind: input.MouseRelease, Button: input.MouseLeft, Pos: oneOf(m.random, at, m.pair())}),
		send(input.Event{Kind: input.TouchPress, Pos: at}, input.Event{Kind: input.TouchMove, Pos: m.pair()}, input.Event{Kind: input.TouchRelease, Pos: m.pair()}),
		send(input.Event{Kind: input.MouseWheel, Pos: at, Wheel: m.pair()}),
		send(input.Event{Kind: input.KeyPress, Key: oneOf(m.random, input.KeyEnd, input.KeyPageDown, input.KeyDown, input.KeyRight)}),
		send(input.Event{Kind: input.PadPress, PadButton: oneOf(m.random, input.PadA, input.PadDown, input.PadRight)}),
		send(input.Event{Kind: input.PadMove, Axis: oneOf(m.random, input.AxisLeftX, input.AxisLeftY), Value: m.length()}),
		send(input.Event{Kind: input.PadRemoved}),
	)()
}

func (m *meddler) frame() {
	_ = m.HUD.Advance(state.Ticks(m.random.IntN(40))) // bad input may be an error
	m.list.Reset(sprite.Screen{Pixels: image.Pt(400, 300)})
	m.HUD.Draw(&m.list)
	m.list.DrawCalls()
}

// recover makes all values sane, and checks that the HUD lays out and takes input again.
func (m *meddler) recover() {
	o, h := m.widget.Base(), m.HUD
	o.Pos, o.Angle, o.Scale, o.Pivot = mgl32.Vec2{}, 0, mgl32.Vec2{1, 1}, mgl32.Vec2{}
	o.SetSize(100, 50)
	o.SetMinSize(0, 0)
	o.SetMargin(hud.Insets{})
	o.SetPadding(hud.Insets{})
	h.SetSafeArea(hud.Insets{})
	h.SetSize(mgl32.Vec2{400, 300})
	h.SetScale(1)
	h.SetTheme(hud.Dark())
	h.Root().SetLayout(nil)
	h.Handle(input.Event{Kind: input.FocusLost})
	h.Handle(input.Event{Kind: input.FocusGained})
	m.frame()
	for part := range o.All() {
		if area := part.Transform().Bounds(part.Bounds()); part.Held() || part.Visible() && math.IsNaN(float64(area.Min.Len()+area.Max.Len())) {
			m.t.Errorf("a %T of a %T is held, or lies at %v", part.Widget(), m.widget, area)
		}
	}
	if o.Visible() && o.Slot() != sprite.Box(150, 125, 100, 50) {
		m.t.Errorf("a %T lies at %v", m.widget, o.Slot())
	}
	o.Remove()
	h.Add(m.button("Sane"), hud.Center)
	m.Click("Sane")
	m.expectClicks("Sane")
}

func TestOddValuesDoNoHarmAndTheHUDRecovers(t *testing.T) {
	const mostBytes = 200 << 20 // for all that is done to one widget
	setter := &text.Setter{NoSystemFonts: true}
	for seed := range uint64(4) {
		m := &meddler{random: rand.New(rand.NewPCG(seed, 3))}
		for _, m.widget = range everyWidget(m.number) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			m.rig = &rig{Driver: hudtest.Drive(t, hud.New(hud.Options{Setter: setter})), t: t}
			m.HUD.SetSize(mgl32.Vec2{400, 300})
			m.HUD.Add(m.widget, hud.Center)
			for step := 0; step < 25 && m.widget.Base().Parent() != nil; step++ {
				m.meddle()
				m.frame()
			}
			m.calm = true
			m.recover()
			m.calm = false
			if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > mostBytes {
				t.Errorf("seed %d: a %T took %d MiB", seed, m.widget, (after.TotalAlloc-before.TotalAlloc)>>20)
			}
		}
	}
}

func TestANilOrZeroWidgetIsAnErrorAndShowsNothing(t *testing.T) {
	bad := []hud.Widget{nil}
	for _, w := range everyWidget(func() float64 { return 1 }) {
		if kind := reflect.TypeOf(w); w != hud.Widget(w.Base()) {
			bad = append(bad, reflect.Zero(kind).Interface().(hud.Widget), reflect.New(kind.Elem()).Interface().(hud.Widget))
		}
	}
	for i, w := range bad {
		r := newRig(t)
		r.HUD.SetSize(mgl32.Vec2{20, 20})
		hud.Bind[int](w, nil, nil)
		widget.AddTooltip(w, "")
		r.HUD.Add(oneOf[func(hud.Widget) hud.Widget](rand.New(rand.NewPCG(uint64(i), 0)),
			func(w hud.Widget) hud.Widget { return w },
			func(w hud.Widget) hud.Widget { return widget.NewScrollView(w) },
			func(w hud.Widget) hud.Widget { return widget.NewScreens("", w) },
			func(w hud.Widget) hud.Widget { return widget.NewMarker(w, nil) },
		)(w), hud.Center)
		if err := r.HUD.Advance(1); err == nil || slices.Max(r.Screenshot().Pix) > 0 {
			t.Errorf("a %T is drawn, or gives the error %v", w, err)
		}
		r.HUD.Hash(new(state.Hash))
		r.HUD.Inspect(new(state.Report))
		r.Advance(1)
	}
}

func TestAnUnpluggedPadEndsItsPressAndItsRepeat(t *testing.T) {
	r, slider := newRig(t), widget.NewSlider(0, 20, nil)
	menu := r.menu("A")
	r.Send(input.Event{Kind: input.PadPress, Pad: 3, PadButton: input.PadA})
	r.Send(input.Event{Kind: input.PadRemoved, Pad: 3})
	r.expect(r.Find("A").State() == "idle", "the button is stuck")
	r.expectClicks()
	menu.Append(slider)
	slider.Focus()
	for i, hold := range []input.Event{{Kind: input.PadPress, Pad: 4, PadButton: input.PadRight}, {Kind: input.PadMove, Pad: 5, Axis: input.AxisLeftX, Value: 1}} {
		r.Send(hold)
		r.Send(input.Event{Kind: input.PadRemoved, Pad: hold.Pad})
		if r.Advance(state.Second); slider.Value() != float64(i+1) {
			t.Errorf("after %v the slider is at %v", hold, slider.Value())
		}
	}
}
