package widget_test

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func typingPassword(t *testing.T, password string) typist {
	field := widget.NewPasswordField("Password")
	d := showing(t, field)
	d.Key(input.KeyTab)
	d.Type(password)
	return typist{d, field, t}
}

func hashOf(h *hud.HUD) uint64 {
	var sum state.Hash
	h.Hash(&sum)
	return sum.Sum()
}

// told returns all that the HUD says of itself: to a test, a narrator and an inspector.
func told(d *hudtest.Driver) string {
	all := fmt.Sprint(d.Texts())
	for o, node := range d.HUD.Semantics() {
		var report state.Report
		o.Inspect(&report)
		all += fmt.Sprint(node, report.Name, report.Values)
	}
	return all
}

func TestPasswordsOfOneLengthCannotBeToldApart(t *testing.T) {
	one, other := typingPassword(t, "my Wide WW"), typingPassword(t, "ie\u0301שלום👩\u200d👧")
	for _, act := range []func(y typist){
		func(y typist) { y.Key(input.KeyLeft) },
		func(y typist) { y.Key(input.KeyLeft, input.Ctrl, input.Shift) },
		func(y typist) { y.ClickAt(y.Point(y.field, 0.15, 0.5)) },
		func(y typist) { y.Key(input.KeyBackspace) },
		func(y typist) {
			y.Send(input.Event{Kind: input.TextEdit, Text: string([]rune(y.field.Text())[:3]), Cursor: 1, Length: 1})
		},
		func(y typist) { y.Type("x") },
		func(y typist) {
			y.Send(input.Event{Kind: input.MousePress, Button: input.MouseLeft, Clicks: 2, Pos: y.Point(y.field, 0.1, 0.5)})
		},
	} {
		act(one)
		act(other)
		same(t, "what is told", told(one.Driver), told(other.Driver))
		same(t, "the hash", hashOf(one.HUD), hashOf(other.HUD))
		same(t, "the pictures being equal", bytes.Equal(one.Screenshot().Pix, other.Screenshot().Pix), true)
	}
	_, node := one.FindRole("textbox", "Password")
	same(t, "the value", node.Value, strings.Repeat("•", 10))
	same(t, "being secret", node.State.Secret, true)
}

func TestAPasswordIsNeitherCopiedNorCutNorUndone(t *testing.T) {
	y := typingPassword(t, "open sesame")
	y.Clipboard = "päste\r\n"
	y.Key(input.KeyA, input.Ctrl)
	y.Key(input.KeyC, input.Ctrl)
	y.Key(input.KeyX, input.Ctrl)
	y.expect("[open sesame]")
	y.Key(input.KeyV, input.Ctrl)
	y.Key(input.KeyZ, input.Ctrl)
	y.expect("päste[]")
	before := hashOf(y.HUD)
	y.Type("!")
	same(t, "the hash staying", hashOf(y.HUD) == before, false)
}

func TestTypingOpensAPasswordFieldThatHasTheFocus(t *testing.T) {
	y := typingPassword(t, "ab")
	y.Key(input.KeyEnter)
	same(t, "the state", y.field.State(), "idle")
	y.Key(input.KeyC)
	y.Type("c")
	y.expect("abc[]")
}

func TestAPadShowsOnlyTheLetterThatItTurns(t *testing.T) {
	y := typingPassword(t, "pw")
	y.Pad(input.PadUp)
	y.expect("pA[]") // not the neighbour of w
	first := y.Screenshot()
	said := told(y.Driver)
	y.Pad(input.PadUp)
	y.expect("pB[]")
	same(t, "the pictures being equal", bytes.Equal(first.Pix, y.Screenshot().Pix), false)
	same(t, "what is told", told(y.Driver), said)

	typed := typingPassword(t, "zz")
	typed.Pad(input.PadA)
	y.Pad(input.PadA)
	same(t, "the pictures being equal afterwards", bytes.Equal(typed.Screenshot().Pix, y.Screenshot().Pix), true)
}

// blockFont has a filled box for each character.
func blockFont(characters string) *text.Font {
	glyphs := map[rune]text.Glyph{}
	box := image.NewAlpha(image.Rect(0, 0, 4, 6))
	copy(box.Pix, slices.Repeat([]byte{255}, len(box.Pix)))
	for _, r := range characters {
		glyphs[r] = text.Glyph{Image: box, Offset: image.Pt(0, 1), Advance: 5}
	}
	return text.NewBitmapFont(text.Bitmap{Size: 8, LineHeight: 8, Baseline: 7, Glyphs: glyphs})
}

func TestBulletsFollowTheFont(t *testing.T) {
	y := typingPassword(t, "abc")
	for characters, want := range map[string]string{"*": "***", "*•": "•••"} {
		theme := hud.Dark()
		theme.Body = text.Style{Font: blockFont(characters)}
		y.HUD.SetTheme(theme)
		same(t, "what shows", strings.Join(y.Texts(), "|"), want)
	}
}
