package game

import (
	"image"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Window is what a game wants of its window. Only the game changes it, so it may
// read it too and still be replayed. Full screen, which the user can switch as
// well, is [Runner.Fullscreen].
type Window struct {
	// Title is shown above the window. "" means [Config.Name].
	Title string
	// Size is in points, and is made smaller if the display is. Zero means the
	// field's first size. The run's scale multiplies either, and the user can still resize the window.
	Size image.Point
	// NoVSync shows each frame without waiting for the display.
	NoVSync bool
	// Icon, unless it is nil, is the window's icon.
	Icon *sprite.Texture
	// Cursor, unless it is nil, is the mouse pointer, at the scale of the field.
	Cursor *sprite.Texture
	// Hotspot is the pixel of Cursor that points.
	Hotspot image.Point
	// HideCursor shows no pointer over the window.
	HideCursor bool
	// LockPointer hides the pointer and keeps it in the window, for looking around with
	// the mouse. The position in mouse events then moves without bounds, and the HUD gets none
	// of them. A browser grants it after a click or a key, and takes it away for Escape.
	LockPointer bool
}

// Screen returns how the field is shown on an output of so many pixels. Reset the
// list for [Runner.Draw] to it.
func (r *Runner) Screen(pixels image.Point) sprite.Screen {
	return sprite.Screen{Pixels: pixels, Logical: r.Size(), Whole: r.config.PixelArt}
}

// WindowID returns [Options.WindowID].
func (r *Runner) WindowID() uint32 { return r.options.WindowID }

// Rumble shakes the pads of a player or, for 0, of all, in place of any earlier
// rumble. low and high are the strengths of the heavy and the light motor, from 0 to 1.
// It does nothing in a replay, or with a pad that has no motors.
func (r *Runner) Rumble(player int, low, high float32, length state.Span) {
	if r.options.Rumble == nil || r.options.Replay != nil || !r.running {
		return
	}
	const longest = 60 * state.Second
	duration := max(min(length.Ceil(), longest), 0).Duration()
	for number := 1; number <= input.MaxPlayers; number++ {
		if player != 0 && player != number {
			continue
		}
		for _, pad := range r.Players.Devices(number).Pads {
			r.options.Rumble(pad, strength(low), strength(high), duration)
		}
	}
}

// strength takes NaN for 0.
func strength(v float32) float32 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}
