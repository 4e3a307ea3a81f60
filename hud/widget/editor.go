package widget

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

const mostUndos = 200

// A draft is a line of text with a selection, from anchor to caret, in bytes.
type draft struct {
	text          string
	anchor, caret int
}

func (d draft) selection() (start, end int) { return min(d.anchor, d.caret), max(d.anchor, d.caret) }

func (d draft) selected() string {
	start, end := d.selection()
	return d.text[start:end]
}

// editor is the text of a field, and the edits that can be made to it.
type editor struct {
	draft
	limit      int // graphemes; 0 for none
	undo, redo []draft
	typing     bool // the last edit was typing, which the next one joins
	sweep      sweep
	segmenter  segmenter.Segmenter
}

// boundaries returns the offsets between the graphemes of text, and its two ends.
func (e *editor) boundaries(text string) []int {
	e.segmenter.Init([]rune(text))
	offsets := []int{0}
	for graphemes := e.segmenter.GraphemeIterator(); graphemes.Next(); {
		offsets = append(offsets, offsets[len(offsets)-1]+len(string(graphemes.Grapheme().Text)))
	}
	return offsets
}

// words returns the start and end of each word.
func (e *editor) words() (words [][2]int) {
	runes := []rune(e.text)
	e.segmenter.Init(runes)
	at, offset := 0, 0 // in runes, and in bytes
	for found := e.segmenter.WordIterator(); found.Next(); {
		word := found.Word()
		offset += len(string(runes[at:word.Offset]))
		at = word.Offset
		words = append(words, [2]int{offset, offset + len(string(word.Text))})
	}
	return words
}

// step returns the offset one grapheme or word from the caret; direction is -1 or 1.
func (e *editor) step(direction int, byWord bool) int {
	stops := e.boundaries(e.text)
	if byWord {
		stops = []int{0}
		for _, word := range e.words() {
			stops = append(stops, word[(direction+1)/2])
		}
		stops = append(stops, len(e.text))
	}
	if direction < 0 {
		i, _ := slices.BinarySearch(stops, e.caret)
		return stops[max(i-1, 0)]
	}
	i, _ := slices.BinarySearch(stops, e.caret+1)
	return stops[min(i, len(stops)-1)]
}

func (e *editor) moveTo(offset int, extend bool) {
	e.caret = clamp(offset, 0, len(e.text))
	e.typing = false
	if !extend {
		e.anchor = e.caret
	}
}

// move goes to the selection's own end if there is one that is not being extended.
func (e *editor) move(direction int, byWord, extend bool) {
	start, end := e.selection()
	if start == end || extend || byWord {
		e.moveTo(e.step(direction, byWord), extend)
		return
	}
	e.moveTo([]int{start, end}[(direction+1)/2], false)
}

func (e *editor) selectRange(anchor, caret int) {
	e.moveTo(anchor, false)
	e.moveTo(caret, true)
}

// A sweep is a selection that is being made with the pointer.
type sweep struct {
	unit       unit
	start, end int // of the unit that was pressed, which stays selected
}

// A unit is what a sweep selects whole.
type unit uint8

const (
	graphemeUnit unit = iota
	wordUnit
	lineUnit
)

// startSelecting takes the first, second or third press of a run of clicks.
func (e *editor) startSelecting(offset, clicks int, extend bool) {
	e.sweep = sweep{unit: unit(clamp(clicks-1, 0, int(lineUnit)))}
	from := offset
	if extend && e.sweep.unit == graphemeUnit {
		from = e.anchor
	}
	e.sweep.start, e.sweep.end = e.unitAt(from)
	e.selectTo(offset)
}

func (e *editor) selectTo(offset int) {
	start, end := e.unitAt(offset)
	if start < e.sweep.start {
		e.selectRange(e.sweep.end, start)
	} else {
		e.selectRange(e.sweep.start, max(end, e.sweep.end))
	}
}

// unitAt returns offset twice, unless it lies in a larger unit of the sweep.
func (e *editor) unitAt(offset int) (start, end int) {
	switch e.sweep.unit {
	case lineUnit:
		return 0, len(e.text)
	case wordUnit:
		for _, word := range e.words() {
			if word[0] <= offset && offset <= word[1] {
				return word[0], word[1]
			}
		}
	}
	return offset, offset
}

// oneLine turns line breaks into spaces, and drops other controls and broken UTF-8.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))
}

// insert replaces the selection with as much of text as the limit allows.
func (e *editor) insert(text string, typed bool) {
	start, end := e.selection()
	before, after := e.text[:start], e.text[end:]
	text = oneLine(text)
	if e.limit > 0 {
		stops := e.boundaries(text)
		excess := len(e.boundaries(before+text+after)) - 1 - e.limit
		text = text[:stops[clamp(len(stops)-1-excess, 0, len(stops)-1)]]
	}
	if text == "" && start == end {
		return
	}
	if !typed || !e.typing || text == " " {
		e.undo = append(e.undo[max(len(e.undo)-mostUndos, 0):], e.draft)
	}
	e.text = before + text + after
	e.redo = nil
	e.moveTo(start+len(text), false)
	e.typing = typed
}

// erase removes the selection or, if there is none, what lies one step away.
func (e *editor) erase(direction int, byWord bool) {
	if e.anchor == e.caret {
		e.anchor = e.step(direction, byWord)
	}
	e.insert("", false)
}

// travel takes the last draft of from, and leaves the present one on to.
func (e *editor) travel(from, to *[]draft) {
	if n := len(*from) - 1; n >= 0 {
		*to = append(*to, e.draft)
		e.draft = (*from)[n]
		*from = (*from)[:n]
		e.typing = false
	}
}

// padLetters are what a gamepad turns through.
const padLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.! "

// turnLetter changes the character before the caret into its neighbour in padLetters.
func (e *editor) turnLetter(direction int) {
	e.anchor = e.step(-1, false)
	next := 0
	if i := strings.Index(padLetters, e.selected()); i >= 0 && len(e.selected()) == 1 {
		next = (i + direction + len(padLetters)) % len(padLetters)
	}
	e.insert(padLetters[next:next+1], true)
}
