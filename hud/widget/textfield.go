package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/keys"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// TextField edits text, with selection, clipboard, undo and inline composition:
// one line, a password ([NewPasswordField]) or many lines ([NewTextArea]).
// With a gamepad, A starts and ends the editing, up and down turn the letter
// before the caret, right adds one, and X deletes one.
// The arrows go in the order of the text, reversed for one that runs from right to left.
//
// Outside any trap, a field that was opened by a click or by [TextField.Edit]
// gives the keyboard back to where it was once it is submitted or escaped from.
type TextField struct {
	hud.Object
	// Placeholder is shown while there is no text.
	Placeholder *hud.Text

	editor      editor
	view        textView
	area        *textArea // the view, if there are many lines
	shown       *hud.Text // what one line shows; for many it is empty, and gives the style
	hint        *placeholder
	composition input.Event
	editing     bool
	reopens     bool        // editing goes on after this submit
	borrowed    bool        // the keyboard goes back when the editing ends
	lender      *hud.Object // to this, or to the host if it is nil
	caretOn     bool
	padLetter   string // of a password, which shows while a pad turns it
	areas       []sprite.Rect
	watched     bool // OnChange has been called, so the whole text is wanted at each edit
	onChange    hud.Callbacks[string]
	onSubmit    hud.Callbacks[string]
}

// NewTextField returns an empty field of one line.
func NewTextField(placeholder string) *TextField {
	f := newField(lineField, placeholder)
	f.view = &textLine{field: f}
	behave(&f.Object, f.nodes()...)
	return f
}

// NewPasswordField returns an empty field that shows a bullet for each rune. Only
// [TextField.Text] and the callbacks give its text away: it cannot be copied or cut,
// has no words and no undo, is recorded as placeholders, and hashes only its length.
// While it has the focus, any key that types starts the editing.
func NewPasswordField(placeholder string) *TextField {
	f := newField(secretField, placeholder)
	f.view = &textLine{field: f}
	f.SetLayout(fieldLayout{f.view.update}) // another font may need another bullet
	behave(&f.Object, f.nodes()...)
	return f
}

func newField(kind fieldKind, placeholder string) *TextField {
	f := new(TextField)
	f.Init(f)
	f.editor = editor{document: newDocument(), kind: kind}
	f.shown = f.NewText("", hud.Body)
	f.hint = newPlaceholder(f, placeholder)
	f.Placeholder = f.hint.text
	f.Add(f.hint, hud.Fill)
	f.Observe(func(e hud.Event) {
		if e.Kind == hud.FocusIn || e.Kind == hud.FocusOut {
			f.borrowed = false
			f.lender = nil
		}
		f.borrowed = f.borrowed || e.Kind == hud.Press && e.Pointer
	})
	f.SetSolid(true)
	f.SetFocusable(true)
	return f
}

// nodes returns the states that all kinds of field have.
func (f *TextField) nodes() []node {
	steady := func(onEvent func(hud.Event) hud.Reply) hud.State {
		return hud.State{OnEnter: stay(func() { f.showCaret(true) }), OnEvent: onEvent}
	}
	blinking := hud.State{
		OnEnter: stay(func() { f.showCaret(!f.caretOn) }),
		OnEvent: f.whileEditing,
		Length:  func() state.Span { return max(f.Theme().Blink, 1) },
	}
	return []node{
		{"idle", legs{{"edit", "editing"}, {"select", "selecting"}}, hud.State{OnEnter: f.rest, OnEvent: f.whileIdle}},
		{"editing", legs{{"select", "selecting"}, {"compose", "composing"}, {"submit", "submit"}, {"finish", "idle"}, {"edit", "editing"}, {"done", "editing"}},
			blinking},
		{"selecting", legs{{"edit", "editing"}, {"finish", "idle"}}, steady(f.whileSelecting)},
		{"composing", legs{{"edit", "editing"}, {"finish", "idle"}}, steady(f.whileComposing)},
		{"submit", legs{{"done", "idle"}}, act(func() {
			f.onSubmit.Call(f.Text())
			if !f.reopens {
				f.giveKeyboardBack()
			}
		})},
	}
}

