package widget_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// gridTheme has characters of 5 × 8, so that places can be counted.
func gridTheme() *hud.Theme {
	theme := hud.Dark()
	theme.Body = text.Style{Font: blockFont("abcdefghijklmnopqrstuvwxyz0123456789 *אבגד")}
	theme.ControlHeight = 12
	theme.Gap = 4
	return theme
}

// writing edits an area of 4 rows of 10 characters, whose text starts at (4, 2).
func writing(t *testing.T, content string) typist {
	field := widget.NewTextArea("")
	field.SetSize(4+50+1+4, 0)
	field.SetText(content)
	d := showing(t, field)
	d.HUD.SetTheme(gridTheme())
	d.Key(input.KeyTab)
	return typist{d, field, t}
}

// cell returns the point before a character of the window.
func (y typist) cell(column, row float32) mgl32.Vec2 {
	return y.field.Transform().Apply(mgl32.Vec2{4 + 5*column, 2 + 8*row + 4})
}

func (y typist) expectCaret(column, row float32) {
	y.t.Helper()
	caret, _ := y.HUD.Caret()
	at := y.cell(column, row)
	same(y.t, "the caret", caret, sprite.Box(at[0], at[1]-4, 1, 8))
}

// topLine clicks the first row, and returns the text from there to the line's end.
func (y typist) topLine() string {
	y.ClickAt(y.cell(0, 0))
	start, _ := y.field.Selection()
	line, _, _ := strings.Cut(y.field.Text()[start:], "\n")
	return line
}

func numbered(lines int) string {
	all := make([]string, lines)
	for i := range all {
		all[i] = fmt.Sprintf("line %d", i)
	}
	return strings.Join(all, "\n")
}

func TestEnterBreaksTheLineAndCtrlEnterSubmits(t *testing.T) {
	y := writing(t, "a")
	var submitted, changed []string
	y.field.OnSubmit(func(text string) { submitted = append(submitted, text) })
	y.field.OnChange(func(text string) { changed = append(changed, text) })
	y.Key(input.KeyEnter)
	y.Type("b")
	y.Key(input.KeyEnter, input.Ctrl)
	same(t, "the callbacks", fmt.Sprintf("%q %q", changed, submitted), `["a\n" "a\nb"] ["a\nb"]`)
	_, node := y.FindRole("textbox", "")
	same(t, "the value", node.Value, "a\nb")
	same(t, "having many lines", node.State.Multiline, true)
	if err := y.field.Graph().Validate(); err != nil {
		t.Error(err)
	}
}

func TestKeysAndPadsEnterAndLeaveAnArea(t *testing.T) {
	area, button := widget.NewTextArea(""), widget.NewButton("OK", nil)
	d := showing(t, area, button)
	area.Parent().SetTrap(hud.Menu)
	d.Key(input.KeyTab)
	same(t, "the button having the focus after Tab", button.Focused(), true)
	d.Pad(input.PadUp)
	same(t, "the state under a pad", area.State(), "idle")
	d.Pad(input.PadA, input.PadRight, input.PadY, input.PadUp, input.PadUp, input.PadB, input.PadDown)
	same(t, "the text", area.Text(), "A\nB")
	same(t, "the button having the focus", button.Focused(), true)
	d.Key(input.KeyUp)
	same(t, "the state under keys", area.State(), "editing")
	d.Key(input.KeyEscape)
	same(t, "the state after Escape", area.State(), "idle")
}

