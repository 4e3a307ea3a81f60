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
	t.SetLayout(hud.Column{Gap: hud.ThemeGap})
	t.SetLive(hud.Polite)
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

// Clear removes all notices at once, those that wait too.
func (t *Toasts) Clear() {
	t.waiting = nil
	for _, toast := range t.Children() {
		toast.Remove()
	}
}

func (t *Toasts) admit() {
	for len(t.waiting) > 0 && len(t.Children()) < mostToasts {
		next := t.waiting[0]
		t.waiting[0] = nil // or the slice would keep it alive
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
	t.init(t, func(theme *hud.Theme) hud.Skin { return skinOf(&theme.Parts.Toast, theme.Popup) })
	t.SetPadding(hud.Insets{Left: 20, Top: 10, Right: 14, Bottom: 10})
	t.ScaleWithTheme()
	t.Append(note)
	pose := func(shown float32) {
		t.Pos[0] = t.Theme().Length(40) * (1 - shown) * forward(&t.Object)
		t.Color = hud.Opacity(shown)
	}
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
	part := &p.Theme.Parts.ToastStripe
	rim := p.Theme.Length(8)
	width := sizeOf(part, mgl32.Vec2{p.Theme.Length(4), 0})[horizontal]
	area := t.MirrorRect(sprite.Box(rim, rim, width, t.Size()[1]-2*rim))
	if skinned(part) {
		p.Skin(part.Skin, area, cmp.Or(t.stripe, sprite.Plain().Tint))
		return
	}
	p.Skin(hud.Flat(cmp.Or(t.stripe, p.Theme.Accent), round), area, hud.Opacity(1))
}

// newNote returns a label that wraps at a width that is easy to read, or at less.
func newNote(content string) *Label {
	note := NewLabel(content)
	note.SetStyle(text.Style{Width: 320})
	note.SetWrapping(true)
	note.ScaleWithTheme()
	return note
}
