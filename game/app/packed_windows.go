package app

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// logVariable has the path of the log, in a game that cmd/dist has packed: see sprite/internal/packed.
const logVariable = "TICKHUD_LOG"

// logsStderr reports whether the standard error is the log, as it is when there is nobody to read it.
func logsStderr() bool {
	path := os.Getenv(logVariable)
	return path != "" && os.Stderr.Name() == path
}

// reportPanic must be deferred. If no console would show a panic, it logs it and tells the player.
func (o *Options) reportPanic() {
	if !logsStderr() {
		return
	}
	if cause := recover(); cause != nil {
		fmt.Fprintf(os.Stderr, "panic: %v\n\n%s", cause, debug.Stack())
		o.tellPlayer("The game has crashed.")
		os.Exit(2)
	}
}

// reportFailure follows the printing of the error with which the program exits.
func (o *Options) reportFailure(failure error) {
	if logsStderr() {
		const longest = 600 // more might push the box's button off the screen
		o.tellPlayer(fmt.Sprintf("The game cannot go on: %.*s", longest, failure))
		return
	}
	if file, err := os.OpenFile(os.Getenv(logVariable), os.O_WRONLY|os.O_APPEND, 0); err == nil {
		fmt.Fprintln(file, failure)
		file.Close()
	}
}

func (o *Options) tellPlayer(what string) {
	if o.Headless { // nobody would close the box
		return
	}
	title := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	message := what + "\n\nThe details are in\n" + os.Getenv(logVariable)
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, title, message, nil) // the log has it in any case
}
