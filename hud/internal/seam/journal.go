package seam

import "github.com/tickhud/tickhud/state/input"

// Journal is what HUD files need of their HUD to be recorded, and to be played again.
type Journal struct {
	// Note adds a line to the recording. It is nil while there is none.
	Note func(text []byte)
	// LastID is the highest number that the notes have given to anything.
	LastID int
	// Shared are the bindings that are for all players. It may be nil.
	Shared *input.Actions
	// SafeArea is the HUD's.
	SafeArea struct{ Left, Top, Right, Bottom float32 }
	// Device, unless it is 0, counts as the one that every player has used last.
	Device input.Device
	// Hasty leaves what is hovered as it is until the next advance, whatever moves under the mouse.
	Hasty bool
}

// JournalOf returns a HUD's journal.
func JournalOf(h Sealed) *Journal { return &h.seal().journal }
