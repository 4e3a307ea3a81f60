package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"
	"os"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state/input"
)

type recording struct {
	file *os.File // nil unless there is one
}

//export goRecord
func goRecord(c C.Caller, path C.Text) C.int {
	return do(c, "tickhud_record", outside, func(s *instance) error {
		if path == nil {
			return s.recording.stop(s.hud)
		}
		return s.recording.start(s.hud, stringOf(path))
	})
}

func (r *recording) start(h *hud.HUD, path string) error {
	if h.Now() > 0 || h.Taped() { // before the file is touched
		return errors.New("a recording must start before any time has passed, and there can be only one")
	}
	const ownerOnly = 0o600 // it holds all that is typed
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, ownerOnly)
	if err != nil {
		return badFile(err)
	}
	if err := h.Record(file, input.Header{}); err != nil {
		return errors.Join(err, file.Close())
	}
	r.file = file
	return nil
}

func (r *recording) stop(h *hud.HUD) error {
	if r.file == nil {
		return nil
	}
	err := errors.Join(h.StopRecording(), r.file.Close())
	r.file = nil
	return err
}
