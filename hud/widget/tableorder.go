package widget

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostSorted bounds the memory that sorting takes.
const mostSorted = 1 << 22

// tableOrder is the order in which a table shows its rows.
type tableOrder struct {
	by         int // a column, or -1
	descending bool
	rows       []int32   // by place; nil for the program's order
	keys       []sortKey // kept for a short table, which may be sorted in every frame
}

// A sortKey spares asking the program for a value at each comparison.
type sortKey struct {
	number float64
	text   string
	row    int32
}

func (c *TableColumn) comparable() bool { return c.Compare != nil || c.Number != nil || c.Text != nil }

func (c *TableColumn) keyOf(row int32) sortKey {
	key := sortKey{row: row}
	switch {
	case c.Compare != nil:
	case c.Number != nil:
		key.number = c.Number(int(row))
	default:
		key.text = c.Text(int(row))
	}
	return key
}

func (o *tableOrder) compare(c *TableColumn, a, b *sortKey) int {
	var order int
	switch {
	case c.Compare != nil:
		order = cmp.Compare(c.Compare(int(a.row), int(b.row)), 0)
	case c.Number != nil:
		order = cmp.Compare(a.number, b.number)
	default:
		order = compareNaturally(a.text, b.text)
	}
	switch {
	case order == 0:
		return int(a.row - b.row)
	case o.descending:
		return -order
	}
	return order
}

// sort starts from the order that the rows have, which is quick if few have changed.
func (o *tableOrder) sort(c *TableColumn, count int) {
	keys := slices.Grow(o.keys[:0], count)
	for _, row := range o.rows {
		if int(row) < count {
			keys = append(keys, c.keyOf(row))
		}
	}
	for row := len(o.rows); row < count; row++ {
		keys = append(keys, c.keyOf(int32(row)))
	}
	slices.SortFunc(keys, func(a, b sortKey) int { return o.compare(c, &a, &b) })
	o.rows = slices.Grow(o.rows[:0], count)
	for _, key := range keys {
		o.rows = append(o.rows, key.row)
	}
	const mostKept = 4096
	o.keys = nil
	if count <= mostKept {
		clear(keys)
		o.keys = keys
	}
}

// holds reports whether the rows are still in order.
func (o *tableOrder) holds(c *TableColumn) bool {
	var before sortKey
	for place, row := range o.rows {
		key := c.keyOf(row)
		if place > 0 && o.compare(c, &before, &key) > 0 {
			return false
		}
		before = key
	}
	return true
}

// rowAt and placeOf keep -1 for none.
func (o *tableOrder) rowAt(place int) int {
	if place < 0 || place >= len(o.rows) {
		return place
	}
	return int(o.rows[place])
}

func (o *tableOrder) placeOf(row int) int {
	if row < 0 || len(o.rows) == 0 {
		return row
	}
	return slices.Index(o.rows, int32(row))
}

// compareNaturally orders texts without regard to case, and runs of digits by their value.
func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		var order int
		if isDigit(a[0]) && isDigit(b[0]) {
			var first, second string
			first, a = cutDigits(a)
			second, b = cutDigits(b)
			order = cmp.Or(len(first)-len(second), strings.Compare(first, second))
		} else {
			first, firstSize := utf8.DecodeRuneInString(a)
			second, secondSize := utf8.DecodeRuneInString(b)
			order = int(unicode.ToLower(first) - unicode.ToLower(second))
			a = a[firstSize:]
			b = b[secondSize:]
		}
		if order != 0 {
			return order
		}
	}
	return len(a) - len(b)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// cutDigits returns the digits that s starts with, without leading zeros.
func cutDigits(s string) (digits, rest string) {
	end := 0
	for end < len(s) && isDigit(s[end]) {
		end++
	}
	return strings.TrimLeft(s[:end], "0"), s[end:]
}
