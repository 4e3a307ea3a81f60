package markup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

// mostFaults is how many are gathered before a load gives up.
const mostFaults = 20

// faults are the mistakes of a load.
type faults struct {
	all []document.Fault
	// known has the faults without their uses, so that one in a template is told once.
	known map[document.Fault]bool
	// count includes those that have been told before.
	count int
}

// fail notes a mistake that has been met within a scope. After the load it is a warning.
func (b *builder) fail(within *scope, fault document.Fault) {
	f := &b.faults
	f.count++
	if b.givenUp() || f.known[fault] || len(f.known) == mostWarnings {
		return
	}
	f.known[fault] = true
	fault.Cause += within.uses()
	if b.loaded {
		b.file.warnings.add(fault)
	} else {
		f.all = append(f.all, fault)
	}
}

func (b *builder) givenUp() bool { return len(b.faults.all) >= mostFaults || b.spent.exhausted }

// join puts those of the main file first.
func (f *faults) join(main string) error {
	order := func(fault document.Fault) string {
		if fault.File == main {
			return ""
		}
		return fault.File
	}
	slices.SortStableFunc(f.all, func(a, b document.Fault) int { return cmp.Or(cmp.Compare(order(a), order(b)), a.Line-b.Line) })
	var all []error
	for _, fault := range f.all {
		all = append(all, fault)
	}
	return errors.Join(all...)
}

// uses returns the end of a message that says through which templates s has been reached.
func (s *scope) uses() string {
	const mostShown = 4
	text := ""
	for shown := 0; s != nil && s.use != nil && shown < mostShown; shown++ {
		text += fmt.Sprintf(", in <%s> at %v", s.use.Name, s.use.Position)
		s = s.use.scope
	}
	if text == "" {
		return ""
	}
	return " (" + text[len(", "):] + ")"
}

// mostWarnings bounds what a HUD keeps for a program that never asks.
const mostWarnings = 256

type warnings struct{ waiting []error }

func (w *warnings) add(err error) {
	if err != nil && len(w.waiting) < mostWarnings {
		w.waiting = append(w.waiting, err)
	}
}

func (w *warnings) take() []error {
	taken := w.waiting
	w.waiting = nil
	return taken
}
