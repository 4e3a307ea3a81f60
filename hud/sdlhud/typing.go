package sdlhud

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// longestPiece is the bytes of text that one of SDL 2's events holds.
const longestPiece = 31

// typing works the input method, and makes its long texts whole: SDL 2 sends
// them in pieces, sdl2-compat cuts them off, and go-sdl2 0.5 drops a long composition.
type typing struct {
	editing      bool
	startedInput bool
	caret        sdl.Rect

	partial     string // the start of a character that the last text event cut off
	composition string
	pieceFull   bool // the last piece of the composition filled its event

	texts *wholeTexts // nil unless editing
}

// wholeTexts are those that a watch has seen, and that have yet to be asked for.
type wholeTexts struct {
	watch watch
	seen  []event
}

// EditText turns SDL's text input on while editing, with the input method's
// window at caret, in pixels. Afterwards it turns it off only if it had been off.
func (p *Port) EditText(caret sprite.Rect, editing bool) {
	if !editing {
		p.typing.stop()
		return
	}
	density := p.density()
	size := caret.Size()
	p.typing.start(sdl.Rect{
		X: int32(caret.Min[0] / density[0]), Y: int32(caret.Min[1] / density[1]),
		W: int32(size[0] / density[0]), H: int32(size[1] / density[1]),
	})
}

func (t *typing) start(caret sdl.Rect) {
	if !t.editing {
		t.texts = &wholeTexts{watch: watchText()}
	}
	if !sdl.IsTextInputActive() {
		sdl.StartTextInput()
		t.startedInput = true
	}
	if caret != t.caret || !t.editing {
		t.caret = caret
		sdl.SetTextInputRect(&t.caret)
	}
	t.editing = true
}

func (t *typing) stop() {
	if t.startedInput {
		sdl.StopTextInput()
	}
	if t.editing {
		t.texts.watch.stop()
	}
	t.texts = nil
	t.editing = false
	t.startedInput = false
}

// complete gives an event the text that the watch has seen of it.
func (t *wholeTexts) complete(e *event) {
	lost := e.kind == longComposition
	if !lost && e.kind != uint32(sdl.TEXTINPUT) && e.kind != uint32(sdl.TEXTEDITING) {
		return
	}
	for seen, ok := t.watch.take(); ok; seen, ok = t.watch.take() {
		t.seen = append(t.seen, seen)
	}
	i := slices.IndexFunc(t.seen, func(seen event) bool {
		long := len(seen.text) > longestPiece
		if lost {
			return long && seen.kind == uint32(sdl.TEXTEDITING)
		}
		cutOff := long && fillsEvent(e.text) && strings.HasPrefix(seen.text, e.text)
		return seen.kind == e.kind && (seen.text == e.text || cutOff)
	})
	if i >= 0 {
		*e = t.seen[i]
		t.seen = slices.Delete(t.seen, 0, i+1)
	}
}

func fillsEvent(piece string) bool { return len(piece) > longestPiece-utf8.UTFMax }

// commit holds back a character that is cut off at the end of a piece.
func (t *typing) commit(piece string) input.Event {
	text := t.partial + piece
	whole := len(text)
	for start := max(whole-utf8.UTFMax+1, 0); start < whole; start++ {
		if !utf8.FullRuneInString(text[start:]) {
			whole = start
		}
	}
	t.partial = text[whole:]
	t.composition = ""
	t.pieceFull = false
	return input.Event{Kind: input.TextInput, Text: strings.ToValidUTF8(text[:whole], "")}
}

// compose joins the pieces of a long composition, each of which starts where the last one ended.
func (t *typing) compose(piece string, start, length int) input.Event {
	edit := input.Event{Kind: input.TextEdit, Text: piece, Cursor: max(start, 0), Length: max(length, 0)}
	if t.pieceFull && start == utf8.RuneCountInString(t.composition) && length == utf8.RuneCountInString(piece) && length > 0 {
		edit = input.Event{Kind: input.TextEdit, Text: t.composition + piece, Cursor: start + length}
	}
	t.composition = edit.Text
	t.pieceFull = fillsEvent(piece)
	return edit
}
