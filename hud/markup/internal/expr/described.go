package expr

import (
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
)

// The shapes here are of variables that Go has no type for. Package rawvar says what they are.

// Convertible is what a variable of any form can be read as.
type Convertible interface {
	bool | int64 | string | *sprite.Texture
}

// Converted returns the shape of a variable that functions read and write. set may be nil.
func Converted[T Convertible](get func(at unsafe.Pointer) T, set func(at unsafe.Pointer, value T)) *Shape {
	return &Shape{value: func(at address) Value {
		v := Var[T]{Get: func() (value T) {
			if p := at.get(); p != nil {
				value = get(p)
			}
			return value
		}}
		if set != nil {
			v.Set = func(value T) {
				if p := at.get(); p != nil {
					set(p, value)
				}
			}
		}
		return valueOf(v)
	}}
}

func valueOf[T Convertible](v Var[T]) Value {
	switch v := any(v).(type) {
	case Var[bool]:
		return Value{Kind: BoolKind, Bool: v}
	case Var[int64]:
		return NumberOf(v)
	case Var[string]:
		return Value{Kind: TextKind, Text: v}
	case Var[*sprite.Texture]:
		return Value{Kind: PictureKind, Picture: v}
	}
	return Value{}
}

// A Struct is the shape of a record, whose fields may lead back to it.
type Struct struct {
	names  []string
	fields map[string]structField
}

type structField struct {
	shape  *Shape
	offset uintptr
}

// Add adds a field, in place of any of that name.
func (s *Struct) Add(name string, offset uintptr, shape *Shape) {
	if s.fields == nil {
		s.fields = map[string]structField{}
	}
	if _, taken := s.fields[name]; !taken {
		s.names = append(s.names, name)
	}
	s.fields[name] = structField{shape, offset}
}

// Shape returns that of the struct, with the fields that it has when a value is made.
func (s *Struct) Shape() *Shape {
	return &Shape{value: func(at address) Value {
		return recordAt(at, structType{described: s}, s.names, func(name string) Value {
			field := s.fields[name]
			return field.shape.value(at.plus(field.offset))
		})
	}}
}

// Behind returns the value at whichever address p holds when it is read.
func (s *Shape) Behind(p *unsafe.Pointer) Value {
	if p == nil || s.value == nil {
		return Value{}
	}
	return s.value(address{pin: p})
}

// Pointer returns the shape of a pointer to s.
func (s *Shape) Pointer() *Shape { return &Shape{value: s.pointedAt()} }

// List returns the shape of a list of s. It is an event unless fired is nil.
func (s *Shape) List(size uintptr, find func(at unsafe.Pointer) (first unsafe.Pointer, length int), fired func(at unsafe.Pointer) int) *Shape {
	return &Shape{value: func(at address) Value {
		v := listOf(s, size, &extent{at: at, find: find})
		v.List.pinned = nil // an item that Go does not own may be freed at any time, so none is pointed at
		if fired != nil {
			v.List.Fired = func() int {
				if p := at.get(); p != nil {
					return fired(p)
				}
				return 0
			}
		}
		return v
	}}
}

// ActionOn returns a function that assigns its arguments to parameters, and then
// calls run. It does not if a record that it would point at has gone.
func ActionOn(parameters []Value, run func()) Value {
	return Value{Kind: FunctionKind, Function: func(c *Checker, arguments []Value) Value {
		var passes []func()
		var needed []*Record
		for i, argument := range c.Count(arguments, len(parameters), len(parameters)) {
			if to := parameters[i].Record; to != nil && to.pointer != nil {
				if !to.sameStruct(argument.Record) {
					c.Failf("it takes one of the program's structs, and {%.80s} is not of that type", argument.Name)
				}
				needed = append(needed, argument.Record)
			}
			passes = append(passes, c.Assign(parameters[i], argument))
		}
		pass := sequence(passes)
		return Effect(func() {
			for _, record := range needed {
				if !record.Exists() {
					return
				}
			}
			pass()
			run()
		})
	}}
}
