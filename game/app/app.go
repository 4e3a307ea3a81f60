// Package app runs a game in a window, on the wall clock and with sound; or
// headless, as fast as it can. It only feeds a game.Runner.
//
// Call it from the main goroutine. Built for js/wasm, it runs the game on a web
// page's canvas, and takes its flags from the page's address: see cmd/dist.
package app

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state/input"
)

// Main is a whole program: it parses the command line, to which the caller may
// have added flags, asks load for the game, runs it, and exits if that fails.
func Main(load func() (game.Config, error)) { new(Options).Main(load) }

// Main is the function [Main] with the options as the defaults of its flags. By
// the time load is called they hold what the command line says, and load may change them.
func (o *Options) Main(load func() (game.Config, error)) {
	defer o.reportPanic()
	o.Flags(flag.CommandLine)
	_ = flag.CommandLine.Parse(arguments(flag.CommandLine)) // it exits if it fails
	config, err := load()
	if err == nil {
		err = Run(config, *o)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", cmp.Or(config.Name, os.Args[0]), err)
		o.reportFailure(err)
		os.Exit(1)
	}
}

// Run runs a game until it quits, its window is closed, or the options stop it.
func Run(config game.Config, options Options) (err error) {
	options.findUsersFiles()
	if err := options.check(); err != nil {
		return err
	}
	run := &run{Options: options, name: config.Name}
	settings := game.Options{
		Seed: options.Seed, Autoplay: options.Autoplay, RealTime: !options.Headless, StopAt: options.StopAt,
		NewView3D: run.newView, Copy: run.copy, Keycap: run.keycap, Narrate: options.Narrate || alwaysNarrated, Rumble: run.pads.rumble,
	}
	if settings.Replay, err = readRecording(options.Replay); err != nil {
		return err
	}
	if settings.Replay != nil && settings.Replay.CutShort {
		run.notice(fmt.Errorf("%s is cut short, and plays up to tick %d", options.Replay, settings.Replay.End))
	}
	if replay := settings.Replay; replay != nil && replay.Version != config.Version {
		run.notice(fmt.Errorf("%s is of version %q, not %q, so hashes are not compared", options.Replay, replay.Version, config.Version))
	}
	if replay := settings.Replay; replay != nil && replay.Rules != input.CurrentRules {
		run.notice(fmt.Errorf("%s is from another release of tickhud, so hashes are compared only while no HUD has widgets", options.Replay))
	}
	if !options.Headless {
		settings.Saves, err = game.UserSaves(config.Name)
		run.notice(err) // they are then kept in memory
	}
	if run.window, err = openWindow(config, options, run.notice); err != nil {
		return err
	}
	run.voice = newVoice(run.window)
	defer run.close()
	if !options.Headless {
		settings.Speak = run.voice.Say
	}
	run.shown.Window = firstWishes(config.Window)
	settings.WindowID = run.window.id()
	if options.Record != "" {
		file, createErr := run.createRecording()
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		settings.Record = file
	}
	if err := run.start(config, settings); err != nil {
		return err
	}
	run.inspector.SetOpen(options.Inspect && !options.Release)
	err = run.play() // which may replace the runner
	return errors.Join(err, run.runner.Close())
}

func readRecording(path string) (*input.Recording, error) {
	if path == "" {
		return nil, nil
	}
	return loadRecording(path)
}
