package widget

import (
	"sort"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// TextField edits one line of text, with selection, clipboard, undo and inline
// composition. With a gamepad, A starts and ends the editing, up and down turn
// the letter before the caret, right adds one, and X deletes one.
//
// Outside any trap, a field that was opened by a click or by [TextField.Edit]
// gives the keyboard back to where it was once it is submitted or escaped from.
type TextField struct {
	hud.Object
	// Placeholder is shown while there is no text.
	Placeholder *hud.Text

	editor      editor
	shown       *hud.Text // the text, with the composition in it
	hint        *placeholder
	composition input.Event
	editing     bool
	reopens     bool        // editing goes on after this submit
	borrowed    bool        // the keyboard goes back when the editing ends
	lender      *hud.Object // to this, or to the host if it is nil
	caretOn     bool
	scroll      float32
	areas       []sprite.Rect
	onChange    hud.Callbacks[string]
	onSubmit    hud.Callbacks[string]
}

// NewTextField returns an empty field.
func NewTextField(placeholder string) *TextField {
	f := new(TextField)
	f.Init(f)
	f.shown = f.NewText("", hud.Body)
	f.hint = newPlaceholder(placeholder)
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
	steady := func(onEvent func(hud.Event) hud.Reply) hud.State {
		return hud.State{OnEnter: stay(func() { f.showCaret(true) }), OnEvent: onEvent}
	}
	blinking := hud.State{
		OnEnter: stay(func() { f.showCaret(!f.caretOn) }),
		OnEvent: f.whileEditing,
		Length:  func() state.Span { return max(f.Theme().Blink, 1) },
	}
	behave(&f.Object,
		node{"idle", legs{{"edit", "editing"}, {"select", "selecting"}}, hud.State{OnEnter: f.rest, OnEvent: f.whileIdle}},
		node{"editing", legs{{"select", "selecting"}, {"compose", "composing"}, {"submit", "submit"}, {"finish", "idle"}, {"edit", "editing"}, {"done", "editing"}},
			blinking},
		node{"selecting", legs{{"edit", "editing"}, {"finish", "idle"}}, steady(f.whileSelecting)},
		node{"composing", legs{{"edit", "editing"}, {"finish", "idle"}}, steady(f.whileComposing)},
		node{"submit", legs{{"done", "idle"}}, act(func() {
			f.onSubmit.Call(f.Text())
			if !f.reopens {
				f.giveKeyboardBack()
			}
		})},
	)
	return f
}

// Text returns the text, without any composition.
func (f *TextField) Text() string { return f.editor.text }

// SetText replaces the text, puts the caret at its end, and forgets what could be undone.
// The text that it already has changes nothing, so a field can be bound both ways.
func (f *TextField) SetText(text string) {
	if text == f.editor.text {
		return
	}
	f.editor.draft = draft{}
	f.editor.insert(text, false)
	f.editor.undo = nil
	f.show()
}

// Edit gives the field the focus and starts editing. Called from an OnSubmit
// callback, it keeps the field open.
func (f *TextField) Edit() {
	if f.Visible() && !f.Focused() {
		lender := f.HUD().FocusedObject()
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

func (f *TextField) giveKeyboardBack() {
	for o := &f.Object; o != nil; o = o.Parent() {
		if o.Trap() != hud.NoTrap {
			return
		}
	}
	if lender := f.lender; f.borrowed && f.Focused() {
		f.HUD().Blur()
		if lender != nil {
			lender.Focus()
		}
	}
}

// Selection returns the selected bytes. Without any, both are the caret.
func (f *TextField) Selection() (start, end int) { return f.editor.selection() }

// SetSelection selects the bytes from start up to end, each moved back to the start of its grapheme.
func (f *TextField) SetSelection(start, end int) {
	stops := f.editor.boundaries(f.editor.text)
	snap := func(offset int) int {
		return stops[max(sort.SearchInts(stops, min(offset, len(f.editor.text))+1)-1, 0)]
	}
	f.editor.selectRange(snap(start), snap(end))
	f.show()
}

// SetMaxLength limits what can be entered to so many graphemes. 0 is no limit.
func (f *TextField) SetMaxLength(graphemes int) { f.editor.limit = graphemes }

// OnChange adds a callback for each edit.
func (f *TextField) OnChange(callback func(text string)) { f.onChange.Add(&f.Object, callback) }

// OnSubmit adds a callback for Enter, and for the pad's A.
func (f *TextField) OnSubmit(callback func(text string)) { f.onSubmit.Add(&f.Object, callback) }

// Hash adds the text and the selection.
func (f *TextField) Hash(h *state.Hash) {
	h.Text(f.editor.text)
	h.Int(int64(f.editor.anchor)<<32 + int64(f.editor.caret))
}

// Claims is part of [hud.Claimer]: under a finger, a swipe across it may scroll.
func (f *TextField) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return fingerSideways(press, direction)
}

func (f *TextField) showCaret(on bool) {
	f.editing = true
	f.caretOn = on
}

func (f *TextField) rest() hud.Reply {
	f.editing = false
	f.caretOn = false
	f.composition = input.Event{}
	f.show()
	reopens := f.reopens
	f.reopens = false
	return when(reopens, "edit")
}

func byPad(e hud.Event) bool { return e.Input.Kind == input.PadPress || e.Input.Kind == input.PadMove }

func (f *TextField) whileIdle(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Press && e.Pointer:
		return when(f.Focused(), f.whileEditing(e))
	case e.Kind == hud.Press, e.Kind == hud.Signal && e.Name == "edit":
		f.Focus()
		f.editor.moveTo(len(f.editor.text), false)
	case e.Kind == hud.FocusIn && !e.Pointer && !byPad(e):
		f.editor.selectRange(0, len(f.editor.text))
	default:
		return hud.Pass
	}
	f.show()
	return "edit"
}

func (f *TextField) whileEditing(e hud.Event) (reply hud.Reply) {
	before := f.editor.text
	switch in := e.Input; {
	case e.Kind == hud.Back:
		f.giveKeyboardBack()
		return "finish"
	case e.Kind == hud.FocusOut:
		return "finish"
	case e.Kind == hud.Press && e.Pointer:
		f.editor.startSelecting(f.offsetAt(e.Pos), int(in.Clicks), in.Mods&input.Shift != 0)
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
	return f.edited(before, reply)
}

// edited shows the result of an edit, with the caret lit, and tells the callbacks.
func (f *TextField) edited(before string, reply hud.Reply) hud.Reply {
	if reply != hud.Pass {
		f.caretOn = false // entering the state again turns it on
		f.show()
	}
	if f.editor.text != before {
		f.onChange.Call(f.editor.text)
	}
	return reply
}

func (f *TextField) typed(in input.Event) hud.Reply {
	f.composition = input.Event{}
	if in.Kind == input.TextInput {
		f.editor.insert(in.Text, true)
		return "edit"
	}
	in.Text = oneLine(in.Text)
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
			f.editor.selectTo(f.offsetAt(e.Pos))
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
		before := f.editor.text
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
	switch ed := &f.editor; {
	case direction[1] != 0:
		ed.turnLetter(-int(direction[1]))
	case direction[0] > 0 && ed.caret == len(ed.text) && ed.anchor == ed.caret:
		ed.insert(padLetters[:1], true)
	default:
		ed.move(int(direction[0]), false, false)
	}
	return "edit"
}

func (f *TextField) key(in input.Event) hud.Reply {
	ed := &f.editor
	// Ctrl with Alt is how Windows reports AltGr, which types.
	command := in.Mods&(input.Ctrl|input.Super) != 0 && in.Mods&input.Alt == 0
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
		ed.move(-f.reading(), byWord, extend)
	case key == input.KeyRight:
		ed.move(f.reading(), byWord, extend)
	case key == input.KeyHome:
		ed.moveTo(0, extend)
	case key == input.KeyEnd:
		ed.moveTo(len(ed.text), extend)
	case command:
		f.command(in, extend)
	}
	return "edit"
}

// reading returns 1 if the text runs from left to right, and otherwise -1.
func (f *TextField) reading() int {
	block := f.shown.Block(hud.Unbounded)
	return 1 - 2*int(oneIf(block.Caret(0).Min[0] > block.Caret(len(f.editor.text)).Min[0]))
}

func (f *TextField) command(in input.Event, shift bool) {
	ed := &f.editor
	switch letter := in.Shortcut(); {
	case letter == 'a':
		ed.selectRange(0, len(ed.text))
	case letter == 'v':
		ed.insert(in.Text, false)
	case letter == 'y', letter == 'z' && shift:
		ed.travel(&ed.redo, &ed.undo)
	case letter == 'z':
		ed.travel(&ed.undo, &ed.redo)
	case (letter == 'c' || letter == 'x') && ed.selected() != "":
		f.HUD().Copy(ed.selected())
		if letter == 'x' {
			ed.insert("", false)
		}
	}
}
