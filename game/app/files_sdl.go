//go:build !js

package app

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tickhud/tickhud/state/input"
)

func arguments(*flag.FlagSet) []string { return os.Args[1:] }

func createFile(path string) (*os.File, error) { return os.Create(path) }

func loadRecording(path string) (*input.Recording, error) { return input.LoadRecording(path) }

// createRecording opens a file that only its owner can read, since a recording
// holds the saves and all that was typed.
func (r *run) createRecording() (*os.File, error) {
	const ownerOnly = 0o600
	file, err := os.OpenFile(r.Record, os.O_RDWR|os.O_CREATE|os.O_TRUNC, ownerOnly)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() && info.Mode().Perm() != ownerOnly && !namesDescriptor(r.Record) {
		err = file.Chmod(ownerOnly)
	}
	if err != nil { // some file systems have no modes
		r.notice(fmt.Errorf("others may be able to read the recording: %w", err))
	}
	return file, nil
}

// namesDescriptor reports whether a path stands for something that is open
// already. Its mode is then the business of whoever opened it.
func namesDescriptor(path string) bool {
	path = filepath.Clean(path)
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}
