package widget

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Marker keeps a widget over a point that moves, such as a name or a gauge over
// a character. Its own anchor and place in the tree do not matter.
type Marker struct{ hud.Object }

// NewMarker returns a marker whose content stands on the point that where
// returns, in the host's units. Give content another anchor to hang it or centre it there.
func NewMarker(content hud.Widget, where func() mgl32.Vec2) *Marker {
	m := new(Marker)
	m.init(m, content, where)
	display(&m.Object, node{name: "following"})
	return m
}

func (m *Marker) init(w, content hud.Widget, where func() mgl32.Vec2) {
	m.Init(w)
	m.SetLayout(onPoint{})
	m.Append(content)
	m.Track(func() mgl32.Vec2 {
		if m.Parent() == nil {
			return where()
		}
		return m.Parent().ToLocal(where()).Sub(m.Slot().Min)
	})
}

// onPoint takes no room, and lets children stick out.
type onPoint struct{}

func (onPoint) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (onPoint) Arrange(children []*hud.Object, _ sprite.Rect) {
	for _, child := range children {
		width := child.Measure(hud.Unbounded)[0]
		child.Place(sprite.Box(-width/2, 0, width, 0), hud.Bottom)
	}
}

// FloatingText pops up at a point, rises, fades, and removes itself: a damage
// number, or a score.
type FloatingText struct {
	Marker
	// Label is the text, in the theme's strong style with an outline.
	Label *hud.Text

	lettering *Label
}

// NewFloatingText returns text that rises from the point that where returns, in
// the host's units, for about a second after it has been added.
func NewFloatingText(content string, where func() mgl32.Vec2) *FloatingText {
	const rise, length = 44, 270
	label := NewLabel(content)
	f := &FloatingText{Label: label.Text, lettering: label}
	label.SetRole(hud.Strong)
	label.SetInk(sprite.Plain().Tint)
	label.SetEffects(outlined(2))
	f.init(f, label, where)
	pose := func(elapsed state.Ticks) hud.Reply {
		t := progress(elapsed, length)
		size := 1 + 0.6*anim.Cubic(1-min(5*t, 1))
		label.Pos, label.Scale = mgl32.Vec2{0, -rise * (1 - anim.Quad(1-t))}, mgl32.Vec2{size, size}
		label.Color = hud.Opacity(3 * (1 - t))
		return hud.Pass
	}
	display(&f.Object,
		node{"rising", legs{{"done", "gone"}}, hud.State{
			OnEnter: func() hud.Reply { return pose(0) }, OnTick: pose, Length: func() state.Span { return length },
		}},
		gone(&f.Object),
	)
	return f
}

// SetInk colours the text, which starts white.
func (f *FloatingText) SetInk(c color.NRGBA) { f.lettering.SetInk(c) }

// gone is the state that takes its object off the HUD.
func gone(o *hud.Object) node {
	return node{name: "gone", state: hud.State{OnEnter: func() hud.Reply {
		o.Remove()
		return hud.Pass
	}}}
}

// fading is a state that calls pose with a number that eases from 0 to 1, or back.
func fading(o *hud.Object, in bool, pose func(shown float32)) hud.State {
	at := func(elapsed state.Ticks) hud.Reply {
		t := progress(elapsed, o.Theme().Slide)
		if in {
			pose(1 - anim.Cubic(1-t))
		} else {
			pose(1 - anim.Quad(t))
		}
		return hud.Pass
	}
	return hud.State{OnEnter: func() hud.Reply { return at(0) }, OnTick: at, Length: func() state.Span { return o.Theme().Slide }}
}
