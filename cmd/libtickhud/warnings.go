package main

/*
#include "border.h"
*/
import "C"

import (
	"errors"

	"github.com/tickhud/tickhud/assets"
)

// warnings wait for a host that may never ask.
type warnings struct {
	waiting []error
	lent    *C.char
}

const mostWarnings = 256

// add takes nil for none.
func (w *warnings) add(err error) {
	if err != nil && len(w.waiting) < mostWarnings {
		w.waiting = append(w.waiting, err)
	}
}

func (w *warnings) free() {
	freeInC(w.lent)
	w.lent = nil
}

func (w *warnings) gather(f *file) {
	for _, err := range f.Warnings() {
		w.add(f.asTyped(err))
	}
	for _, warning := range f.library.Warnings() {
		if f.told == nil {
			f.told = map[assets.Warning]bool{}
		}
		if !f.told[warning] {
			f.told[warning] = true
			w.add(errors.New(warning.Message))
		}
	}
}

//export goWarning
func goWarning(c C.Caller, next **C.char) C.int {
	return do(c, "tickhud_warning", inActionToo, func(s *instance) error {
		w := &s.warnings
		for _, f := range s.files.all {
			w.gather(f)
		}
		if len(w.waiting) > 0 {
			w.free()
			w.lent = C.CString(w.waiting[0].Error())
			w.waiting = w.waiting[1:]
			*next = w.lent
		}
		return nil
	})
}
