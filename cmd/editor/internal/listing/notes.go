package listing

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
)

// A Mark is a message at a line. One before the first line, or after the last, shows at that.
type Mark struct {
	Line int
	Text string
	// Severe is for a mistake, which is red. A finding is amber.
	Severe bool
}

// These keep messages from crowding out the file.
const (
	mostMarksOfALine = 3
	mostRowsOfAMark  = 4
)

// notes are the rows of the messages, which lie between those of the lines. Rows count from 0.
type notes struct {
	marks []Mark
	rows  []Mark // each with as much of the text as fits; by line, and the severe first

	// lines and columns are what the rows have been made for.
	lines, columns int
}

func (n *notes) setMarks(marks []Mark) (changed bool) {
	if slices.Equal(marks, n.marks) {
		return false
	}
	n.marks = append(n.marks[:0], marks...)
	n.wrap()
	return true
}

func (n *notes) fit(lines, columns int) {
	if lines != n.lines || columns != n.columns {
		n.lines = lines
		n.columns = columns
		n.wrap()
	}
}

func (n *notes) wrap() {
	n.rows = nil
	if n.lines == 0 {
		return
	}
	marks := slices.Clone(n.marks)
	for i := range marks {
		marks[i].Line = min(max(marks[i].Line, 1), n.lines)
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Or(a.Line-b.Line, a.rank()-b.rank()) })
	for len(marks) > 0 {
		count := countUpTo(marks, marks[0].Line)
		if count > mostMarksOfALine {
			marks[mostMarksOfALine-1].Text = fmt.Sprintf("and %d more", count-mostMarksOfALine+1)
		}
		for _, m := range marks[:min(count, mostMarksOfALine)] {
			for _, row := range wrapWords(m.Text, n.columns) {
				n.rows = append(n.rows, Mark{m.Line, row, m.Severe})
			}
		}
		marks = marks[count:]
	}
}

func (m Mark) rank() int {
	if m.Severe {
		return 0
	}
	return 1
}

// countUpTo returns how many of some sorted marks are at a line or before it.
func countUpTo(marks []Mark, line int) int {
	return sort.Search(len(marks), func(i int) bool { return marks[i].Line > line })
}

// wrapWords returns at least one row. Those after the first are indented.
func wrapWords(text string, columns int) (rows []string) {
	const indent = "  "
	rest := newDisplay(strings.Join(strings.Fields(text), " ")).shown
	for columnsOf(rest) > columns {
		end := sort.Search(len(rest), func(n int) bool { return columnsOf(strings.ToValidUTF8(rest[:n+1], "")) >= columns })
		row := strings.ToValidUTF8(rest[:end], "")
		if len(rows) == mostRowsOfAMark-1 {
			return append(rows, row+"…")
		}
		if space := strings.LastIndexByte(rest[:end+1], ' '); space > len(row)/2 {
			row = rest[:space]
		}
		rows = append(rows, row)
		rest = indent + strings.TrimLeft(rest[len(row):], " ")
	}
	return append(rows, rest)
}

// under returns the rows of messages under a line.
func (n *notes) under(line int) []Mark {
	return n.rows[countUpTo(n.rows, line-1):countUpTo(n.rows, line)]
}

// rowOf returns the row of a line. That of the line after the last is the number of rows.
func (n *notes) rowOf(line int) int { return line - 1 + countUpTo(n.rows, line-1) }

// lineAt returns the line in a row, or the one whose message is, or else the nearest.
func (n *notes) lineAt(row int) int {
	return max(sort.Search(n.lines, func(before int) bool { return n.rowOf(before+1) > row }), 1)
}
