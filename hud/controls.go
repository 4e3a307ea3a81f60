package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/internal/keys"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// Editor is a widget that takes text.
type Editor interface {
	// Caret returns where the caret is, and whether text is wanted just now.
	Caret() (area sprite.Rect, editing bool)
}

// KeyUser is an [Editor] that says which keys it needs, so that the other keys go to hot keys
// first. An editor that is no KeyUser is offered every key before the hot keys are.
type KeyUser interface {
	Editor
	// UsesKey reports whether the editor needs this key now. It is asked only about keys that type
	// nothing.
	UsesKey(press input.Event) bool
}

// controls is what the HUD knows of the keyboard and the gamepad themselves.
type controls struct {
	hostTypes    bool // the last key went to the host, and so does the text that it makes
	hotKeyTypes  bool // it was a hot key, whose text is nobody's
	inBackground bool // pads send events even then
	pads         []pad
	repeat       repeats
}

func (c *controls) setBackground(inBackground bool) { c.inBackground = inBackground }

func (h *HUD) noteRouted(e *input.Event, consumed bool) {
	if e.Kind == input.KeyPress || e.Kind == input.KeyRelease || e.Kind == input.FocusLost {
		p := h.presses.find(sourceOf(e))
		h.controls.hostTypes = e.Kind == input.KeyPress && !consumed
		h.controls.hotKeyTypes = e.Kind == input.KeyPress && p != nil && p.remote
	}
}

// WantsKeyboard reports whether keys and the gamepad are the HUD's just now. It
// is for hosts that poll them, so it holds until a key that the HUD took is up again,
// but not for a hot key. Of players, it speaks for the one who has the keyboard.
func (h *HUD) WantsKeyboard() bool {
	h.ensureRoot()
	h.revalidate()
	key := &input.Event{Kind: input.KeyPress}
	held := slices.ContainsFunc(h.presses.down, func(p *press) bool {
		return !p.points() && p.follows() && (p.seat == nil || h.hears(p.seat, key))
	})
	return held || h.keyboardFocus() != nil || h.keepsFrom(nil, key) || h.grabberOf(key) != nil
}

// keyboardFocus returns the object that gets what is typed, or nil.
func (h *HUD) keyboardFocus() *Object {
	return h.seatFor(&input.Event{Kind: input.KeyPress}).focus.active()
}

