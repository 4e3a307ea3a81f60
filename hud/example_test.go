package hud_test

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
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
