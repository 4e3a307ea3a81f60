package widget

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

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
		label.Pos = mgl32.Vec2{0, -rise * (1 - anim.Quad(1-t))}
		label.Scale = mgl32.Vec2{size, size}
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
func (f *FloatingText) SetInk(c color.NRGBA) {
	mustBeMade(f.Base(), "NewFloatingText")
	f.lettering.SetInk(c)
}