// Text returns the text, without any composition.
func (f *TextField) Text() string { return f.editor.text() }

// Secret reports whether it is a password field. It is part of [hud.SecretEditor].
func (f *TextField) Secret() bool { return f.editor.kind == secretField }

// SetText replaces the text, puts the caret at its end, and forgets what could be undone.
// The text that it already has changes nothing, so a field can be bound both ways.
func (f *TextField) SetText(text string) {
	mustBeMade(f.Base(), "NewTextField")
	if text == f.Text() {
		return
	}
	f.editor.reset(text)
	f.padLetter = ""
	f.refresh()
	if f.editing {
		f.view.reveal()
	}
}

// Edit gives the field the focus and starts editing. Called from an OnSubmit
// callback, it keeps the field open.
func (f *TextField) Edit() {
	if f.Visible() && !f.Focused() {
		lender := f.PlayerFocus()
		f.Focus()
		f.borrowed = f.Focused() && lender != &f.Object
		f.lender = lender
	}
	if f.Focused() && f.State() == "submit" {
		f.reopens = true
	} else if f.Focused() {
		f.Signal("edit")
	}
}

func (f *TextField) inTrap() bool {
	for o := &f.Object; o != nil; o = o.Parent() {
		if o.Trap() != hud.NoTrap {
			return true
		}
	}
	return false
}

func (f *TextField) giveKeyboardBack() {
	if lender := f.lender; f.borrowed && f.Focused() && !f.inTrap() {
		f.Blur()
		if lender != nil {
			lender.Focus()
		}
	}
}

// Selection returns the selected bytes. Without any, both are the caret.
func (f *TextField) Selection() (start, end int) { return f.editor.selection() }

// SetSelection selects the bytes from start up to end, each moved back to the start of its grapheme.
func (f *TextField) SetSelection(start, end int) {
	mustBeMade(f.Base(), "NewTextField")
	f.editor.selectRange(f.editor.snap(start), f.editor.snap(end))
	f.show()
}

// SetMaxLength limits what can be entered to so many graphemes, or in a
// password field runes. 0 is no limit, but a paste is then cut where a line passes 32,768 runes.
func (f *TextField) SetMaxLength(graphemes int) { f.editor.limit = graphemes }

// OnChange adds a callback for each edit.
func (f *TextField) OnChange(callback func(text string)) {
	f.watched = true
	f.onChange.Add(&f.Object, callback)
}

// OnSubmit adds a callback for Enter, or among many lines Ctrl+Enter, and for the pad's A.
func (f *TextField) OnSubmit(callback func(text string)) { f.onSubmit.Add(&f.Object, callback) }

// Hash adds the text and the selection, or of a password only the length.
func (f *TextField) Hash(h *state.Hash) {
	switch f.editor.kind {
	case secretField:
		h.Int(int64(utf8.RuneCountInString(f.Text())))
		return
	case areaField:
		f.area.hash(h)
	default:
		h.Text(f.Text())
	}
	h.Int(int64(f.editor.anchor)<<32 + int64(f.editor.caret))
}

// Describe gives an inspector the text, unless that is a password.
func (f *TextField) Describe(r *state.Report) {
	if !f.Secret() {
		r.Add("value", f.Text())
	}
}

// Claims is part of [hud.Claimer]: under a finger, a swipe across it may scroll.
func (f *TextField) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return fingerSideways(press, direction) || f.area != nil && f.area.claims(press, direction)
}

func (f *TextField) showCaret(on bool) {
	f.editing = true
	f.caretOn = on
}

