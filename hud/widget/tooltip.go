package widget

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Tooltip explains a widget, even a disabled one, once the mouse has rested on
// it, a finger has held it, or keys have brought the focus to it. It stays upright
// and on the screen, and goes when the widget cannot be seen. With no text, and
// no other content, it shows nothing.
type Tooltip struct {
	Marker
	// Label is its text.
	Label *hud.Text

	target  *hud.Object
	note    *Label
	content *hud.Object // that shows in place of note, or nil
	bubble  *Panel
	window  sprite.Rect // in which the target can be seen, in the host's units
}

// AddTooltip gives target a tooltip, and returns it.
func AddTooltip(target hud.Widget, content string) *Tooltip {
	if isNil(target) {
		target = hud.NewObject()
	}
	note := newNote(content)
	t := &Tooltip{Label: note.Text, note: note, target: target.Base()}
	t.bubble = newPanel(t.skin)
	t.bubble.SetSolid(false)
	t.bubble.SetPadding(hud.Inset(10, 6))
	t.bubble.ScaleWithTheme()
	t.bubble.Append(note)
	t.init(t, t.bubble, t.place)
	t.SetHidden(true)
	t.SetFloating(true)
	t.target.Append(t)
	t.target.SetSolid(true)
	t.target.SetHint(t)
	t.Observe(t.watch)
	behave(&t.Object,
		node{"hidden", legs{{"arrive", "waiting"}}, hud.State{
			OnEnter: stay(func() { t.SetHidden(true) }),
			OnEvent: onSignal("arrive"),
		}},
		node{"waiting", legs{{"done", "shown"}, {"leave", "hidden"}}, hud.State{
			OnEvent: onSignal("leave"),
			Length:  func() state.Span { return t.Theme().TooltipDelay },
		}},
		node{"shown", legs{{"leave", "hidden"}}, hud.State{OnEnter: stay(t.show), OnEvent: onSignal("leave")}},
	)
	return t
}

// SetContent shows any widget in place of the text, or the text again if it is nil.
// It takes no input. While it is hidden, the tooltip shows nothing. Label still
// describes the target in [hud.HUD.Semantics].
func (t *Tooltip) SetContent(content hud.Widget) {
	var next *hud.Object
	if !isNil(content) {
		next = content.Base()
	}
	if next == t.content {
		return
	}
	if t.content != nil && t.content.Parent() == &t.bubble.Object {
		t.content.Remove()
	}
	t.content = next
	t.note.SetHidden(next != nil)
	t.bubble.SetInert(next != nil)
	if next != nil {
		t.bubble.Append(content)
	}
}

func (t *Tooltip) watch(e hud.Event) {
	switch e.Kind {
	case hud.AttentionIn:
		t.window = e.Area
		t.Signal("arrive")
	case hud.AttentionOut:
		t.Signal("leave")
	}
}

func (t *Tooltip) show() {
	m := t.target.Transform()
	scale, _ := m.Scale()
	t.Angle = clamp(-sprite.AngleOf(mgl32.Vec2{m[0], m[1]}), -2*math.Pi, 2*math.Pi)
	t.SetLayout(onPoint{widest: t.HUD().Size()[0] / scale})
	t.SetHidden(false)
}

func (t *Tooltip) skin(theme *hud.Theme) hud.Skin {
	if t.content == nil && t.Label.Empty() || t.content != nil && t.content.Hidden() {
		return hud.Skin{}
	}
	return skinOf(&theme.Parts.Tooltip, theme.Popup)
}

// place returns the middle of the bubble's bottom edge: above the target, or else below it.
// Content that is too high for either goes beside it.
func (t *Tooltip) place() mgl32.Vec2 {
	space := max(8, t.Theme().Length(8)) // in the host's units, which a small theme leaves as they are
	m := t.target.Transform()
	scale, _ := m.Scale()
	area := m.Bounds(t.target.Bounds())
	area = sprite.Rect{Min: t.window.Clamp(area.Min), Max: t.window.Clamp(area.Max)}
	size := t.bubble.Size().Mul(scale)
	at := mgl32.Vec2{area.Center()[0], area.Min[1] - space}
	if at[1] < size[1] {
		at[1] = area.Max[1] + space + size[1]
	}
	if h := t.target.HUD(); h != nil {
		if t.content != nil && at[1] > h.Size()[1] {
			at = mgl32.Vec2{area.Max[0] + space + size[0]/2, area.Center()[1] + size[1]/2}
			if area.Center()[0] > h.Size()[0]/2 {
				at[0] = area.Min[0] - space - size[0]/2
			}
		}
		at[0] = clamp(at[0], size[0]/2, h.Size()[0]-size[0]/2)
		at[1] = clamp(at[1], size[1], h.Size()[1])
	}
	return at
}
