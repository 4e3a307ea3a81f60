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
// no other content, it shows nothing. Lifting a finger that has brought it up is no click.
type Tooltip struct {
	Marker
	// Label is its text.
	Label *hud.Text

	target  *hud.Object
	note    *Label
	content *hud.Object // that shows in place of note, or nil
	bubble  *Panel
	side    hud.Anchor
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
	mustBeMade(t.Base(), "AddTooltip")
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

// SetSide says on which side of its target it would rather be: [hud.Top], as at first and
// for any other anchor, [hud.Bottom], [hud.Left] or [hud.Right]. Where there is no room it
// takes the opposite side. Left and right are swapped for a mirrored target.
func (t *Tooltip) SetSide(side hud.Anchor) { t.side = side }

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
	if !t.empty() {
		t.NoteHintShown()
	}
}

func (t *Tooltip) empty() bool {
	return t.content == nil && t.Label.Empty() || t.content != nil && t.content.Hidden()
}

func (t *Tooltip) skin(theme *hud.Theme) hud.Skin {
	if t.empty() {
		return hud.Skin{}
	}
	return skinOf(&theme.Parts.Tooltip, theme.Popup)
}

// place returns the middle of the bubble's bottom edge, on the first side that has room.
// Content that is too high to go above or below goes beside the target.
func (t *Tooltip) place() mgl32.Vec2 {
	space := max(8, t.Theme().Length(8)) // in the host's units, which a small theme leaves as they are
	m := t.target.Transform()
	scale, _ := m.Scale()
	area := m.Bounds(t.target.Bounds())
	area = sprite.Rect{Min: t.window.Clamp(area.Min), Max: t.window.Clamp(area.Max)}
	size := t.bubble.Size().Mul(scale)
	above := mgl32.Vec2{area.Center()[0], area.Min[1] - space}
	below := mgl32.Vec2{area.Center()[0], area.Max[1] + space + size[1]}
	left := mgl32.Vec2{area.Min[0] - space - size[0]/2, area.Center()[1] + size[1]/2}
	right := mgl32.Vec2{area.Max[0] + space + size[0]/2, left[1]}
	if t.target.HUD() == nil {
		return above
	}
	screen := t.target.HUD().Size()
	room := sprite.Rect{Min: mgl32.Vec2{size[0] / 2, size[1]}, Max: mgl32.Vec2{screen[0] - size[0]/2, screen[1]}}
	fitsLeft := left[0] >= room.Min[0]
	fitsRight := right[0] <= room.Max[0]
	fitsBelow := below[1] <= room.Max[1]
	beside := t.side == hud.Left || t.side == hud.Right
	wantsLeft := (t.side == hud.Left) != t.target.Mirrored()
	var at mgl32.Vec2
	switch {
	case beside && fitsLeft && (wantsLeft || !fitsRight):
		at = left
	case beside && fitsRight:
		at = right
	case t.side == hud.Bottom && fitsBelow:
		at = below
	case above[1] >= room.Min[1]:
		at = above
	case fitsBelow || t.content == nil:
		at = below
	case area.Center()[0] > screen[0]/2:
		at = left
	default:
		at = right
	}
	return mgl32.Vec2{clamp(at[0], room.Min[0], room.Max[0]), clamp(at[1], room.Min[1], room.Max[1])}
}