func TestUpAndDownKeepTheColumn(t *testing.T) {
	y := writing(t, "abcdef\nab\n\nabcdefgh ijklmnop")
	y.expectCaret(8, 3)
	y.Key(input.KeyHome, input.Ctrl)
	y.field.SetSelection(5, 5)
	for _, want := range [][2]float32{{2, 1}, {0, 2}, {5, 3}, {5, 3}} {
		y.Key(input.KeyDown)
		y.expectCaret(want[0], want[1])
	}
	y.expect("abcdef\nab\n\nabcdefgh ijklm[]nop")
	y.Key(input.KeyDown)
	y.expect("abcdef\nab\n\nabcdefgh ijklmnop[]")
	for range 4 {
		y.Key(input.KeyUp, input.Shift)
	}
	y.expect("abcde[f\nab\n\nabcdefgh ijklmnop]")
	y.Key(input.KeyLeft)
	y.Key(input.KeyLeft)
	y.Key(input.KeyPageDown)
	y.expect("abcdef\nab\n\nabcd[]efgh ijklmnop")
}

func TestHomeAndEndKeepToTheRow(t *testing.T) {
	y := writing(t, "abcdefgh ijklmnopqrstuv")
	y.Key(input.KeyUp)
	y.Key(input.KeyEnd)
	y.Key(input.KeyEnd)
	y.expect("abcdefgh ijklmnopqr[]stuv")
	y.expectCaret(10, 1)
	y.Key(input.KeyHome, input.Shift)
	y.expect("abcdefgh [ijklmnopqr]stuv")
	y.Key(input.KeyUp)
	y.Key(input.KeyEnd)
	y.expect("abcdefgh[] ijklmnopqrstuv")
}

func TestPagesAndTheWheelScroll(t *testing.T) {
	y := writing(t, numbered(50))
	y.Key(input.KeyPageUp)
	y.expectCaret(7, 3)
	same(t, "the top after PageUp", y.topLine(), "line 43")
	y.Wheel(2)
	y.Key(input.KeyLeftShift)
	y.Advance(state.Second)
	y.expectCaret(0, 3) // at the edge that it lies beyond
	same(t, "the top after the wheel", y.topLine(), "line 37")
	y.Wheel(-100)
	y.Type("x")
	same(t, "the top after typing", y.topLine(), "xline 37")
	y.Wheel(mgl32.NaN)
	y.Wheel(-100)
	same(t, "the top at the end", y.topLine(), "line 46")
	y.Drag(y.cell(10.6, 2.6), y.cell(10.6, -3))
	same(t, "the top after the thumb", y.topLine(), "line 0")
	y.Drag(y.cell(10.6, 0), y.cell(10.6, 9))
	same(t, "the top after the thumb again", y.topLine(), "line 46")
}

func TestTheMouseSelectsAcrossLinesAndScrollsOn(t *testing.T) {
	y := writing(t, "abc\ndef ghi\njkl")
	y.Drag(y.cell(1, 0), y.cell(2, 2))
	y.expect("a[bc\ndef ghi\njk]l")
	y.Key(input.KeyX, input.Ctrl)
	same(t, "the clipboard", y.Clipboard, "bc\ndef ghi\njk")
	y.Key(input.KeyZ, input.Ctrl)
	y.Send(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Clicks: 3, Pos: y.cell(5, 1)})
	y.Release()
	y.expect("abc\n[def ghi]\njkl")

	y.field.SetText(numbered(20))
	y.Press(y.cell(9, 3))
	y.Move(y.cell(0, -2))
	y.Advance(2 * state.Second)
	y.expect("[" + numbered(20) + "]")
}

func TestAFingerTapsSelectsAndScrolls(t *testing.T) {
	y := writing(t, numbered(50))
	y.Key(input.KeyHome, input.Ctrl)
	y.Key(input.KeyEscape)
	y.Swipe(y.cell(1, 3), y.cell(1, -3))
	same(t, "the state after a flick", y.field.State(), "coasting")
	same(t, "wanting the keyboard", y.HUD.WantsKeyboard(), false)
	y.Advance(5 * state.Second)
	same(t, "the state at rest", y.field.State(), "idle")
	y.Swipe(y.cell(2, 3), y.cell(2, 3))
	y.expect(strings.TrimSuffix(numbered(50), "ne 49") + "[]ne 49")
	same(t, "the state after a tap", y.field.State(), "editing")

	y.Send(input.Event{Kind: input.TouchPress, Pos: y.cell(1, 0)})
	y.Send(input.Event{Kind: input.TouchMove, Pos: y.cell(4, 0)})
	y.Send(input.Event{Kind: input.TouchMove, Pos: y.cell(4, 2)})
	y.Send(input.Event{Kind: input.TouchRelease, Pos: y.cell(4, 2)})
	start, end := y.field.Selection()
	same(t, "the selection", y.field.Text()[start:end], "ine 46\nline 47\nline")
}

