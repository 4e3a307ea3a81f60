package app

import (
	"os"
	"path/filepath"
)

// findUsersFiles keeps relative paths meaning the folder in which the program was started. A game
// that cmd/dist has packed with assets has left that for its own: see sprite/internal/packed.
func (o *Options) findUsersFiles() {
	startedIn := os.Getenv("TICKHUD_STARTED_IN")
	if startedIn == "" {
		return
	}
	o.Record = pathFrom(startedIn, o.Record)
	o.Screenshot = pathFrom(startedIn, o.Screenshot)
	// A game may play a recording from among its assets.
	if users := pathFrom(startedIn, o.Replay); fileExists(users) || !fileExists(o.Replay) {
		o.Replay = users
	}
}

func pathFrom(folder, path string) string {
	switch {
	case path == "" || filepath.IsAbs(path) || filepath.VolumeName(path) != "":
		return path
	case os.IsPathSeparator(path[0]): // on Windows, the root of the folder's drive
		return filepath.VolumeName(folder) + path
	}
	// filepath.Join would take "link/.." for nothing.
	return folder + string(filepath.Separator) + path
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
