package xfile

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word                // in text, it may turn out to be a number
	number
	quoted
	opening
	closing
	damaged // its text says how
)

type token struct {
	kind  tokenKind
	text  string
	value float64
}

func (t token) String() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case number:
		return fmt.Sprint(t.value)
	case damaged:
		return t.text
	}
	return fmt.Sprintf("%.40q", t.text)
}

// number takes what Microsoft's printf writes for NaN and infinity as NaN.
func (t token) number() (value float64, ok bool) {
	if t.kind != word {
		return t.value, t.kind == number
	}
	value, err := strconv.ParseFloat(t.text, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return math.NaN(), strings.Contains(t.text, "1.#") || strings.Contains(t.text, "nan(") || t.text == "-nan"
	}
	return value, true
}

// A lexer drops separators, comments and GUIDs. Exporters disagree about
// separators, so only the counts tell where a list ends.
type lexer interface {
	next() token
	// quickNumber takes the next token if it is a number that is easy to read, as nearly all are.
	quickNumber() (value float64, ok bool)
	// room is the most numbers that the rest of the file could hold.
	room() int
	place() string
}
