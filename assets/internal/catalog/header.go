package catalog

import (
	"slices"
	"strings"
)

const maxColumns = 1024

// A header is the row of a CSV table that names its columns.
type header struct {
	separator rune
	line      int
	cells     []string // trimmed
	tags      []string // the language of each column, or ""
	languages int
	keys      int // the index of their column

	// Spaces that the header has before or after its cells are not text in other rows either.
	padsStart, padsEnd bool
}

// RecognizesTable reports whether a file starts with a row that names languages.
func RecognizesTable(data []byte) bool {
	text := head(data)
	start := strings.TrimSpace(text)
	isDocument := strings.HasPrefix(start, "{") || strings.HasPrefix(start, "<")
	return !isDocument && findHeader(text).languages > 0
}

// findHeader takes the separator that gives the header the most languages.
func findHeader(text string) (best header) {
	text = text[:min(len(text), headBytes)]
	for _, separator := range ",;\t|" {
		if h := readHeader(newRows(text, separator)); h.languages > best.languages {
			best = h
		}
	}
	return best
}

// readHeader passes over what may come before the header: empty rows, titles of one cell, comments and a spreadsheet's "sep=;".
func readHeader(r *rows) header {
	const mostTitles = 16
	r.TrimLeadingSpace = r.Comma != '\t'
	for titles := 0; titles <= mostTitles; {
		start := r.InputOffset()
		cells, err := r.next()
		raw := r.text[start:r.InputOffset()]
		if err != nil || len(cells) > maxColumns || strings.Contains(raw, "\x00") {
			break
		}
		h := newHeader(cells)
		filled := countFilled(cells)
		switch {
		case h.languages > 0:
			h.separator = r.Comma
			h.line = r.line(0)
			h.padsStart = r.Comma != '\t' && strings.Contains(raw, string(r.Comma)+" ")
			h.padsEnd = strings.Contains(raw, " "+string(r.Comma))
			return h
		case filled > 1 && !strings.HasPrefix(cells[0], "#"):
			return header{}
		case filled > 0:
			titles++
		}
	}
	return header{}
}

func newHeader(cells []string) header {
	h := header{cells: make([]string, len(cells)), tags: make([]string, len(cells))}
	for i, cell := range cells {
		h.cells[i] = strings.TrimSpace(cell)
	}
	isKeys := func(cell string) bool { return strings.EqualFold(cell, "key") || strings.EqualFold(cell, "keys") }
	h.keys = max(slices.IndexFunc(h.cells, isKeys), 0)
	// Before the keys, or beside columns such as "French(fr)", "Id" is a number and not Indonesian.
	spelledOut := slices.ContainsFunc(h.cells[1:], func(cell string) bool { return strings.HasSuffix(cell, ")") })
	for i, cell := range h.cells {
		if i == h.keys || strings.HasPrefix(cell, "_") || (spelledOut || i < h.keys) && strings.EqualFold(cell, "id") {
			continue
		}
		h.tags[i] = Tag(cell)
		if h.tags[i] != "" {
			h.languages++
		}
	}
	return h
}
