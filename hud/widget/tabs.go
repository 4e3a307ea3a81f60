package widget

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Tabs shows one of several pages under a bar of their titles. Left and right
// turn the page while the bar has the focus, and the pad's shoulder buttons and
// Ctrl+Tab do from anywhere inside.
type Tabs struct {
	hud.Object
	choice
	bar   tabBar
	pages *hud.Object
}

// NewTabs returns tabs with no pages.
func NewTabs() *Tabs {
	t := &Tabs{pages: hud.NewObject()}
	t.choice = choice{object: &t.Object, selected: -1}
	t.Init(t)
	t.SetLayout(hud.Column{Gap: hud.ThemeGap})
	t.bar.init(t)
	t.pages.SetGrow(1)
	t.Append(&t.bar, t.pages)
	fade := func(opacity float32) { t.pages.Color = hud.Opacity(opacity) }
	behave(&t.Object,
		node{"shown", legs{{"select", "turning"}}, hud.State{OnEvent: t.onEvent}},
		node{"turning", legs{{"select", "turning"}, {"done", "shown"}}, hud.State{
			OnEnter: stay(func() { fade(0.2) }),
			OnEvent: t.onEvent,
			OnTick: func(elapsed state.Ticks) hud.Reply {
				fade(0.2 + 0.8*progress(elapsed, t.Theme().Fade))
				return hud.Pass
			},
			Length: func() state.Span { return t.Theme().Fade },
			OnExit: func() { fade(1) },
		}},
	)
	return t
}

// AddPage adds a page, which fills the room under the bar. The first is shown.
func (t *Tabs) AddPage(title string, page hud.Widget) {
	mustBeMade(t.Base(), "NewTabs")
	tab := &tabTitle{tabs: t}
	tab.Init(tab)
	tab.label = tab.NewText(title, hud.Strong)
	t.bar.Append(tab)
	holder := hud.NewObject()
	holder.Add(page, hud.Fill)
	holder.SetHidden(true)
	holder.SetLive(hud.OnOpening)
	t.pages.Add(holder, hud.Fill)
	t.Select(t.selected)
}

// Title returns the text on a page's tab, or nil if there is no page of that index.
func (t *Tabs) Title(index int) *hud.Text {
	if tabs := t.bar.Children(); index >= 0 && index < len(tabs) {
		return tabs[index].Texts()[0]
	}
	return nil
}

// RemovePage takes a page away, if there is one of that index. The page that
// shows stays or, if it was that one, its neighbour shows.
func (t *Tabs) RemovePage(index int) {
	if index < 0 || index >= len(t.bar.Children()) {
		return
	}
	shown := t.selected - int(oneIf(index < t.selected))
	t.bar.Children()[index].Remove()
	t.pages.Children()[index].Remove()
	t.selected = -1
	t.Select(shown)
}

// Select shows a page. An index out of range shows the nearest.
func (t *Tabs) Select(index int) {
	mustBeMade(t.Base(), "NewTabs")
	pages := t.pages.Children()
	index = min(clamp(index, 0, len(pages)), len(pages)-1)
	if index == t.selected {
		return
	}
	t.selected = index
	for i, page := range pages {
		page.SetHidden(i != index)
		t.bar.Children()[i].Redraw()
	}
	t.bar.place.Aim(&t.bar.Object, float32(index), glide(&t.Object, t.Theme().Slide))
	if t.Ticked() {
		t.Signal("select")
	}
}

func (t *Tabs) onEvent(e hud.Event) hud.Reply {
	in := e.Input
	turn := 0
	switch {
	case e.Kind != hud.Key:
		return onSignal("select")(e)
	case in.PadButton == input.PadLeftShoulder:
		turn = -int(forward(&t.Object))
	case in.PadButton == input.PadRightShoulder:
		turn = int(forward(&t.Object))
	case in.Key == input.KeyTab && in.Mods == input.Ctrl|input.Shift:
		turn = -1
	case in.Key == input.KeyTab && in.Mods == input.Ctrl:
		turn = 1
	}
	if count := len(t.pages.Children()); turn != 0 && count > 0 {
		t.bar.Focus()
		t.choose((t.selected+turn+count)%count, t.Select)
	}
	return when(turn != 0, hud.Keep)
}

// tabRim is the room around the tabs in their bar.
const tabRim = 3

type tabBar struct {
	hud.Object
	tabs      *Tabs
	pressable pressable
	place     hud.Motion // the index at which the highlight is
}

func (b *tabBar) init(t *Tabs) {
	b.tabs = t
	b.Init(b)
	b.SetLayout(hud.Row{})
	b.SetPadding(hud.Inset(tabRim, tabRim))
	b.ScaleWithTheme()
	b.pressable.other = func(e hud.Event) hud.Reply {
		if e.Direction[0] != 0 {
			t.choose(t.selected+int(e.Direction[0]*forward(&b.Object)), t.Select)
		}
		return when(e.Direction[0] != 0, hud.Keep)
	}
	behave(&b.Object, b.pressable.nodes(&b.Object, func() {
		if release := b.pressable.press; release.Pointer {
			t.choose(childAt(&b.Object, release.Pos), t.Select)
		}
	}, "idle")...)
}

func (b *tabBar) Draw(p *hud.Painter) {
	parts := &p.Theme.Parts
	p.Skin(skinOf(&parts.TabBar, rounded(p.Theme.Field, p.Theme.Field.Radius+p.Theme.Length(2))), b.Bounds(), hud.Opacity(1))
	for _, tab := range b.Children() {
		p.Skin(parts.Tab.Skin, tab.Slot(), hud.Opacity(oneIf(skinned(&parts.Tab))))
	}
	if len(b.Children()) == 0 {
		return
	}
	place := b.place.Value(&b.Object)
	from := slotOf(&b.Object, int(place))
	to := slotOf(&b.Object, min(int(place)+1, len(b.Children())-1))
	t := place - float32(int(place))
	p.Skin(skinOf(&parts.TabChosen, p.Theme.Active), sprite.Rect{Min: from.Min.Add(to.Min.Sub(from.Min).Mul(t)), Max: from.Max.Add(to.Max.Sub(from.Max).Mul(t))}, hud.Opacity(1))
}

type tabTitle struct {
	hud.Object
	tabs  *Tabs
	label *hud.Text
}

func (t *tabTitle) selected() bool {
	return slices.Index(t.tabs.bar.Children(), &t.Object) == t.tabs.selected
}

// MeasureContent gives way in a bar that is too narrow, so that every tab stays in it.
func (t *tabTitle) MeasureContent(width float32) mgl32.Vec2 {
	theme := t.Theme()
	text := t.label.Size()
	least := sizeOf(&theme.Parts.Tab, mgl32.Vec2{0, theme.ControlHeight - 2*theme.Length(tabRim)})
	size := mgl32.Vec2{max(least[0], text[0]+2*theme.Padding), max(least[1], text[1])}
	if size[0] > width {
		size[0] = min(size[0], theme.ControlHeight) // and the bar gives it what can be spared
	}
	return size
}

func (t *tabTitle) Draw(p *hud.Painter) {
	ink := anim.Mix(p.Theme.Text, p.Theme.OnAccent, oneIf(t.selected()))
	p.Text(t.label, hud.Inset(p.Theme.Length(tabRim), 0).Shrink(t.Bounds()), hud.Center, ink)
}
