package hud_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

// A login is a HUD with a password field at the top, and a plain one at the bottom.
type login struct {
	*hud.HUD
	password, name *widget.TextField
	recording      bytes.Buffer
}

type fataler interface{ Fatalf(string, ...any) }

var onPassword, onName, onNothing = mgl32.Vec2{40, 30}, mgl32.Vec2{40, 270}, mgl32.Vec2{350, 150}

func newLogin(options hud.Options) *login {
	l := &login{HUD: hud.New(options), password: widget.NewPasswordField(""), name: widget.NewTextField("")}
	l.SetSize(mgl32.Vec2{400, 300})
	l.Add(l.password, hud.TopLeft)
	l.Add(l.name, hud.BottomLeft)
	l.password.SetMaxLength(9)
	l.password.OnChange(func(string) { l.name.Pos[0] += 0.01 }) // so that the calls are hashed
	hot := hud.NewObject()
	hot.OnClick(func() { l.name.Pos[1] += 0.01 })
	hot.SetHotKey("", input.Chord{Control: input.KeyS}, input.Chord{Control: input.KeyS, Mods: input.Ctrl}, input.Chord{Control: input.KeyF5})
	l.Add(hot, hud.Center)
	return l
}

func recordedLogin(t fataler, options hud.Options) *login {
	l := newLogin(options)
	if err := l.Record(&l.recording, input.Header{}); err != nil {
		t.Fatalf("%v", err)
	}
	return l
}

func (l *login) play(t fataler, events ...input.Event) {
	for _, e := range events {
		l.Handle(e)
		if err := l.Advance(7); err != nil {
			t.Fatalf("%v", err)
		}
	}
}

// replay compares every hash, and returns the HUD as it ends.
func (l *login) replay(t fataler, options hud.Options) *login {
	if err := l.StopRecording(); err != nil {
		t.Fatalf("%v", err)
	}
	again := newLogin(options)
	recording, err := input.ReadRecording("login.rec", bytes.NewReader(l.recording.Bytes()))
	if err == nil {
		err = again.Replay(recording, "", nil)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, &l.recording)
	}
	return again
}

func clickEvents(at mgl32.Vec2) []input.Event {
	return []input.Event{
		{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: 1},
		{Kind: input.MouseRelease, Pos: at, Button: input.MouseLeft},
	}
}

func keyDown(key input.Key, r rune, mods input.Mods) input.Event {
	return input.Event{Kind: input.KeyPress, Key: key, Rune: r, Mods: mods}
}

func keyUp(key input.Key, r rune) input.Event {
	return input.Event{Kind: input.KeyRelease, Key: key, Rune: r}
}

func typedText(text string) input.Event { return input.Event{Kind: input.TextInput, Text: text} }

func TestRecordingsOfTwoPasswordsAreTheSameBytes(t *testing.T) {
	record := func(a, b input.Key, mods input.Mods, text ...string) *login {
		l := recordedLogin(t, hud.Options{})
		ra, rb := []rune(text[0])[0], []rune(text[1])[0]
		l.play(t, clickEvents(onPassword)...)
		if mods != 0 {
			l.Handle(keyDown(input.KeyLeftShift, 0, mods))
		}
		l.play(t, keyDown(a, ra, mods), typedText(text[0]), keyDown(b, rb, 0), typedText(text[1]), keyUp(a, ra), keyUp(b, rb))
		l.play(t, input.Event{Kind: input.TextEdit, Text: text[2], Cursor: 1}, typedText(text[2]))
		l.play(t, input.Event{Kind: input.KeyPress, Key: input.KeyV, Mods: input.Ctrl, Text: text[3]}, keyUp(input.KeyV, 0))
		// The focus leaves while a key is down, and again while a composition is open.
		l.play(t, keyDown(b, rb, mods), typedText(text[1]))
		l.play(t, clickEvents(onNothing)...)
		l.play(t, input.Event{Kind: input.KeyPress, Key: b, Rune: rb, Repeat: true}, typedText(text[1]), keyUp(b, rb))
		if mods != 0 {
			l.Handle(keyUp(input.KeyLeftShift, 0))
		}
		l.play(t, clickEvents(onPassword)...)
		l.play(t, input.Event{Kind: input.TextEdit, Text: text[2]})
		l.play(t, clickEvents(onName)...)
		l.play(t, typedText(text[2]), keyDown(input.KeyN, 'n', 0), typedText("n"), keyUp(input.KeyN, 'n'))
		if again := l.replay(t, hud.Options{}); again.password.Text() != "*********" || again.name.Text() != "n" {
			t.Errorf("the replay ends with %q and %q", again.password.Text(), again.name.Text())
		}
		return l
	}
	one := record(input.KeyQ, input.KeyZ, input.Shift, "Q", "z", "秘密", "hunter2\n")
	other := record(input.KeyE, input.KeySpace, 0, "e", "\u0301", " 🙂", "👩\u200d👧 abc")
	if one.password.Text() != "Qz秘密hunte" {
		t.Errorf("the field has %q", one.password.Text())
	}
	if one.recording.String() != other.recording.String() {
		t.Errorf("the recordings differ:\n%s\n%s", &one.recording, &other.recording)
	}
	if !strings.Contains(one.recording.String(), "key=N rune=110") {
		t.Errorf("the plain field's key is missing:\n%s", &one.recording)
	}
}

