package widget

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Window is a panel with a title, which is dragged by any bare part and comes
// to the front when it is pressed. With keys or a pad, confirming on the title
// starts and ends moving it. Its title never leaves its parent.
type Window struct {
	Panel
	// Title is the text on the bar.
	Title *hud.Text

	bar  *Panel
	grip mgl32.Vec2 // the pointer's offset from Pos, in the parent's coordinates
}

// NewWindow returns a window with a column of widgets.
func NewWindow(title string, widgets ...hud.Widget) *Window {
	w := &Window{bar: newPanel(func(t *hud.Theme) hud.Skin { return t.TitleBar })}
	w.init(w, panelSkin)
	label := NewLabel(title)
	label.SetRole(hud.Strong)
	label.SetGrow(1)
	w.Title = label.Text
	w.bar.SetLayout(hud.Row{Gap: gap})
	w.bar.SetPadding(hud.Insets{Left: 11, Top: 4, Right: 4, Bottom: 4})
	w.bar.SetMargin(hud.Insets{Left: 5 - panelPadding, Top: 5 - panelPadding, Right: 5 - panelPadding})
	w.bar.SetMinSize(0, 32)
	w.bar.SetFocusable(true)
	w.bar.Append(label)
	w.Append(w.bar)
	w.Track(func() mgl32.Vec2 { return w.inReach(w.Pos).Sub(w.Pos) }) // the parent may shrink
	w.Append(widgets...)
	behave(&w.Object,
		node{"idle", legs{{"drag", "dragging"}, {"move", "moving"}}, hud.State{OnEvent: w.whileIdle}},
		node{"dragging", legs{{"release", "idle"}}, hud.State{OnEvent: w.whileDragging}},
		node{"moving", legs{{"release", "idle"}}, hud.State{OnEvent: w.whileMoving}},
	)
	w.bar.Observe(func(e hud.Event) {
		if e.Kind == hud.FocusOut {
			w.Signal("release")
		}
	})
	return w
}

// OnClose puts a close button on the bar, which hides the window and calls
// callback. That may be nil.
func (w *Window) OnClose(callback func()) {
	button := NewButton("×", func() { w.SetHidden(true) })
	button.OnClick(callback)
	button.SetSize(24, 24)
	w.bar.Append(button)
}

func (w *Window) whileIdle(e hud.Event) hud.Reply {
	if e.Kind == hud.Within {
		w.Raise()
	}
	if e.Kind != hud.Press {
		return hud.Pass
	}
	w.moveTo(w.Pos)
	w.grip = w.Parent().ToLocal(e.Input.Pos).Sub(w.Pos)
	return cmp.Or(when(e.Pointer, "drag"), when(w.bar.Focused(), "move"))
}

func (w *Window) whileDragging(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		w.moveTo(w.Parent().ToLocal(e.Input.Pos).Sub(w.grip))
		return hud.Keep
	}
	return when(e.Kind == hud.Release || e.Kind == hud.Cancel, "release")
}

func (w *Window) whileMoving(e hud.Event) hud.Reply {
	if e.Kind == hud.Navigate {
		w.moveTo(w.Pos.Add(e.Direction.Mul(w.Theme().ControlHeight / 2)))
		return hud.Keep
	}
	return cmp.Or(when(e.Kind == hud.Press || e.Kind == hud.Back, "release"), onSignal("release")(e))
}

func (w *Window) moveTo(pos mgl32.Vec2) { w.Pos = w.inReach(pos) }

// inReach returns the nearest Pos at which the title is inside the parent.
func (w *Window) inReach(pos mgl32.Vec2) mgl32.Vec2 {
	if w.Parent() == nil {
		return pos
	}
	title, room := w.Slot().Min.Add(w.bar.Slot().Center()), w.Parent().Bounds().Inset(w.bar.Size()[1]/2)
	for axis := range pos {
		pos[axis] = clamp(pos[axis], room.Min[axis]-title[axis], room.Max[axis]-title[axis])
	}
	return pos
}

// Dialog is a modal panel over a shade. Adding it opens it, and closing removes it.
type Dialog struct {
	hud.Object
	// Panel holds the title, the content and the buttons.
	Panel *Panel

	buttons *hud.Object
	onClose actions
}

// NewDialog returns a dialog with a title and a column of widgets. Escape and
// the pad's B close it.
func NewDialog(title string, widgets ...hud.Widget) *Dialog {
	d := &Dialog{Panel: NewPanel(NewTitle(title)), buttons: hud.NewObject()}
	d.Init(d)
	d.buttons.SetLayout(hud.Row{Gap: gap, Justify: 1})
	d.buttons.SetMargin(hud.Insets{Top: 6})
	d.Panel.SetPadding(hud.Inset(24, 20))
	d.Panel.SetMinSize(320, 0)
	d.Panel.Append(widgets...)
	d.Panel.Append(d.buttons)
	d.Add(d.Panel, hud.Center)
	d.SetTrap(hud.Modal)
	pose := func(shown float32) {
		d.Panel.Scale, d.Color = mgl32.Vec2{1, 1}.Mul(0.9+0.1*shown), hud.Opacity(shown)
	}
	dismiss := func(e hud.Event) hud.Reply { return cmp.Or(when(e.Kind == hud.Back, "close"), onSignal("close")(e)) }
	opening, closing := fading(&d.Object, true, pose), fading(&d.Object, false, pose)
	opening.OnEvent = dismiss
	closing.OnExit = func() { d.Panel.SetInert(false) }
	behave(&d.Object,
		node{"opening", legs{{"done", "open"}, {"close", "close"}}, opening},
		node{"open", legs{{"close", "close"}}, hud.State{OnEvent: dismiss}},
		node{"close", legs{{"done", "closing"}}, act(func() {
			d.Panel.SetInert(true) // so that no button fires while it fades
			d.onClose.call()
		})},
		node{"closing", legs{{"done", "gone"}}, closing},
		gone(&d.Object),
	)
	return d
}

// AddButton adds a button that calls onClick, which may be nil, and closes the dialog.
func (d *Dialog) AddButton(label string, onClick func()) *Button {
	button := NewButton(label, onClick)
	button.OnClick(d.Close)
	d.buttons.Append(button)
	return button
}

// Close fades the dialog out, and then removes it.
func (d *Dialog) Close() { d.Signal("close") }

// OnClose adds a callback for when it starts to close, for whatever reason.
func (d *Dialog) OnClose(callback func()) { d.onClose.add(callback) }

// Draw is part of [hud.Drawer].
func (d *Dialog) Draw(p *hud.Painter) { p.Fill(p.Visible(), sprite.Tint(p.Theme.Shade)) }
