// Command bench runs one benchmark scene in a window, and prints its figures as
// one line of JSON. The scenes use the framework as any program would.
//
//	bench -scene NAME -backend gl|sdl -n 20000 -frames 300
//
// "make bench" runs it beside the programs in ./peers.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/pprof"

	"github.com/tickhud/tickhud/game/app"
)

type options struct {
	scene, backend      string
	count, frames       int
	headless            bool
	screenshot, profile string
}

func main() {
	var o options
	flag.StringVar(&o.scene, "scene", "sprites", "one of "+sceneNames())
	flag.StringVar(&o.backend, "backend", "gl", "gl or sdl")
	flag.IntVar(&o.count, "n", 0, "how many things the scene has; 0 is its usual number")
	flag.IntVar(&o.frames, "frames", 300, "how many frames to measure, after the warm-up")
	flag.BoolVar(&o.headless, "headless", false, "draw off the screen")
	flag.StringVar(&o.screenshot, "screenshot", "", "save one more frame as this PNG `file`")
	flag.StringVar(&o.profile, "cpuprofile", "", "write a CPU profile to this `file`")
	flag.Parse()
	if err := run(o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(o options, output io.Writer) error {
	work, ok := workloads()[o.scene]
	switch {
	case !ok:
		return fmt.Errorf("the scene %q is not one of %s", o.scene, sceneNames())
	case o.count < 0 || o.frames < 1:
		return errors.New("-n must not be negative, and -frames must be at least 1")
	}
	window, err := app.OpenWindow(app.WindowOptions{
		Title: "bench", Size: work.window, Backend: app.Backend(o.backend), NoVSync: true, Headless: o.headless,
	})
	if err != nil {
		return err
	}
	defer window.Close()
	scene, err := work.build(window, cmp.Or(o.count, work.usualCount))
	if err != nil {
		return err
	}
	if o.profile != "" {
		file, err := os.Create(o.profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	s := stage{window: window, pixels: window.Pixels(), scene: scene, timesListOnly: work.timesListOnly}
	figures, err := s.measure(o.frames)
	if err == nil && o.screenshot != "" {
		err = s.screenshot(o.screenshot)
	}
	if err != nil {
		return err
	}
	return json.NewEncoder(output).Encode(figures)
}
