package expr

import (
	"cmp"
	"image/color"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// A cell holds a value of any kind.
type cell struct {
	number  float64
	bits    int64
	truth   bool
	text    string
	color   color.NRGBA
	point   mgl32.Vec2
	picture *sprite.Texture
	parts   []cell // the fields of a record, or the items of a list
}

// A Store is a variable of a file's own.
type Store struct {
	Value
	// Reset copies the value that it was made from again.
	Reset func()

	cell cell
}

// Copy returns a variable that starts as a copy of from, with all its fields and items.
func (c *Checker) Copy(from Value) *Store {
	s := new(Store)
	s.Value = stored(from, func() *cell { return &s.cell })
	s.Reset = c.Assign(s.Value, from)
	if c.Err == nil {
		s.Reset()
	}
	return s
}

func stored(like Value, at func() *cell) Value {
	switch like.Kind {
	case RecordKind:
		return storedRecord(like.Record, at)
	case ListKind:
		return storedList(like.List, at)
	}
	if s := like.Kind.scalar(); s != nil {
		v := s.stored(like, at)
		if like.Bits.Get != nil {
			v.Bits = storedBits(at)
		}
		return v
	}
	return like
}

func storedRecord(like *Record, at func() *cell) Value {
	field := func(name string) Value {
		index := slices.Index(like.Names, name)
		return stored(like.Field(name), func() *cell {
			c := at()
			if c == nil {
				return nil
			}
			if c.parts == nil {
				c.parts = make([]cell, len(like.Names))
			}
			return &c.parts[index]
		})
	}
	return Value{Kind: RecordKind, Record: &Record{Names: like.Names, Field: field, Exists: func() bool { return at() != nil }}}
}

func storedList(like *List, at func() *cell) Value {
	items := func() []cell {
		if c := at(); c != nil {
			return c.parts
		}
		return nil
	}
	return Value{Kind: ListKind, List: &List{
		Len: func() int { return len(items()) },
		At: func(index func() int) Value {
			return stored(like.At(index), func() *cell {
				if all, i := items(), index(); i >= 0 && i < len(all) {
					return &all[i]
				}
				return nil
			})
		},
		Resize: func(length int) {
			if c := at(); c != nil && length != len(c.parts) {
				c.parts = make([]cell, length)
			}
		},
	}}
}

// Hash adds all that the variable holds or, if it is concealed, all but its texts.
func (s *Store) Hash(h *state.Hash, concealed bool) { s.cell.hash(h, concealed) }

func (c *cell) hash(h *state.Hash, concealed bool) {
	h.Float(float32(c.number), c.point[0], c.point[1])
	h.Bool(c.truth)
	h.Int(int64(c.color.R)<<24 | int64(c.color.G)<<16 | int64(c.color.B)<<8 | int64(c.color.A))
	if !concealed {
		h.Text(c.text)
	}
	for i := range c.parts {
		c.parts[i].hash(h, concealed)
	}
}

// mostParts bounds the fields that one copy or comparison names. A struct may hold itself without end.
const mostParts = 1024

// A pairing goes through two values of one shape together.
type pairing struct {
	*Checker
	parts int
}

// Assign returns the statement that writes from to to. Of records, it writes the
// fields that both have and that can be written.
func (c *Checker) Assign(to, from Value) func() {
	if !to.Writable() {
		c.Failf("{%.80s} cannot be written to: it is no variable", to.Name)
		return func() {}
	}
	return (&pairing{Checker: c}).assign(to, c.As(from, to))
}

// Equal returns the condition that a and b are the same. Of records, it compares the fields that both have.
func (c *Checker) Equal(a, b Value) func() bool { return (&pairing{Checker: c}).equal(a, b) }

// eachField visits the fields that two records share.
func (p *pairing) eachField(a, b *Record, visit func(a, b Value)) {
	for _, name := range a.Names {
		if !slices.Contains(b.Names, name) || !p.spend() {
			continue
		}
		first, second := a.Field(name), b.Field(name)
		first.Name = name
		visit(first, second)
	}
}

// match reports whether two parts are of one kind. One that a tool has yet to make up is passed over.
func (p *pairing) match(a, b Value) bool {
	if a.Kind == UnknownKind || b.Kind == UnknownKind {
		return false
	}
	if a.Kind != b.Kind {
		p.Failf("%s is a %s value on one side, and a %s value on the other", cmp.Or(a.Name, "an item"), a.Kind, b.Kind)
	}
	return a.Kind == b.Kind
}

// pointTo has a pointer lead to another record, and leaves the one that it has led to as it is.
func pointTo(pointer, record address) func() {
	return func() {
		if at := pointer.get(); at != nil {
			*(*unsafe.Pointer)(at) = record.get()
		}
	}
}

func (p *pairing) spend() bool {
	p.parts++
	if p.parts > mostParts {
		p.Failf("a record to copy or compare has more than the limit of %d fields", mostParts)
	}
	return p.Err == nil
}

func (p *pairing) assign(to, from Value) func() {
	var steps []func()
	switch {
	case !to.Writable() || !p.match(to, from):
	case to.Kind == NumberKind:
		return assignNumber(to, from)
	case to.Kind == RecordKind && to.Record.pointer != nil && to.Record.sameStruct(from.Record):
		return pointTo(*to.Record.pointer, from.Record.address)
	case to.Kind == RecordKind:
		p.eachField(to.Record, from.Record, func(to, from Value) { steps = append(steps, p.assign(to, from)) })
	case to.Kind != ListKind:
		return to.Kind.scalar().assign(to, from)
	case p.spend():
		return p.assignList(to.List, from.List)
	}
	return sequence(steps)
}

func (p *pairing) assignList(to, from *List) func() {
	i := 0
	index := func() int { return i }
	assignItem := p.assign(to.At(index), from.At(index))
	return func() {
		length := from.Len()
		if to.Resize != nil {
			to.Resize(length)
		}
		for i = 0; i < length; i++ {
			assignItem()
		}
	}
}

func sequence(steps []func()) func() {
	return func() {
		for _, step := range steps {
			step()
		}
	}
}

func (p *pairing) equal(a, b Value) func() bool {
	switch s := a.Kind.scalar(); {
	case !p.match(a, b):
	case a.Kind == NumberKind:
		return p.compare("==", a, b).Bool.Get
	case s != nil:
		return s.equal(a, b)
	case a.Kind == RecordKind && a.Record.sameStruct(b.Record) && cmp.Or(a.Record.pointer, b.Record.pointer) != nil:
		a.Record.trace.noteCompared()
		b.Record.trace.noteCompared()
		return func() bool { return a.Record.address.get() == b.Record.address.get() }
	case a.Kind == RecordKind && a.Record.Identity != nil && b.Record.Identity != nil:
		return func() bool { return a.Record.Identity() == b.Record.Identity() }
	case a.Kind == RecordKind:
		var all []func() bool
		p.eachField(a.Record, b.Record, func(a, b Value) { all = append(all, p.equal(a, b)) })
		return func() bool { return !slices.ContainsFunc(all, func(holds func() bool) bool { return !holds() }) }
	case a.Kind == ListKind && p.spend():
		return p.equalLists(a.List, b.List)
	}
	return always
}

func (p *pairing) equalLists(a, b *List) func() bool {
	i := 0
	index := func() int { return i }
	equalItems := p.equal(a.At(index), b.At(index))
	return func() bool {
		length := a.Len()
		if length != b.Len() {
			return false
		}
		for i = 0; i < length; i++ {
			if !equalItems() {
				return false
			}
		}
		return true
	}
}
