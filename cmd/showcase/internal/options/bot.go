package options

import (
	"strings"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// tour is what the bot does, over and over. Each word is a key to press, text
// to type after a quote, or a dot for a rest. It tries the languages and
// cancels; changes something on each tab and applies; and tries its bindings.
const tour = `
	. Down Enter Down Enter . . Enter Down Enter . . Enter Down Enter . . Down Down Down Right Right . . Escape .
	Ctrl+Tab Down Down Left Left Right Right .
	Ctrl+Tab Down Left Right Down Right Left .
	Ctrl+Tab Down Enter . W . . Enter K .
	Ctrl+Tab Down Tab 'still 'water . Tab Enter . Ctrl+Tab Ctrl+S .
	Escape . K . F K . W . K . . . Escape`

const beat = state.Second / 3

// A move is what the bot sends in one beat.
type move []input.Event

func parseMove(word string) move {
	text, typed := strings.CutPrefix(word, "'")
	if typed {
		return move{{Kind: input.TextInput, Text: text}}
	}
	chord, _ := input.ParseChord(word)
	key, isKey := chord.Control.(input.Key)
	if word == "." || !isKey {
		return nil
	}
	return move{{Kind: input.KeyPress, Key: key, Mods: chord.Mods}, {Kind: input.KeyRelease, Key: key, Mods: chord.Mods}}
}

func newBot(s *game.Scene) func(send func(input.Event)) {
	var moves []move
	for word := range strings.FieldsSeq(tour) {
		moves = append(moves, parseMove(word))
	}
	step := s.Runner.Config().Step
	return func(send func(input.Event)) {
		now := s.World.Now()
		if now%beat >= step {
			return
		}
		for _, e := range moves[int(now/beat)%len(moves)] {
			send(e)
		}
	}
}
