//go:build !js

package app

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	driverVariable   = "SDL_VIDEODRIVER"
	waylandScaleHint = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"
)

var errNoDisplay = errors.New("there is no display to open a window on; use -headless to run without one")

// setHints must come before SDL's video starts. SDL ignores a hint that it does
// not know, and prefers an environment variable of the same name.
func setHints(headless bool) {
	sdl.SetHint(sdl.HINT_RENDER_BATCHING, "1")
	// Without this, the click that focuses the window is dropped.
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	// Without this, an input method's text is cut or split at 31 bytes, and ibus does not say which clause it is converting.
	sdl.SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1")
	// Without this, SDL hides Windows' list of candidates, and draws none of its own.
	sdl.SetHint("SDL_IME_SHOW_UI", "1")
	// Without this, sdl2-compat measures a window on Wayland in pixels, so that at scale 2 it is half its size.
	// It sets this hint itself as it starts, and only the priority that also beats the environment beats that.
	if os.Getenv(waylandScaleHint) == "" {
		sdl.SetHintWithPriority(waylandScaleHint, "0", sdl.HINT_OVERRIDE)
	}
	// Without this, Windows stretches the picture on a scaled display. A headless run's size must not depend on one.
	if !headless {
		sdl.SetHint("SDL_WINDOWS_DPI_SCALING", "1")
	}
}

func startVideo(headless bool) error {
	setHints(headless)
	if chosen := os.Getenv(driverVariable); chosen != "" {
		if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
			return fmt.Errorf("the video driver that %s names cannot start (%w); this SDL has %s", driverVariable, err, strings.Join(videoDrivers(), ", "))
		}
		return nil
	}
	if headless {
		return startHeadless()
	}
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	// With no display SDL picks one of these, and says nothing.
	if driver, _ := sdl.GetCurrentVideoDriver(); driver == "offscreen" || driver == "dummy" {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return errNoDisplay
	}
	return nil
}

// startHeadless needs no display on Linux. Elsewhere the window is only hidden.
func startHeadless() error {
	if runtime.GOOS == "linux" {
		if !slices.Contains(videoDrivers(), "offscreen") {
			return errors.New("this SDL was built without the offscreen video driver, which a headless run needs; " +
				"install one that has it, or set SDL_VIDEODRIVER=x11 and run on a display, such as xvfb-run's")
		}
		// SDL before 2.0.22 reads only the environment.
		defer os.Unsetenv(driverVariable)
		if err := os.Setenv(driverVariable, "offscreen"); err != nil {
			return err
		}
	}
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("starting SDL's video: %w", err)
	}
	return nil
}

func videoDrivers() (names []string) {
	count, _ := sdl.GetNumVideoDrivers() // negative if it fails
	for i := range count {
		names = append(names, sdl.GetVideoDriver(i))
	}
	return names
}
