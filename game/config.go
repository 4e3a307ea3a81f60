package game

import (
	"image/color"
	"io"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Config is a game. It can be run any number of times, so all that a run changes
// must be made by Start.
type Config struct {
	// Name is the folder of the save files, and the title of a Window that has none.
	Name string
	// Window is the first value of [Runner.Window].
	Window Window
	// Version should change whenever old recordings would play differently.
	Version string
	// Size is that of the field, in logical units. Zero means 1024 by 768.
	Size mgl32.Vec2
	// Elastic has the field follow the window's size, where otherwise there would be
	// bars. Size is then the first size; each HUD and camera is given the later ones.
	Elastic bool
	// PixelArt shows a unit as a whole number of pixels, with bars around the rest.
	// All pictures are drawn with sprite.Nearest, and each world's camera starts Whole.
	PixelArt bool
	// Step is the length of one step. 0 means 5 ticks.
	Step state.Ticks
	// MaxFrame is the most that one frame adds to the clock. 0 means 15 ticks.
	MaxFrame state.Ticks
	// Backdrop is the colour behind everything, and of the bars. It is made opaque.
	Backdrop color.NRGBA
	// Theme is that of each scene's HUD. It may be nil.
	Theme *hud.Theme
	// Atlas, unless it is nil, takes the HUDs' pictures, so that they batch with the game's.
	Atlas *sprite.Atlas
	// Start sets up the first scene, which is named "start".
	Start Setup
}

// Options are the settings of one run. The zero Options are a run with seed 0
// that keeps its saves in memory.
type Options struct {
	// Seed is that of the worlds' random sources.
	Seed uint64
	// Saves is where save files are. If it is nil they are kept in memory.
	Saves *Saves
	// Autoplay lets each scene's Bot play.
	Autoplay bool
	// RealTime says that somebody is watching, so [Runner.Poll] must not wait
	// for a file. Without it the same seed and input always give the same run.
	RealTime bool
	// StopAt ends the run with the step that reaches that tick, unless it is 0.
	StopAt state.Ticks
	// Record, unless it is nil, is sent a recording as the run goes. That holds the
	// saves and what is typed, so a file for it should have the mode 0600.
	Record io.Writer
	// Replay, unless it is nil, gives the run its seed, step, saves and input,
	// and ends it. A run that differs from its hashes fails with an *input.Divergence.
	Replay *input.Recording
	// Copy puts text on the clipboard. It may be nil.
	Copy func(text string)
	// NewView3D makes the views of [Runner.NewView3D]. It may be nil.
	NewView3D func() sprite.View3D
	// Keycap names keys on the player's layout, as in hud.Options. It may be nil.
	Keycap func(input.Key) string
	// Speak, unless it is nil, gets what the running scene's HUD says while the run is
	// narrated. When that stops, it gets an utterance that interrupts and has no text.
	Speak func(semantic.Utterance)
	// Narrate starts the run narrated: see [Runner.SetNarration].
	Narrate bool
	// Rumble runs the motors of a pad for [Runner.Rumble]. It may be nil.
	Rumble func(pad int, low, high float32, length time.Duration)
	// WindowID is the number by which the run's host knows its window, or 0. Package app sets it
	// to SDL's, for app.SDLWindow.
	WindowID uint32
}
