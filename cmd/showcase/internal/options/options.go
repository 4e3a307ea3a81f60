// Package options is the toy game under options.xml: a lake at night, and its settings.
package options

import (
	"time"
	"unicode/utf8"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

// A toy is all that the HUD file sees of the game, in its exported fields.
type toy struct {
	Settings settings
	Played   time.Duration
	SignedIn bool

	// Apply puts the settings into effect, once the file has written them.
	Apply func()
	// Perform does the action of the binding of that index.
	Perform func(index int)
	SignIn  func(password string)

	scene *game.Scene
	lake  *lake
	// fullscreen is the setting as last applied. The user can change the window in other ways too.
	fullscreen bool
}

// Start is that of a show.Demo.
func Start(s *game.Scene, library *assets.Library) (map[string]markup.Value, error) {
	t, err := newToy(s, library)
	if err != nil {
		return nil, err
	}
	return markup.Fields(t), nil
}

func newToy(s *game.Scene, library *assets.Library) (*toy, error) {
	lake, err := newLake(s, library)
	if err != nil {
		return nil, err
	}
	t := &toy{Settings: defaults(), Played: 59 * time.Minute, scene: s, lake: lake}
	t.Apply = t.apply
	t.Perform = lake.perform
	t.SignIn = t.signIn
	volume := s.Runner.Mixer.Volume()
	s.OnExit = func() { s.Runner.Mixer.SetVolume(volume) }
	t.apply()
	s.OnUpdate = t.update
	s.OnHash = t.hash
	s.Bot = newBot(s)
	return t, nil
}

func (t *toy) apply() {
	runner := t.scene.Runner
	if t.fullscreen != t.Settings.Fullscreen {
		t.fullscreen = t.Settings.Fullscreen
		runner.Fullscreen = t.fullscreen
	}
	runner.Mixer.SetVolume(float32(t.Settings.Volume*t.Settings.Effects) / (100 * 100))
	for _, b := range t.Settings.Bindings {
		runner.Actions.Bind(b.Action, b.controls()...)
	}
	t.lake.configure(&t.Settings)
}

// signIn stands for a server. It goes by the length alone, which is all that a replay has.
func (t *toy) signIn(password string) { t.SignedIn = utf8.RuneCountInString(password) >= 8 }

func (t *toy) update(dt state.Ticks) {
	t.Played += time.Duration(dt) * time.Second / time.Duration(state.Second)
	t.lake.update(dt)
}

func (t *toy) hash(h *state.Hash) {
	t.Settings.hash(h)
	h.Bool(t.SignedIn)
	t.lake.hash(h)
}
