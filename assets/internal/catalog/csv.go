package catalog

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// A column holds one language.
type column struct {
	index   int
	table   *Table
	message Message // of the last key, which the rows below it may give more forms
}

// A csvReader reads the rows below the header.
type csvReader struct {
	*loader
	rows    *rows
	header  header
	columns []column
	escapes *strings.Replacer

	contextColumn, pluralColumn int // -1 if the table has none

	keyColumns []column // those that the row of the last key reaches
	formRows   int      // read of the last key, or 0 if it is not a plural
}

func (l *loader) readCSV(data []byte) ([]*Table, error) {
	text := decode(data, "windows-1252")
	h := findHeader(text)
	if h.languages == 0 {
		return nil, errorAt(1, `not a .po file, nor a table with a header such as "keys,en,de" of at most %d columns`, maxColumns)
	}
	if raw := source.Text(data); !utf8.Valid(raw) {
		l.warn(source.Line(validStart(raw)), "the file is not Unicode, so it is read as Windows-1252")
	}
	r := &csvReader{loader: l, rows: newRows(text, h.separator), header: h, contextColumn: -1, pluralColumn: -1}
	r.escapes = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\t`, "\t", `\"`, `"`)
	r.rows.TrimLeadingSpace = h.padsStart
	if err := r.findColumns(); err != nil {
		return nil, err
	}
	if err := r.readRows(); err != nil {
		return nil, err
	}
	var tables []*Table
	for _, c := range r.columns {
		tables = append(tables, c.table)
	}
	return tables, nil
}

// validStart returns text up to its first byte that is not UTF-8.
func validStart(text []byte) string {
	end := 0
	for {
		r, size := utf8.DecodeRune(text[end:])
		if r == utf8.RuneError && size <= 1 {
			return string(text[:end])
		}
		end += size
	}
}

func (r *csvReader) findColumns() error {
	h := r.header
	seen := map[string]bool{}
	for i, label := range h.cells {
		switch {
		case i == h.keys || label == "" || label[0] == '_':
		case h.tags[i] == "" && label[0] != '?':
			r.warn(h.line, "column %d is ignored, since %.40q is no language: name it by a tag such as pt-BR, or start its name with _", i+1, label)
		case seen[label]:
			return errorAt(h.line, "there are two columns for %.40q", label)
		case strings.EqualFold(label, "?context"):
			r.contextColumn = i
		case strings.EqualFold(label, "?plural"):
			r.pluralColumn = i
		case label[0] == '?':
			return errorAt(h.line, "column %d is %.40q, and must be ?context or ?plural", i+1, label)
		default:
			r.columns = append(r.columns, column{index: i, table: newTable(label, h.tags[i])})
		}
		seen[label] = i != h.keys // keys that are English text may be headed "en"
	}
	return nil
}

func (r *csvReader) readRows() error {
	for {
		cells, err := r.rows.next()
		switch {
		case err == io.EOF:
			return r.finishKey()
		case err == nil && r.rows.line(0) > r.header.line && countFilled(cells) > 0:
			err = r.readRow(cells)
		}
		if err != nil {
			return err
		}
	}
}

func (r *csvReader) readRow(cells []string) error {
	if r.header.padsEnd {
		for i := range cells {
			cells[i] = strings.TrimRight(cells[i], " ")
		}
	}
	width := len(r.header.cells)
	if len(cells) > width && countFilled(cells[width:]) > 0 {
		return errorAt(r.rows.line(0), "the row has %d cells, and the header has %d: put text that has a %q in quotes", len(cells), width, r.header.separator)
	}
	id := cell(cells, r.header.keys)
	if isBlank(id) {
		return r.readForms(cells)
	}
	if err := r.finishKey(); err != nil {
		return err
	}
	switch {
	case strings.EqualFold(id, "?pluralrule"):
		return r.readRules(cells)
	case slices.Equal(cells, r.header.cells): // as where tables were joined
		return nil
	}
	r.startKey(cells)
	return nil
}

// cell returns "" for a column that the table or the row lacks.
func cell(cells []string, index int) string {
	if index < 0 || index >= len(cells) {
		return ""
	}
	return cells[index]
}

// reachedBy returns the columns that a row has cells for, so that a short row costs little in a wide table.
func (r *csvReader) reachedBy(cells []string) []column {
	end, _ := slices.BinarySearchFunc(r.columns, len(cells), func(c column, index int) int { return c.index - index })
	return r.columns[:end]
}

func (r *csvReader) startKey(cells []string) {
	m := Message{Context: cell(cells, r.contextColumn), ID: cell(cells, r.header.keys), PluralID: cell(cells, r.pluralColumn)}
	if m.PluralID != "" {
		r.formRows = 1
	}
	r.keyColumns = r.reachedBy(cells)
	for i := range r.keyColumns {
		c := &r.keyColumns[i]
		if text := cells[c.index]; text != "" {
			c.message = m
			c.message.Forms = []string{r.unescape(text)}
			c.message.Line = r.rows.line(c.index)
		}
	}
}

// readForms reads a row with no key, which holds the next plural form of the key above.
func (r *csvReader) readForms(cells []string) error {
	columns := r.reachedBy(cells)
	hasText := slices.ContainsFunc(columns, func(c column) bool { return !isBlank(cells[c.index]) })
	switch {
	case !hasText:
		return nil
	case r.formRows == 0:
		r.warn(r.rows.line(0), "the row is ignored, since it has no key and follows no ?plural")
		return nil
	case r.formRows == maxForms:
		return errorAt(r.rows.line(0), "more than the limit of %d plural forms", maxForms)
	}
	for i := range columns {
		m := &columns[i].message
		if text := cells[columns[i].index]; text != "" && m.Forms != nil {
			skipped := make([]string, r.formRows-len(m.Forms))
			m.Forms = append(append(m.Forms, skipped...), r.unescape(text))
		}
	}
	r.formRows++
	return nil
}

func (r *csvReader) finishKey() error {
	for i := range r.keyColumns {
		c := &r.keyColumns[i]
		if err := r.add(c.table, c.message); err != nil {
			return err
		}
		c.message = Message{}
	}
	r.keyColumns = nil
	r.formRows = 0
	return nil
}

func (r *csvReader) readRules(cells []string) error {
	for _, c := range r.reachedBy(cells) {
		text := cells[c.index]
		if isBlank(text) {
			continue
		}
		rule, err := parseRule(text)
		if err != nil {
			return errorAt(r.rows.line(c.index), "%s: %v", c.table.Label, err)
		}
		c.table.Rule = rule
	}
	return nil
}

func (r *csvReader) unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return r.escapes.Replace(text)
}
