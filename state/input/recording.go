package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/tickhud/tickhud/state"
)

const (
	signature     = "tickhud-recording"
	formatVersion = 2
	maxLineBytes  = 1 << 20
	// An update's name and value fit on one line.
	maxNameBytes, maxValueBytes = 200, 1_000_000
)

// Header is what a run depends on besides its events.
type Header struct {
	Seed uint64
	// Step is the length of the run's fixed step.
	Step state.Ticks
	// Version is that of the game. Hashes mean nothing to another version.
	Version string
	// Saves are the save files, by name, as the run found them.
	Saves map[string]string
	// Rules numbers the rules by which the HUD answered input: see [CurrentRules].
	// It is 0 in a recording of format 1.
	Rules int
}

// CurrentRules is the Rules of what games and HUDs record with this release. It
// goes up when a HUD answers the same input in another way, as by choosing another
// first focus, so that a hash may differ though the program is the same.
const CurrentRules = 1

// Checkpoint is the hash of a run at a tick.
type Checkpoint struct {
	Tick state.Ticks
	Hash uint64
	// After is how many of a recording's Events come before it. A Recorder ignores it.
	After int
}

// Compare returns a [Divergence] unless hash is the checkpoint's.
func (c Checkpoint) Compare(hash uint64) error {
	if hash != c.Hash {
		return &Divergence{Tick: c.Tick, Recorded: c.Hash, Hash: hash}
	}
	return nil
}

// Divergence is the error of a replay that no longer matches its recording.
type Divergence struct {
	// Tick is the end of the first step whose hash differs.
	Tick           state.Ticks
	Recorded, Hash uint64
}

func (d *Divergence) Error() string {
	return fmt.Sprintf("the run differs from its recording: the hash is %016x, and was %016x", d.Hash, d.Recorded)
}

// Stamped is an event or an update, with the tick at which the step that takes it begins.
type Stamped struct {
	Tick  state.Ticks
	Event Event
	// Update stands in place of the event if it has a name.
	Update Update
}

// Note is a line of a recording that is for tools, such as what a HUD file has read. A replay passes over it.
type Note struct {
	Tick state.Ticks
	Text string
	// Line is its line in the file.
	Line int
	// Events and Checkpoints are how many of the recording's come before it.
	Events, Checkpoints int
}

// Recording is the input of one run.
type Recording struct {
	Header
	// Events are in order of their ticks.
	Events []Stamped
	// Checkpoints are in order of their ticks.
	Checkpoints []Checkpoint
	// End is the tick at which the run stopped.
	End state.Ticks
	// CutShort is set if the file stops before its end line, as after a crash.
	// End is then the end of the step that was under way, so that a replay meets the crash.
	CutShort bool
	// Notes are in order of their ticks.
	Notes []Note
}

// Recorder writes a recording. It buffers nothing, so a crash leaves a file
// that replays up to that moment. After a failed write, every call returns
// that error.
type Recorder struct {
	w    io.Writer
	text []byte
	err  error
}

// NewRecorder writes the head of a recording to w.
func NewRecorder(w io.Writer, header Header) (*Recorder, error) {
	r := &Recorder{w: w}
	format := formatVersion
	if header.Rules <= 0 { // which format 1 had no line for
		format = 1
	}
	r.text = fmt.Appendf(nil, "%s %d\nseed %d\nstep %d\n", signature, format, header.Seed, header.Step)
	if header.Rules > 0 {
		r.text = fmt.Appendf(r.text, "rules %d\n", header.Rules)
	}
	if header.Version != "" {
		r.text = fmt.Appendf(r.text, "version %q\n", header.Version)
	}
	for _, name := range slices.Sorted(maps.Keys(header.Saves)) {
		// Quoting makes a byte four at most, so each piece fits on a line.
		rest := header.Saves[name]
		for first := true; first || rest != ""; first = false {
			piece := rest[:min(len(rest), maxLineBytes/8)]
			r.text, rest = fmt.Appendf(r.text, "save %q %q\n", name, piece), rest[len(piece):]
		}
	}
	return r, r.flush()
}

// Record writes the events of the step that begins at tick, after [Event.Cut].
func (r *Recorder) Record(tick state.Ticks, events ...Event) error {
	for i := range events {
		r.text = append(strconv.AppendInt(r.text, int64(tick), 10), ' ')
		e := events[i].Cut()
		r.text = append(e.appendText(r.text), '\n')
	}
	return r.flush()
}

// Update writes an update from [NewUpdate] that the step which begins at tick has taken.
func (r *Recorder) Update(tick state.Ticks, u Update) error {
	r.text = fmt.Appendf(r.text, "%d update %q %s\n", tick, u.Name, u.Value)
	return r.flush()
}

// Note writes a [Note], which must be one line of less than a million bytes.
func (r *Recorder) Note(tick state.Ticks, text []byte) error {
	if len(text) > maxValueBytes || bytes.ContainsAny(text, "\r\n") {
		return fmt.Errorf("a note must be one line of at most %d bytes", maxValueBytes)
	}
	r.text = append(strconv.AppendInt(r.text, int64(tick), 10), " note "...)
	r.text = append(append(r.text, text...), '\n')
	return r.flush()
}

// Check writes the run's hash at a tick.
func (r *Recorder) Check(c Checkpoint) error {
	r.text = append(strconv.AppendInt(r.text, int64(c.Tick), 10), " hash "...)
	r.text = append(strconv.AppendUint(r.text, c.Hash, 16), '\n')
	return r.flush()
}

// End writes the tick at which the run stopped.
func (r *Recorder) End(tick state.Ticks) error {
	r.text = fmt.Appendf(r.text, "%d end\n", tick)
	return r.flush()
}

func (r *Recorder) flush() error {
	if r.w == nil {
		r.err = errors.New("the recorder has no writer: give one to input.NewRecorder")
	}
	if r.err == nil && len(r.text) > 0 {
		if _, err := r.w.Write(r.text); err != nil {
			r.err = fmt.Errorf("writing the recording: %w", err)
		}
	}
	r.text = r.text[:0]
	return r.err
}
