package app

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"

	"github.com/tickhud/tickhud/game/app/internal/browser"
	"github.com/tickhud/tickhud/state/input"
)

// arguments are those that the page has given the program, and then the flags in its address.
func arguments(flags *flag.FlagSet) []string {
	return append(browser.Flags(flags, browser.Query()), os.Args[1:]...)
}

// createFile never writes to the page's store, so that no link can overwrite a save.
func createFile(path string) (io.WriteCloser, error) { return browser.NewDownload(path), nil }

func (r *run) createRecording() (io.WriteCloser, error) {
	r.window.page.OfferToEnd("Stop recording")
	return createFile(r.Record)
}

// loadRecording asks the user for a recording that is not among the game's files.
func loadRecording(path string) (*input.Recording, error) {
	recording, err := input.LoadRecording(path)
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errors.ErrUnsupported) {
		return recording, err
	}
	name, data, err := browser.ChooseFile("Choose a recording to play")
	if err != nil {
		return nil, err
	}
	return input.ReadRecording(name, bytes.NewReader(data))
}
