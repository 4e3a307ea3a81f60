package take

import (
	"math"
	"strings"
)

// A shape is one part of the recorded values, whichever load of a file has named it.
type shape struct {
	name   string
	kind   kind
	parent *shape
	slot   int // among its parent's fields
	depth  int
	lists  int // that it is in

	fields   []*shape
	byName   map[string]*shape
	names    []string // of all the record's fields, read or not
	compared bool
	item     *shape
	// example is the first details that an event had, or nil.
	example *cell
}

// part returns the field of that name, or the item, and adds it if need be. It
// is nil if that is known to be of another kind.
func (s *shape) part(name string, k kind) *shape {
	known := s.byName[name]
	if s.kind.hasItems() {
		known = s.item
	}
	if known != nil && known.kind != k {
		return nil
	} else if known != nil {
		return known
	}
	added := &shape{name: name, kind: k, parent: s, slot: len(s.fields), depth: s.depth + 1, lists: s.lists}
	if s.kind.hasItems() {
		added.lists++
		s.item = added
		return added
	}
	if s.byName == nil {
		s.byName = map[string]*shape{}
	}
	s.byName[name] = added
	s.fields = append(s.fields, added)
	return added
}

// in returns the shape's cell under root, given the index in each list around it. It is nil beyond the end of one.
func (s *shape) in(root *cell, indices []int) *cell {
	if s.parent == nil {
		return root
	}
	outer := s.parent.in(root, indices)
	if s.parent.kind.hasItems() {
		return outer.item(indices[s.lists-1])
	}
	return outer.field(s.slot)
}

// item and field take nil for no cell.
func (c *cell) item(index int) *cell {
	if c == nil || index < 0 || index >= len(c.parts) {
		return nil
	}
	return &c.parts[index]
}

func (c *cell) field(slot int) *cell {
	if c == nil {
		return nil
	}
	if slot >= len(c.parts) {
		c.resize(slot + 1)
	}
	return &c.parts[slot]
}

// resetSign is a change that makes a value zero, as the file that gives it is loaded anew.
const resetSign = '!'

// A change is one step from the values of one advance to those of the next.
type change struct {
	shape   *shape
	indices []int
	sign    byte
	value   scalar // for a splice, its bits are the count
}

// parseChange reads a word such as 7.2=5. It returns no shape for a part that is not played.
func parseChange(n *note, shapes map[id]*shape) change {
	word := n.word()
	at := strings.IndexAny(word, string([]byte{setSign, insertSign, removeSign}))
	if at < 0 {
		n.failf("%.40q is no change", word)
		return change{}
	}
	number, indices, _ := strings.Cut(word[:at], ".")
	s, named := shapes[id{n.hud, n.parseInteger(number, math.MaxInt32)}]
	if !named {
		n.failf("%.40q: no value has that number", word)
	}
	if s == nil {
		return change{}
	}
	c := change{shape: s, sign: word[at]}
	for index := range strings.FieldsFuncSeq(indices, func(r rune) bool { return r == '.' }) {
		c.indices = append(c.indices, n.parseInteger(index, 2*mostItems))
	}
	wanted := s.lists
	var err error
	switch c.sign {
	case setSign:
		c.value, err = parseScalar(word[at+1:], s.kind)
	case insertSign:
		c.value.bits = uint64(n.parseInteger(word[at+1:], mostGrowth))
		wanted++
	case removeSign:
		c.value.bits = uint64(n.parseInteger(word[at+1:], 2*mostItems))
		wanted++
	}
	if err != nil || len(c.indices) != wanted || c.sign != setSign && !s.kind.hasItems() {
		n.failf("%.40q does not suit the %s %.40q", word, s.kind, s.name)
	}
	return c
}

// growth returns the most cells that the change can add.
func (c *change) growth() int {
	count := 1
	if c.sign == insertSign {
		count += int(c.value.bits)
	}
	for s := c.shape; s.lists > 0; s = s.parent {
		count += s.slot
	}
	return count
}

// apply reports whether the change lies within the lists as they are.
func (c *change) apply(root *cell) (ok bool) {
	target := c.shape.in(root, c.indices)
	switch {
	case target == nil:
		return false
	case c.sign == setSign:
		target.scalar = c.value
		return true
	case c.sign == resetSign:
		target.reset()
		return true
	}
	index := c.indices[len(c.indices)-1]
	count := int(c.value.bits)
	switch length := len(target.parts); {
	case c.sign == insertSign && index <= length && length+count <= 2*mostItems:
		target.insert(index, count)
	case c.sign == removeSign && index+count <= length:
		target.remove(index, count)
	default:
		return false
	}
	return true
}