func TestAFlickEndsTheSameHoweverTimeIsCutOrDrawn(t *testing.T) {
	whole, cut := writing(t, numbered(500)), writing(t, numbered(500))
	draw := drawer(cut.Driver)
	for _, y := range []typist{whole, cut} {
		y.Swipe(y.cell(1, 0), y.cell(1, 6))
	}
	flicked := hashOf(whole.HUD)
	whole.Advance(3 * state.Second)
	for range 180 {
		cut.Advance(5)
		draw()
	}
	same(t, "the state", cut.field.State(), "editing")
	same(t, "the hash", hashOf(cut.HUD), hashOf(whole.HUD))
	same(t, "the hash staying", hashOf(whole.HUD) == flicked, false)
}

func TestASwipeGoesToTheAreaOnlyWhileThatCanScroll(t *testing.T) {
	for lines, scrollsOutside := range map[int]bool{2: true, 50: false} {
		area, filler := widget.NewTextArea(""), hud.NewObject()
		area.SetText(numbered(lines))
		filler.SetSize(10, 1000)
		view := widget.NewScrollView(widget.Column(area, filler))
		d := showing(t, view)
		d.Swipe(d.Point(area, 0.5, 0.9), d.Point(area, 0.5, 0.1))
		same(t, "the view having scrolled", view.Offset()[1] > 0, scrollsOutside)
		same(t, "the area coasting", area.State() == "coasting", !scrollsOutside)
		_, editing := d.HUD.Caret()
		same(t, "editing", editing, false)
	}
}

func TestPastedLineEndingsAreNormalisedAndCount(t *testing.T) {
	y := writing(t, "")
	y.Clipboard = "a\r\nb\rc\u2028d\u0085\te\x00\xff"
	y.Key(input.KeyV, input.Ctrl)
	y.expect("a\nb\nc\nd\n\te[]")
	y.field.SetMaxLength(13)
	y.field.SetSelection(2, 2)
	y.Key(input.KeyV, input.Ctrl)
	y.Key(input.KeyEnter)
	y.expect("a\na\nb[]b\nc\nd\n\te")
}

func TestACompositionWrapsAndCarriesTheCaret(t *testing.T) {
	y := writing(t, "a\nb\nc\nabcdefg ")
	y.Send(input.Event{Kind: input.TextEdit, Text: "hijkl", Cursor: 4})
	y.expectCaret(4, 3)
	y.Key(input.KeyEnter) // the input method's
	y.expect("a\nb\nc\nabcdefg []")
	y.Send(input.Event{Kind: input.TextInput, Text: "h"})
	y.expectCaret(9, 3)
}

func TestARightToLeftParagraphStartsAtTheRight(t *testing.T) {
	y := writing(t, "abcd\nאבגד")
	y.expectCaret(6, 1)
	y.Key(input.KeyRight)
	y.expect("abcd\nאבג[]ד")
	y.Key(input.KeyHome)
	y.expectCaret(10, 1)
	y.Key(input.KeyUp)
	y.Key(input.KeyLeft)
	y.expect("abc[]d\nאבגד")
	y.ClickAt(y.cell(8, 1))
	y.expect("abcd\nאב[]גד")
}

