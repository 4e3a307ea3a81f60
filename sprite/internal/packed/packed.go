// Package packed is the part of a game that knows how cmd/dist has packed it. In a
// program that is built in any other way it does nothing.
//
// It tells game/app, which cannot import it, through the environment:
// TICKHUD_STARTED_IN is the working folder that the program has left for its own, and
// TICKHUD_LOG is the path of the log.
package packed

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	_ "github.com/tickhud/tickhud/sprite/internal/packed/workdir" // for its init
)

// settings is a URL's query, which cmd/dist sets through the linker. It never changes.
var settings string

func readSettings() url.Values {
	values, _ := url.ParseQuery(settings) // cmd/dist has encoded it
	return values
}

// Fonts returns the paths of the fonts that text falls back on, in order.
func Fonts() (paths []string) {
	for _, font := range readSettings()["font"] {
		paths = append(paths, filepath.Join(folder(), filepath.FromSlash(font)))
	}
	return paths
}

// folder holds the packed files.
func folder() string {
	if runtime.GOOS == "js" {
		return "/game"
	}
	program, _ := os.Executable() // if that is unknown, the working folder is the best guess
	return filepath.Dir(program)
}
