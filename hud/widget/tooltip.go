package widget

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Tooltip explains a widget, once the mouse has rested on it, a finger has held
// it, or keys have brought the focus to it. It stays upright and on the screen.
type Tooltip struct {
	Marker
	// Label is its text.
	Label *hud.Text
}

// AddTooltip gives target a tooltip, and returns it.
func AddTooltip(target hud.Widget, content string) *Tooltip {
	if isNil(target) {
		target = hud.NewObject()
	}
	note := newNote(content)
	o, t, box := target.Base(), &Tooltip{Label: note.Text}, newPanel(popupSkin)
	box.SetSolid(false)
	box.SetPadding(hud.Inset(10, 6))
	box.Append(note)
	t.init(t, box, func() mgl32.Vec2 { return t.place(o, box) })
	t.SetHidden(true) // or each would join the list of floating objects, and leave it again
	t.SetFloating(true)
	o.Append(t)
	o.SetSolid(true)
	o.Observe(func(e hud.Event) {
		switch {
		case e.Kind == hud.Enter, e.Kind == hud.FocusIn && !e.Pointer, e.Kind == hud.Press && e.Pointer && !o.Hovered():
			t.Signal("arrive")
		case e.Kind == hud.Leave, e.Kind == hud.FocusOut, e.Kind == hud.Press, e.Kind == hud.Release, e.Kind == hud.Cancel:
			t.Signal("leave")
		}
	})
	behave(&t.Object,
		node{"hidden", legs{{"arrive", "waiting"}}, hud.State{
			OnEnter: func() hud.Reply { t.SetHidden(true); return hud.Pass }, OnEvent: onSignal("arrive"),
		}},
		node{"waiting", legs{{"done", "shown"}, {"leave", "hidden"}}, hud.State{
			OnEvent: onSignal("leave"), Length: func() state.Span { return t.Theme().TooltipDelay },
		}},
		node{"shown", legs{{"leave", "hidden"}}, hud.State{
			OnEnter: func() hud.Reply {
				m := o.Transform()
				t.Angle = clamp(-sprite.AngleOf(mgl32.Vec2{m[0], m[1]}), -2*math.Pi, 2*math.Pi)
				t.SetHidden(false)
				return hud.Pass
			},
			OnEvent: onSignal("leave"),
		}},
	)
	return t
}

// place returns the middle of the box's bottom edge: above the target, or else below it.
func (t *Tooltip) place(target *hud.Object, box *Panel) mgl32.Vec2 {
	const space = 8
	m := target.Transform()
	scale, _ := m.Scale()
	area, size := m.Bounds(target.Bounds()), box.Size().Mul(scale)
	at := mgl32.Vec2{area.Center()[0], area.Min[1] - space}
	if at[1] < size[1] {
		at[1] = area.Max[1] + space + size[1]
	}
	if h := target.HUD(); h != nil {
		at[0] = clamp(at[0], size[0]/2, h.Size()[0]-size[0]/2)
	}
	return at
}
