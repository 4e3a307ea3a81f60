//go:build !js

package app_test

import (
	"strings"
	"testing"

	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/game/app"
	"github.com/veandco/go-sdl2/sdl"
)

func TestHintsAreSetUnlessTheEnvironmentHasThem(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	for name, ours := range map[string]string{
		"SDL_IME_SUPPORT_EXTENDED_TEXT": "1", "SDL_IME_SHOW_UI": "1", "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY": "0",
	} {
		t.Run(name, func(t *testing.T) {
			check := func(want string) {
				defer sdl.Quit() // which clears the hints
				w, err := app.OpenWindow(app.WindowOptions{Backend: app.SDL, Headless: true})
				if err != nil {
					t.Fatal(err)
				}
				defer w.Close()
				if got := sdl.GetHint(name); got != want {
					t.Errorf("it is %q, not %q", got, want)
				}
			}
			check(ours)
			t.Setenv(name, "true")
			check("true")
		})
	}
}

func TestAWrongVideoDriverIsNamedAsTheCause(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "none-such")
	_, err := app.OpenWindow(app.WindowOptions{Headless: true})
	if err == nil || !strings.Contains(err.Error(), "SDL_VIDEODRIVER") || strings.Contains(err.Error(), "-headless") {
		t.Errorf("got %v", err)
	}
}
