package hud_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// holdButton fires once it has been held for a second.
type holdButton struct {
	hud.Object
	charge float32
}

func (b *holdButton) MeasureContent(float32) mgl32.Vec2 { return mgl32.Vec2{60, 60} }

func (b *holdButton) Draw(p *hud.Painter) {
	p.Skin(p.Theme.Button, b.Bounds(), hud.Opacity(1))
	p.Disc(b.Bounds().Center(), 24*b.charge, p.Theme.Accent)
}

func newHoldButton(onFire func()) *holdButton {
	b := new(holdButton)
	b.Init(b)
	b.SetFocusable(true)
	b.OnClick(onFire)
	on := func(leg hud.Reply, kinds ...hud.EventKind) func(hud.Event) hud.Reply {
		return func(e hud.Event) hud.Reply {
			if slices.Contains(kinds, e.Kind) {
				return leg
			}
			return hud.Pass
		}
	}
	g := state.NewGraph(b.Base())
	idle := g.Add("idle", &hud.State{LegNames: []string{"press"}, OnEvent: on("press", hud.Press)})
	held := g.Add("held", &hud.State{
		LegNames: []string{"done", "release"},
		Length:   func() state.Span { return state.Seconds(1) },
		OnTick:   func(elapsed state.Ticks) hud.Reply { b.charge = elapsed.Seconds(); return hud.Pass },
		OnEvent:  on("release", hud.Release, hud.Cancel),
		OnExit:   func() { b.charge = 0 },
	})
	fire := g.Add("fire", state.Do((*hud.Object).RunClickCallbacks))
	idle.Link(idle.Leg("press"), held)
	held.Link(held.Leg("done"), fire).Link(held.Leg("release"), idle)
	fire.Link(state.Done, idle)
	b.SetGraph(g)
	return b
}

func ExampleState() {
	h := hud.New(hud.Options{})
	h.SetSize(mgl32.Vec2{200, 200})
	h.Add(newHoldButton(func() { fmt.Println("fired at tick", h.Now()) }), hud.Center)

	h.Handle(input.Event{Kind: input.TouchPress, Pos: mgl32.Vec2{100, 100}})
	if err := h.Advance(2 * state.Second); err != nil {
		fmt.Println(err)
	}
	// Output: fired at tick 300
}

// A host hands the HUD its events, its ticks, and a list to draw into.
func Example() {
	h := hud.New(hud.Options{})
	h.SetSize(mgl32.Vec2{320, 200})
	h.Add(widget.NewButton("Fire", func() { fmt.Println("fired") }), hud.Center)

	for _, at := range []mgl32.Vec2{{160, 100}, {5, 5}} {
		consumed := h.Handle(input.Event{Kind: input.TouchPress, Pos: at})
		h.Handle(input.Event{Kind: input.TouchRelease, Pos: at})
		fmt.Println(at, "consumed:", consumed)
	}
	if err := h.Advance(5); err != nil {
		fmt.Println(err)
	}
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(320, 200)})
	h.Draw(&list)
	// Output:
	// fired
	// [160 100] consumed: true
	// [5 5] consumed: false
}

func ExampleBind() {
	h, label, lives := hud.New(hud.Options{}), widget.NewLabel(""), 3
	hud.Bind(label, func() int { return lives }, func(n int) { label.SetNumbers("Lives: %d", float64(n)) })
	h.Add(label, hud.TopLeft)

	lives--
	err := h.Advance(5)
	fmt.Println(label.String(), err)
	// Output: Lives: 2 <nil>
}

func ExampleRow() {
	h, row, fixed, growing := hud.New(hud.Options{}), hud.NewObject(), hud.NewObject(), hud.NewObject()
	h.SetSize(mgl32.Vec2{300, 100})
	h.SetSafeArea(hud.Inset(0, 0))
	fixed.SetSize(80, 20)
	growing.SetGrow(1)
	row.SetLayout(hud.Row{Gap: 20})
	row.Append(fixed, growing)
	h.Add(row, hud.Top|hud.Wide)

	err := h.Advance(0)
	fmt.Println(growing.Slot().Min.X(), growing.Size().X(), err)
	// Output: 100 200 <nil>
}

func ExampleHUD_CatchUp() {
	h, toasts := hud.New(hud.Options{}), widget.NewToasts()
	h.Add(toasts, hud.TopRight)

	// A level has taken six seconds to load.
	toast := toasts.Show("Level 2")
	err := h.CatchUp(6 * state.Second)
	fmt.Println(toast.State(), err)
	// Output: entering <nil>
}

func ExampleTheme_SetAccent() {
	theme := hud.Dark()
	theme.SetAccent(color.NRGBA{R: 160, G: 20, B: 40, A: 255})
	h := hud.New(hud.Options{Theme: theme})
	fmt.Println(h.Theme().Hover.Border, h.Theme().OnAccent)
	// Output: {160 20 40 255} {255 255 255 255}
}
