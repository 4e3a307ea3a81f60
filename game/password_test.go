package game_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

func TestAPasswordIsNotInAGamesRecording(t *testing.T) {
	var field *widget.TextField
	config := game.Config{Size: mgl32.Vec2{400, 300}, Start: func(s *game.Scene) error {
		field = widget.NewPasswordField("")
		field.OnSubmit(func(string) { s.Runner.Push("lobby", nil) })
		s.HUD.Add(field, hud.TopLeft)
		return nil
	}}
	on := mgl32.Vec2{40, 30}
	for name, focusing := range map[string][]input.Event{
		"Tab":   {{Kind: input.KeyPress, Key: input.KeyTab}},
		"click": {{Kind: input.MousePress, Pos: on, Button: input.MouseLeft}, {Kind: input.MouseRelease, Pos: on, Button: input.MouseLeft}},
	} {
		var recording bytes.Buffer
		r, err := game.NewRunner(config, game.Options{Record: &recording})
		if err != nil {
			t.Fatal(err)
		}
		// All of the first step's events are queued while nothing has the focus.
		for _, step := range [][]input.Event{
			append(focusing,
				input.Event{Kind: input.KeyPress, Key: input.KeyRightShift, Mods: input.Shift},
				input.Event{Kind: input.KeyPress, Key: input.KeyQ, Rune: 'q', Mods: input.Shift},
				input.Event{Kind: input.TextInput, Text: "Q"},
				input.Event{Kind: input.KeyPress, Key: input.KeyV, Mods: input.Ctrl, Text: "hunter2"},
			),
			{{Kind: input.KeyPress, Key: input.KeyEnter}},
			{ // another scene gets these
				{Kind: input.KeyRelease, Key: input.KeyQ, Rune: 'q'},
				{Kind: input.KeyRelease, Key: input.KeyRightShift},
				{Kind: input.KeyPress, Key: input.KeyW},
			},
		} {
			for _, e := range step {
				r.Send(e)
			}
			if err := r.Step(); err != nil {
				t.Fatal(err)
			}
		}
		if err := r.Close(); err != nil || field.Text() != "Qhunter2" {
			t.Fatalf("%s: the field has %q; %v", name, field.Text(), err)
		}
		for _, leak := range []string{"Q", "hunter", "rune=", "Shift", "mods=1"} {
			if strings.Contains(recording.String(), leak) {
				t.Errorf("%s: %q is in the recording:\n%s", name, leak, &recording)
			}
		}
		if !strings.Contains(recording.String(), "key=W") {
			t.Errorf("%s: the game's own key is missing:\n%s", name, &recording)
		}

		path := filepath.Join(t.TempDir(), "login.rec")
		if err := os.WriteFile(path, recording.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		replayed, err := game.Replay(config, path)
		if err != nil || field.Text() != "********" || replayed.SceneName() != "lobby" {
			t.Errorf("%s: the replay's field has %q; %v", name, field.Text(), err)
		}
	}
}
