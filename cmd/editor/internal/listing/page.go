package listing

import (
	"cmp"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
)

// A page is a file's text at one revision, with what is needed to draw any of its lines alone.
type page struct {
	file     *source.File
	revision int
	lines    []string
	lexers   []lexer // as they are at the start of each line
	columns  int     // of the widest line
	indents  []int   // the column up to which each line has guides
	step     int     // the columns of one level of indentation, or 0
}

func newPage(f *source.File) *page {
	if f == nil {
		return new(page)
	}
	p := &page{file: f, revision: f.Revision(), lines: f.Lines()}
	p.lexers = make([]lexer, len(p.lines))
	p.indents = make([]int, len(p.lines))
	var l lexer
	indent := 0 // of the last line that starts anything
	for i, line := range p.lines {
		p.lexers[i] = l
		rest := strings.TrimLeft(line, " \t")
		own := columnsOf(line[:len(line)-len(rest)])
		switch {
		case rest == "":
			p.indents[i] = indent
		case l != lexer{}:
			p.indents[i] = min(indent, own)
		default:
			indent = own
			p.indents[i] = own
			p.step = cmp.Or(p.step, own)
		}
		l.scan(line, func(int, token) {})
		p.columns = max(p.columns, columnsOf(line))
	}
	return p
}

// lines are those from first to last.
type lines struct{ first, last int }

func (l lines) has(line int) bool { return l.first <= line && line <= l.last }
