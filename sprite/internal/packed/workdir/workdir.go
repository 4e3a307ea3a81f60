//go:build linux || windows

package workdir

import "syscall"

// enter is set by cmd/dist, through the linker, in a program that has assets beside it. It never changes.
var enter string

func init() {
	if enter == "" {
		return
	}
	left, err := syscall.Getwd()
	if err != nil { // it has been removed
		left = ""
	}
	if syscall.Chdir(programFolder()) == nil {
		_ = syscall.Setenv("TICKHUD_STARTED_IN", left) // it fails only for a bad name
	}
}

// folderOf returns a path up to its last separator.
func folderOf(path string, separator byte) string {
	end := len(path)
	for end > 0 && path[end-1] != separator {
		end--
	}
	return path[:end]
}
