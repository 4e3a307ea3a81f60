// Package rawvar hands a HUD file variables whose types are known only as the
// program runs, such as those of a C program or of a scripting language. A Go
// program's own need only [markup.Var].
//
// They are read and written where they lie, so a type must be true to its memory.
package rawvar

import (
	"unsafe"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
)

// Type says how a variable lies in memory. Those that are passed in must come from this package's functions.
type Type struct {
	shape *expr.Shape
}

// Of returns the type of a variable that lies as a T does, which must be one that [markup.Var] reads.
func Of[T any]() Type { return Type{shape: expr.ShapeOf[T]()} }

// Converted returns the type of a variable that is read and written by functions.
// With a nil set it can only be read. get is called in each advance, and should not allocate.
func Converted[T bool | int64 | string | *sprite.Texture](get func(at unsafe.Pointer) T, set func(at unsafe.Pointer, value T)) Type {
	return Type{shape: expr.Converted(get, set)}
}

// Struct returns a new type of record, and what adds a field to it. A field may
// lead back to the struct. Add them all before a file is loaded.
func Struct() (t Type, add func(name string, offset uintptr, field Type)) {
	fields := new(expr.Struct)
	add = func(name string, offset uintptr, field Type) { fields.Add(name, offset, field.shape) }
	return Type{shape: fields.Shape()}, add
}

// Pointer returns the type of a pointer to t. What is behind nil reads as zero.
func (t Type) Pointer() Type { return Type{shape: t.shape.Pointer()} }

// List returns the type of a list, whose items are of type t and size bytes apart.
// Given the list's address, items says where they are now.
func (t Type) List(size uintptr, items func(at unsafe.Pointer) (first unsafe.Pointer, length int)) Type {
	return Type{shape: t.shape.List(size, items, nil)}
}

// Event is [Type.List] for the latest details of an event, oldest first. fired says how often it has happened.
func (t Type) Event(size uintptr, items func(at unsafe.Pointer) (first unsafe.Pointer, length int), fired func(at unsafe.Pointer) int) Type {
	return Type{shape: t.shape.List(size, items, fired)}
}

// Variable is a type at an address.
type Variable struct {
	Type Type
	// At holds the address, and is looked at each time. While that is nil the variable reads as zero, and is not written.
	At *unsafe.Pointer
}

// Value returns the variable for markup.Options.
func (v Variable) Value() markup.Value { return public(v.Type.shape.Behind(v.At)) }

// Action returns an action whose arguments are written to parameters before run is
// called. One that points to a struct takes only a struct of that type.
func Action(run func(), parameters ...Variable) markup.Value {
	values := make([]expr.Value, len(parameters))
	for i, p := range parameters {
		values[i] = p.Type.shape.Behind(p.At)
	}
	return public(expr.ActionOn(values, run))
}

func public(v expr.Value) markup.Value { return markup.Var(&v) }
