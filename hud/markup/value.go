package markup

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// Value is one of the game's values, which a file names in braces: "{score}".
// Controls and statements write to those that are made of a variable.
//
// A function that gives one must change nothing: while there is a recording it is
// called in each advance, even if what shows it is hidden.
type Value struct{ value expr.Value }

func valueUnless(missing bool, v expr.Value) Value {
	if missing {
		return Value{}
	}
	return Value{v}
}

// Numeric is any type of number.
type Numeric interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Number returns a number that a file can read.
func Number[N Numeric](get func() N) Value {
	return valueUnless(get == nil, expr.NumberOf(expr.Var[N]{Get: get}))
}

// NumberVar returns a number that a file can read and write. What is written to
// an integer is rounded, and kept within its type's range.
func NumberVar[N Numeric](p *N) Value { return valueUnless(p == nil, expr.NumberOf(expr.At(p))) }

// Bool returns a condition that a file can read.
func Bool(get func() bool) Value { return valueUnless(get == nil, expr.Bool(get)) }

// BoolVar returns a condition that a file can read and write.
func BoolVar(p *bool) Value { return Var(p) }

// Text returns text that a file can read. Nothing in it is taken as markup.
func Text(get func() string) Value { return valueUnless(get == nil, expr.Text(get)) }

// TextVar returns text that a file can read and write.
func TextVar(p *string) Value { return Var(p) }

// Color returns a colour that a file can read.
func Color(get func() color.NRGBA) Value { return valueUnless(get == nil, expr.Color(get)) }

// Point returns a point that a file can read.
func Point(get func() mgl32.Vec2) Value { return valueUnless(get == nil, expr.Point(get)) }

// List returns the options of a list or a dropdown. They are compared at each
// advance, so feed a very long list from Go.
func List(get func() []string) Value { return valueUnless(get == nil, expr.Texts(get)) }

// Var returns any variable, with all that it holds, for a file to read and write.
//
//   - Numbers, bools, strings, color.NRGBA, mgl32.Vec2 and *sprite.Texture are
//     what they seem. A time.Duration is in seconds.
//   - A struct is a record of its exported fields. MaxHP is named max-hp, unless
//     it has a tag such as `hud:"most"`; `hud:"-"` leaves it out.
//   - A slice or an array is a list, and a pointer is what it points to. What is
//     behind nil, or beyond the end, reads as zero.
//   - A function that returns nothing is an action, and may have parameters.
//   - An [Event] is an event.
//
// Fields of other types, such as maps, are left out.
func Var[T any](p *T) Value { return Value{expr.Variable(p)} }

// Fields returns each field of a struct as a value of its own, named as by [Var].
// So one struct can be all of [Options.Values].
func Fields[T any](p *T) map[string]Value {
	fields := map[string]Value{}
	if record := expr.Variable(p).Record; record != nil {
		for _, name := range record.Names {
			fields[name] = Value{record.Field(name)}
		}
	}
	return fields
}

// Event is something that happens in the game, with details of the type T. A graph
// can wait for it, and to a <repeat> it is the list of its latest 64 details. Hand
// it to a file with [Var] or [Fields]. The zero Event has not happened yet.
type Event[T any] struct{ log expr.Log[T] }

// Fire says that the event has happened. Files learn of it at the start of the next advance.
func (e *Event[T]) Fire(details T) { e.log.Add(details) }
