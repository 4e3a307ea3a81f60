//go:build !js

package app

import (
	"github.com/tickhud/tickhud/game"
	"github.com/veandco/go-sdl2/sdl"
)

// SDLWindow returns the window in which [Run] shows a run, for what game.Window does not
// cover. In a headless run it is an unseen one; for a run with no window, or that is closed, it is nil.
// What a game reads from it is in no recording, and so must not change the run. Do not destroy it.
// A program that calls this cannot be built for the browser.
func SDLWindow(runner *game.Runner) *sdl.Window {
	if runner == nil || runner.Scene() == nil || runner.WindowID() == 0 {
		return nil
	}
	window, _ := sdl.GetWindowFromID(runner.WindowID()) // nil if it has been closed
	return window
}
