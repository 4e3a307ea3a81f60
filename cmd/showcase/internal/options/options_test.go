package options

import (
	"bytes"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A rig is a player who can also see into the game.
type rig struct {
	*showtest.Player
	t   *testing.T
	toy *toy
}

func play(t *testing.T) *rig { return playWith(t, mgl32.Vec2{1280, 720}, game.Options{}) }

func playWith(t *testing.T, size mgl32.Vec2, options game.Options) *rig {
	t.Helper()
	r := &rig{t: t}
	start := func(s *game.Scene, library *assets.Library) (values map[string]markup.Value, err error) {
		r.toy, err = newToy(s, library)
		return markup.Fields(r.toy), err
	}
	r.Player = showtest.PlayWith(t, show.Demo{Name: "options", Start: start}, size, options)
	r.Wait(state.Second / 2)
	return r
}

// keys plays words like those of the bot's tour.
func (r *rig) keys(words string) {
	r.t.Helper()
	for word := range strings.FieldsSeq(words) {
		r.Send(parseMove(word)...)
		r.Wait(beat)
	}
}

// pad presses the buttons of those names, less their "Pad".
func (r *rig) pad(names string) {
	r.t.Helper()
	for name := range strings.FieldsSeq(names) {
		control, err := input.ParseControl("Pad" + name)
		if err != nil {
			r.t.Fatal(err)
		}
		r.Pad(0, control.(input.PadButton))
		r.Wait(beat)
	}
}

func (r *rig) shows(text string) bool {
	return strings.Contains(strings.Join(r.Screen.Texts(), "\n"), text)
}

func (r *rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.shows(text) {
			r.t.Fatalf("%q is not among %q", text, r.Screen.Texts())
		}
	}
}

// expectSettings compares the game's settings with the defaults as change leaves them.
func (r *rig) expectSettings(change func(*settings)) {
	r.t.Helper()
	want := defaults()
	change(&want)
	if r.toy.Settings != want {
		r.t.Fatalf("settings = %+v, want %+v", r.toy.Settings, want)
	}
}

func (r *rig) expectLanterns(want int) {
	r.t.Helper()
	if got := r.toy.lake.lanterns.Len(); got != want {
		r.t.Fatalf("%d lanterns are lit, want %d", got, want)
	}
}

// find returns the first object of a role whose name ends so.
func (r *rig) find(role semantic.Role, name string) *hud.Object {
	r.t.Helper()
	for o, node := range r.Screen.HUD.Semantics() {
		if node.Role == role && strings.HasSuffix(node.Name, name) {
			return o
		}
	}
	r.t.Fatalf("there is no %s %q among %q", role, name, r.Screen.Texts())
	return nil
}

func unchanged(*settings) {}

func TestByKeys(t *testing.T) {
	r := play(t)
	r.keys("Down Down Enter Down Enter Down Down Left Down Enter")
	r.expect("Hard", "9 minutes", "Offers a clue")
	r.keys("Ctrl+Tab Right Down Left Ctrl+Tab Down Enter K")
	r.keys("Ctrl+Tab Down Tab 'eight... Enter")
	if !r.toy.SignedIn {
		t.Error("not signed in")
	}
	r.keys("Ctrl+Tab Ctrl+Shift+Tab Down Tab Tab 'one Enter 'two")
	r.expectSettings(unchanged)
	r.keys("Tab Ctrl+S")
	r.expectSettings(func(s *settings) {
		s.Difficulty = 2
		s.Autosave = 9
		s.Hints = false
		s.Volume = 75
		s.Bindings[lightLantern].Key = "K"
		s.About = "one\ntwo"
	})
	r.keys("Escape L")
	r.expectLanterns(0)
	r.keys("K")
	r.expectLanterns(1)
	r.keys("Escape")
	r.expect("Apply")
}

func TestByPad(t *testing.T) {
	r := play(t)
	r.pad("Down A Down A")
	r.expect("Sprache")
	r.pad("B")
	r.expect("Language")
	r.pad("RightShoulder Down Down Left RightShoulder RightShoulder Down Right A LeftStick")
	r.pad("RightShoulder Down Down A " + strings.Repeat("Right ", 8) + "A")
	if !r.toy.SignedIn {
		t.Error("not signed in")
	}
	r.pad("Start")
	r.expectSettings(func(s *settings) {
		s.Brightness = 85
		s.Bindings[lightLantern].Pad = "PadLeftStick"
	})
	r.pad("B X LeftStick")
	r.expectLanterns(1)
	r.pad("Start")
	r.expect("Apply")
}

func TestLeavingATextFieldKeepsTheDraft(t *testing.T) {
	r := play(t)
	r.pad("LeftShoulder Down A Right B")
	r.expect("Cancel")
	r.pad("B")
	r.expect("Close")
}

