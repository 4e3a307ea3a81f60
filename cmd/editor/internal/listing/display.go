package listing

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	tabWidth = 4
	// mostColumns is where a line is cut off, as all of it is laid out while any of it is in view.
	mostColumns = 2000
)

// A display is a line as it shows: with spaces for tabs, a sign for what cannot be seen, and an end.
type display struct {
	line, shown string
	// origins has, for each byte that is shown and for the end, where its character starts in the line.
	origins []int
}

func newDisplay(line string) display {
	d := display{line: line}
	var shown strings.Builder
	column := 0
	for at, r := range line {
		switch {
		case column >= mostColumns:
			shown.WriteRune('…')
		case r == '\t':
			shown.WriteString(strings.Repeat(" ", advance(column, r)-column))
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			shown.WriteRune(utf8.RuneError)
		default:
			shown.WriteRune(r)
		}
		for len(d.origins) < shown.Len() {
			d.origins = append(d.origins, at)
		}
		if column >= mostColumns {
			break
		}
		column = advance(column, r)
	}
	d.shown = shown.String()
	d.origins = append(d.origins, len(line))
	return d
}

// advance returns the column after a character.
func advance(column int, r rune) int {
	switch {
	case r == '\t':
		return column + tabWidth - column%tabWidth
	case r < utf8.RuneSelf:
		return column + 1
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return column + 2
	}
	return column + 1
}

// columnsOf returns about how wide a line shows.
func columnsOf(line string) (columns int) {
	for _, r := range line {
		columns = advance(columns, r)
		if columns > mostColumns {
			break
		}
	}
	return columns
}

// shownAt returns where a byte of the line shows.
func (d display) shownAt(offset int) int { return sort.SearchInts(d.origins, offset) }

// startsCharacter reports whether a byte that is shown is the first for a character of the line.
func (d display) startsCharacter(at int) bool { return at == 0 || d.origins[at-1] != d.origins[at] }

// edited returns the line for another shown text. Its ends keep their tabs, and all else that does not show.
func (d display) edited(shown string) string {
	shorter := min(len(d.shown), len(shown))
	head, tail := 0, 0
	for head < shorter && d.shown[head] == shown[head] {
		head++
	}
	for !d.startsCharacter(head) {
		head--
	}
	for head+tail < shorter && d.shown[len(d.shown)-1-tail] == shown[len(shown)-1-tail] {
		tail++
	}
	for !d.startsCharacter(len(d.shown) - tail) {
		tail--
	}
	return d.line[:d.origins[head]] + shown[head:len(shown)-tail] + d.line[d.origins[len(d.shown)-tail]:]
}