func TestAnAreaIsAsHighAsItsLinesOrItsLayout(t *testing.T) {
	y := writing(t, numbered(20))
	y.field.SetLines(1)
	y.Advance(0)
	same(t, "the height of one line", y.field.Size()[1], 12)
	y.expectCaret(7, 0)
	y.field.SetSize(59, 84)
	y.Advance(0)
	y.expectCaret(7, 9)
}

func TestUndoAndRedoRetraceAnyEdits(t *testing.T) {
	keys := []input.Key{
		input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeyHome, input.KeyEnd, input.KeyPageUp,
		input.KeyPageDown, input.KeyBackspace, input.KeyDelete,
	}
	pieces := []string{"a", " ", "\n", "\u0301", "אב", "long words that wrap\n\nend"}
	y := writing(t, "")
	rapid.Check(t, func(t *rapid.T) {
		y.field.SetText("")
		y.field.SetText("one\ntwo")
		for range rapid.IntRange(1, 30).Draw(t, "edits") {
			start, end := y.field.Selection()
			before := y.field.Text()
			switch rapid.IntRange(0, 4).Draw(t, "kind") {
			case 0, 1:
				piece := rapid.SampledFrom(pieces).Draw(t, "piece")
				y.Send(input.Event{Kind: input.TextInput, Text: piece})
				if want := before[:start] + piece + before[end:]; y.field.Text() != want {
					t.Fatalf("the text is %q, want %q", y.field.Text(), want)
				}
			case 2:
				y.Pad(input.PadUp)
			default:
				y.Key(rapid.SampledFrom(keys).Draw(t, "key"), input.Mods(rapid.IntRange(0, 3).Draw(t, "mods")))
			}
			if caret, _ := y.field.Caret(); caret.Min[1] < 1.5 || caret.Max[1] > 34.5 {
				t.Fatalf("the caret %v is out of the window", caret)
			}
		}
		for _, travel := range []struct {
			key  input.Key
			want string
		}{{input.KeyZ, "one\ntwo"}, {input.KeyY, y.field.Text()}} {
			for range 30 {
				y.Key(travel.key, input.Ctrl)
			}
			if y.field.Text() != travel.want {
				t.Fatalf("after %v the text is %q, want %q", travel.key, y.field.Text(), travel.want)
			}
		}
	})
}

func drawer(d *hudtest.Driver) func() {
	var list sprite.List
	screen := sprite.Screen{Pixels: d.Screenshot().Rect.Size()}
	return func() {
		list.Reset(screen)
		d.HUD.Draw(&list)
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestTypingCostsTheSameInALongText(t *testing.T) {
	cost := func(lines int) uint64 {
		y := writing(t, numbered(lines))
		draw := drawer(y.Driver)
		y.field.SetMaxLength(1 << 20)
		y.field.SetSelection(len(y.field.Text())/2, len(y.field.Text())/2)
		y.Key(input.KeyEnter)
		return allocatedBy(func() {
			for range 20 {
				y.Type("a b")
				y.Key(input.KeyBackspace)
				y.Key(input.KeyEnter)
				y.Key(input.KeyUp)
				draw()
			}
		})
	}
	if short, long := cost(100), cost(10_000); long > 2*short {
		t.Errorf("typing allocates %d bytes in 10,000 lines, and %d in 100", long, short)
	}
}

func TestABlinkingAreaAllocatesNothing(t *testing.T) {
	y := writing(t, numbered(50))
	y.Key(input.KeyUp, input.Shift)
	draw := drawer(y.Driver)
	blink := func() {
		y.Advance(state.Second)
		draw()
	}
	blink()
	same(t, "the allocations", testing.AllocsPerRun(5, blink), 0)
}

func BenchmarkTypingInTenThousandLines(b *testing.B) {
	area := widget.NewTextArea("")
	area.SetText(numbered(10_000))
	d := hudtest.New(b)
	d.HUD.Add(area, hud.Center)
	area.Edit()
	draw := drawer(d)
	for b.Loop() {
		d.Type("a")
		draw()
		d.Key(input.KeyBackspace)
		draw()
	}
}
