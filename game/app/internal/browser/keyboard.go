//go:build js

package browser

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"github.com/tickhud/tickhud/state/input"
)

// composingKeyCode is that of a key which an input method has taken.
const composingKeyCode = 229

type keyboard struct {
	held    []input.Key
	letters map[input.Key]rune // what each key types in the user's layout, as far as that is known
	away    bool               // the game has been told that the focus is elsewhere
}

func (p *Page) watchKeyboard() {
	p.keyboard.letters = map[input.Key]rune{}
	for _, element := range []js.Value{p.canvas, p.typing.field} {
		p.listeners.add(element, "keydown", p.pressKey)
		p.listeners.add(element, "keyup", p.releaseKey)
		p.listeners.add(element, "focus", func(js.Value) { p.setAway(false) })
		p.listeners.add(element, "blur", func(event js.Value) {
			next := event.Get("relatedTarget")
			p.setAway(!next.Equal(p.canvas) && !next.Equal(p.typing.field))
		})
	}
	p.readLayout()
}

// readLayout asks the browsers that tell. In others a key's letter is learnt as it is pressed.
func (p *Page) readLayout() {
	api := navigator().Get("keyboard")
	if !api.Truthy() || !api.Get("getLayoutMap").Truthy() {
		return
	}
	then(api.Call("getLayoutMap"), func(layout js.Value, err error) {
		if err != nil { // a frame is not told
			return
		}
		entries := js.Global().Get("Array").Call("from", layout)
		for i := range entries.Length() {
			entry := entries.Index(i)
			p.keyboard.learn(keyOf(text(entry.Index(0))), letterOf(text(entry.Index(1))))
		}
	})
}

func (k *keyboard) learn(key input.Key, letter rune) {
	if key != 0 && letter != 0 {
		k.letters[key] = letter
	}
}

// letterOf returns the character that the browser's name for a key is, in lower case, or 0 for a name such as "Enter".
func letterOf(name string) rune {
	letter, size := utf8.DecodeRuneInString(name)
	if size == 0 || size != len(name) || !unicode.IsPrint(letter) {
		return 0
	}
	return unicode.ToLower(letter)
}

// Keycap returns the character that a key has on the player's layout, or "" if that is not known.
func (p *Page) Keycap(key input.Key) string {
	letter := p.keyboard.letters[key]
	if letter == 0 || letter == ' ' || key >= input.KeyNumLock && key <= input.KeyNumPeriod {
		return ""
	}
	return strings.ToUpper(string(letter))
}

func modsOf(event js.Value) (mods input.Mods) {
	for i, name := range [...]string{"shiftKey", "ctrlKey", "altKey", "metaKey"} {
		if event.Get(name).Truthy() {
			mods |= input.Shift << i
		}
	}
	return mods
}

// keyEvent has no Key if the browser does not say which it is.
func (p *Page) keyEvent(kind input.Kind, event js.Value) input.Event {
	name := text(event.Get("key"))
	e := input.Event{Kind: kind, Key: keyOf(text(event.Get("code"))), Mods: modsOf(event), Repeat: event.Get("repeat").Truthy()}
	if e.Key == 0 && letterOf(name) == 0 { // a phone's keyboard has no places, but names Enter and Backspace
		e.Key = keyOf(name)
	}
	if e.Mods&(input.Shift|input.Alt) == 0 && !event.Call("getModifierState", "AltGraph").Bool() {
		p.keyboard.learn(e.Key, letterOf(name))
	}
	e.Rune = p.keyboard.letters[e.Key]
	if e.Rune == 0 {
		e.Rune = letterOf(name)
	}
	return e
}

// isKey is false for the bare events, named as those of keys, that a browser sends as it fills in a field.
func isKey(event js.Value) bool { return event.InstanceOf(js.Global().Get("KeyboardEvent")) }

func (p *Page) pressKey(event js.Value) {
	if !isKey(event) || event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == composingKeyCode {
		return
	}
	e := p.keyEvent(input.KeyPress, event)
	if e.Key != input.KeyEscape { // which a browser does not count, and which gives back what it has granted
		p.gesture()
	}
	if p.typing.editing && isPaste(e) {
		return // it is sent with its text, when the browser hands that over
	}
	types := p.typing.editing && mayType(text(event.Get("key"))) && !isShortcut(e)
	if !types && !isBrowsers(e) {
		event.Call("preventDefault")
	}
	if e.Key == 0 {
		return
	}
	if !slices.Contains(p.keyboard.held, e.Key) {
		p.keyboard.held = append(p.keyboard.held, e.Key)
	}
	p.emit(e)
}

func (p *Page) releaseKey(event js.Value) {
	if !isKey(event) {
		return
	}
	e := p.keyEvent(input.KeyRelease, event)
	i := slices.Index(p.keyboard.held, e.Key)
	if i < 0 {
		return
	}
	p.keyboard.held = slices.Delete(p.keyboard.held, i, i+1)
	p.emit(e)
	if e.Key == input.KeyLeftSuper || e.Key == input.KeyRightSuper {
		p.releaseKeys() // macOS has kept back their releases
	}
}

func (p *Page) releaseKeys() {
	for _, key := range p.keyboard.held {
		p.emit(input.Event{Kind: input.KeyRelease, Key: key, Rune: p.keyboard.letters[key]})
	}
	p.keyboard.held = p.keyboard.held[:0]
}

// tap presses and releases a key for which the browser sends no key events.
func (p *Page) tap(key input.Key) {
	p.emit(input.Event{Kind: input.KeyPress, Key: key})
	p.emit(input.Event{Kind: input.KeyRelease, Key: key})
}

// hasFocus reports whether keys would come to the game.
func (p *Page) hasFocus() bool {
	active := document().Get("activeElement")
	return document().Call("hasFocus").Bool() && (active.Equal(p.canvas) || active.Equal(p.typing.field))
}

func (p *Page) setAway(away bool) {
	if away == p.keyboard.away {
		return
	}
	p.keyboard.away = away
	if away {
		p.releaseKeys()
		p.emit(input.Event{Kind: input.FocusLost})
		p.releaseButtons() // after that, so that none is a click
	} else {
		p.emit(input.Event{Kind: input.FocusGained})
	}
}
