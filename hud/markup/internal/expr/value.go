// Package expr turns the expressions and statements of a HUD file into typed
// closures. All names and types are checked as that is done. An expression has no
// loops and no side effects, and reading it allocates nothing.
package expr

import (
	"image/color"
	"reflect"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Kind is the type of a [Value], as messages name it. It is "" for one that was made of nil.
type Kind string

// The kinds.
const (
	NumberKind   Kind = "number"
	BoolKind     Kind = "bool"
	TextKind     Kind = "text"
	ColorKind    Kind = "color"
	PointKind    Kind = "point"
	PictureKind  Kind = "picture"
	RecordKind   Kind = "record"
	ListKind     Kind = "list"
	FunctionKind Kind = "action"
	// EffectKind is what a call of an action gives.
	EffectKind Kind = "statement"
	// UnknownKind is for a name that a tool may make up. Its first use decides its kind.
	UnknownKind Kind = "unknown"
)

// A Value is a way to read something, and perhaps to write it. Of the fields
// that are named after kinds, only that of its own kind is set.
type Value struct {
	Kind Kind
	// Name is how the file has written it.
	Name string
	// Steps is the work of reading it once.
	Steps    int
	Constant bool
	Reads    Reads

	Number   Var[float64]
	Bool     Var[bool]
	Text     Var[string]
	Color    Var[color.NRGBA]
	Point    Var[mgl32.Vec2]
	Picture  Var[*sprite.Texture]
	Record   *Record
	List     *List
	Function Function
	Effect   func()

	// Whole is set for a number of an integer type, and Single for a float32.
	Whole, Single bool
	// Bits is set for a 64-bit integer, which Number rounds if it is huge.
	Bits Var[int64]
	// Choices are the texts that it is known to take, so that they can be checked on load.
	Choices []string
}

// A Var reads and writes one thing.
type Var[T comparable] struct {
	Get func() T
	Set func(T) // nil if it can only be read
}

// At returns the variable at p.
func At[T comparable](p *T) Var[T] {
	return Var[T]{func() T { return *p }, func(value T) { *p = value }}
}

// A Record is a value with named fields.
type Record struct {
	Names []string
	// Field takes one of Names.
	Field func(name string) Value
	// Exists is false behind a nil pointer, and beyond the end of a list. Fields then read as zero.
	Exists func() bool
	// Identity, if it is set, stands for the address of a record that has been recorded.
	Identity func() uint64

	structType structType // zero unless it is one of the program's structs
	address    address
	pointer    *address // where the pointer is that leads to it, if one does
	trace      *Trace   // nil unless it is followed
}

// A structType is one of Go's, or one that has been described.
type structType struct {
	goType    reflect.Type
	described *Struct
}

func (r *Record) isStruct() bool { return r.structType != structType{} }

// sameStruct reports whether both are the program's structs, and of one type.
func (r *Record) sameStruct(other *Record) bool {
	return other != nil && r.isStruct() && r.structType == other.structType
}

// A List is a value with numbered items of one kind.
type List struct {
	Len func() int
	// At returns whichever item index names when it is read. Beyond the ends it reads as zero.
	At func(index func() int) Value
	// Resize is nil if the length cannot be written.
	Resize func(length int)
	// Texts, if it is set, gives all the items at once.
	Texts func() []string
	// Fired is set for an event, whose items are the latest of so many.
	Fired func() int
	// Example, if it is set, returns the details of an event for before it has fired.
	Example func() Value

	// These are nil unless it is in the program's memory.
	pinned func() (Value, func(int))
	fixed  func(index int) Value // is At for an index that never changes
}

// Cursor returns an item, and what makes that the one at an index. It is quicker to read than
// one from At, but has to be moved again after the list has changed. At first it is none.
func (l *List) Cursor() (item Value, moveTo func(index int)) {
	if l.pinned != nil {
		return l.pinned()
	}
	at := -1
	return l.At(func() int { return at }), func(index int) { at = index }
}

// A Function checks its arguments, and returns its result or its effect.
type Function func(c *Checker, arguments []Value) Value

// Number returns a number that can be read.
func Number(get func() float64) Value { return Value{Kind: NumberKind, Number: Var[float64]{Get: get}} }

// Bool returns a bool that can be read.
func Bool(get func() bool) Value { return Value{Kind: BoolKind, Bool: Var[bool]{Get: get}} }

// Text returns a text that can be read.
func Text(get func() string) Value { return Value{Kind: TextKind, Text: Var[string]{Get: get}} }

// Color returns a colour that can be read.
func Color(get func() color.NRGBA) Value {
	return Value{Kind: ColorKind, Color: Var[color.NRGBA]{Get: get}}
}

// Point returns a point that can be read.
func Point(get func() mgl32.Vec2) Value {
	return Value{Kind: PointKind, Point: Var[mgl32.Vec2]{Get: get}}
}

// Effect returns a statement.
func Effect(run func()) Value { return Value{Kind: EffectKind, Effect: run} }

// Action returns a function of no arguments that has an effect.
func Action(run func()) Function {
	return func(c *Checker, arguments []Value) Value {
		c.Count(arguments, 0, 0)
		return Effect(run)
	}
}

// Fixed returns a constant. of is [Number], [Text] or one of their kin.
func Fixed[T comparable](of func(func() T) Value, value T) Value {
	v := of(func() T { return value })
	v.Constant = true
	v.Reads = NoReads()
	if v.Kind == TextKind {
		v.Choices = []string{v.Text.Get()}
	}
	return v
}

// Texts returns a list of texts that can be read.
func Texts(get func() []string) Value {
	at := func(index func() int) Value {
		return Text(func() string { return item(get(), index()) })
	}
	return Value{Kind: ListKind, List: &List{Len: func() int { return len(get()) }, At: at, Texts: get}}
}

// item returns zero beyond the ends.
func item[T any](items []T, index int) (found T) {
	if index >= 0 && index < len(items) {
		found = items[index]
	}
	return found
}

// Unknown returns a name whose kind is not known yet.
func Unknown(name string) Value { return Value{Kind: UnknownKind, Name: name} }

// brokenName is none that a file can write.
const brokenName = "?"

// Broken returns what stands for a value that has a mistake. It fits any use, so that no more mistakes follow from it.
func Broken() Value { return Unknown(brokenName) }

// IsBroken reports whether v is [Broken], or a part of that.
func (v Value) IsBroken() bool { return v.Kind == UnknownKind && strings.HasPrefix(v.Name, brokenName) }

// Writable reports whether the value is a variable, or holds any.
func (v Value) Writable() bool {
	if s := v.Kind.scalar(); s != nil {
		return s.writable(v)
	}
	return v.Kind == RecordKind || v.Kind == ListKind
}

// Scalar reports whether the value has no parts.
func (v Value) Scalar() bool { return v.Kind.scalar() != nil }

func always() bool { return true }
