package source

import (
	"slices"
	"strings"
)

// merge makes our changes to base in their text, which keeps its encoding and line endings. It returns
// nil if both have changed a line or added at one place, or if it would break a text of ours that is well-formed.
func merge(base, ours, theirs *text) *text {
	baseLines, ourLines, theirLines := wholeLines(base), wholeLines(ours), wholeLines(theirs)
	theirHunks := diff(baseLines, theirLines)
	merged := theirs
	for _, h := range slices.Backward(diff(baseLines, ourLines)) {
		lines := ourLines[h.new.start:h.new.end]
		at := h.old
		made := false
		for _, other := range theirHunks {
			switch {
			case other.old == h.old && slices.Equal(lines, theirLines[other.new.start:other.new.end]):
				made = true
			case other.old == h.old, other.old.start < h.old.end && h.old.start < other.old.end:
				return nil
			case other.old.end <= h.old.start:
				at.start = h.old.start + other.new.end - other.old.end
				at.end = at.start + h.old.length()
			}
		}
		if made {
			continue
		}
		next, faithful := merged.splice(theirs.spanOfLines(at), strings.Join(lines, ""))
		if !faithful {
			return nil
		}
		merged = next
	}
	if !isWellFormed(merged) && isWellFormed(ours) {
		return nil
	}
	return merged
}

// wholeLines returns the lines with their endings.
func wholeLines(t *text) []string { return slices.Collect(strings.Lines(t.chars)) }

// spanOfLines takes lines from 0.
func (t *text) spanOfLines(lines span) span {
	start := func(line int) int {
		if line == len(t.starts) {
			return len(t.chars)
		}
		return t.starts[line]
	}
	return span{start(lines.start), start(lines.end)}
}

func isWellFormed(t *text) bool {
	_, err := scan(t)
	return err == nil
}
