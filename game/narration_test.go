package game_test

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func spokenMenu(name string) game.Setup {
	return func(s *game.Scene) error {
		menu := widget.Column(widget.NewButton(name, nil), widget.NewButton("Other", nil))
		menu.SetTrap(hud.Menu)
		s.HUD.Add(menu, hud.Center)
		return nil
	}
}

// transcript is what has been spoken, with "-" for a hush.
type transcript []string

func (s *transcript) speak(u semantic.Utterance) {
	name, _, _ := strings.Cut(u.Text, ",")
	if name == "" && u.Interrupts {
		name = "-"
	}
	*s = append(*s, name)
}

func (s *transcript) expect(t *testing.T, r *game.Runner, want string) {
	t.Helper()
	if err := r.Step(); err != nil || strings.Join(*s, " ") != want {
		t.Errorf("heard %q, want %q: %v", *s, want, err)
	}
	*s = nil
}

func TestTheRunningSceneIsNarratedUntilTheGameTurnsThatOff(t *testing.T) {
	var heard transcript
	r, err := game.NewRunner(game.Config{Start: spokenMenu("First")}, game.Options{Speak: heard.speak, Narrate: true})
	if err != nil {
		t.Fatal(err)
	}
	r.SetNarration(false) // as a game does that has loaded its settings
	heard.expect(t, r, "First")
	r.Push("over", spokenMenu("Second"))
	heard.expect(t, r, "Second")
	r.SetNarration(true)
	r.Pop()
	heard.expect(t, r, "First")
	r.SetNarration(false)
	r.Reset("again", spokenMenu("Third"))
	heard.expect(t, r, "-")
	r.SetNarration(true)
	heard.expect(t, r, "Third")
}

func TestASeekIsSilentAndNarrationChangesNoHash(t *testing.T) {
	config := game.Config{Start: spokenMenu("First")}
	tape, _ := tapeOf(t, config, func(r *game.Runner, step int) {
		if step%30 == 10 {
			r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyTab})
		}
	})
	recording, err := input.ReadRecording("tape", strings.NewReader(tape))
	if err != nil {
		t.Fatal(err)
	}
	var heard transcript
	timeline, err := game.NewTimeline(config, game.Options{Replay: recording, Speak: heard.speak, Narrate: true})
	if err != nil {
		t.Fatal(err)
	}
	heard.expect(t, timeline.Runner(), "First")
	for _, tick := range []state.Ticks{400, 100} {
		if err := timeline.Seek(tick); err != nil {
			t.Fatal(err)
		}
		heard.expect(t, timeline.Runner(), "- Other")
	}
	if err := playOut(timeline.Runner()); err != nil || strings.Join(heard, " ") != "First Other" {
		t.Errorf("heard %q: %v", heard, err)
	}
}
