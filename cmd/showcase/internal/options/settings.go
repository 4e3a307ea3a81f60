package options

import (
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// settings are what a game would save. The file copies and compares them whole.
// Choices are indexes, and levels are percentages.
type settings struct {
	Language, Difficulty, TextSpeed int
	Autosave                        int // in minutes
	Hints                           bool

	Fullscreen, ShootingStars bool
	Brightness, Fireflies     int

	Volume, Music, Effects, Voices int
	Subtitles                      bool

	Bindings [actions]binding

	Name, About string
}

// The actions, as indexes of the bindings.
const (
	lightLantern = iota
	makeWish
	stirFireflies
	actions
)

// A binding has an action's controls, by their names.
type binding struct{ Action, Key, Pad string }

func defaults() settings {
	return settings{
		Difficulty: 1, TextSpeed: 1, Autosave: 10, Hints: true,
		ShootingStars: true, Brightness: 90, Fireflies: 2,
		Volume: 80, Music: 60, Effects: 75, Voices: 90, Subtitles: true,
		Bindings: [actions]binding{
			lightLantern:  {"Light a lantern", "L", "PadX"},
			makeWish:      {"Make a wish", "W", "PadY"},
			stirFireflies: {"Stir the fireflies", "F", "PadA"},
		},
		Name: "Wren",
	}
}

// controls leaves out a name that is unknown.
func (b binding) controls() (all []input.Control) {
	for _, name := range []string{b.Key, b.Pad} {
		control, err := input.ParseControl(name)
		if err == nil {
			all = append(all, control)
		}
	}
	return all
}

func (s *settings) hash(h *state.Hash) {
	for _, n := range []int{s.Language, s.Difficulty, s.TextSpeed, s.Autosave, s.Brightness, s.Fireflies, s.Volume, s.Music, s.Effects, s.Voices} {
		h.Int(int64(n))
	}
	for _, on := range []bool{s.Hints, s.Fullscreen, s.ShootingStars, s.Subtitles} {
		h.Bool(on)
	}
	for _, b := range s.Bindings {
		h.Text(b.Key)
		h.Text(b.Pad)
	}
	h.Text(s.Name)
	h.Text(s.About)
}
