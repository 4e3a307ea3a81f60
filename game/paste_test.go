package game_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

func TestHugeTextsLeaveTheGameAndItsRecordingWhole(t *testing.T) {
	fields := map[string]func(string) *widget.TextField{
		"line": widget.NewTextField, "password": widget.NewPasswordField, "area": widget.NewTextArea,
	}
	huge := strings.Repeat("é \x01word ", 300_000)
	paste := input.Event{Kind: input.KeyPress, Key: input.KeyV, Rune: 'v', Mods: input.Ctrl, Text: huge}
	for name, newField := range fields {
		var field *widget.TextField
		setup := func(s *game.Scene) error {
			s.HUD.Setter().MaxRunes = 2000
			field = newField("")
			s.HUD.Add(field, hud.Center)
			field.Edit()
			return nil
		}
		var file bytes.Buffer
		r := start(t, game.Options{Record: &file}, setup)
		succeed(t, r.Step())
		for _, e := range []input.Event{paste, paste, {Kind: input.TextInput, Text: huge}, {Kind: input.TextEdit, Text: huge}, {Kind: input.FileDrop, Text: huge}} {
			stepWith(t, r, e)
			r.Draw(newList())
		}
		succeed(t, r.Step())
		check(t, name+" has the start of the paste", strings.HasPrefix(field.Text(), "é word é"), true)
		succeed(t, r.Close())

		recording, err := input.ReadRecording("paste.rec", &file)
		succeed(t, err)
		for r = start(t, game.Options{Replay: recording}, setup); !r.Done(); {
			succeed(t, r.Step())
		}
	}
}
