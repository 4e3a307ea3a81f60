package source

import (
	"sort"
	"strings"

	"github.com/tickhud/tickhud/assets"
)

const (
	blanks     = " \t"
	whitespace = " \t\n"
)

// A span is a half-open range, of bytes or of lines.
type span struct{ start, end int }

func (s span) length() int { return s.end - s.start }

// A text is the content of a file. It never changes. All offsets are those of chars.
type text struct {
	raw     string // the file's bytes
	decoded string // in UTF-8, with the file's line endings
	chars   string // in UTF-8, with \n for each line ending
	lines   []string
	starts  []int // of the lines
}

func newText(raw string) *text {
	t := &text{raw: raw, decoded: assets.DecodeText([]byte(raw), declaredEncoding(raw))}
	if t.decoded == raw {
		t.decoded = raw // so that they share their memory
	}
	t.chars = withNewlines(t.decoded)
	t.lines = strings.Split(strings.TrimSuffix(t.chars, "\n"), "\n")
	t.starts = make([]int, len(t.lines))
	for i, line := range t.lines[:len(t.lines)-1] {
		t.starts[i+1] = t.starts[i] + len(line) + 1
	}
	return t
}

func withNewlines(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

func (t *text) of(s span) string { return t.chars[s.start:s.end] }

// lineAt returns the number, from 1, of the line that has an offset.
func (t *text) lineAt(offset int) int { return sort.SearchInts(t.starts, offset+1) }

// indentAt returns the blanks at the start of the line that has an offset.
func (t *text) indentAt(offset int) string { return indentOf(t.lines[t.lineAt(offset)-1]) }

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, blanks))] }

// startsLine reports whether there are only blanks before an offset on its line.
func (t *text) startsLine(offset int) bool {
	before := t.blanksBefore(offset)
	return before == 0 || t.chars[before-1] == '\n'
}

// blanksBefore returns where the blanks start that end at an offset.
func (t *text) blanksBefore(offset int) int { return len(strings.TrimRight(t.chars[:offset], blanks)) }

// blanksAfter returns where the blanks end that start at an offset.
func (t *text) blanksAfter(offset int) int { return offset + len(indentOf(t.chars[offset:])) }

// splice returns the text with other characters in the place of a span, and all other bytes as they
// were. It is not faithful if those now read differently, as when the declared encoding has changed.
func (t *text) splice(s span, chars string) (next *text, faithful bool) {
	c := codecOf(t.raw)
	from, to := t.decodedOffset(s.start), t.decodedOffset(s.end)
	before := t.raw[:c.rawOffset(t.raw, from)]
	after := t.raw[c.rawOffset(t.raw, to):]
	// The bytes of a code page may happen to be valid UTF-8, and would then be read as that.
	for _, keep := range []func(rune) bool{c.has, func(r rune) bool { return !isNotASCII(r) }} {
		written := withReferences(chars, keep)
		attempt := newText(before + c.encode(t.withLineEndings(written, from, to)) + after)
		if attempt.chars == t.chars[:s.start]+written+t.chars[s.end:] {
			return attempt, true
		}
		if next == nil {
			next = attempt
		}
	}
	return next, false
}

// decodedOffset returns where an offset is in t.decoded.
func (t *text) decodedOffset(offset int) int {
	at := 0
	for ; offset > 0; offset-- {
		if strings.HasPrefix(t.decoded[at:], "\r\n") {
			at++
		}
		at++
	}
	return at
}

// withLineEndings prepares what is to replace t.decoded[from:to]. Its lines end
// as the one does that it is put in or, if that is the last, as the one before.
func (t *text) withLineEndings(chars string, from, to int) string {
	before, after := t.decoded[:from], t.decoded[to:]
	chars = strings.ReplaceAll(chars, "\n", lineEnding(before, after))
	if strings.HasSuffix(before, "\r") && (strings.HasPrefix(chars, "\n") || chars == "" && strings.HasPrefix(after, "\n")) {
		return "\r" + chars // or else two line endings would become one
	}
	return chars
}

func lineEnding(before, after string) string {
	if next := strings.IndexAny(after, "\r\n"); next >= 0 {
		if strings.HasPrefix(after[next:], "\r\n") {
			return "\r\n"
		}
		return after[next : next+1]
	}
	last := strings.LastIndexAny(before, "\r\n")
	switch {
	case last < 0:
		return "\n"
	case strings.HasSuffix(before[:last+1], "\r\n"):
		return "\r\n"
	}
	return before[last : last+1]
}