func (f *TextField) rest() hud.Reply {
	f.editing = false
	f.caretOn = false
	f.composition = input.Event{}
	f.padLetter = ""
	f.refresh()
	reopens := f.reopens
	f.reopens = false
	return when(reopens, "edit")
}

func byPad(e hud.Event) bool { return e.Input.Kind == input.PadPress || e.Input.Kind == input.PadMove }

func modifies(e hud.Event) bool { return e.Kind == hud.Key && keys.Modifies(e.Input.Key) }

func (f *TextField) whileIdle(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Press && e.Pointer:
		return when(f.Focused(), f.whileEditing(e))
	case f.Secret() && modifies(e):
		return hud.Keep
	case e.Kind == hud.Press, e.Kind == hud.Signal && e.Name == "edit", f.Secret() && e.Kind == hud.Key && keys.Types(e.Input):
		f.Focus()
		f.editor.moveTo(f.editor.size, false)
	case e.Kind == hud.FocusIn && !e.Pointer && !byPad(e):
		if f.area == nil { // one key must not replace a long text
			f.editor.selectRange(0, f.editor.size)
		}
	default:
		return hud.Pass
	}
	f.show()
	return "edit"
}

func (f *TextField) whileEditing(e hud.Event) (reply hud.Reply) {
	before := f.editor.revision
	switch in := e.Input; {
	case f.editor.kind != lineField && modifies(e): // it must not scroll to the caret, nor be needed by a replay
		return hud.Keep
	case e.Kind == hud.Back:
		f.giveKeyboardBack()
		return "finish"
	case e.Kind == hud.FocusOut:
		return "finish"
	case e.Kind == hud.Press && e.Pointer:
		f.editor.startSelecting(f.view.offsetAt(e.Pos), int(in.Clicks), in.Mods&input.Shift != 0)
		reply = "select"
	case e.Kind == hud.Press:
		return "submit"
	case e.Kind == hud.Typed:
		reply = f.typed(in)
	case e.Kind == hud.Navigate && byPad(e):
		reply = f.padMove(e.Direction)
	case e.Kind == hud.Key:
		reply = f.key(in)
	}
	if reply != hud.Pass && e.Kind != hud.Navigate {
		f.padLetter = ""
	}
	return f.edited(before, reply)
}

// edited shows the result of an edit, with the caret lit, and tells the callbacks.
func (f *TextField) edited(before int, reply hud.Reply) hud.Reply {
	if reply != hud.Pass {
		f.caretOn = false // entering the state again turns it on
		f.show()
	}
	if f.editor.revision != before && f.watched {
		f.onChange.Call(f.Text())
	}
	return reply
}

func (f *TextField) typed(in input.Event) hud.Reply {
	f.composition = input.Event{}
	if in.Kind == input.TextInput {
		f.enter(in.Text, true)
		return "edit"
	}
	if f.Secret() {
		in.Text = secretField.clean(in.Text)
	} else {
		in.Text = lineField.clean(in.Text)
	}
	in.Text = firstRunes(in.Text, f.maxComposition())
	if in.Text == "" {
		return "edit"
	}
	f.composition = in
	f.editor.insert("", false)
	return "compose"
}

func (f *TextField) whileSelecting(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		if e.Dragged || f.editor.sweep.unit == graphemeUnit { // a hand slips in a double click
			f.editor.selectTo(f.view.offsetAt(e.Pos))
			f.show()
		}
		return hud.Keep
	case hud.Release, hud.Cancel:
		f.caretOn = false
		return "edit"
	case hud.FocusOut:
		return "finish"
	case hud.Key:
		return hud.Keep
	}
	return hud.Pass
}

// whileComposing swallows keys: they are the input method's.
func (f *TextField) whileComposing(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Typed:
		before := f.editor.revision
		reply := f.edited(before, f.typed(e.Input))
		if reply == "compose" {
			return hud.Keep
		}
		return reply
	case hud.FocusOut:
		return "finish"
	case hud.Key:
		return when(!byPad(e), hud.Keep)
	}
	return hud.Pass
}

