package widget

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

const mostToasts = 5

// Toasts is a column of short notices that come and go. It shows five at a
// time, and the rest wait their turn.
type Toasts struct {
	hud.Object
	waiting []*Toast
}

// NewToasts returns an empty column, to be added to a corner of the HUD.
func NewToasts() *Toasts {
	t := new(Toasts)
	t.Init(t)
	t.SetLayout(hud.Column{Gap: 8})
	still(&t.Object)
	hud.Bind(t, func() int { return len(t.Children()) }, func(int) { t.admit() }) // the caller may remove some
	return t
}

// Show adds a notice, and returns it.
func (t *Toasts) Show(message string) *Toast {
	toast := newToast(message, t.admit)
	t.waiting = append(t.waiting, toast)
	t.admit()
	return toast
}

func (t *Toasts) admit() {
	for len(t.waiting) > 0 && len(t.Children()) < mostToasts {
		next := t.waiting[0]
		t.waiting = t.waiting[1:]
		t.Append(next)
	}
}

// Toast is one notice of [Toasts]. A press sends it away early.
type Toast struct {
	Panel
	// Label is its text.
	Label  *hud.Text
	stripe color.NRGBA
}

func newToast(message string, onGone func()) *Toast {
	note := newNote(message)
	t := &Toast{Label: note.Text}
	t.init(t, popupSkin)
	t.SetPadding(hud.Insets{Left: 20, Top: 10, Right: 14, Bottom: 10})
	t.Append(note)
	pose := func(shown float32) { t.Pos[0], t.Color = 40*(1-shown), hud.Opacity(shown) }
	behave(&t.Object,
		node{"entering", legs{{"done", "shown"}}, fading(&t.Object, true, pose)},
		node{"shown", legs{{"done", "leaving"}, {"dismiss", "leaving"}}, hud.State{
			OnEvent: func(e hud.Event) hud.Reply { return when(e.Kind == hud.Press, "dismiss") },
			Length:  func() state.Span { return t.Theme().ToastLength },
		}},
		node{"leaving", legs{{"done", "gone"}}, fading(&t.Object, false, pose)},
		node{name: "gone", state: hud.State{OnEnter: func() hud.Reply {
			t.Remove()
			onGone()
			return hud.Pass
		}}},
	)
	return t
}

// SetInk colours the stripe on its side. The zero colour is the theme's Accent.
func (t *Toast) SetInk(c color.NRGBA) {
	t.stripe = c
	t.Redraw()
}

// Draw is part of [hud.Drawer].
func (t *Toast) Draw(p *hud.Painter) {
	t.Panel.Draw(p)
	p.Skin(hud.Solid(cmp.Or(t.stripe, p.Theme.Accent), round), sprite.Box(8, 8, 4, t.Size()[1]-16), hud.Opacity(1))
}

// newNote returns a label that wraps at a width that is easy to read.
func newNote(content string) *Label {
	note := NewLabel(content)
	note.SetStyle(text.Style{Width: 320})
	return note
}

// Tooltip explains a widget, once the mouse has rested on it, a finger has held
// it, or keys have brought the focus to it. It stays upright and on the screen.
type Tooltip struct {
	Marker
	// Label is its text.
	Label *hud.Text
}

// AddTooltip gives target a tooltip, and returns it.
func AddTooltip(target hud.Widget, content string) *Tooltip {
	note := newNote(content)
	o, t, box := target.Base(), &Tooltip{Label: note.Text}, newPanel(popupSkin)
	box.SetSolid(false)
	box.SetPadding(hud.Inset(10, 6))
	box.Append(note)
	t.init(t, box, func() mgl32.Vec2 { return t.place(o, box) })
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
				t.Angle = -sprite.AngleOf(mgl32.Vec2{m[0], m[1]})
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
