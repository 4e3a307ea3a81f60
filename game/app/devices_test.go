//go:build !js

package app_test

import (
	"io"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/game/app/internal/virtualpad"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestPadsComeAndGoInAGameWithNoSoundDevice(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	t.Setenv("SDL_AUDIODRIVER", "none-such")
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
	testenv.EmptyFolders(t)
	rounds := 0
	var identities []string
	config := game.Config{Name: "pads", Size: mgl32.Vec2{64, 64}, Start: func(s *game.Scene) error {
		actions := &s.Runner.Actions
		actions.Bind("fire", input.PadA)
		var pad *virtualpad.Pad
		s.OnEvent = func(e input.Event) {
			if e.Kind == input.PadAdded && pad != nil {
				pad.HoldA()
				identities = append(identities, e.Text)
			}
			if e.Kind == input.PadRemoved && !actions.Held("fire") {
				pad, rounds = nil, rounds+1
			}
		}
		s.OnUpdate = func(state.Ticks) {
			var err error
			switch {
			case rounds == 2:
				s.Runner.Quit()
			case pad == nil:
				pad, err = virtualpad.Plug()
			case actions.Pressed("fire"):
				pad.Unplug()
			}
			s.World.Fail(err)
		}
		return nil
	}}
	if err := app.Run(config, app.Options{StopAt: 20 * state.Second, Output: io.Discard}); err != nil || rounds != 2 {
		t.Errorf("%d pads were plugged in, pressed and unplugged: %v", rounds, err)
	}
	if len(identities) != 2 || identities[0] == "" || identities[0] != identities[1] {
		t.Errorf("one pad had the identities %q", identities)
	}
}
