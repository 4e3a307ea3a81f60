package source

import (
	"errors"
	"fmt"
	"strings"
)

// A block is the text of some elements, ready to be written at any indentation.
type block struct {
	lines    []blockLine
	elements []*Element
}

type blockLine struct {
	chars string // with the indentation that it has beyond the block's
	fixed bool   // it is blank, or goes on with a value, of which the indentation is a part
}

// blockOf returns an element as it is written.
func blockOf(e *Element) block {
	return newBlock(e.File.text, e.whole, e.File.elements[e.Index:e.Index+e.size()], nil)
}

// newFragment returns some XML with each level of its elements indented by a unit.
func newFragment(xml, unit string) (block, error) {
	if len(xml) > mostBytes {
		return block{}, fmt.Errorf("what is to be added has more bytes than the limit of %d", mostBytes)
	}
	// The first line of the wrapper keeps a fragment from deciding its encoding.
	const opening, closing = "<fragment><?wrapper?>\n", "\n</fragment>"
	t := newText(opening + xml + closing)
	elements, err := scan(t)
	if err != nil {
		return block{}, fmt.Errorf("line %d of what is to be added: %s", err.Line-1, err.Cause)
	}
	if len(elements) == 1 {
		return block{}, errors.New("what is to be added has no element")
	}
	indents := map[int]string{}
	for _, e := range elements[1:] {
		if e.Parent.Parent != nil {
			indents[e.whole.start] = indents[e.Parent.whole.start] + unit
		} else {
			indents[e.whole.start] = ""
		}
		if !e.closesItself() {
			indents[e.content.end] = indents[e.whole.start]
		}
	}
	s := elements[0].content
	s.start = len(t.chars) - len(strings.TrimLeft(t.chars[len(opening):], whitespace))
	s.end = len(strings.TrimRight(t.chars[:s.end], whitespace))
	return newBlock(t, s, elements[1:], indents), nil
}

// newBlock takes a span that has those elements. A line that starts with a tag gets the indentation
// that indents has for its offset, if any. Other lines keep their distance from the last such.
func newBlock(t *text, s span, elements []*Element, indents map[int]string) block {
	inValue := map[int]bool{}
	for _, e := range elements {
		for _, a := range e.written {
			for line := t.lineAt(a.value.start); line < t.lineAt(a.value.end); line++ {
				inValue[line+1] = true
			}
		}
	}
	b := block{elements: elements}
	from, to := t.indentAt(s.start), ""
	for i, chars := range strings.Split(t.of(s), "\n") {
		line := t.lineAt(s.start) + i
		if i == 0 || inValue[line] || chars == indentOf(chars) {
			b.lines = append(b.lines, blockLine{chars, true})
			continue
		}
		if indent, isTag := indents[t.blanksAfter(t.starts[line-1])]; isTag {
			from = indentOf(chars)
			to = indent
		}
		shared, _ := commonEnds(from, indentOf(chars))
		b.lines = append(b.lines, blockLine{chars: to + chars[shared:]})
	}
	return b
}

// indented returns the block with an indentation before each line but the first.
func (b block) indented(indent string) string {
	lines := make([]string, len(b.lines))
	for i, line := range b.lines {
		lines[i] = line.chars
		if !line.fixed {
			lines[i] = indent + line.chars
		}
	}
	return strings.Join(lines, "\n")
}
