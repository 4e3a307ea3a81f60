package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
)

// Window is a panel with a title, which is dragged by any bare part and comes
// to the front when it is pressed. With keys or a pad, confirming on the title
// starts and ends moving it. Escape takes a move back. Its title never leaves
// its parent.
type Window struct {
	Panel
	// Title is the text on the bar.
	Title *hud.Text

	bar     *Panel
	closer  *Button // nil unless the user can close it
	onClose actions
	grip    mgl32.Vec2 // the pointer's offset from Pos, in the parent's coordinates
	from    mgl32.Vec2 // Pos, before the drag
}

// NewWindow returns a window with a column of widgets.
func NewWindow(title string, widgets ...hud.Widget) *Window {
	w := &Window{bar: newPanel(func(t *hud.Theme) hud.Skin { return t.TitleBar })}
	w.init(w, func(t *hud.Theme) hud.Skin { return skinOf(&t.Parts.Window, t.Panel) })
	label := NewLabel(title)
	label.SetRole(hud.Strong)
	label.SetGrow(1)
	w.Title = label.Text
	w.bar.SetLayout(hud.Row{Gap: hud.ThemeGap})
	w.bar.SetPadding(hud.Insets{Left: 11, Top: 4, Right: 4, Bottom: 4})
	w.bar.SetMargin(hud.Insets{Left: 5 - panelPadding, Top: 5 - panelPadding, Right: 5 - panelPadding})
	w.bar.SetMinSize(0, 32)
	w.bar.ScaleWithTheme()
	w.bar.SetFocusable(true)
	w.bar.SetFocusRank(-1)
	w.bar.Append(label)
	w.SetLive(hud.OnOpening)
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

// OnClose lets the user close the window, which hides it: by a button on the
// bar, or by Escape or the pad's B while the focus is in it. It adds callback,
// which may be nil.
func (w *Window) OnClose(callback func()) {
	mustBeMade(w.Base(), "NewWindow")
	w.onClose.add(&w.Object, callback)
	if w.closer == nil {
		w.closer = NewButton("×", w.close)
		w.closer.SetName("Close")
		w.closer.closes = true
		w.closer.SetFocusRank(-1)
		w.bar.Append(w.closer)
	}
}

func (w *Window) close() {
	w.SetHidden(true)
	w.onClose.call()
}

func (w *Window) whileIdle(e hud.Event) hud.Reply {
	if e.Kind == hud.Back && w.closer != nil {
		w.close()
		return hud.Keep
	}
	if e.Kind == hud.Within {
		w.Raise()
	}
	if e.Kind != hud.Press {
		return hud.Pass
	}
	w.moveTo(w.Pos)
	w.from = w.Pos
	w.grip = w.Parent().ToLocal(e.Input.Pos).Sub(w.Pos)
	if e.Pointer {
		return "drag"
	}
	return when(w.bar.Focused(), "move")
}

func (w *Window) whileDragging(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Drag:
		w.moveTo(w.Parent().ToLocal(e.Input.Pos).Sub(w.grip))
		return hud.Keep
	case takesBack(e):
		w.moveTo(w.from)
	}
	return when(endsPress(e), "release")
}

func (w *Window) whileMoving(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Navigate:
		w.moveTo(w.Pos.Add(e.Direction.Mul(w.Theme().ControlHeight / 2)))
		return hud.Keep
	case hud.Back:
		w.moveTo(w.from)
		return "release"
	case hud.Press:
		return "release"
	}
	return onSignal("release")(e)
}

func (w *Window) moveTo(pos mgl32.Vec2) { w.Pos = w.inReach(pos) }

// inReach returns the nearest Pos at which the title is inside the parent.
func (w *Window) inReach(pos mgl32.Vec2) mgl32.Vec2 {
	if w.Parent() == nil {
		return pos
	}
	title := w.Slot().Min.Add(w.bar.Slot().Center())
	room := w.Parent().Bounds().Inset(w.bar.Size()[1] / 2)
	for axis := range pos {
		pos[axis] = clamp(pos[axis], room.Min[axis]-title[axis], room.Max[axis]-title[axis])
	}
	return pos
}
