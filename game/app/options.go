package app

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/tickhud/tickhud/state"
)

// Options are the settings of a run. The zero Options open a window, and play with seed 0.
type Options struct {
	// Backend is what draws.
	Backend Backend
	// Headless runs unseen, silent and as fast as it can, with its saves in
	// memory, and prints the last tick and its hash. It needs StopAt or Replay.
	Headless bool
	// StopAt ends the run with the step that reaches that tick, unless it is 0.
	StopAt state.Ticks
	// FPS is the frame rate that a headless run simulates. 0 means 60.
	FPS float64
	// Scale is the window's size over the game's, from 0.1 to 8. 0 means 1. A
	// game.Window that states its size is not scaled.
	Scale float64
	// Seed is that of the worlds' random sources.
	Seed uint64
	// Autoplay lets each scene's Bot play.
	Autoplay bool
	// Record is the path to which a recording is written, or "". Only its owner can read it.
	Record string
	// Replay is the path of a recording that is played, with its seed and saves, or "".
	Replay string
	// Screenshot is the path to which the last frame is written as a PNG, or "".
	Screenshot string
	// Inspect starts with the inspector open. F3 opens and closes it either way.
	Inspect bool
	// Narrate starts with the HUD spoken by the system's voice: see game.Runner.SetNarration.
	Narrate bool
	// Release is for a game that is given to players: there is no inspector, so F3 is
	// the game's, and the only flags are -backend, -scale and -narrate.
	Release bool
	// Output gets the last line of a headless run, and notices. If it is nil
	// they go to the standard output and the standard error.
	Output io.Writer
}

// Flags adds the options to a flag set, with what they hold as the defaults. A
// Seed of 0 gives way to a random one.
func (o *Options) Flags(flags *flag.FlagSet) {
	o.fillIn()
	flags.StringVar((*string)(&o.Backend), "backend", string(o.Backend), "draw with `gl` or sdl (default: gl, or else sdl)")
	flags.Float64Var(&o.Scale, "scale", o.Scale, "open the window so many `times` as large")
	flags.BoolVar(&o.Narrate, "narrate", o.Narrate, "speak the menus and notices, in the system's voice")
	if !o.Release {
		o.debuggingFlags(flags)
	}
	o.Seed = cmp.Or(o.Seed, rand.Uint64())
}

func (o *Options) debuggingFlags(flags *flag.FlagSet) {
	flags.BoolVar(&o.Headless, "headless", o.Headless, "run unseen and as fast as possible, without the save files, and print the hash")
	flags.Int64Var((*int64)(&o.StopAt), "ticks", int64(o.StopAt), "stop at tick `N`; there are 300 in a second")
	flags.Float64Var(&o.FPS, "fps", o.FPS, "the frame `rate` that a headless run simulates")
	flags.Uint64Var(&o.Seed, "seed", o.Seed, "the random `seed` (default: a new one)")
	flags.BoolVar(&o.Autoplay, "autoplay", o.Autoplay, "let a bot play")
	flags.StringVar(&o.Record, "record", o.Record, "write a recording to `FILE`")
	flags.StringVar(&o.Replay, "replay", o.Replay, "play the recording in `FILE`, with its seed and saves")
	flags.StringVar(&o.Screenshot, "screenshot", o.Screenshot, "write the last frame to `FILE.png`")
	flags.BoolVar(&o.Inspect, "inspect", o.Inspect, "start with the inspector open; F3 opens and closes it")
}

func (o *Options) fillIn() { o.FPS, o.Scale = cmp.Or(o.FPS, 60), cmp.Or(o.Scale, 1) }

func (o *Options) check() error {
	o.fillIn()
	switch {
	case !(o.FPS >= 1 && o.FPS <= 10_000):
		return fmt.Errorf("-fps %v is not from 1 to 10000", o.FPS)
	case !(o.Scale >= 0.1 && o.Scale <= 8):
		return fmt.Errorf("-scale %v is not from 0.1 to 8", o.Scale)
	case o.StopAt < 0:
		return fmt.Errorf("-ticks %d is negative", o.StopAt)
	case o.Headless && o.StopAt == 0 && o.Replay == "":
		return errors.New("-headless needs -ticks or -replay, or it would never end")
	case o.Record != "" && sameFile(o.Record, o.Replay):
		return fmt.Errorf("-record would overwrite %s, which is being replayed", o.Replay)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
