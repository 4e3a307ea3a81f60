package widget

import (
	"slices"
	"strings"

	"github.com/tickhud/tickhud/state"
)

// A document is a text that is kept as its paragraphs, so that an edit copies
// only those that it touches. Offsets are bytes of the whole text.
type document struct {
	paragraphs []paragraph // at least one
	size       int

	// Searches start from the paragraph that was found last.
	near, nearStart int

	joined string // the whole text, unless stale
	stale  bool
}

// A paragraph is the text between two line breaks.
type paragraph struct {
	text       string
	sum        uint64 // the hash of text
	characters int    // with the line break; 0 until they have been counted
}

func newParagraph(text string) paragraph {
	var h state.Hash
	h.Text(text)
	return paragraph{text: text, sum: h.Sum()}
}

func newDocument() document { return document{paragraphs: []paragraph{newParagraph("")}} }

func (d *document) text() string {
	if d.stale {
		d.joined = d.slice(0, d.size)
		d.stale = false
	}
	return d.joined
}

func (d *document) last() int { return len(d.paragraphs) - 1 }

// find returns the index of the paragraph that offset lies in or ends, and where that starts.
func (d *document) find(offset int) (index, start int) {
	for d.near > 0 && offset < d.nearStart {
		d.startOf(d.near - 1)
	}
	for d.near < d.last() && offset > d.nearStart+len(d.paragraphs[d.near].text) {
		d.startOf(d.near + 1)
	}
	return d.near, d.nearStart
}

func (d *document) startOf(index int) int {
	for d.near > index {
		d.near--
		d.nearStart -= len(d.paragraphs[d.near].text) + 1
	}
	for d.near < index {
		d.nearStart += len(d.paragraphs[d.near].text) + 1
		d.near++
	}
	return d.nearStart
}

func (d *document) paragraphAt(offset int) (text string, start int) {
	index, start := d.find(offset)
	return d.paragraphs[index].text, start
}

func (d *document) slice(start, end int) string {
	index, from := d.find(start)
	head := d.paragraphs[index].text[start-from:]
	length := end - start
	if length <= len(head) {
		return head[:length]
	}
	var b strings.Builder
	b.Grow(length)
	b.WriteString(head)
	for b.Len() < length {
		index++
		b.WriteByte('\n')
		next := d.paragraphs[index].text
		b.WriteString(next[:min(len(next), length-b.Len())])
	}
	return b.String()
}

// replace puts text in the place of the bytes from start up to end.
func (d *document) replace(start, end int, text string) {
	last, to := d.find(end)
	first, from := d.find(start) // second, since the paragraph that was found last must stay where it is
	changed := d.paragraphs[first].text[:start-from] + text + d.paragraphs[last].text[end-to:]
	var made []paragraph
	for line := range strings.SplitSeq(changed, "\n") {
		made = append(made, newParagraph(line))
	}
	d.paragraphs = slices.Replace(d.paragraphs, first, last+1, made...)
	d.size += len(text) - (end - start)
	d.stale = true
}
