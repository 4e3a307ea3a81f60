package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/state"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// LoadRecording reads the recording in a file.
func LoadRecording(path string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadRecording(path, file)
}

// ReadRecording reads what a [Recorder] wrote. Errors begin with name and the
// line's number.
func ReadRecording(name string, r io.Reader) (*Recording, error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineBytes)
	lines.Split(new(lineSplitter).split)
	reader := recordingReader{Recording: Recording{CutShort: true}, saves: map[string][]byte{}}
	number := 1
	for ; lines.Scan(); number++ {
		reader.number = number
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
	if len(reader.saves) > 0 {
		reader.Saves = map[string]string{}
	}
	for name, text := range reader.saves {
		reader.Saves[name] = string(text)
	}
	return &reader.Recording, nil
}

// A lineSplitter is handed a long line many times over, as more of it comes.
type lineSplitter struct{ searched int }

// split drops a last line that has no line break, as it may have been cut in the
// middle of a number. The end line cannot have been.
func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data[s.searched:], "\r\n")
	if end >= 0 {
		end += s.searched
	}
	switch s.searched = 0; {
	case end >= 0 && bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	case end >= 0 && (atEOF || data[end] == '\n' || end+1 < len(data)): // a last \r may be half a break
		return end + 1, data[:end], nil
	case !atEOF:
		s.searched = max(len(data)-1, 0)
		return 0, nil, nil
	}
	if _, rest := cutWord(strings.TrimSpace(string(data))); rest == "end" {
		line = data
	}
	return len(data), line, nil
}

type recordingReader struct {
	Recording
	signed, seeded, begun bool
	number                int // of the line
	last                  state.Ticks
	saves                 map[string][]byte
}

func (r *recordingReader) line(line string) (err error) {
	word, rest := cutWord(line)
	switch {
	case line == "" || line[0] == '#':
	case !r.signed:
		return r.readSignature(word, rest)
	case !r.CutShort:
		return errors.New("there is more after the end line")
	case r.begun && (word == "seed" || word == "step" || word == "rules" || word == "version" || word == "save"):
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
	case word == "rules":
		if parseInt(&r.Rules, rest) != nil || r.Rules < 0 {
			return fmt.Errorf("rules %q is not a whole number from 0 up", shorten(rest))
		}
	case word == "version":
		if r.Version, err = strconv.Unquote(rest); err != nil {
			return errors.New("the version is not a quoted string")
		}
	case word == "save":
		return r.readSave(cutWord(rest))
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

func (r *recordingReader) readSave(quotedName, quotedPiece string) error {
	name, err := strconv.Unquote(quotedName)
	piece, pieceErr := strconv.Unquote(quotedPiece)
	if err != nil || pieceErr != nil {
		return errors.New("a save needs a quoted name and a quoted text")
	}
	r.saves[name] = append(r.saves[name], piece...)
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

func (r *recordingReader) readStamped(word, rest string) (err error) {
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
	r.last, r.begun = tick, true
	next := Stamped{Tick: tick}
	switch kind, details := cutWord(rest); {
	case kind == "hash":
		return r.readHash(tick, details)
	case rest == "end":
		r.End, r.CutShort = tick, false
		return nil
	case kind == "note":
		r.Notes = append(r.Notes, Note{tick, details, r.number, len(r.Events), len(r.Checkpoints)})
		r.End = tick + r.Step
		return nil
	case kind == "update":
		next.Update, err = parseUpdate(cutWord(details))
	default:
		next.Event, err = parseEvent(rest)
	}
	r.Events, r.End = append(r.Events, next), tick+r.Step
	return err
}

func (r *recordingReader) readHash(tick state.Ticks, digits string) error {
	hash, err := strconv.ParseUint(digits, 16, 64)
	if err != nil {
		return fmt.Errorf("hash %q is not a hexadecimal number", shorten(digits))
	}
	r.Checkpoints, r.End = append(r.Checkpoints, Checkpoint{tick, hash, len(r.Events)}), tick+r.Step
	return nil
}

func parseUpdate(quotedName, value string) (Update, error) {
	name, err := strconv.Unquote(quotedName)
	switch {
	case err != nil || name == "":
		return Update{}, errors.New("an update needs a quoted name")
	case !json.Valid([]byte(value)):
		return Update{}, fmt.Errorf("update %q: the value %q is not JSON", shorten(name), shorten(value))
	}
	return Update{name, value}, nil
}
