package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// A ledger polls the widgets of a file that show nothing but the program's plain variables.
// While those stay the same, such a widget costs an advance a few nanoseconds.
type ledger struct {
	variables expr.Ledger[Element]
	// due are those that have to be polled, until they are up to date.
	due      []*Element
	disposed bool // some element has been, since the last poll
}

// suitsLedger leaves version 1 its order, in which a program's own bindings come after the file's.
func (e *Element) suitsLedger() bool {
	m := &e.made
	return e.builder.version > 1 && len(m.gate)+len(m.guards) == 0 && m.read.Known()
}

func (l *ledger) add(e *Element) {
	l.variables.Add(e, &e.made.read)
	l.markDue(e)
}

func (l *ledger) markDue(e *Element) {
	if !e.made.due {
		e.made.due = true
		l.due = append(l.due, e)
	}
}

// Poll is called by the HUD.
func (l *ledger) Poll() {
	if l.disposed {
		l.disposed = false
		l.variables.Remove(func(e *Element) bool { return e.made.disposed })
	}
	l.variables.Changes(l.markDue)
	for i := range len(l.due) {
		l.due[i].made.upToDate = false // which a veil then leaves so
		l.due[i].poll()
	}
	l.due = slices.DeleteFunc(l.due, func(e *Element) bool {
		e.made.due = !e.made.upToDate && !e.made.disposed
		return !e.made.due
	})
}

// A ledgerOf is whichever ledger a file has now, as each load brings another.
type ledgerOf struct{ file *File }

func (l ledgerOf) Poll() {
	if !l.file.closed {
		l.file.shown.ledger.Poll()
	}
}

func (f *File) openLedger() {
	journal := seam.JournalOf(f.hud)
	journal.Ledgers = append(slices.Clip(journal.Ledgers), ledgerOf{f})
}

func (f *File) closeLedger() {
	journal := seam.JournalOf(f.hud)
	if i := slices.Index(journal.Ledgers, seam.Poller(ledgerOf{f})); i >= 0 {
		journal.Ledgers = slices.Concat(journal.Ledgers[:i], journal.Ledgers[i+1:])
	}
}

// neighbours yields the files that are open on f's HUD.
func (f *File) neighbours(yield func(*File) bool) {
	for _, poller := range seam.JournalOf(f.hud).Ledgers {
		if l, ok := poller.(ledgerOf); ok && !yield(l.file) {
			return
		}
	}
}
