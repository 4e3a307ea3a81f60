package hud

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tickhud/tickhud/hud/internal/keys"
	"github.com/tickhud/tickhud/state/input"
)

// SecretEditor is an [Editor] whose text may have to stay out of recordings.
//
// A replay hands it an asterisk for each rune that is not a control, and made-up
// keys. So it must consume every key that can type, and act on and hash nothing of
// its text but the count of those runes.
type SecretEditor interface {
	Editor
	// Secret reports whether the text is secret.
	Secret() bool
}

// firstPlaceholderKey is beyond the keys of any keyboard.
const firstPlaceholderKey input.Key = 1000

// Redactor keeps what is typed while a [SecretEditor] has the focus out of a
// recording. [HUD.Record] and a game's runner each have one; it is exported for
// other programs that record the input of HUDs. The zero Redactor is ready to use.
type Redactor struct {
	// slots are the keys whose presses were replaced. Keys that are down together
	// get different placeholders, so that each release still finds its press.
	slots []keySlot
	// modifiers are the keys whose presses were left out, as they would show the capitals.
	modifiers []input.Key
	// These say that secret text is on its way, which may arrive after the focus has left.
	keyed, composing bool
}

type keySlot struct {
	key  input.Key
	down bool
}

// Redact must see every event, just before h does. It returns what to hand to h
// in its place, and what to record. The two differ only in their text, so a replay
// takes the same course. If their Kind is 0 the event is to be dropped.
func (r *Redactor) Redact(h *HUD, e input.Event) (live, recorded input.Event) {
	switch e.Kind {
	case input.KeyPress:
		secret := h.takesSecret() && !h.reserves(&e)
		live = r.press(e, secret)
		return live, maskedIf(secret, live)
	case input.KeyRelease:
		live = r.release(e)
		return live, live
	case input.TextInput, input.TextEdit:
		secret := h.takesSecret() && !h.controls.hostTypes
		live = r.text(e, secret)
		return live, maskedIf(secret, live)
	}
	return e, e
}

func (r *Redactor) press(e input.Event, secret bool) input.Event {
	if !e.Repeat { // a repeat is treated as its press was, wherever the focus is now
		r.forget(e.Key)
		switch {
		case !secret:
			r.composing = false
		case keys.Modifies(e.Key):
			r.modifiers = append(r.modifiers, e.Key)
		case keys.Types(e):
			r.hold(e.Key)
		}
	}
	r.keyed = r.slotOf(e.Key) >= 0
	return r.replaceKey(e)
}

func (r *Redactor) release(e input.Event) input.Event {
	replaced := r.replaceKey(e)
	r.forget(e.Key)
	r.keyed = false
	return replaced
}

func (r *Redactor) text(e input.Event, secret bool) input.Event {
	late := !secret && (r.keyed || r.composing)
	r.keyed = false
	r.composing = (secret || late) && e.Kind == input.TextEdit && e.Text != ""
	if late {
		return input.Event{}
	}
	return e
}

func (r *Redactor) replaceKey(e input.Event) input.Event {
	if slices.Contains(r.modifiers, e.Key) {
		return input.Event{}
	}
	if slot := r.slotOf(e.Key); slot >= 0 {
		return input.Event{Kind: e.Kind, Key: firstPlaceholderKey + input.Key(slot), Repeat: e.Repeat}
	}
	return e
}

func (r *Redactor) slotOf(key input.Key) int { return slices.Index(r.slots, keySlot{key, true}) }

func (r *Redactor) hold(key input.Key) {
	if free := slices.Index(r.slots, keySlot{}); free >= 0 {
		r.slots[free] = keySlot{key, true}
	} else {
		r.slots = append(r.slots, keySlot{key, true})
	}
}

func (r *Redactor) forget(key input.Key) {
	if slot := r.slotOf(key); slot >= 0 {
		r.slots[slot] = keySlot{}
	}
	if i := slices.Index(r.modifiers, key); i >= 0 {
		r.modifiers = slices.Delete(r.modifiers, i, i+1)
	}
}

func maskedIf(secret bool, e input.Event) input.Event {
	if secret {
		e.Text = strings.Map(mask, strings.ToValidUTF8(e.Text, ""))
	}
	return e
}

func mask(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return '*'
}

// takesSecret reports whether keys go to a secret editor, be that editing or not.
func (h *HUD) takesSecret() bool {
	h.revalidate() // as the event is about to, which may move the focus
	return h.keyboardFocus().keepsSecret()
}

// keepsSecret reports whether the object, which may be nil, is a secret editor.
func (o *Object) keepsSecret() bool {
	if o == nil {
		return false
	}
	editor, ok := o.widget.(SecretEditor)
	return ok && editor.Secret()
}
