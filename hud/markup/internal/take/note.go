package take

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/state/input"
)

// A note is one of a recording's, whose words are read one by one. It keeps the first mistake.
type note struct {
	*input.Note
	hud  int // the number of its scene, or 0 for an embedded HUD
	verb string
	rest string
	err  error
}

func newNote(from *input.Note) *note {
	n := &note{Note: from, rest: from.Text}
	if n.more() && n.rest[0] >= '0' && n.rest[0] <= '9' {
		n.hud = n.integer(math.MaxInt32)
	}
	n.verb = n.word()
	return n
}

func (n *note) fail(err error) {
	if n.err == nil && err != nil {
		n.err = fmt.Errorf("line %d: note %.20q: %w", n.Line, n.verb, err)
	}
}

func (n *note) failf(format string, args ...any) { n.fail(fmt.Errorf(format, args...)) }

func (n *note) more() bool {
	n.rest = strings.TrimLeft(n.rest, " \t")
	return n.rest != "" && n.err == nil
}

// word returns the next, which may end in a quoted text with spaces.
func (n *note) word() string {
	if !n.more() {
		n.fail(errors.New("it is cut short"))
		return ""
	}
	end := strings.IndexAny(n.rest, " \t\"")
	if end < 0 {
		end = len(n.rest)
	} else if n.rest[end] == '"' {
		quoted, err := strconv.QuotedPrefix(n.rest[end:])
		if err != nil {
			n.failf("%.40s is not a quoted text", n.rest[end:])
		}
		end += len(quoted)
	}
	word := n.rest[:end]
	n.rest = n.rest[end:]
	return word
}

func (n *note) quoted() string {
	word := n.word()
	text, err := strconv.Unquote(word)
	if err != nil {
		n.failf("%.40s is not a quoted text", word)
	}
	return text
}

func (n *note) integer(most int) int { return n.parseInteger(n.word(), most) }

func (n *note) parseInteger(word string, most int) int {
	value, err := strconv.Atoi(word)
	if err != nil || value < 0 || value > most {
		n.failf("%.40q is not a whole number from 0 to %d", word, most)
		return 0
	}
	return value
}

func (n *note) length() float32 {
	word := n.word()
	value, err := strconv.ParseFloat(word, 32)
	if err != nil {
		n.failf("%.40q is not a number", word)
	}
	return float32(value)
}

// An id is a number that the notes of one HUD have given to a file, a part or a picture.
type id struct{ hud, number int }

func (n *note) id() id { return id{n.hud, n.integer(math.MaxInt32)} }
