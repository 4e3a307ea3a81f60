package expr

import (
	"slices"
	"unsafe"
)

// Reads are the program's variables that something is a function of. The zero Reads
// says that they are not known. Comparing their bytes is far quicker than working
// the thing out again, which follows pointers all over memory.
type Reads struct {
	words *[]word // a pointer, since every Value has them
}

// A word is a variable of at most 8 bytes, none of them a pointer's.
type word struct {
	at   address
	size uintptr
}

// mostWords is as many as are worth comparing.
const mostWords = 16

// noWords is never changed.
var noWords []word

// NoReads are those of a constant.
func NoReads() Reads { return Reads{&noWords} }

func readsAt[T any](at address) Reads {
	var zero T
	return Reads{&[]word{{at, unsafe.Sizeof(zero)}}}
}

// And returns the reads of something that is a function of both.
func (r Reads) And(other Reads) Reads {
	switch {
	case r.None():
		return other
	case other.None():
		return r
	case r.words == nil || other.words == nil || len(*r.words)+len(*other.words) > mostWords:
		return Reads{}
	}
	return Reads{new(slices.Concat(*r.words, *other.words))}
}

// None reports whether they are those of a constant.
func (r Reads) None() bool { return r.words == &noWords }

// A Snapshot tells whether any of some variables has changed. The zero Snapshot has none.
type Snapshot struct {
	seen    []seenWord
	unknown bool
}

type seenWord struct {
	word
	bits uint64
}

// Add has it look at more variables. With reads that are not known, it always reports a change.
func (s *Snapshot) Add(r Reads) {
	s.unknown = s.unknown || r.words == nil
	if s.unknown {
		s.seen = nil
		return
	}
	for _, w := range *r.words {
		if !slices.ContainsFunc(s.seen, w.is) {
			s.seen = append(s.seen, seenWord{word: w})
		}
	}
}

func (w word) is(other seenWord) bool {
	a, b := w.at, other.at
	return a.base == nil && b.base == nil && a.pin == b.pin && a.list == b.list && a.index == b.index && a.offset == b.offset && w.size == other.size
}

// Known reports whether all that has been added is.
func (s *Snapshot) Known() bool { return !s.unknown }

// Changed compares with the last call.
func (s *Snapshot) Changed() bool {
	changed := s.unknown
	for i := range s.seen {
		w := &s.seen[i]
		if bits := w.read(); bits != w.bits {
			w.bits = bits
			changed = true
		}
	}
	return changed
}

// read gives 0 where there is no variable, as its value then is.
func (w *word) read() uint64 {
	p := w.at.get()
	switch {
	case p == nil:
		return 0
	case w.size == 4:
		return uint64(*(*uint32)(p))
	case w.size == 8:
		return *(*uint64)(p)
	case w.size == 2:
		return uint64(*(*uint16)(p))
	}
	return uint64(*(*uint8)(p))
}

// A Ledger has the snapshots of many owners side by side in memory, so that looking at them touches no owner.
type Ledger[T any] struct {
	entries []ledgerEntry[T]
}

type ledgerEntry[T any] struct {
	seenWord
	owner *T
}

// Add takes a copy of a snapshot, which must be known.
func (l *Ledger[T]) Add(owner *T, s *Snapshot) {
	for _, w := range s.seen {
		l.entries = append(l.entries, ledgerEntry[T]{w, owner})
	}
}

// Remove drops the snapshots of some owners.
func (l *Ledger[T]) Remove(gone func(*T) bool) {
	l.entries = slices.DeleteFunc(l.entries, func(e ledgerEntry[T]) bool { return gone(e.owner) })
}

// Changes calls changed with the owner of each variable that is not as it was at the last call.
func (l *Ledger[T]) Changes(changed func(*T)) {
	for i := range l.entries {
		e := &l.entries[i]
		if bits := e.read(); bits != e.bits {
			e.bits = bits
			changed(e.owner)
		}
	}
}
