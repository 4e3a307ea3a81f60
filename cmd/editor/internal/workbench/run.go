package workbench

import (
	"fmt"
	"path"
	"path/filepath"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state/input"
)

// openRun has the file play over a recording or, with "", its samples.
func (w *workbench) openRun(file string) error {
	take, err := w.readTake(file)
	if err != nil {
		return err
	}
	w.take = take
	w.settings.Run = file
	w.timeline.reset()
	w.stage.startOver()
	w.findings.forget()
	if take == nil {
		w.status.say("It plays over its samples.")
		return nil
	}
	switch name := take.Name(); name {
	case "":
		w.status.say(filepath.Base(file) + " holds none of the values that this file reads, so its input plays over the samples.")
	case path.Base(w.editor.Name()):
	default:
		w.status.say("It plays over what " + name + " saw.")
	}
	return nil
}

func (w *workbench) readTake(file string) (*markup.Take, error) {
	if file == "" {
		return nil, nil
	}
	recording, err := input.LoadRecording(file)
	if err != nil {
		return nil, err
	}
	take, err := markup.ReadTake(recording, w.editor.FS(), w.editor.Name())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return take, nil
}
