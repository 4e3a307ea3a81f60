package markup

import (
	"image/color"
	"math"
	"reflect"

	"github.com/go-gl/mathgl/mgl32"
)

// Value is one of the game's values, which a file names in braces: "{score}".
// Controls write to those that are made of a variable.
type Value struct {
	kind   kind
	whole  bool // a number of an integer type
	single bool // a float32
	number variable[float64]
	truth  variable[bool]
	text   variable[string]
	color  func() color.NRGBA
	point  func() mgl32.Vec2
	list   func() []string
}

// A kind is "" for a Value that was made of nil.
type kind string

const (
	numberKind kind = "number"
	boolKind   kind = "bool"
	textKind   kind = "text"
	colorKind  kind = "color"
	pointKind  kind = "point"
	listKind   kind = "list"
)

func (k kind) unless(missing bool) kind {
	if missing {
		return ""
	}
	return k
}

type variable[T comparable] struct {
	get func() T
	set func(T) // nil if it can only be read
}

func variableAt[T comparable](p *T) variable[T] {
	return variable[T]{func() T { return *p }, func(value T) { *p = value }}
}

// Numeric is any type of number.
type Numeric interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Number returns a number that a file can read.
func Number[N Numeric](get func() N) Value {
	return Value{
		kind: numberKind.unless(get == nil), whole: N(1)/2 == 0, single: reflect.TypeFor[N]().Kind() == reflect.Float32,
		number: variable[float64]{get: func() float64 { return float64(get()) }},
	}
}

// NumberVar returns a number that a file can read and write. What is written to
// an integer is rounded, and kept within its type's range.
func NumberVar[N Numeric](p *N) Value {
	v := Number(func() N { return *p })
	v.kind = numberKind.unless(p == nil)
	v.number.set = func(n float64) {
		if v.whole {
			n = nearestOf[N](n)
		}
		*p = N(n)
	}
	return v
}

// nearestOf returns the nearest whole number that the integer type N holds.
func nearestOf[N Numeric](n float64) float64 {
	low, high := 0.0, math.Exp2(float64(reflect.TypeFor[N]().Bits()))
	if zero := N(0); zero-1 < 0 {
		low, high = -high/2, high/2
	}
	return min(max(math.Round(n), low), math.Floor(math.Nextafter(high, 0)))
}

// Bool returns a condition that a file can read.
func Bool(get func() bool) Value {
	return Value{kind: boolKind.unless(get == nil), truth: variable[bool]{get: get}}
}

// BoolVar returns a condition that a file can read and write.
func BoolVar(p *bool) Value { return Value{kind: boolKind.unless(p == nil), truth: variableAt(p)} }

// Text returns text that a file can read. Nothing in it is taken as markup.
func Text(get func() string) Value {
	return Value{kind: textKind.unless(get == nil), text: variable[string]{get: get}}
}

// TextVar returns text that a file can read and write.
func TextVar(p *string) Value { return Value{kind: textKind.unless(p == nil), text: variableAt(p)} }

// Color returns a colour that a file can read.
func Color(get func() color.NRGBA) Value {
	return Value{kind: colorKind.unless(get == nil), color: get}
}

// Point returns a point that a file can read.
func Point(get func() mgl32.Vec2) Value { return Value{kind: pointKind.unless(get == nil), point: get} }

// List returns the options of a list or a dropdown. They are compared at each
// advance, so feed a very long list from Go.
func List(get func() []string) Value { return Value{kind: listKind.unless(get == nil), list: get} }
