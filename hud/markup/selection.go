package markup

import (
	"cmp"
	"hash/maphash"
	"math"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// A selection is the records of a list that a repeat shows, in its order.
type selection struct {
	list  *expr.List
	name  string
	whole expr.Value // the list
	// cursor is the record that the functions below are about.
	cursor  expr.Value
	moveTo  func(index int)
	keyOf   func() rowKey  // nil to go by the index
	wanted  func() bool    // nil for all
	sortKey func() sortKey // nil for the list's order

	reverse source[bool]
	limit   source[int]
	skipped int // occurrences of an event that were over before the file loaded

	chosen []sorted // while there is a condition or an order
	order  []sorted
	first  int // in order, or in the list
	length int
	back   bool
}

type sorted struct {
	index int
	key   sortKey
}

type sortKey struct {
	number float64
	text   string
}

func readSelection(e *Element, name string) *selection {
	s := &selection{name: name, list: expr.Texts(func() []string { return nil }).List}
	s.reverse = sourceOf(e, "reverse", boolSyntax())
	s.limit = sourceOf(e, "limit", between(0, math.MaxInt32))
	if a, present := e.find("each"); present {
		s.readList(e, a)
	}
	s.cursor, s.moveTo = s.list.Cursor()
	if s.list.Fired != nil && e.has("for") {
		s.skipped = s.list.Fired()
	}
	s.keyOf = keyReader(s.readKey(e, "key"))
	s.sortKey = sortKeyReader(s.readKey(e, "sort"))
	if a, present := s.ask(e, "where"); present {
		s.wanted = boolSyntax().source(e, a).get
	}
	return s
}

func (s *selection) readList(e *Element, a attribute) {
	e.builder.schema.noteKind(e, a.Name, "value")
	expression, bound := reference(a.Value)
	c := e.checker(a)
	if _, err := expr.ParseNumber(strings.TrimSpace(a.Value)); err == nil {
		expression = a.Value
	} else if !bound {
		c.Failf("want a list in braces, such as {party}, or a number of rows")
	}
	v := c.Expression(expression)
	s.whole = v
	if v.Kind == expr.NumberKind {
		s.list = counting(v.Number.Get)
	} else {
		s.list = c.List(v)
	}
	if c.Err != nil {
		e.failIn(a, c.Err)
	}
}

// counting returns the list of the whole numbers from 0 that are below a number.
func counting(end func() float64) *expr.List {
	return &expr.List{
		Len: func() int { return int(math.Ceil(within(end(), 0, farthest))) },
		At:  indexValue,
	}
}

func indexValue(index func() int) expr.Value { return expr.NumberOf(expr.Var[int]{Get: index}) }

// ask returns an attribute in which the record at the cursor has its name.
func (s *selection) ask(e *Element, name string) (_ attribute, present bool) {
	a, present := e.ask(name, nil)
	if present {
		a.scope = a.scope.inner()
		s.defineRecord(a.scope, s.cursor)
	}
	return a, present
}

// readKey returns a number or a text, or a value of another kind if there is none.
func (s *selection) readKey(e *Element, name string) (v expr.Value) {
	a, present := s.ask(e, name)
	if !present {
		return v
	}
	v = e.valueOf(a)
	c := e.checker(a)
	switch {
	case v.Constant:
		c.Failf("want something of the record in braces, such as {%s.id}", s.name)
	case v.Kind != expr.TextKind && v.Kind != expr.UnknownKind:
		v = c.As(v, expr.NumberSample(0))
	}
	if c.Err != nil {
		e.failIn(a, c.Err)
	}
	return v
}

// keyReader and sortKeyReader return nil for no key.
func keyReader(v expr.Value) func() rowKey {
	bits, number, text := v.Bits.Get, v.Number.Get, v.Text.Get
	switch {
	case v.Kind == expr.TextKind:
		seed := maphash.MakeSeed()
		return func() rowKey { return rowKey(maphash.String(seed, text())) }
	case v.Kind != expr.NumberKind:
		return nil
	case bits != nil:
		return func() rowKey { return rowKey(bits()) }
	}
	return func() rowKey { return rowKey(math.Float64bits(number())) }
}

func sortKeyReader(v expr.Value) func() sortKey {
	number, text := v.Number.Get, v.Text.Get
	switch v.Kind {
	case expr.TextKind:
		return func() sortKey { return sortKey{text: text()} }
	case expr.NumberKind:
		return func() sortKey { return sortKey{number: number()} }
	}
	return nil
}

func (s *selection) defineRecord(in *scope, record expr.Value) {
	record.Steps += s.whole.Steps + 1
	in.names[s.name] = &definition{value: record}
}

// define names a row's record, and its place among the rows.
func (s *selection) define(in *scope, record expr.Value, place func() int) {
	last := 0
	steady := func() int { // through its leaving, in which it has none
		if now := place(); now >= 0 {
			last = now
		}
		return last
	}
	in.names["index"] = &definition{value: indexValue(steady)}
	in.names[s.name+"-index"] = in.names["index"]
	s.defineRecord(in, record)
}

// count brings the selection up to date.
func (s *selection) count() int {
	end := s.list.Len()
	s.first = 0
	if s.skipped > 0 && s.list.Fired() < s.skipped { // the game has started afresh
		s.skipped = 0
	}
	if s.skipped > 0 {
		s.first = max(end-(s.list.Fired()-s.skipped), 0)
	}
	if s.indirect() {
		s.choose(s.first, end)
		s.first, end = 0, len(s.order)
	}
	s.back = s.reverse.get != nil && s.reverse.get()
	s.length = max(end-s.first, 0)
	if s.limit.get != nil {
		s.length = min(s.length, s.limit.get())
	}
	if latest := s.list.Fired != nil && s.sortKey == nil; s.back || latest {
		s.first = end - s.length
	}
	return s.length
}

func (s *selection) indirect() bool { return s.wanted != nil || s.sortKey != nil }

// choose sorts only if the records that are wanted, or what they are sorted by, have changed.
func (s *selection) choose(first, end int) {
	before := s.chosen
	s.chosen = s.chosen[:0]
	changed := false
	for index := first; index < end; index++ {
		s.moveTo(index)
		if s.wanted != nil && !s.wanted() {
			continue
		}
		next := sorted{index: index}
		if s.sortKey != nil {
			next.key = s.sortKey()
		}
		changed = changed || len(s.chosen) >= len(before) || before[len(s.chosen)] != next
		s.chosen = append(s.chosen, next)
	}
	if changed || len(s.chosen) != len(before) {
		s.order = append(s.order[:0], s.chosen...)
		slices.SortFunc(s.order, func(a, b sorted) int {
			return cmp.Or(cmp.Compare(a.key.number, b.key.number), cmp.Compare(a.key.text, b.key.text), a.index-b.index)
		})
	}
}

// indexOf returns where a row's record is in the list, or -1.
func (s *selection) indexOf(row int) int {
	if row < 0 || row >= s.length {
		return -1
	}
	if s.back {
		row = s.length - 1 - row
	}
	if s.indirect() {
		return s.order[s.first+row].index
	}
	return s.first + row
}

func (s *selection) key(row int) rowKey { return s.keyAt(s.indexOf(row)) }

// find returns the index of the record that has a key, or -1. It may be one that is not selected.
func (s *selection) find(key rowKey, likely int) int {
	length := s.list.Len()
	if likely >= 0 && likely < length && s.keyAt(likely) == key {
		return likely
	}
	for index := range length {
		if s.keyAt(index) == key {
			return index
		}
	}
	return -1
}

func (s *selection) keyAt(index int) rowKey {
	switch {
	case s.keyOf != nil:
		s.moveTo(index)
		return s.keyOf()
	case s.list.Fired != nil:
		return rowKey(s.list.Fired() - s.list.Len() + index)
	}
	return rowKey(index)
}
