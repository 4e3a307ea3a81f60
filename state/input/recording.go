package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/state"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	signature     = "tickhud-recording"
	formatVersion = 1
	maxLineBytes  = 1 << 20
)

// Header is what a run depends on besides its events.
type Header struct {
	Seed uint64
	// Step is the length of the run's fixed step.
	Step state.Ticks
}

// Stamped is an event with the tick at which the step that takes it begins.
type Stamped struct {
	Tick  state.Ticks
	Event Event
}

// Recording is the input of one run.
type Recording struct {
	Header
	// Events are in order of their ticks.
	Events []Stamped
	// End is the tick at which the run stopped.
	End state.Ticks
	// CutShort is set if the file stops before its end line, as after a crash.
	// End is then the end of the last step that has an event.
	CutShort bool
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
	r.text = fmt.Appendf(nil, "%s %d\nseed %d\nstep %d\n", signature, formatVersion, header.Seed, header.Step)
	return r, r.flush()
}

// Record writes the events of the step that begins at tick.
func (r *Recorder) Record(tick state.Ticks, events ...Event) error {
	for i := range events {
		r.text = append(strconv.AppendInt(r.text, int64(tick), 10), ' ')
		r.text = append(events[i].appendText(r.text), '\n')
	}
	return r.flush()
}

// End writes the tick at which the run stopped.
func (r *Recorder) End(tick state.Ticks) error {
	r.text = fmt.Appendf(r.text, "%d end\n", tick)
	return r.flush()
}

func (r *Recorder) flush() error {
	if r.err == nil && len(r.text) > 0 {
		if _, err := r.w.Write(r.text); err != nil {
			r.err = fmt.Errorf("writing the recording: %w", err)
		}
	}
	r.text = r.text[:0]
	return r.err
}

// ReadRecording reads what a [Recorder] wrote. Errors begin with name and the
// line's number.
func ReadRecording(name string, r io.Reader) (*Recording, error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineBytes)
	lines.Split(scanWholeLines)
	reader := recordingReader{Recording: Recording{CutShort: true}}
	number := 1
	for ; lines.Scan(); number++ {
		if err := reader.line(strings.TrimSpace(lines.Text())); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	err := lines.Err()
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		err = fmt.Errorf("line is longer than %d bytes", maxLineBytes)
	case err == nil:
		err = reader.checkHeader()
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, number, err)
	}
	return &reader.Recording, nil
}

// scanWholeLines drops a last line that has no line break, as it may have been
// cut in the middle of a number. The end line cannot have been.
func scanWholeLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(data, atEOF)
	if advance > 0 && data[advance-1] != '\n' && !strings.HasSuffix(strings.TrimSpace(string(line)), "end") {
		return advance, nil, err
	}
	return advance, line, err
}

type recordingReader struct {
	Recording
	signed, seeded bool
	last           state.Ticks
}

func (r *recordingReader) line(line string) (err error) {
	word, rest := cutWord(line)
	switch {
	case line == "" || line[0] == '#':
	case !r.signed:
		return r.readSignature(word, rest)
	case !r.CutShort:
		return errors.New("there is more after the end line")
	case (word == "seed" || word == "step") && len(r.Events) > 0:
		return fmt.Errorf("%s must come before the events", word)
	case word == "seed":
		r.seeded = true
		if r.Seed, err = strconv.ParseUint(rest, 10, 64); err != nil {
			return fmt.Errorf("seed %q is not a whole number from 0 up", shorten(rest))
		}
	case word == "step":
		if parseInt(&r.Step, rest) != nil || r.Step < 1 {
			return fmt.Errorf("step %q is not a whole number from 1 up", shorten(rest))
		}
	default:
		return r.readStamped(word, rest)
	}
	return nil
}

func (r *recordingReader) readSignature(word, rest string) error {
	version, err := strconv.Atoi(rest)
	switch {
	case word != signature || err != nil || version < 1:
		return r.checkHeader()
	case version > formatVersion:
		return fmt.Errorf("the recording has format version %d, and this program reads up to %d", version, formatVersion)
	}
	r.signed = true
	return nil
}

func (r *recordingReader) checkHeader() error {
	switch {
	case !r.signed:
		return fmt.Errorf("not a recording: the first line must be \"%s %d\"", signature, formatVersion)
	case !r.seeded:
		return errors.New("the seed line is missing")
	case r.Step == 0:
		return errors.New("the step line is missing")
	}
	return nil
}

func (r *recordingReader) readStamped(word, rest string) error {
	var tick state.Ticks
	if parseInt(&tick, word) != nil || tick > state.Never-r.Step {
		return fmt.Errorf("%q is not a tick", shorten(word))
	}
	if err := r.checkHeader(); err != nil {
		return err
	}
	switch {
	case tick < r.last:
		return fmt.Errorf("tick %d comes after tick %d", tick, r.last)
	case tick%r.Step != 0:
		return fmt.Errorf("tick %d is not a multiple of the step, %d", tick, r.Step)
	}
	r.last = tick
	if rest == "end" {
		r.End, r.CutShort = tick, false
		return nil
	}
	event, err := parseEvent(rest)
	r.Events = append(r.Events, Stamped{tick, event})
	r.End = tick + r.Step
	return err
}
