// Package app runs a game in a window, on the wall clock and with sound; or
// headless, as fast as it can. It only feeds a game.Runner.
//
// Call it from the main goroutine.
package app

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"os"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Options are the settings of a run. [Options.Flags] describes each.
type Options struct {
	Backend    string
	Headless   bool
	StopAt     state.Ticks
	FPS        float64
	Scale      float64
	Seed       uint64
	Autoplay   bool
	Record     string
	Replay     string
	Screenshot string
	Inspect    bool
	// Output gets the last line of a headless run, and notices. If it is nil
	// they go to the standard output and the standard error.
	Output io.Writer
}

// Flags adds the options to a flag set, with a random seed as the default.
func (o *Options) Flags(flags *flag.FlagSet) {
	flags.StringVar(&o.Backend, "backend", "", "draw with `gl` or sdl (default: gl, or else sdl)")
	flags.BoolVar(&o.Headless, "headless", false, "run unseen and as fast as possible, without the save files, and print the hash")
	flags.Int64Var((*int64)(&o.StopAt), "ticks", 0, "stop at tick `N`; there are 300 in a second")
	flags.Float64Var(&o.FPS, "fps", 60, "the frame `rate` that a headless run simulates")
	flags.Float64Var(&o.Scale, "scale", 1, "open the window so many `times` as large")
	flags.Uint64Var(&o.Seed, "seed", 0, "the random `seed` (default: a new one)")
	flags.BoolVar(&o.Autoplay, "autoplay", false, "let a bot play")
	flags.StringVar(&o.Record, "record", "", "write a recording to `FILE`")
	flags.StringVar(&o.Replay, "replay", "", "play the recording in `FILE`, with its seed and saves")
	flags.StringVar(&o.Screenshot, "screenshot", "", "write the last frame to `FILE.png`")
	flags.BoolVar(&o.Inspect, "inspect", false, "start with the inspector open; F3 opens and closes it")
	o.Seed = rand.Uint64()
}

// Main is a whole program: it parses the command line, to which the caller may
// have added flags, asks load for the game, runs it, and exits if that fails.
func Main(load func() (game.Config, error)) {
	var options Options
	options.Flags(flag.CommandLine)
	flag.Parse()
	config, err := load()
	if err == nil {
		err = Run(config, options)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", cmp.Or(config.Name, os.Args[0]), err)
		os.Exit(1)
	}
}

// Run runs a game until it quits, its window is closed, or the options stop it.
func Run(config game.Config, options Options) (err error) {
	if err := options.check(); err != nil {
		return err
	}
	run := &run{Options: options, name: config.Name}
	settings := game.Options{Seed: options.Seed, Autoplay: options.Autoplay, StopAt: options.StopAt, NewView3D: run.newView, Copy: run.copy}
	if settings.Replay, err = readRecording(options.Replay); err != nil {
		return err
	}
	if settings.Replay != nil && settings.Replay.CutShort {
		run.notice(fmt.Errorf("%s is cut short, and plays up to tick %d", options.Replay, settings.Replay.End))
	}
	if replay := settings.Replay; replay != nil && replay.Version != config.Version {
		run.notice(fmt.Errorf("%s is of version %q, not %q, so hashes are not compared", options.Replay, replay.Version, config.Version))
	}
	if !options.Headless {
		settings.Saves, err = game.UserSaves(config.Name)
		run.notice(err) // they are then kept in memory
	}
	if run.window, err = openWindow(config, options, run.notice); err != nil {
		return err
	}
	defer run.close()
	if options.Record != "" {
		file, createErr := os.Create(options.Record)
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		settings.Record = file
	}
	if err := run.start(config, settings); err != nil {
		return err
	}
	run.inspector.SetOpen(options.Inspect)
	err = run.play() // which may replace the runner
	return errors.Join(err, run.runner.Close())
}

func (o *Options) check() error {
	o.FPS, o.Scale = cmp.Or(o.FPS, 60), cmp.Or(o.Scale, 1)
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

func readRecording(path string) (*input.Recording, error) {
	if path == "" {
		return nil, nil
	}
	return input.LoadRecording(path)
}

// Screenshot writes what was last drawn to a PNG file. Call it before [Window.Present].
func (w *Window) Screenshot(path string) error {
	shot, err := w.Backend.Screenshot()
	if err != nil {
		return err
	}
	for i := 3; i < len(shot.Pix); i += 4 {
		shot.Pix[i] = 255 // a window's alpha means nothing
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, shot), file.Close())
}