func TestByPointer(t *testing.T) {
	for name, kinds := range map[string][]input.Kind{
		"mouse": {input.MouseMove, input.MousePress, input.MouseRelease},
		"touch": {input.TouchPress, input.TouchRelease},
	} {
		t.Run(name, func(t *testing.T) {
			r := play(t)
			pressAt := func(at mgl32.Vec2) {
				for _, kind := range kinds {
					r.Send(input.Event{Kind: kind, Pos: at, Button: input.MouseLeft})
				}
				r.Wait(beat)
			}
			press := func(role semantic.Role, name string) { pressAt(r.Screen.Middle(r.find(role, name))) }
			press("combobox", "Language")
			pressAt(r.Middle("日本語"))
			r.expect("難易度")
			pressAt(r.Middle("cancel"))
			press("switch", "Hints")
			press("tab", "Audio")
			press("slider", "Music")
			press("tab", "Account")
			pressAt(r.Middle("password"))
			r.keys("'eight...") // as from a keyboard on the screen
			pressAt(r.Middle("sign-in"))
			r.expect("Signed in")
			pressAt(r.Middle("apply"))
			r.expectSettings(func(s *settings) {
				s.Hints = false
				s.Music = 50
			})
			pressAt(r.Middle("cancel"))
			pressAt(r.Middle("Light a lantern"))
			r.expectLanterns(1)
			pressAt(r.Middle("options"))
			r.expect("Apply")
		})
	}
}

func TestHelpFollowsTheMouse(t *testing.T) {
	r := play(t)
	r.Send(input.Event{Kind: input.MouseMove, Pos: r.Screen.Middle(r.find("slider", "Autosave"))})
	r.expect("The time between automatic saves.")
}

func TestCancelDropsBindings(t *testing.T) {
	r := play(t)
	r.keys("Right Right Right Down Enter W")
	r.expect("“Make a wish” shares a control")
	r.keys("Escape")
	if r.shows("shares a control") {
		t.Error("the draft still has the binding")
	}
	r.keys("Escape L")
	r.expectSettings(unchanged)
	r.expectLanterns(1)
}

func TestApplyReachesTheGame(t *testing.T) {
	r := play(t)
	r.keys("Right Down Enter Ctrl+Tab Down " + strings.Repeat("Left ", 16) + "Ctrl+S")
	if !r.Runner.Fullscreen || r.Runner.Mixer.Volume() != 0 {
		t.Errorf("fullscreen = %v and volume = %v, want true and 0", r.Runner.Fullscreen, r.Runner.Mixer.Volume())
	}
}

// replay plays a recording to its end, and fails if any of its hashes differs.
func replay(t *testing.T, tape *bytes.Buffer) *rig {
	t.Helper()
	recording, err := input.ReadRecording("tape", tape)
	if err != nil {
		t.Fatal(err)
	}
	r := playWith(t, mgl32.Vec2{1280, 720}, game.Options{Replay: recording})
	r.Wait(recording.End)
	return r
}

// finish ends the run, and returns its last hash.
func (r *rig) finish() uint64 {
	r.t.Helper()
	hash := r.Runner.Hash()
	if err := r.Runner.Close(); err != nil {
		r.t.Fatal(err)
	}
	return hash
}

func TestAutoplayReplays(t *testing.T) {
	var tape bytes.Buffer
	r := playWith(t, mgl32.Vec2{1280, 720}, game.Options{Seed: 7, Autoplay: true, Record: &tape})
	r.Wait(state.Ticks(2*len(strings.Fields(tour))) * beat)
	r.expectSettings(func(s *settings) { s.Bindings[lightLantern].Key = "K" })
	if !r.toy.SignedIn || r.toy.lake.lanterns.Len() == 0 {
		t.Error("the bot has not signed in and lit a lantern")
	}
	want := r.finish()
	if got := replay(t, &tape).Runner.Hash(); got != want {
		t.Errorf("the replay's hash is %x, want %x", got, want)
	}
}

func TestPasswordLeavesOnlyItsLength(t *testing.T) {
	// run types a password as a keyboard does, with a key for each letter, and signs in.
	run := func(password string) (tape *bytes.Buffer, typed, last uint64) {
		tape = new(bytes.Buffer)
		r := playWith(t, mgl32.Vec2{1280, 720}, game.Options{Record: tape})
		r.keys("Right Right Right Right Down Tab")
		for _, letter := range password {
			key := input.KeyA + input.Key(letter-'a')
			r.Send(
				input.Event{Kind: input.KeyPress, Key: key, Rune: letter},
				input.Event{Kind: input.TextInput, Text: string(letter)},
				input.Event{Kind: input.KeyRelease, Key: key, Rune: letter},
			)
		}
		r.Wait(state.Ticks(12-len(password)) * 45) // so that all runs are equally long
		if r.shows(password) {
			t.Error("the password is among the HUD's texts")
		}
		typed = r.Runner.Hash()
		r.keys("Tab Enter")
		r.expect("Signed in")
		return tape, typed, r.finish()
	}
	tape, typed, last := run("swordfish")
	otherTape, otherTyped, otherLast := run("moonlight")
	if tape.String() != otherTape.String() {
		t.Errorf("the recordings differ:\n%s\n%s", tape, otherTape)
	}
	if typed != otherTyped || last != otherLast {
		t.Error("passwords of one length give different hashes")
	}
	if _, longer, _ := run("swordfishes"); longer == typed {
		t.Error("the length is not hashed")
	}
	if r := replay(t, tape); r.Runner.Hash() != last || !r.toy.SignedIn {
		t.Error("the replay does not sign in as the run did")
	}
}
