package hud

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// Editor is a widget that takes text.
type Editor interface {
	// Caret returns where the caret is, and whether text is wanted just now.
	Caret() (area sprite.Rect, editing bool)
}

// controls is what the HUD knows of the keyboard and the gamepad themselves.
type controls struct {
	hostTypes    bool // the last key went to the host, and so does the text that it makes
	inBackground bool // pads send events even then
	reserved     []input.Control
	swapped      bool // the pad's B confirms
	stick        stick
	repeat       repeat
}

func (c *controls) setBackground(inBackground bool) { c.inBackground = inBackground }

// letGo forgets the directions that are held.
func (c *controls) letGo() {
	c.stick.tilt = mgl32.Vec2{}
	c.repeat.stop()
}

func (c *controls) noteRouted(e *input.Event, consumed bool) {
	if e.Kind == input.KeyPress || e.Kind == input.KeyRelease || e.Kind == input.FocusLost {
		c.hostTypes = e.Kind == input.KeyPress && !consumed
	}
}

// WantsKeyboard reports whether keys and the gamepad are the HUD's just now. It
// is for hosts that poll them, so it holds until a key that the HUD took is up again.
func (h *HUD) WantsKeyboard() bool {
	h.revalidate()
	return h.focus.active() != nil || h.traps.modal != nil || h.grabber != nil || h.presses.live(false)
}

// Caret returns where text is being edited, in the host's units, and whether any is.
func (h *HUD) Caret() (area sprite.Rect, editing bool) {
	o := h.focus.active()
	if !o.edits() {
		return sprite.Rect{}, false
	}
	area, editing = o.widget.(Editor).Caret()
	return o.Transform().Bounds(area), editing
}

// edits reports whether o, which may be nil, is an [Editor].
func (o *Object) edits() bool {
	if o == nil {
		return false
	}
	_, ok := o.widget.(Editor)
	return ok
}

// listener returns where keys start to bubble, or nil if they are the host's.
func (h *HUD) listener() *Object {
	if h.focus.dormant() {
		return nil
	}
	return cmp.Or(h.focus.current, h.traps.current)
}

func (h *HUD) routeText(e *input.Event) (consumed bool) {
	if _, editing := h.Caret(); !editing || h.controls.hostTypes {
		return false
	}
	h.focus.current.send(Event{Kind: Typed, Input: *e})
	return true
}

// pressControl routes the press of a key or of a pad's button.
func (h *HUD) pressControl(e *input.Event) (holder *Object, consumed bool) {
	from := h.listener()
	modal := h.traps.modal != nil
	taker := h.bubble(from, Event{Kind: Key, Input: *e})
	switch direction := directionOf(e); {
	case taker != nil:
		consumed = true
	case e.Mods&(input.Ctrl|input.Alt|input.Super) != 0: // the host's shortcuts
	case e.Key == input.KeyTab:
		consumed = h.focus.tab(e)
	case h.listener() == nil:
	case direction != mgl32.Vec2{}:
		h.navigate(direction, e)
		consumed = true
	case e.Repeat:
	case h.controls.isConfirm(e) && from != nil && from.scrolledAwayBy() != nil: // the user should see what is pressed
		from.Reveal()
		consumed = true
	case h.controls.isConfirm(e):
		h.attention.dismiss()
		holder = h.bubble(from, Event{Kind: Press, Input: *e})
		consumed = holder != nil
	case h.controls.isBack(e):
		consumed = h.goBack(from, e)
	}
	return holder, consumed || modal
}

// goBack gives the keys to the host, unless an object wants the [Back] or a trap keeps them.
func (h *HUD) goBack(from *Object, e *input.Event) (consumed bool) {
	taker := h.bubble(from, Event{Kind: Back, Input: *e})
	if taker != nil || h.traps.current != nil {
		return taker != nil
	}
	h.focus.set(nil, *e)
	return true
}

// padButtons returns those that confirm and go back.
func (c *controls) padButtons() (confirm, back input.PadButton) {
	if c.swapped {
		return input.PadB, input.PadA
	}
	return input.PadA, input.PadB
}

func (c *controls) isConfirm(e *input.Event) bool {
	confirm, _ := c.padButtons()
	return e.Key == input.KeyEnter || e.Key == input.KeyNumEnter || e.Key == input.KeySpace || e.PadButton == confirm
}

func (c *controls) isBack(e *input.Event) bool {
	_, back := c.padButtons()
	return e.Key == input.KeyEscape || e.PadButton == back
}

func directionOf(e *input.Event) mgl32.Vec2 {
	switch {
	case e.Key == input.KeyLeft || e.PadButton == input.PadLeft:
		return mgl32.Vec2{-1, 0}
	case e.Key == input.KeyRight || e.PadButton == input.PadRight:
		return mgl32.Vec2{1, 0}
	case e.Key == input.KeyUp || e.PadButton == input.PadUp:
		return mgl32.Vec2{0, -1}
	case e.Key == input.KeyDown || e.PadButton == input.PadDown:
		return mgl32.Vec2{0, 1}
	}
	return mgl32.Vec2{}
}
