package widget_test

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

type typist struct {
	*hudtest.Driver
	field *widget.TextField
	t     *testing.T
}

func typing(t *testing.T, text string) typist {
	field := widget.NewTextField("")
	d := showing(t, field)
	d.Key(input.KeyTab)
	d.Type(text)
	return typist{d, field, t}
}

// expect takes the text with its selection in brackets.
func (y typist) expect(want string) {
	y.t.Helper()
	text := y.field.Text()
	start, end := y.field.Selection()
	same(y.t, "the field", text[:start]+"["+text[start:end]+"]"+text[end:], want)
}

func TestTheCaretMovesByGraphemeAndWord(t *testing.T) {
	const family = "👨\u200d👩\u200d👧"
	y := typing(t, "it's one, e\u0301"+family)
	y.Key(input.KeyLeft)
	y.Key(input.KeyLeft, input.Shift)
	y.expect("it's one, [e\u0301]" + family)
	y.Key(input.KeyLeft, input.Ctrl)
	y.expect("it's []one, e\u0301" + family)
	y.Key(input.KeyBackspace, input.Ctrl)
	y.Key(input.KeyRight, input.Ctrl, input.Shift)
	y.expect("[one], e\u0301" + family)
	y.Key(input.KeyEnd)
	y.Key(input.KeyBackspace)
	y.Key(input.KeyHome)
	y.Key(input.KeyDelete)
	y.expect("[]ne, e\u0301")
}

func TestSelectingKeepsToGraphemes(t *testing.T) {
	y := typing(t, "ae\u0301b")
	y.field.SetSelection(2, 99)
	y.expect("a[e\u0301b]")
}

func TestClipboardAndUndo(t *testing.T) {
	y := typing(t, "red green")
	y.Key(input.KeyLeft, input.Ctrl, input.Shift)
	y.Key(input.KeyX, input.Ctrl)
	same(t, "the clipboard", y.Clipboard, "green")
	y.Clipboard = "a\r\nb\x00\xff"
	y.Key(input.KeyV, input.Ctrl)
	y.expect("red a b[]")
	for _, want := range []string{"red []", "red [green]", "red[]", "[]", "[]"} {
		y.Key(input.KeyZ, input.Ctrl)
		y.expect(want)
	}
	y.Key(input.KeyY, input.Ctrl)
	y.Key(input.KeyA, input.Ctrl)
	y.expect("[red]")
}

func TestTheMouseSelects(t *testing.T) {
	y := typing(t, "red green")
	y.Drag(y.Point(y.field, 0.9, 0.5), y.Point(y.field, -1, 3))
	y.expect("[red green]")
	y.Send(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Clicks: 2, Pos: y.Point(y.field, 0.3, 0.5)})
	y.Release()
	y.expect("red [green]")
}

func TestCompositionIsInlineAndKeepsItsKeys(t *testing.T) {
	y := typing(t, "あ")
	before, _ := y.HUD.Caret()
	y.Send(input.Event{Kind: input.TextEdit, Text: "か", Cursor: 1})
	during, editing := y.HUD.Caret()
	same(t, "whether it shows, with the caret after it", y.Shows("あか") && editing && during.Min[0] > before.Min[0], true)
	y.Key(input.KeyBackspace)
	y.Key(input.KeyEnter)
	y.Send(input.Event{Kind: input.TextEdit})
	y.expect("あ[]")
	y.Send(input.Event{Kind: input.TextEdit, Text: "かん"})
	y.Send(input.Event{Kind: input.TextInput, Text: "感"})
	y.expect("あ感[]")
}

func TestAnEditingFieldTakesKeysKeepsItsCaretInViewAndBlinks(t *testing.T) {
	y := typing(t, strings.Repeat("long ", 40))
	caret, _ := y.HUD.Caret()
	same(t, "whether the caret is in the field", caret.Max[0] < y.Point(y.field, 1, 0)[0] && caret.Min[0] > y.Middle(y.field)[0], true)
	same(t, "whether W is consumed", y.Key(input.KeyW), true)
	lit := func() bool { return y.Screenshot().RGBAAt(int(caret.Center()[0]), int(caret.Center()[1])).B > 240 }
	same(t, "whether the caret is lit", lit(), true)
	same(t, "the next wake", y.HUD.NextWake(), state.Millis(530).Ceil())
	y.Advance(y.HUD.NextWake())
	same(t, "whether it is still lit", lit(), false)
	y.Key(input.KeyEscape)
	same(t, "whether text is consumed after Escape", y.Type("w"), false)
}

func TestAPadEntersANameWithinTheLimit(t *testing.T) {
	y := typing(t, "")
	submitted := ""
	y.field.SetMaxLength(3)
	y.field.OnSubmit(func(text string) { submitted = text })
	y.Pad(input.PadUp, input.PadUp, input.PadRight, input.PadRight, input.PadDown, input.PadDown, input.PadRight)
	y.expect("BA![]")
	y.Pad(input.PadX)
	y.Type("e\u0301z")
	y.Pad(input.PadA)
	same(t, "what was submitted", submitted, "BAe\u0301")
}
