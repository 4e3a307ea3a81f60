package widget

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// These are in runes. A line is shaped again at each edit, so its length decides what that costs.
const (
	longLine           = 1 << 15 // as far as a paste fills a line
	longestTyping      = 64      // what a line that is longer still takes at once
	longestComposition = 1 << 10
)

// maxRunes returns the length of the longest line that can be shown.
func (f *TextField) maxRunes() int { return cmp.Or(f.HUD().Setter().MaxRunes, 1_000_000) }

func (f *TextField) maxComposition() int { return min(longestComposition, f.maxRunes()/4) }

// enter inserts what the user has typed or pasted, up to where a line would get too long.
func (f *TextField) enter(text string, typed bool) {
	text = f.editor.kind.clean(text)
	start, end := f.editor.selection()
	first, from := f.editor.paragraphAt(start)
	last, to := f.editor.paragraphAt(end)
	kept := utf8.RuneCountInString(first[:start-from]) + utf8.RuneCountInString(last[end-to:])
	room := max(max(longLine, f.editor.limit)-kept, longestTyping)
	room = min(room, f.maxRunes()-f.maxComposition()-kept)
	fitting := 0
	for line := range strings.Lines(text) {
		content := strings.TrimSuffix(line, "\n")
		if cut := firstRunes(content, room); len(cut) < len(content) {
			fitting += len(cut)
			break
		}
		fitting += len(line)
	}
	f.editor.insert(text[:fitting], typed)
}

func firstRunes(text string, count int) string {
	for offset := range text {
		if count <= 0 {
			return text[:offset]
		}
		count--
	}
	return text
}
