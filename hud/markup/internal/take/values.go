package take

import (
	"math"
	"slices"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
)

// Values are those of a take, as of some cue. A file may write to them, but only until
// the next [Values.Restore]: the recorded ones win.
type Values struct {
	// Action returns what stands for one of the game's.
	Action func(name string) expr.Function
	// Atlas takes the recorded pictures, and StandIn returns one for those that have no pixels.
	Atlas   *sprite.Atlas
	StandIn func() *sprite.Texture

	take     *Take
	root     cell
	written  []overwritten
	textures map[uint64]*sprite.Texture
}

// An overwritten value is one at the top, as it was before a file wrote to a part of it.
type overwritten struct {
	slot int
	cell cell
}

// NewValues returns the values as they are before the first cue.
func NewValues(t *Take) *Values { return &Values{take: t, textures: map[uint64]*sprite.Texture{}} }

// Apply makes the changes of a cue.
func (v *Values) Apply(cue *Cue) {
	v.Restore()
	for i := range cue.changes {
		cue.changes[i].apply(&v.root)
	}
}

// Restore takes back what a file has written.
func (v *Values) Restore() {
	for _, old := range v.written {
		*v.root.field(old.slot) = old.cell
	}
	v.written = v.written[:0]
}

// keep is called before a file writes to a part.
func (v *Values) keep(s *shape) {
	for s.parent != v.take.root {
		s = s.parent
	}
	if !slices.ContainsFunc(v.written, func(old overwritten) bool { return old.slot == s.slot }) {
		v.written = append(v.written, overwritten{s.slot, v.root.field(s.slot).clone()})
	}
}

// LayOver puts the recorded values in place of those of the same names. The old ones
// still give the fields that were not recorded.
func (v *Values) LayOver(values map[string]expr.Value) (names []string) {
	for _, s := range v.take.root.fields {
		values[s.name] = v.value(s, func() *cell { return v.root.field(s.slot) }, values[s.name])
		names = append(names, s.name)
	}
	return names
}

// value takes what finds the cell, which is nil beyond the end of a list.
func (v *Values) value(s *shape, at func() *cell, under expr.Value) expr.Value {
	p := place{v, s, at}
	switch s.kind {
	case numberKind, singleKind, wholeKind:
		return p.number()
	case boolKind:
		return expr.Value{Kind: expr.BoolKind, Bool: variable(p, scalar.asBool, ofBool)}
	case textKind:
		return expr.Value{Kind: expr.TextKind, Text: variable(p, scalar.asText, ofText)}
	case colorKind:
		return expr.Value{Kind: expr.ColorKind, Color: variable(p, scalar.asColor, ofColor)}
	case pointKind:
		return expr.Value{Kind: expr.PointKind, Point: variable(p, scalar.asPoint, ofPoint)}
	case pictureKind:
		return expr.Value{Kind: expr.PictureKind, Picture: variable(p, v.texture, v.ofTexture)}
	case recordKind:
		return expr.Value{Kind: expr.RecordKind, Record: p.record(under.Record)}
	case actionKind:
		return expr.Value{Kind: expr.FunctionKind, Function: v.Action(s.name)}
	}
	return expr.Value{Kind: expr.ListKind, List: p.list(under.List)}
}

// A place is where one part of the values is.
type place struct {
	values *Values
	shape  *shape
	at     func() *cell
}

func (p place) get() (s scalar) {
	if c := p.at(); c != nil {
		s = c.scalar
	}
	return s
}

func (p place) set(s scalar) {
	if p.at() != nil && p.get() != s {
		p.values.keep(p.shape)
		p.at().scalar = s
	}
}

func variable[T comparable](p place, from func(scalar) T, to func(T) scalar) expr.Var[T] {
	return expr.Var[T]{Get: func() T { return from(p.get()) }, Set: func(value T) { p.set(to(value)) }}
}

func (p place) number() expr.Value {
	v := expr.Value{Kind: expr.NumberKind, Whole: p.shape.kind == wholeKind, Single: p.shape.kind == singleKind}
	v.Number = variable(p, scalar.asNumber, func(n float64) scalar {
		if v.Whole {
			n = math.Round(n)
		} else if v.Single {
			n = float64(float32(n))
		}
		return ofNumber(n)
	})
	if v.Whole {
		v.Bits = variable(p, scalar.asInteger, func(bits int64) scalar { return scalar{number: p.get().number, bits: uint64(bits)} })
	}
	return v
}

// record takes nil for nothing under it.
func (p place) record(under *expr.Record) *expr.Record {
	s := p.shape
	r := &expr.Record{Names: s.names, Exists: func() bool { return p.at() != nil && p.get().bits != absent }}
	if s.compared {
		r.Identity = func() uint64 {
			if p.at() == nil {
				return absent
			}
			return p.get().bits
		}
	}
	if under != nil {
		extra := slices.DeleteFunc(slices.Clone(under.Names), func(name string) bool { return slices.Contains(s.names, name) })
		r.Names = slices.Concat(s.names, extra)
	}
	r.Field = func(name string) expr.Value {
		unread := expr.Unknown(name)
		if under != nil && slices.Contains(under.Names, name) {
			unread = under.Field(name)
		}
		if field := s.byName[name]; field != nil {
			return p.values.value(field, func() *cell { return p.at().field(field.slot) }, unread)
		}
		return unread
	}
	return r
}

// list takes nil for nothing under it. The items under it come round again where it is longer.
func (p place) list(under *expr.List) *expr.List {
	item := func(at func() *cell, index func() int) expr.Value {
		unread := expr.Unknown(p.shape.name + "[]")
		if under != nil {
			unread = under.At(func() int { return index() % max(under.Len(), 1) })
		}
		if p.shape.item == nil {
			return unread
		}
		return p.values.value(p.shape.item, at, unread)
	}
	l := &expr.List{
		Len: func() int {
			if c := p.at(); c != nil {
				return len(c.parts)
			}
			return 0
		},
		At: func(index func() int) expr.Value { return item(func() *cell { return p.at().item(index()) }, index) },
	}
	if p.shape.kind == listKind {
		l.Resize = p.resize
		return l
	}
	l.Fired = func() int { return int(p.get().bits) }
	if p.shape.example != nil {
		l.Example = func() expr.Value {
			example := p.shape.example.clone()
			return item(func() *cell { return &example }, func() int { return 0 })
		}
	}
	return l
}

func (p place) resize(length int) {
	if c := p.at(); c != nil && len(c.parts) != length {
		p.values.keep(p.shape)
		c.resize(length)
	}
}

func (v *Values) texture(s scalar) *sprite.Texture {
	if s.bits == 0 || v.textures[s.bits] != nil {
		return v.textures[s.bits]
	}
	if p := v.take.pictures[s.bits-1]; p != nil {
		v.textures[s.bits] = v.Atlas.Add(p.pixels, p.filter)
	} else {
		v.textures[s.bits] = v.StandIn()
	}
	return v.textures[s.bits]
}

// ofTexture numbers a picture that the file has assigned, if that is not a recorded one.
func (v *Values) ofTexture(t *sprite.Texture) scalar {
	if t == nil {
		return scalar{}
	}
	for number, known := range v.textures {
		if known == t {
			return scalar{bits: number}
		}
	}
	number := uint64(len(v.take.pictures) + len(v.textures) + 1)
	v.textures[number] = t
	return scalar{bits: number}
}
