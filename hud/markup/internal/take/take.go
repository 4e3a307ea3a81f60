package take

import (
	"fmt"

	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A Take is what one file saw during a recording. It never changes.
type Take struct {
	// Name is that of the recorded file, or "" if the recording has none.
	Name string
	Cues []Cue
	// Start is when the file was first loaded.
	Start, End state.Ticks

	root     *shape
	pictures []*picture // by their numbers in cells, less 1. One that has no pixels is nil.
}

// A Verb says what a [Cue] does.
type Verb uint8

// The verbs.
const (
	// Advance lets the HUD's time pass up to the cue's tick.
	Advance Verb = iota
	// Resume has the HUD's time go on from the cue's tick, after it has stood still.
	Resume
	// Handle gives the HUD the Event. Notice only shows it to the players, as another HUD got it.
	Handle
	Notice
	// Change is for [Values.Apply].
	Change
	// Load makes the file's widgets afresh. Hide takes them out of sight, and Show brings them back.
	Load
	Hide
	Show
	// Set changes a part of the Setting.
	Set
)

// A Cue is one thing that happened to a file.
type Cue struct {
	Tick state.Ticks
	Verb Verb
	// Until is, for a Load, the tick of the next one.
	Until   state.Ticks
	Event   *input.Event
	Setting *Setting

	changes []change
}

// A Setting is a new Room or Host, or else a player's new Devices, or else new Controls for an Action.
type Setting struct {
	Room *Room
	Host *Host
	// Player is 0 for bindings that are for all.
	Player   int
	Devices  *input.Devices
	Action   string
	Controls []input.Control
}

// Read returns what the file of that name saw or, if there is none, the one that read most
// of the values that are wanted. Other files on its HUD add the values that it lacks.
func Read(recording *input.Recording, name string, wants func(value string) bool) (*Take, error) {
	if recording.End > mostTicks {
		return nil, fmt.Errorf("it ends at tick %d, beyond the limit of 24 hours", recording.End)
	}
	notes := recording.Notes
	if last := len(notes) - 1; recording.CutShort && last >= 0 && namesRecord(newNote(&notes[last])) {
		notes = notes[:last] // the line with its fields is lost
	}
	files, loads, err := survey(notes)
	if err != nil {
		return nil, err
	}
	r := newReader(recording, loads)
	if r.lead = chooseLead(files, name, wants); r.lead != nil {
		r.Name = r.lead.name
		r.owners = owners(files, r.lead)
	} else {
		r.load(0)
	}
	for i := range notes {
		n := newNote(&notes[i])
		r.readInput(n.Events, n.Checkpoints)
		r.read(n)
		if n.err != nil {
			return nil, n.err
		}
	}
	r.readInput(len(recording.Events), len(recording.Checkpoints))
	r.advance(recording.End)
	return &r.Take, nil
}

func namesRecord(n *note) bool {
	n.id()
	n.id()
	return n.verb == "name" && kind(n.word()) == recordKind
}
