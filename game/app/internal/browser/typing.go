//go:build js

package browser

import (
	"fmt"
	"syscall/js"
	"unicode/utf8"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// fieldStyle makes the field unseen, but not hidden, or it could not have the focus. With a smaller font iOS would zoom in on it.
const fieldStyle = "position: fixed; left: 0; top: 0; width: 1px; margin: 0; border: 0; padding: 0; opacity: 0; font-size: 16px; pointer-events: none"

// typing is a text field at the game's caret, which has the focus while the game edits
// text. It brings up input methods and a phone's keyboard, and holds only what is being composed.
type typing struct {
	field     js.Value
	editing   bool
	secret    bool
	composing bool
	caret     sprite.Rect
}

func (p *Page) watchTyping() {
	t := &p.typing
	t.field = newElement("input", fieldStyle)
	t.field.Set("tabIndex", -1)
	for name, value := range map[string]string{"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "aria-label": "Text"} {
		t.field.Call("setAttribute", name, value)
	}
	p.attach(t.field)
	p.listeners.add(t.field, "compositionstart", func(js.Value) { t.composing = true })
	p.listeners.add(t.field, "compositionend", func(js.Value) {
		t.composing = false
		p.emit(input.Event{Kind: input.TextEdit})
		p.takeText()
	})
	p.listeners.add(t.field, "input", func(js.Value) { p.takeText() })
	p.listeners.add(t.field, "beforeinput", p.pressUnnamedKey)
	p.listeners.add(t.field, "paste", p.paste)
	// A phone brings its keyboard up only for a finger, and again after the user has put it away.
	p.listeners.add(p.canvas, "touchend", func(js.Value) {
		if t.editing {
			p.takeFocus()
			request(navigator().Get("virtualKeyboard"), "show")
		}
	})
}

func (p *Page) takeFocus() {
	element := p.canvas
	if p.typing.editing {
		element = p.typing.field
	}
	element.Call("focus", options{"preventScroll": true})
}

// focusForPress first has what is being composed entered, while the game's field still has its focus.
func (p *Page) focusForPress() {
	if p.typing.composing {
		p.canvas.Call("focus", options{"preventScroll": true})
	}
	p.takeFocus()
}

// EditText takes text while editing, with an input method's window at caret, in pixels.
func (p *Page) EditText(caret sprite.Rect, editing, secret bool) {
	t := &p.typing
	if editing && (caret != t.caret || !t.editing) {
		t.caret = caret
		p.placeField()
	}
	if secret != t.secret {
		t.secret = secret
		t.hideSecret()
	}
	if editing != t.editing {
		t.editing = editing
		t.field.Set("value", "")
		t.composing = false
		if !p.keyboard.away {
			p.takeFocus()
		}
	}
}

func (t *typing) hideSecret() {
	kind, purpose := "text", "off"
	if t.secret {
		// The browser sees one character at a time, which it must not offer to keep as a password.
		kind, purpose = "password", "one-time-code"
	}
	t.field.Set("type", kind)
	t.field.Set("autocomplete", purpose)
}

func (p *Page) placeField() {
	corner := p.shownAt().Min
	caret := p.typing.caret
	density := p.density()
	style := p.typing.field.Get("style")
	style.Set("left", fmt.Sprintf("%.1fpx", corner[0]+caret.Min[0]/density[0]))
	style.Set("top", fmt.Sprintf("%.1fpx", corner[1]+caret.Min[1]/density[1]))
	style.Set("height", fmt.Sprintf("%.1fpx", max(caret.Size()[1]/density[1], 1)))
}

// takeText sends what the field holds, and empties it unless that is still being composed.
func (p *Page) takeText() {
	field := p.typing.field
	typed := text(field.Get("value"))
	if p.typing.composing {
		start := p.runesBefore(field.Get("selectionStart"))
		end := p.runesBefore(field.Get("selectionEnd"))
		p.emit(input.Event{Kind: input.TextEdit, Text: typed, Cursor: start, Length: end - start})
	} else if typed != "" {
		field.Set("value", "")
		p.emit(input.Event{Kind: input.TextInput, Text: typed})
	}
}

// runesBefore turns a place in the field, which is in UTF-16 units, into one in runes.
func (p *Page) runesBefore(place js.Value) int {
	value := js.Global().Call("Object", p.typing.field.Get("value"))
	return utf8.RuneCountInString(text(value.Call("slice", 0, place)))
}

// pressUnnamedKey is for a phone's keyboard, which may say only what its key does.
func (p *Page) pressUnnamedKey(event js.Value) {
	if p.typing.composing {
		return
	}
	switch text(event.Get("inputType")) {
	case "deleteContentBackward":
		p.tap(input.KeyBackspace)
	case "deleteContentForward":
		p.tap(input.KeyDelete)
	case "insertLineBreak", "insertParagraph":
		p.tap(input.KeyEnter)
	}
}

// paste carries the clipboard in a press of Ctrl+V, which makes it part of a recording.
func (p *Page) paste(event js.Value) {
	event.Call("preventDefault")
	press := input.Event{Kind: input.KeyPress, Key: input.KeyV, Rune: 'v', Mods: input.Ctrl}
	release := press
	release.Kind = input.KeyRelease
	press.Text = text(event.Get("clipboardData").Call("getData", "text/plain"))
	p.emit(press)
	p.emit(release)
}

// Copy puts text on the clipboard, which a browser allows for some seconds after a press.
func (p *Page) Copy(copied string) {
	// The old way needs no permission in a frame, and no https.
	var once listeners
	once.add(document(), "copy", func(event js.Value) {
		event.Get("clipboardData").Call("setData", "text/plain", copied)
		event.Call("preventDefault")
	})
	done := document().Call("execCommand", "copy").Bool()
	once.removeAll()
	if !done {
		request(navigator().Get("clipboard"), "writeText", copied)
	}
}
