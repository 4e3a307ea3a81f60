package hud

import (
	"slices"
	"strings"

	"github.com/tickhud/tickhud/state/input"
)

// A hotKey is the controls that press an object from anywhere.
type hotKey struct {
	action string
	chords []input.Chord
	label  string // for an inspector
}

func (k *hotKey) isSet() bool { return k != nil && (k.action != "" || len(k.chords) > 0) }

// SetHotKey lets controls press the object without its having the focus: each of the chords,
// and whatever its player has bound to the action, which may be "". The object gets [Press],
// is [Object.Held] until the control is let go, and then gets [Release], which is a click. It
// gets [Cancel] instead if the window loses the focus, the pad is unplugged, or it can no
// longer take input. The host gets neither the press nor its release, nor its repeats or text.
//
// A hot key works while its object is visible, enabled and not behind a [Modal] one. It comes
// before the HUD's own use of Tab, Escape, the arrows and confirming, unless the focus is in a
// trap that does not hold the object. While text is being typed, a key works only if it types
// nothing and the editor has no use for it: see [KeyUser].
//
// A stick or a trigger presses at half its travel. The left button counts only where the mouse
// is on nothing solid. A notch of the wheel is a press and a release at once, unless something
// under the mouse uses the wheel, as a scroll view that overflows does even at its end.
//
// A chord needs exactly its own Ctrl, Alt and Super, and allows an extra Shift. An action
// allows any modifiers. Among several objects an exact match wins, and then the topmost.
func (o *Object) SetHotKey(action string, chords ...input.Chord) {
	oldAction, oldChords := o.HotKey()
	if action == oldAction && slices.Equal(chords, oldChords) {
		return
	}
	names := []string{action}
	for _, chord := range chords {
		names = append(names, chord.String())
	}
	o.status.hotKey = &hotKey{action: action, chords: slices.Clone(chords), label: strings.TrimSpace(strings.Join(names, " "))}
	o.enrol()
}

// HotKey returns what [Object.SetHotKey] set. Do not change the slice.
func (o *Object) HotKey() (action string, chords []input.Chord) {
	if k := o.status.hotKey; k != nil {
		return k.action, k.chords
	}
	return "", nil
}

// hotKeyScope returns the object under which hot keys come before the seat's focus.
func (s *seat) hotKeyScope() *Object {
	if s.listener() == nil {
		return s.focus.hud.root
	}
	return s.focus.scope()
}

// pressHotKey gives the press of a control to the object under scope that has it as its hot key.
func (h *HUD) pressHotKey(p *press, control input.Control, scope *Object) (consumed bool) {
	o := h.findHotKey(control, &p.event, scope)
	if o != nil {
		p.giveRemotely(o)
	}
	return o != nil
}

// pullHotKey is [HUD.pressHotKey] for a tilt, which is a press only if it is a hot key.
func (h *HUD) pullHotKey(tilt input.Tilt, e *input.Event, scope *Object) {
	if o := h.findHotKey(tilt, e, scope); o != nil {
		from := tiltSource(e.Pad, tilt)
		h.presses.forget(from)
		h.presses.add(from, e).giveRemotely(o)
	}
}

// turnHotKey presses and releases the hot key of a turn of the wheel, once for each
// notch. It consumes a fraction of a notch too.
func (h *HUD) turnHotKey(e *input.Event) (consumed bool) {
	turn := e.Turn()
	if turn == 0 || h.hotKeys.count() == 0 {
		return false
	}
	notches := h.pointer.notches.Count(*e)
	consumed = h.findHotKey(turn, e, h.root) != nil
	from := source{kind: input.MouseWheel}
	for range notches {
		h.presses.forget(from) // a callback has panicked
		h.pressHotKey(h.presses.add(from, e), turn, h.root)
		h.revalidate()
		h.presses.release(from, e)
	}
	return consumed
}

func (h *HUD) findHotKey(control input.Control, e *input.Event, scope *Object) *Object {
	if h.hotKeys.count() == 0 {
		return nil
	}
	for _, exactly := range [...]bool{true, false} {
		found := h.hotKeys.topmost(func(o *Object) bool {
			return h.isHotKey(o, control, e, exactly) && o.usable(h) && scope.Holds(o) && !h.keepsFrom(o, e)
		})
		if found != nil {
			return found
		}
	}
	return nil
}

// isHotKey reports whether a control is o's hot key: exactly, or with modifiers that it bears.
func (h *HUD) isHotKey(o *Object, control input.Control, e *input.Event, exactly bool) bool {
	k := o.status.hotKey
	mods := e.Mods &^ modifierOf(e.Key)
	for _, chord := range k.chords {
		if chord.Control == control && (mods == chord.Mods || !exactly && mods == chord.Mods|input.Shift) {
			return true
		}
	}
	return k.action != "" && (mods == 0 || !exactly) && h.triggers(control, k.action, o.PlayerNumber(), e)
}

// triggers reports whether a control is bound to an action for a player or, with 0,
// for any who owns the event. A device that is nobody's has the bindings for all.
func (h *HUD) triggers(control input.Control, action string, player int, e *input.Event) bool {
	owned := false
	for number := 1; number <= input.MaxPlayers; number++ {
		if player != 0 && player != number || !h.players.Owns(number, *e) {
			continue
		}
		owned = true
		if binds(h.bindingsOf(number, action), action, control) {
			return true
		}
	}
	shared := h.journal().Shared
	return !owned && shared != nil && binds(shared, action, control)
}

func binds(actions *input.Actions, action string, control input.Control) bool {
	for bound := range actions.Controls(action) {
		if bound == control {
			return true
		}
	}
	return false
}

// modifierOf returns the modifier that a key is, if any: its own press comes with that set.
func modifierOf(key input.Key) input.Mods {
	switch key {
	case input.KeyLeftShift, input.KeyRightShift:
		return input.Shift
	case input.KeyLeftCtrl, input.KeyRightCtrl:
		return input.Ctrl
	case input.KeyLeftAlt, input.KeyRightAlt:
		return input.Alt
	case input.KeyLeftSuper, input.KeyRightSuper:
		return input.Super
	}
	return 0
}
