package take

import "strconv"

// The signs between the place of a change and its value.
const (
	setSign    = '='
	insertSign = '+' // so many items at the last index
	removeSign = '-'
)

// longestLine is where a line of changes is ended, and another begun.
const longestLine = 1 << 16

// diff writes the changes that turn last into now, and makes them.
func (w *Writer) diff(p *probe, last, now *cell) {
	if p.id == 0 {
		return
	}
	if p.kind.hasItems() {
		w.align(p, last, now)
	}
	if last.scalar != now.scalar {
		last.scalar = now.scalar
		w.beginChange(p, setSign)
		w.changes = now.append(w.changes, p.kind)
	}
	if p.kind == recordKind {
		last.resize(len(p.fields))
	}
	for i, field := range p.fields {
		w.diff(field, &last.parts[i], &now.parts[i])
	}
	if p.item != nil {
		for i := range now.parts {
			w.indices = append(w.indices, i)
			w.diff(p.item, &last.parts[i], &now.parts[i])
			w.indices = w.indices[:len(w.indices)-1]
		}
	}
}

// align removes and inserts items, so that those which have only moved need not be
// written again, and the lists are of one length.
func (w *Writer) align(p *probe, last, now *cell) {
	switch dropped := int(now.bits) - int(last.bits) - len(now.parts) + len(last.parts); {
	case p.kind == eventKind && dropped > 0:
		w.remove(p, last, 0, min(dropped, len(last.parts)))
	case p.kind == listKind:
		w.alignMoved(p, last, now)
	}
	if extra := len(last.parts) - len(now.parts); extra > 0 {
		w.remove(p, last, len(now.parts), extra)
	} else {
		w.insert(p, last, len(last.parts), -extra)
	}
}

// alignMoved looks at the first item that differs. Those after it may have moved up or down.
func (w *Writer) alignMoved(p *probe, last, now *cell) {
	const farthest = 16 // that they are looked for, unless the lengths tell
	first := 0
	for first < min(len(last.parts), len(now.parts)) && last.parts[first].equal(&now.parts[first]) {
		first++
	}
	before := last.parts[first:]
	after := now.parts[first:]
	if startAlike(before, after) {
		return
	}
	for step := range farthest + 1 {
		by := step
		if step == 0 {
			by = max(len(before)-len(after), len(after)-len(before))
		}
		switch {
		case by < len(before) && startAlike(before[by:], after):
			w.remove(p, last, first, by)
			return
		case by < len(after) && len(last.parts)+by <= 2*mostItems && startAlike(before, after[by:]):
			w.insert(p, last, first, by)
			return
		}
	}
}

// startAlike compares the first few items, which is enough to go by: the rest is put right afterwards.
func startAlike(a, b []cell) bool {
	const enough = 4
	for i := range min(len(a), len(b), enough) {
		if !a[i].equal(&b[i]) {
			return false
		}
	}
	return true
}

func (w *Writer) remove(p *probe, list *cell, index, count int) {
	if count > 0 {
		list.remove(index, count)
		w.splice(p, removeSign, index, count)
	}
}

func (w *Writer) insert(p *probe, list *cell, index, count int) {
	list.insert(index, count)
	for done := 0; done < count; done += mostGrowth {
		w.splice(p, insertSign, index+done, min(count-done, mostGrowth))
	}
}

func (w *Writer) splice(p *probe, sign byte, index, count int) {
	w.indices = append(w.indices, index)
	w.beginChange(p, sign)
	w.indices = w.indices[:len(w.indices)-1]
	w.changes = strconv.AppendInt(w.changes, int64(count), 10)
}

// beginChange writes a place, such as " 7.2=": a part, and the index in each list around it.
func (w *Writer) beginChange(p *probe, sign byte) {
	if len(w.changes) > longestLine {
		w.flush()
	}
	if len(w.changes) == 0 {
		w.changes = append(w.changes, "set"...)
	}
	w.changes = strconv.AppendInt(append(w.changes, ' '), int64(p.id), 10)
	for _, index := range w.indices {
		w.changes = strconv.AppendInt(append(w.changes, '.'), int64(index), 10)
	}
	w.changes = append(w.changes, sign)
}

func (w *Writer) flush() {
	if len(w.changes) > 0 {
		w.write(w.changes)
		w.changes = w.changes[:0]
	}
}