// Caret returns where text is being edited, in the host's units, and whether any is.
func (h *HUD) Caret() (area sprite.Rect, editing bool) {
	h.ensureRoot()
	o := h.keyboardFocus()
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

// typing reports whether the seat's focus is on an [Editor] that wants text.
func (s *seat) typing() (editing bool) {
	if o := s.focus.active(); o.edits() {
		_, editing = o.widget.(Editor).Caret()
	}
	return editing
}

func (h *HUD) routeText(e *input.Event) (consumed bool) {
	if h.controls.hotKeyTypes {
		return true
	}
	s := h.seatFor(e)
	if !s.typing() || h.controls.hostTypes {
		return false
	}
	s.focus.current.send(Event{Kind: Typed, Input: *e})
	return true
}

// pressControl routes the press of a key or of a pad's button. Hot keys come before
// the focus, but those outside its trap get only what it has no use for.
func (h *HUD) pressControl(p *press) (consumed bool) {
	e := &p.event
	s := h.seatFor(e)
	p.seat = s
	modal := h.keepsFrom(nil, e)
	switch {
	case e.Kind != input.KeyPress:
		consumed = h.pressAround(p, e.PadButton, !s.typing())
	case s.typing(), s.focus.active().keepsSecret():
		consumed = h.pressInEditor(p)
	default:
		consumed = h.pressAround(p, e.Key, true)
	}
	return consumed || modal
}

// pressAround offers a press to the focus and then to hot keys. If early is set,
// steering and the hot keys in the focus's trap come before both.
func (h *HUD) pressAround(p *press, control input.Control, early bool) (consumed bool) {
	s := p.seat
	if early && (h.steerByControl(p) || h.pressHotKey(p, control, s.hotKeyScope())) {
		return true
	}
	return h.pressFocus(p, s.listener()) || h.pressHotKey(p, control, h.root)
}

// pressInEditor routes a key while an editor has the keyboard. The keys that are
// never hot keys here are just those that a [Redactor] replaces or leaves out, so a
// password field presses the same hot keys when it is recorded and when it is replayed.
func (h *HUD) pressInEditor(p *press) (consumed bool) {
	e := &p.event
	s := p.seat
	editor := s.focus.active()
	user, tells := editor.widget.(KeyUser)
	switch {
	case keys.Types(*e), keys.Modifies(e.Key), tells && user.UsesKey(*e):
		return h.pressFocus(p, editor)
	case !tells, h.findHotKey(e.Key, e, h.root) == nil:
		return h.pressAround(p, e.Key, false)
	}
	// The editor is passed over, as it may swallow a key that it has no use for.
	return h.pressHotKey(p, e.Key, s.hotKeyScope()) || h.pressFocus(p, editor.Parent()) || h.pressHotKey(p, e.Key, h.root)
}

// pressFocus is [HUD.offerFocus] for a new press, which goes to whoever holds it.
func (h *HUD) pressFocus(p *press, first *Object) (consumed bool) {
	holder, consumed := h.offerFocus(p.seat, first, &p.event)
	p.give(holder)
	return consumed
}

// repeatControl routes the repeat of a key whose press the HUD has consumed.
func (h *HUD) repeatControl(e *input.Event) {
	steered := h.steerByArrow(e)
	if !steered {
		s := h.seatFor(e)
		h.offerFocus(s, s.listener(), e)
	}
}

// offerFocus gives a key or a pad's button to the focus of a seat, or moves that.
// As a [Key] it bubbles up from first.
func (h *HUD) offerFocus(s *seat, first *Object, e *input.Event) (holder *Object, consumed bool) {
	from := s.listener()
	taker := h.bubble(first, Event{Kind: Key, Input: *e})
	switch direction := directionOf(e); {
	case taker != nil:
		consumed = true
	case isHostShortcut(e):
	case e.Key == input.KeyTab:
		consumed = s.focus.tab(e)
	case s.listener() == nil:
	case direction != mgl32.Vec2{}:
		h.navigate(direction, e)
		consumed = true
	case e.Repeat:
	case h.isConfirm(e) && from != nil && from.scrolledAwayBy() != nil: // the user should see what is pressed
		from.Reveal()
		consumed = true
	case h.isConfirm(e):
		s.gaze.dismiss()
		holder = h.bubble(from, Event{Kind: Press, Input: *e})
		consumed = holder != nil
	case h.isBack(e):
		consumed = h.goBack(s, from, e)
	}
	return holder, consumed
}

func isHostShortcut(e *input.Event) bool { return e.Mods&(input.Ctrl|input.Alt|input.Super) != 0 }

// goBack gives the keys to the host, unless an object wants the [Back] or a trap keeps them.
func (h *HUD) goBack(s *seat, from *Object, e *input.Event) (consumed bool) {
	taker := h.bubble(from, Event{Kind: Back, Input: *e})
	if taker != nil || s.traps.current != nil {
		return taker != nil
	}
	s.focus.set(nil, *e)
	return true
}

// padButtons returns those that confirm and go back.
func (h *HUD) padButtons() (confirm, back input.PadButton) {
	if h.journal().Swapped {
		return input.PadB, input.PadA
	}
	return input.PadA, input.PadB
}

func (h *HUD) isConfirm(e *input.Event) bool {
	confirm, _ := h.padButtons()
	return e.Key == input.KeyEnter || e.Key == input.KeyNumEnter || e.Key == input.KeySpace || e.PadButton == confirm
}

func (h *HUD) isBack(e *input.Event) bool {
	_, back := h.padButtons()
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
