package widget

import "strings"

const mostUndos = 200

// A change is how to take an edit back: the bytes from start up to end become text again.
type change struct {
	start, end int
	text       string
	selected   textSpan // before the edit
}

// remember notes that the bytes from start up to end are about to become so many
// others. An edit that joins the last one ends where that did.
func (e *editor) remember(start, end, length int, joins bool) {
	e.redo = nil
	if !joins {
		e.undo = append(e.undo[max(len(e.undo)-mostUndos, 0):], e.inverse(start, end, length))
		return
	}
	last := &e.undo[len(e.undo)-1]
	if start < last.start {
		last.text = e.slice(start, last.start) + last.text
		last.start = start
	}
	last.end = start + length
}

func (e *editor) inverse(start, end, length int) change {
	removed := strings.Clone(e.slice(start, end)) // or it would keep its whole paragraph alive
	return change{start: start, end: start + length, text: removed, selected: e.textSpan}
}

// travel makes the last change of from, and leaves its inverse on to.
func (e *editor) travel(from, to *[]change) {
	n := len(*from) - 1
	if n < 0 {
		return
	}
	c := (*from)[n]
	*from = (*from)[:n]
	*to = append(*to, e.inverse(c.start, c.end, len(c.text)))
	e.edit(c.start, c.end, c.text)
	e.textSpan = c.selected
	e.typing = false
}