func (f *TextField) padMove(direction mgl32.Vec2) hud.Reply {
	ed := &f.editor
	first := firstLetter(f.Secret() && f.HUD().Taped())
	before := ed.revision
	switch {
	case direction[1] != 0 && f.Secret() && f.padLetter == "": // a hidden letter's neighbour would give it away
		ed.anchor = ed.step(-1, false)
		ed.insert(padLetters[first:first+1], true)
	case direction[1] != 0:
		ed.turnLetter(-int(direction[1]), first)
	case direction[0] > 0 && ed.caret == ed.size && ed.anchor == ed.caret:
		ed.insert(padLetters[first:first+1], true)
	default:
		ed.move(int(direction[0]), false, false)
	}
	f.padLetter = ""
	if f.Secret() && ed.revision != before {
		f.padLetter = ed.slice(ed.step(-1, false), ed.caret)
	}
	return "edit"
}

// UsesKey is part of [hud.KeyUser]. Outside any trap, Escape is the way out of the
// field, as a chat line needs. An input method that is composing uses every key.
func (f *TextField) UsesKey(press input.Event) bool {
	if !f.editing || f.composition.Text != "" {
		return f.editing
	}
	switch press.Key {
	case input.KeyBackspace, input.KeyDelete, input.KeyEnter, input.KeyNumEnter,
		input.KeyLeft, input.KeyRight, input.KeyHome, input.KeyEnd:
		return true
	case input.KeyUp, input.KeyDown, input.KeyPageUp, input.KeyPageDown:
		return f.area != nil
	case input.KeyEscape:
		return !f.inTrap()
	}
	return keys.Commands(press.Mods) && strings.ContainsRune(commandLetters, press.Shortcut())
}

func (f *TextField) key(in input.Event) hud.Reply {
	ed := &f.editor
	if f.area != nil {
		taken := f.area.takeKey(in)
		if taken {
			return "edit"
		}
	}
	byWord := in.Mods&(input.Ctrl|input.Alt) != 0
	extend := in.Mods&input.Shift != 0
	switch key := in.Key; {
	case key == input.KeyBackspace, in.PadButton == input.PadX:
		ed.erase(-1, byWord)
	case in.Kind != input.KeyPress, key == input.KeyTab, key == input.KeyEscape, key == input.KeyUp, key == input.KeyDown,
		input.KeyF1 <= key && key <= input.KeyF12:
		return hud.Pass
	case key == input.KeyEnter, key == input.KeyNumEnter:
		if in.Repeat {
			return hud.Keep
		}
		return "submit"
	case key == input.KeyDelete:
		ed.erase(1, byWord)
	case key == input.KeyLeft:
		ed.move(-f.view.reading(), byWord, extend)
	case key == input.KeyRight:
		ed.move(f.view.reading(), byWord, extend)
	case key == input.KeyHome:
		ed.moveTo(0, extend)
	case key == input.KeyEnd:
		ed.moveTo(ed.size, extend)
	case keys.Commands(in.Mods):
		f.command(in, extend)
	}
	return "edit"
}

// commandLetters are those that [TextField.command] acts on.
const commandLetters = "acvxyz"

func (f *TextField) command(in input.Event, shift bool) {
	ed := &f.editor
	switch letter := in.Shortcut(); {
	case letter == 'a':
		ed.selectRange(0, ed.size)
	case letter == 'v':
		f.enter(in.Text, false)
	case letter == 'y', letter == 'z' && shift:
		ed.travel(&ed.redo, &ed.undo)
	case letter == 'z':
		ed.travel(&ed.undo, &ed.redo)
	case (letter == 'c' || letter == 'x') && !f.Secret() && ed.anchor != ed.caret:
		f.HUD().Copy(ed.selected())
		if letter == 'x' {
			ed.insert("", false)
		}
	}
}
