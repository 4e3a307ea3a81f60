package widget

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// A fieldKind says which text a field takes.
type fieldKind uint8

const (
	lineField fieldKind = iota
	// A secretField counts in runes, and knows no words and no undo. So nothing that
	// it does depends on which runes it has, and placeholders replay as they did.
	secretField
	areaField
)

// A textSpan is a selection, from anchor to caret, in bytes.
type textSpan struct{ anchor, caret int }

func (s textSpan) selection() (start, end int) { return min(s.anchor, s.caret), max(s.anchor, s.caret) }

// editor is the text of a field, and the edits that can be made to it.
type editor struct {
	document
	textSpan
	kind       fieldKind
	limit      int // characters; 0 for none
	undo, redo []change
	typing     bool // the last edit was typing, which the next one joins
	revision   int  // counts the changes of the text
	sweep      sweep
	segmenter  segmenter.Segmenter
}

func (e *editor) selected() string { return e.slice(e.selection()) }

// boundaries returns the offsets between the characters of text, and its two ends.
// A character is a grapheme, or in a secret a rune.
func (e *editor) boundaries(text string) (offsets []int) {
	if e.kind == secretField {
		for offset := range text {
			offsets = append(offsets, offset)
		}
		return append(offsets, len(text))
	}
	e.segmenter.Init([]rune(text))
	offsets = []int{0}
	for graphemes := e.segmenter.GraphemeIterator(); graphemes.Next(); {
		offsets = append(offsets, offsets[len(offsets)-1]+len(string(graphemes.Grapheme().Text)))
	}
	return offsets
}

// words returns the start and end of each word of text. A secret is one word.
func (e *editor) words(text string) (words [][2]int) {
	if e.kind == secretField {
		return [][2]int{{0, len(text)}}
	}
	runes := []rune(text)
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

// snap returns the start of the character that offset lies in.
func (e *editor) snap(offset int) int {
	offset = clamp(offset, 0, e.size)
	text, start := e.paragraphAt(offset)
	stops := e.boundaries(text)
	i, _ := slices.BinarySearch(stops, offset-start+1)
	return start + stops[i-1]
}

// step returns the offset one character or word from the caret; direction is -1 or 1.
func (e *editor) step(direction int, byWord bool) int {
	text, start := e.paragraphAt(e.caret)
	at := e.caret - start
	if direction < 0 && at == 0 || direction > 0 && at == len(text) {
		return clamp(e.caret+direction, 0, e.size)
	}
	stops := e.boundaries(text)
	if byWord {
		stops = []int{0}
		for _, word := range e.words(text) {
			stops = append(stops, word[(direction+1)/2])
		}
		stops = append(stops, len(text))
	}
	if direction < 0 {
		i, _ := slices.BinarySearch(stops, at)
		return start + stops[i-1]
	}
	i, _ := slices.BinarySearch(stops, at+1)
	return start + stops[i]
}

func (e *editor) moveTo(offset int, extend bool) {
	e.caret = clamp(offset, 0, e.size)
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
	paragraphUnit
)

// startSelecting takes the first, second or third press of a run of clicks.
func (e *editor) startSelecting(offset, clicks int, extend bool) {
	e.sweep = sweep{unit: unit(clamp(clicks-1, 0, int(paragraphUnit)))}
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
	text, first := e.paragraphAt(offset)
	switch e.sweep.unit {
	case paragraphUnit:
		return first, first + len(text)
	case wordUnit:
		for _, word := range e.words(text) {
			if first+word[0] <= offset && offset <= first+word[1] {
				return first + word[0], first + word[1]
			}
		}
	}
	return offset, offset
}

// clean drops broken UTF-8, and controls other than line breaks and tabs. In one
// line those become spaces, and a secret has none.
func (k fieldKind) clean(text string) string {
	text = strings.ToValidUTF8(text, "")
	if k == areaField {
		text = strings.ReplaceAll(text, "\r\n", "\n")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case k == lineField && strings.ContainsRune("\n\t\u2028\u2029", r):
			return ' '
		case k == areaField && strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r):
			return '\n'
		case unicode.IsControl(r) && (k != areaField || r != '\t'):
			return -1
		}
		return r
	}, text)
}

// reset replaces all of the text, and forgets what could be undone.
func (e *editor) reset(text string) {
	e.replace(0, e.size, "")
	e.moveTo(0, false)
	e.insert(text, false)
	e.undo = nil
	e.redo = nil
}

// insert replaces the selection with as much of text as the limit allows.
func (e *editor) insert(text string, typed bool) {
	start, end := e.selection()
	text = e.fitting(start, end, e.kind.clean(text))
	if text == "" && start == end {
		return
	}
	if e.kind != secretField {
		e.remember(start, end, len(text), typed && e.typing && text != " ")
	}
	e.edit(start, end, text)
	e.moveTo(start+len(text), false)
	e.typing = typed
}

func (e *editor) edit(start, end int, text string) {
	if e.kind == secretField || e.slice(start, end) != text { // a replay cannot tell whether a secret is the same
		e.revision++
	}
	e.replace(start, end, text)
}

// fitting returns as much of text as may take the place of the bytes from start to end.
func (e *editor) fitting(start, end int, text string) string {
	if e.limit <= 0 || e.size+len(text) <= e.limit {
		return text
	}
	first, from := e.find(start)
	last, to := e.find(end)
	changed := e.paragraphs[first].text[:start-from] + text + e.paragraphs[last].text[end-to:]
	excess := e.count(e.paragraphs[:first]) + len(e.boundaries(changed)) - 1 + e.count(e.paragraphs[last+1:]) - e.limit
	stops := e.boundaries(text)
	return text[:stops[clamp(len(stops)-1-excess, 0, len(stops)-1)]]
}

// count returns the characters of paragraphs, with a line break for each.
func (e *editor) count(paragraphs []paragraph) (characters int) {
	for i := range paragraphs {
		p := &paragraphs[i]
		if p.characters == 0 {
			p.characters = len(e.boundaries(p.text))
		}
		characters += p.characters
	}
	return characters
}

// erase removes the selection or, if there is none, what lies one step away.
func (e *editor) erase(direction int, byWord bool) {
	if e.anchor == e.caret {
		e.anchor = e.step(direction, byWord)
	}
	e.insert("", false)
}

// padLetters are what a gamepad turns through.
const padLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.! "

// firstLetter returns the index in padLetters at which a new letter starts. If it
// is left to chance, a count of the turns that follow says nothing of where they end.
func firstLetter(byChance bool) int {
	if byChance {
		return rand.IntN(len(padLetters))
	}
	return 0
}

// turnLetter changes the character before the caret into its neighbour in
// padLetters or, if it has none, into the one at the index first.
func (e *editor) turnLetter(direction, first int) {
	e.anchor = e.step(-1, false)
	if e.selected() == "\n" {
		e.anchor = e.caret
	}
	next := first
	if i := strings.Index(padLetters, e.selected()); i >= 0 && len(e.selected()) == 1 {
		next = (i + direction + len(padLetters)) % len(padLetters)
	}
	e.insert(padLetters[next:next+1], true)
}
