package main

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestReadingAloudIsASavedOptionThatLastsToTheEndOfAFlight(t *testing.T) {
	var said []string
	options := game.Options{Saves: new(game.Saves), Speak: func(u semantic.Utterance) { said = append(said, u.Text) }}
	expect := func(want string) {
		t.Helper()
		if got := strings.Join(said, "|"); !strings.HasSuffix(got, want) || want == "" && got != "" {
			t.Errorf("heard %q, want it to end with %q", got, want)
		}
		said = nil
	}
	config := loaded(t)
	p := newPlayer(t, config, options)
	p.pad(input.PadDown, input.PadDown, input.PadA)
	p.pad(input.PadDown, input.PadDown, input.PadDown, input.PadDown, input.PadDown, input.PadRight)
	expect("")
	p.pad(input.PadA)
	expect("Options|Read aloud, switch, on")
	p.pad(input.PadDown, input.PadUp) // which must lead where it did before there was that switch
	expect("Back, button|Full screen on or off, button")
	p.pad(input.PadRightShoulder, input.PadDown)
	expect("Controls, 2 of 2|Up, keyboard, button, W")

	p = newPlayer(t, config, options)
	p.wait(5)
	expect("F11 for full screen|Launch, button")
	p.pad(input.PadA)
	expect("SECTOR 1")
	p.Push("over", p.flight().gameOver(1200))
	p.wait(state.Second)
	expect("Game over|Score, 1200, PAD: UP AND DOWN TURN A LETTER, X DELETES|NUMBER 1 OF THE BEST FLIGHTS. YOUR NAME? text field, Pilot, Name")
}
