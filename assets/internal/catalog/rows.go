package catalog

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// maxRowBytes bounds the memory of encoding/csv, which takes dozens of bytes for each empty cell.
const maxRowBytes = 1 << 20

// rows reads CSV text. It takes a quote inside a bare cell as text, as people mean it.
type rows struct {
	*csv.Reader
	text   string
	input  *io.LimitedReader
	buffer *bufio.Reader // for checkQuotes
}

func newRows(text string, separator rune) *rows {
	input := &io.LimitedReader{R: strings.NewReader(text)}
	r := &rows{Reader: csv.NewReader(input), text: text, input: input}
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.LazyQuotes = true
	r.ReuseRecord = true
	return r
}

// next returns a row, which lasts until the next call, or io.EOF.
func (r *rows) next() ([]string, error) {
	start := r.InputOffset()
	r.input.N = 2 * maxRowBytes // the reader looks ahead
	cells, err := r.Read()
	raw := r.text[start:r.InputOffset()]
	if len(raw) > maxRowBytes {
		return nil, errorAt(1+strings.Count(r.text[:start], "\n"), "the row is longer than the limit of %d bytes", maxRowBytes)
	}
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.ContainsAny(cell, "\"\n") }) {
		return cells, r.checkQuotes(raw)
	}
	return cells, nil
}

// checkQuotes reads a row again, strictly. LazyQuotes alone would let a cell
// that is not closed swallow the cells and rows after it.
func (r *rows) checkQuotes(raw string) error {
	if r.buffer == nil {
		r.buffer = bufio.NewReader(nil)
	}
	r.buffer.Reset(strings.NewReader(raw))
	strict := csv.NewReader(r.buffer)
	strict.Comma = r.Comma
	strict.TrimLeadingSpace = r.TrimLeadingSpace
	_, err := strict.Read()
	severalLines := strings.Contains(strings.Trim(raw, "\n"), "\n")
	if errors.Is(err, csv.ErrQuote) || err != nil && severalLines {
		return errorAt(r.line(0), `the row's quotes do not pair up: put a cell in quotes, and write "" for a quote inside it`)
	}
	return nil
}

// line returns where a cell of the last row starts.
func (r *rows) line(cell int) int {
	line, _ := r.FieldPos(cell)
	return line
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func countFilled(cells []string) (count int) {
	for _, cell := range cells {
		if !isBlank(cell) {
			count++
		}
	}
	return count
}