func TestAReservedKeyIsRecordedAsItIs(t *testing.T) {
	l := recordedLogin(t, hud.Options{})
	l.SetReserved(input.KeyGrave, true)
	l.play(t, clickEvents(onPassword)...)
	if l.Handle(keyDown(input.KeyGrave, '`', 0)) || l.Handle(typedText("`")) {
		t.Error("the HUD has consumed the host's key")
	}
	if got := l.recording.String(); !strings.Contains(got, "key=Grave") || !strings.Contains(got, "text=\"`\"") {
		t.Errorf("the host's key is missing:\n%s", got)
	}
}

func TestTheTurnsOfAPadDoNotSpellARecordedPassword(t *testing.T) {
	options := hud.Options{Theme: hud.Dark()}
	passwords := map[string]bool{}
	for range 3 {
		l := recordedLogin(t, options)
		l.play(t, clickEvents(onPassword)...)
		for range 9 {
			for _, button := range []input.PadButton{input.PadRight, input.PadUp} {
				l.play(t, input.Event{Kind: input.PadPress, PadButton: button}, input.Event{Kind: input.PadRelease, PadButton: button})
			}
		}
		l.replay(t, options)
		passwords[l.password.Text()] = true
	}
	if len(passwords) < 3 {
		t.Errorf("the same presses have made the same password: %v", passwords)
	}
}

func TestAHotKeyInAPasswordFieldReplays(t *testing.T) {
	l := recordedLogin(t, hud.Options{})
	l.play(t, clickEvents(onPassword)...)
	l.play(t, keyDown(input.KeyS, 's', 0), typedText("s"), keyUp(input.KeyS, 's'))
	l.play(t, keyDown(input.KeyLeftCtrl, 0, input.Ctrl), keyDown(input.KeyS, 's', input.Ctrl), keyUp(input.KeyS, 's'), keyUp(input.KeyLeftCtrl, 0))
	if again := l.replay(t, hud.Options{}); l.name.Pos[1] != 0.01 || again.name.Pos[1] != 0.01 {
		t.Errorf("the hot key moved the name by %v, and in the replay by %v; want 0.01", l.name.Pos[1], again.name.Pos[1])
	}
}

func TestAnyUseOfAPasswordFieldReplays(t *testing.T) {
	options := hud.Options{Theme: hud.Dark(), Setter: hud.New(hud.Options{}).Setter()}
	keys := rapid.SampledFrom([]input.Key{
		input.KeyA, input.KeyV, input.KeyX, input.KeyZ, input.KeySpace, input.KeyLeftShift, input.KeyLeft, input.KeyRight,
		input.KeyHome, input.KeyBackspace, input.KeyDelete, input.KeyTab, input.KeyEnter, input.KeyEscape, input.KeyUp,
		input.KeyS, input.KeyF5,
	})
	texts := rapid.SampledFrom([]string{"", "e", "\u0301", " ", "two words", "\r\n", "\xff", "אב", "👩\u200d", "👧", "\u2028"})
	pad := rapid.SampledFrom([]input.PadButton{input.PadA, input.PadX, input.PadUp, input.PadLeft, input.PadRight})
	rapid.Check(t, func(t *rapid.T) {
		l := recordedLogin(t, options)
		l.play(t, clickEvents(onPassword)...)
		for range rapid.IntRange(1, 50).Draw(t, "events") {
			switch rapid.IntRange(0, 8).Draw(t, "kind") {
			case 0, 1, 2:
				e := keyDown(keys.Draw(t, "key"), 0, rapid.SampledFrom([]input.Mods{0, 0, input.Shift, input.Ctrl, input.Ctrl | input.Alt}).Draw(t, "mods"))
				e.Repeat = rapid.IntRange(0, 4).Draw(t, "repeat") == 4
				if e.Key == input.KeyV {
					e.Text = texts.Draw(t, "clipboard")
				}
				l.play(t, e)
			case 3:
				l.play(t, keyUp(keys.Draw(t, "key"), 0))
			case 4, 5:
				l.play(t, typedText(texts.Draw(t, "text")))
			case 6:
				l.play(t, input.Event{Kind: input.TextEdit, Text: texts.Draw(t, "composition"), Cursor: 1})
			case 7:
				l.play(t, clickEvents(rapid.SampledFrom([]mgl32.Vec2{onPassword, onPassword, onName, onNothing}).Draw(t, "click"))...)
			default:
				button := pad.Draw(t, "button")
				l.play(t, input.Event{Kind: input.PadPress, PadButton: button}, input.Event{Kind: input.PadRelease, PadButton: button})
			}
		}
		if err := l.Advance(state.Second); err != nil {
			t.Fatal(err)
		}
		l.replay(t, options)
	})
}
