//go:build !js

package app

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/app/internal/speech"
	"github.com/veandco/go-sdl2/sdl"
)

// alwaysNarrated is false, as the system's voice is heard by every player.
const alwaysNarrated = false

func newVoice(*Window) voice { return speech.New() }

// startInput returns an error that the run can go on from.
func (r *run) startInput() error {
	sdl.StopTextInput() // or an input method would take the game's keys
	return r.pads.open()
}

func (r *run) pollSystem() error {
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		// The Go type of an event depends on the version of go-sdl2.
		switch e.GetType() {
		case sdl.QUIT:
			r.requestQuit()
		case sdl.WINDOWEVENT:
			r.window.size = mgl32.Vec2{}
		case sdl.RENDER_TARGETS_RESET, sdl.RENDER_DEVICE_RESET:
			if err := r.window.reset(); err != nil {
				return err
			}
		}
		if translated, ok := r.window.port.Translate(e); ok {
			r.pads.follow(translated)
			r.send(r.window.placeMouse(withSerial(translated)))
		}
	}
	return nil
}
