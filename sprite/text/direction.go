package text

import (
	"reflect"
	"slices"

	"github.com/go-text/typesetting/bidi"
	bidiclass "golang.org/x/text/unicode/bidi"
)

// Direction is the way in which a paragraph runs, whatever the words in it do.
type Direction uint8

// The directions. With ByContent, each paragraph goes by its first letter.
const (
	ByContent Direction = iota
	LeftToRight
	RightToLeft
)

// levels are those of the Unicode bidirectional algorithm. An isolate is resolved
// by itself, so nothing in it can reach the text around it.
type levels struct {
	level bidi.Level // within its isolate, if it is in one
	outer bidi.Level // of that whole isolate
}

// findLevels resolves the runes of one paragraph.
func (t *source) findLevels(algorithm *bidi.Paragraph, from, to int, direction Direction) (rightToLeft bool) {
	const firstRightToLeft = 0x590
	if from == to || direction != RightToLeft && slices.Max(t.runes[from:to]) < firstRightToLeft {
		return direction == RightToLeft
	}
	var around []rune // the paragraph, with one rune for each isolate
	places := make([]int, to-from)
	for i := from; i < to; i++ {
		switch {
		case !t.looks[i].isolate:
			around = append(around, t.runes[i])
		case i == from || t.looks[i] != t.looks[i-1]:
			around = append(around, objectReplacement)
		}
		places[i-from] = len(around) - 1
	}
	rightToLeft = direction == RightToLeft || direction != LeftToRight && startsRightToLeft(around)
	outer := resolve(algorithm, around, rightToLeft)
	for i, place := range places {
		t.levels[from+i] = levels{outer[place], outer[place]}
	}
	t.findIsolatedLevels(algorithm, from, to)
	return rightToLeft
}

// findIsolatedLevels resolves each line of each isolate as a paragraph.
func (t *source) findIsolatedLevels(algorithm *bidi.Paragraph, from, to int) {
	for from < to {
		end := from
		for end < to && t.looks[end].isolate && t.looks[end] == t.looks[from] && !isBreak(t.runes[end]) {
			end++
		}
		if runes := t.runes[from:end]; len(runes) > 0 {
			for i, level := range resolve(algorithm, runes, startsRightToLeft(runes)) {
				t.levels[from+i].level = level
			}
		}
		from = max(end, from+1)
	}
}

// resolve returns the level of each rune.
func resolve(algorithm *bidi.Paragraph, runes []rune, rightToLeft bool) []bidi.Level {
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	runs := algorithm.Segment(runes, direction)
	// go-text joins runs of one direction under the level of the first. That would
	// move the English after a Hebrew word and a number to the wrong side of both,
	// so its own list of levels is read, for as long as it has one.
	exact := reflect.ValueOf(runs).FieldByName("levels")
	readable := exact.IsValid() && exact.Type() == reflect.TypeFor[[]bidi.Level]() && exact.Len() == len(runes)
	found := make([]bidi.Level, len(runes))
	for i := range runs.NumRuns() {
		r := runs.Run(i)
		for at := r.Start; at < r.End; at++ {
			found[at] = r.Level
			if readable {
				found[at] = bidi.Level(exact.Index(at).Int())
			}
		}
	}
	return found
}

func startsRightToLeft(runes []rune) bool {
	for _, r := range runes {
		switch properties, _ := bidiclass.LookupRune(r); properties.Class() {
		case bidiclass.L:
			return false
		case bidiclass.R, bidiclass.AL:
			return true
		}
	}
	return false
}

// visualOrder returns the cells of a line from left to right. An isolate is
// placed as one cell, and then put in order by itself.
func visualOrder(cells []cell) []int {
	continues := func(i int) bool {
		return i > 0 && i < len(cells) && cells[i].isolated && cells[i-1].isolated && cells[i].look == cells[i-1].look
	}
	heads := make([]int, 0, len(cells))
	for i := range cells {
		if !continues(i) {
			heads = append(heads, i)
		}
	}
	reorder(heads, func(i int) bidi.Level { return cells[i].outer })
	if len(heads) == len(cells) {
		return heads
	}
	order := make([]int, 0, len(cells))
	for _, head := range heads {
		first := len(order)
		order = append(order, head)
		for i := head + 1; continues(i); i++ {
			order = append(order, i)
		}
		reorder(order[first:], func(i int) bidi.Level { return cells[i].level })
	}
	return order
}

// reorder reverses, from the deepest level up, each stretch at that level or
// deeper: rule L2 of the Unicode bidirectional algorithm.
func reorder(order []int, levelOf func(int) bidi.Level) {
	var deepest bidi.Level
	for _, i := range order {
		deepest = max(deepest, levelOf(i))
	}
	for level := deepest; level > 0; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && levelOf(order[to]) >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
}

// mirrored returns the other bracket of a pair, and any other character as it is.
func mirrored(r rune) rune {
	if properties, _ := bidiclass.LookupRune(r); properties.IsBracket() {
		return []rune(bidiclass.ReverseString(string(r)))[0]
	}
	return r
}
