package seam

import "github.com/tickhud/tickhud/state/input"

// Journal is what HUD files need of their HUD to be recorded, and to be played again.
type Journal struct {
	// Note adds a line to the recording. It is nil while there is none.
	Note func(text []byte)
	// Writers are those of the files that this recording holds, and that are still open.
	Writers []Writer
	// LastID is the highest number that the notes have given to anything.
	LastID int
	// Shared are the bindings that are for all players. It may be nil.
	Shared *input.Actions
	// SafeArea is the HUD's.
	SafeArea struct{ Left, Top, Right, Bottom float32 }
	// Swapped is set if the pad's B confirms, and Reserved are the controls that the host keeps.
	Swapped  bool
	Reserved []input.Control
	// Device, unless it is 0, counts as the one that every player has used last.
	Device input.Device
	// Hasty leaves what is hovered as it is until the next advance, whatever moves under the mouse.
	Hasty bool
	// Ledgers are polled in each advance, after the bindings. The slice is replaced, and never changed.
	Ledgers []Poller
}

// A Writer writes the notes of one file.
type Writer interface {
	// NoteVisibility is called in each advance, even if the file has been taken off the HUD.
	NoteVisibility()
}

// JournalOf returns a HUD's journal.
func JournalOf(h Sealed) *Journal {
	s := h.seal()
	if s.journal == nil {
		s.journal = new(Journal)
	}
	return s.journal
}

// Poller is what keeps some widgets up to date.
type Poller interface{ Poll() }
