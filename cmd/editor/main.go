// Editor edits a HUD file while it plays, over its samples or over a recording of its game.
//
//	editor [flags] FILE
//
// docs/editor.md shows how.
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/workbench"
	"github.com/tickhud/tickhud/game/app"
)

func main() {
	var options app.Options
	var settings workbench.Settings
	options.Flags(flag.CommandLine)
	flag.StringVar(&settings.Run, "run", "", "play the HUD over the recording in `FILE`, in place of its samples")
	flag.StringVar(&settings.Assets, "assets", "", "take pictures, fonts and catalogs from `FOLDER` (default: the file's)")
	flag.StringVar(&settings.Behind, "behind", "", "put the `PICTURE` behind the HUD")
	flag.Int64Var((*int64)(&settings.At), "at", 0, "start paused at that `TICK`")
	size := flag.String("size", "1280x800", "open a window of `WxH`")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "usage: editor [flags] FILE\n\nEdits a HUD file while it plays.")
		flag.PrintDefaults()
	}
	flag.Parse()
	settings.File = flag.Arg(0)
	if settings.File != "" {
		_ = flag.CommandLine.Parse(flag.Args()[1:]) // flags may follow the file, and a bad one exits
	}
	if settings.File == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	var width, height uint16
	if _, err := fmt.Sscanf(*size, "%dx%d", &width, &height); err != nil || min(width, height) < 200 || max(width, height) > 8192 {
		fmt.Fprintf(os.Stderr, "editor: -size %q is not one such as 1280x800, with sides from 200 to 8192\n", *size)
		os.Exit(2)
	}
	settings.Size = mgl32.Vec2{float32(width), float32(height)}
	settings.Wait = options.Headless || options.Screenshot != "" || options.Record != "" || options.Replay != ""
	settings.ReadOnly = options.Replay != ""
	if err := app.Run(workbench.Config(settings), options); err != nil {
		fmt.Fprintln(os.Stderr, "editor:", strings.TrimPrefix(err.Error(), `tick 0: state "start": `))
		os.Exit(1)
	}
}
