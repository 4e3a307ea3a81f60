// Preview shows a model, a sprite sheet, a font, a map or an image as the
// library reads it, and shows it again whenever it is saved.
//
//	preview [flags] [FILE]
//
// Without a file it shows the demo's pilot. Drop a file on the window to open it.
package main

import (
	"flag"
	"fmt"
	"image/color"
	"os"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/internal/layout"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/state"
)

// settings say how a run opens files.
type settings struct {
	// path is the first file, or "" for the pilot.
	path string
	// layout says how to read that file. Others go by their content.
	layout layout.Options
	// wait loads within the step, so that the run does not depend on how long that takes.
	wait bool
	// strict ends the run at a bad file, since nobody is there to read the message.
	strict bool
}

func main() {
	var options app.Options
	options.Flags(flag.CommandLine)
	var stated layout.Options
	stated.Flags(flag.CommandLine)
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "usage: preview [flags] [FILE]\n\nShows a model, a sprite sheet, a font, a map, a project of levels or an image.")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() > 1 {
		fmt.Fprintf(os.Stderr, "preview: one file, after the flags, is all that it takes; %q is one too many\n", flag.Arg(1))
		os.Exit(2)
	}
	if err := stated.Check(); err != nil {
		fmt.Fprintln(os.Stderr, "preview:", err)
		os.Exit(2)
	}
	if stated.Kind() != "" && flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "preview: -grid, -sequence and -tileset need a file")
		os.Exit(2)
	}
	how := settings{
		layout: stated,
		path:   flag.Arg(0),
		wait:   options.Headless || options.Screenshot != "" || options.Record != "" || options.Replay != "",
		strict: options.Headless,
	}
	if err := app.Run(newPreview(how), options); err != nil {
		fmt.Fprintln(os.Stderr, "preview:", err)
		os.Exit(1)
	}
}

func newPreview(how settings) game.Config {
	return game.Config{
		Name: "tickhud-preview", Version: "1", Size: mgl32.Vec2{1152, 720}, Backdrop: color.NRGBA{9, 13, 25, 255},
		MaxFrame: state.Second / 4, // clips keep their speed where drawing is slow
		Start: func(s *game.Scene) error {
			newViewer(s, how).start()
			return nil
		},
	}
}
