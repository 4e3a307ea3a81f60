package source

import "strings"

// A place is where a new child goes, and what is written around it.
type place struct {
	span
	before, after string
	indent        string // of the child's line
}

// placeIn puts a child right after the one before it, so that a comment above the next stays with that.
// It gets a line of its own, unless its neighbours share theirs.
func placeIn(parent *Element, position int) place {
	if len(parent.Children) == 0 {
		return firstPlaceIn(parent)
	}
	t := parent.File.text
	neighbour := parent.Children[max(position-1, 0)]
	at := parent.content.start
	if position > 0 {
		at = neighbour.whole.end
	}
	indent := t.indentAt(neighbour.whole.start)
	if !t.startsLine(neighbour.whole.start) {
		return place{span: span{at, at}, indent: indent}
	}
	at = endOfRemarks(t, at)
	return place{span: span{at, at}, before: "\n" + indent, indent: indent}
}

// firstPlaceIn opens up a parent that has no children.
func firstPlaceIn(parent *Element) place {
	t := parent.File.text
	outer := t.indentAt(parent.whole.start)
	end := parent.content.end
	p := place{span: span{end, end}, indent: outer}
	if parent.Parent == nil || t.startsLine(parent.whole.start) {
		p.indent += indentUnit(parent.File)
		p.before = "\n" + p.indent
		p.after = "\n" + outer
	}
	switch {
	case parent.closesItself():
		p.start = end - len("/>")
		if !t.startsLine(p.start) {
			p.start = t.blanksBefore(p.start)
		}
		p.before = ">" + p.before
		p.after += "</" + t.of(span{parent.whole.start + 1, parent.nameEnd}) + ">"
	case t.startsLine(end):
		p.start = t.blanksBefore(end) - 1
		p.end = p.start
		p.after = ""
	}
	return p
}

// endOfRemarks returns the end of the line, if there are only blanks and comments from an offset to that, or else the offset.
func endOfRemarks(t *text, offset int) int {
	at := t.blanksAfter(offset)
	for strings.HasPrefix(t.chars[at:], "<!--") {
		comment, _, _ := strings.Cut(t.chars[at+len("<!--"):], "-->")
		at = t.blanksAfter(at + len("<!--") + len(comment) + len("-->"))
	}
	if t.chars[at] != '\n' {
		return offset
	}
	return at
}

// removal returns what goes with an element.
func removal(e *Element) span {
	t := e.File.text
	before, after := t.blanksBefore(e.whole.start), t.blanksAfter(e.whole.end)
	switch {
	case !t.startsLine(e.whole.start):
		return span{before, e.whole.end}
	case t.chars[after] == '\n':
		return span{before, after + 1}
	}
	return span{e.whole.start, after}
}

// indentUnit returns what a file most often indents a child by.
func indentUnit(f *File) string {
	t := f.text
	counts := map[string]int{}
	unit := "  "
	for _, e := range f.elements[1:] {
		if !t.startsLine(e.whole.start) {
			continue
		}
		more, deeper := strings.CutPrefix(t.indentAt(e.whole.start), t.indentAt(e.Parent.whole.start))
		if deeper {
			counts[more]++
		}
		if counts[more] > counts[unit] {
			unit = more
		}
	}
	return unit
}
