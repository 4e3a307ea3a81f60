package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestEachHUDSpeaksToABlindPlayer(t *testing.T) {
	const a, down = input.PadA, input.PadDown
	tours := map[string]struct {
		pad   []input.PadButton // with none, the bot plays
		heard []string          // in this order, among other things
	}{
		"adventure": {heard: []string{"Elder Rowan", "The bridge is safe", "Of course, button", "Bless you."}},
		"arpg":      {[]input.PadButton{input.PadLeftStick}, []string{"Fireball, button", "3 s to recharge, Hurls fire", "Morwen: "}},
		"shooter":   {heard: []string{"Vega took out Hornet", "Weapons, list", "OUTPOST"}},
		"racer":     {heard: []string{"3", "2", "1", "GO!"}},
		"options": {
			[]input.PadButton{input.PadUp, down, a, down, a, input.PadUp, input.PadUp},
			[]string{"Language, drop-down, English", "Menus and subtitles", "Sprache, Auswahlfeld, Deutsch", "Registerkarten, Spiel, 1 von 5"},
		},
	}
	for _, entry := range entries() {
		tour := tours[entry.Name]
		var said []string
		speak := func(u semantic.Utterance) { said = append(said, u.Text) }
		p := showtest.PlayWith(t, entry.Demo, mgl32.Vec2{1280, 720}, game.Options{Autoplay: tour.pad == nil, Narrate: true, Speak: speak})
		p.Wait(state.Second / 2)
		p.Pad(0, tour.pad...)
		p.Wait(6 * state.Second)
		rest := said
		for _, start := range tour.heard {
			i := slices.IndexFunc(rest, func(words string) bool { return strings.HasPrefix(words, start) })
			if i < 0 {
				t.Errorf("%s does not say %q in its turn: %q", entry.Name, start, said)
			}
			rest = rest[i+1:]
		}
	}
}
