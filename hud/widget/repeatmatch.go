package widget

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/hud"
)

// A matcher holds what [Repeat.match] works in, so that a sort or a scroll allocates nothing.
type matcher[K comparable] struct {
	byKey map[K]*RepeatRow // the first unmatched row of each key; the others are its twins
	next  []keyedRow[K]
}

// match gives each record in the window a row, and sees the other rows off.
// Unless the keys have changed, rows come and go only because the window has moved.
func (r *Repeat[K]) match(keysChanged bool) {
	m := &r.matcher
	m.index(r.rows)
	first, end := r.window.span(len(r.keys))
	m.next = m.next[:0]
	for index := first; index < end; index++ {
		if key := r.keys[index]; !r.expired[key] {
			m.next = append(m.next, keyedRow[K]{m.take(key, index), key, index})
		}
	}
	wanted := len(m.next)
	r.dismiss(keysChanged, end)
	for i := range wanted {
		if row := &m.next[i]; row.RepeatRow == nil {
			row.RepeatRow = r.rowFor(row.record, keysChanged && r.isNew(row.key))
		}
	}
	slices.SortStableFunc(m.next, func(a, b keyedRow[K]) int { return cmp.Compare(a.order, b.order) })
	r.rows, m.next = m.next, r.rows
	clear(m.next)
	r.place()
	r.window.pad(&r.Object, len(r.keys))
}

func (m *matcher[K]) index(rows []keyedRow[K]) {
	if m.byKey == nil {
		m.byKey = map[K]*RepeatRow{}
	}
	clear(m.byKey)
	for _, row := range slices.Backward(rows) {
		row.order = unmatched
		if !row.leaving {
			row.twin = m.byKey[row.key]
			m.byKey[row.key] = row.RepeatRow
		}
	}
}

// A row's order is twice its index, plus one. That leaves room before it for rows that are leaving.
const unmatched = -1

// take returns the row of a key, which is now at that index, or nil.
func (m *matcher[K]) take(key K, index int) *RepeatRow {
	row := m.byKey[key]
	if row != nil {
		m.byKey[key] = row.twin
		row.twin = nil
		row.assign(index)
	}
	return row
}

// dismiss deals with the rows that no record has taken. One that takes time to
// leave stays before the row that used to follow it.
func (r *Repeat[K]) dismiss(keysChanged bool, end int) {
	m := &r.matcher
	kept := len(m.next)
	order := 2 * end
	for _, row := range slices.Backward(r.rows) {
		switch {
		case row.order != unmatched:
			order = row.order - 1
			continue
		case row.leaving:
		case !r.Ticked() || r.window.open && (!keysChanged || slices.Contains(r.keys, row.key)):
			row.gone = true
		default:
			row.leave()
		}
		if row.gone {
			r.putAway(row.RepeatRow)
		} else {
			row.order = order
			m.next = append(m.next, row)
		}
	}
	slices.Reverse(m.next[kept:])
}

// isNew tells a record that has come from one that has only moved into the window.
func (r *Repeat[K]) isNew(key K) bool {
	return r.Ticked() && !(r.window.open && slices.Contains(r.former, key))
}

func (r *Repeat[K]) rowFor(index int, entering bool) *RepeatRow {
	var row *RepeatRow
	if count := len(r.spare); count > 0 {
		row = r.spare[count-1]
		r.spare = r.spare[:count-1]
		row.assign(index)
		row.reuse()
	} else {
		row = newRepeatRow(r)
		row.assign(index)
		row.update = r.newRow(row)
	}
	row.entering = entering
	return row
}

// place makes the order of the children that of the rows, and updates them.
func (r *Repeat[K]) place() {
	inOrder := 0
	for last := -1; inOrder < len(r.rows); inOrder++ {
		row := r.rows[inOrder]
		if row.Parent() == nil || row.position < last {
			break
		}
		last = row.position
	}
	r.number()
	r.update()
	for _, row := range r.rows[inOrder:] {
		if row.Parent() != nil {
			row.Raise()
			continue
		}
		if r.window.layout == nil { // the content has the anchor
			row.SetAnchor(hud.Fill)
		}
		r.Append(row.RepeatRow)
	}
}
