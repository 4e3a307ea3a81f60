package expr

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// A Scope gives the names of an expression their meaning.
type Scope interface {
	// Find returns the value that a name with dots starts with, and the fields that follow.
	Find(name string) (v Value, fields []string, err error)
	// Function returns the function of that name that is not built in, or nil.
	Function(name string) Function
	// Action returns the action of that name.
	Action(name string) (Function, error)
	// Assigned is told of each assignment, so that its texts can be checked.
	Assigned(to, from Value)
	// OddNames returns the names that are not words, longest first.
	OddNames() []string
	// StandIn returns what has been made up for a name, which is sample if nothing has.
	StandIn(name string, sample Value) Value
	// Untyped is told of an unknown name whose use does not show its kind.
	Untyped(name string)
	// Operand returns what a statement is to read in place of v.
	Operand(c *Checker, v Value) Value
	// Statement returns what is to run in place of one.
	Statement(run func()) func()
	// Color parses a colour.
	Color(text string) (color.NRGBA, error)
}

// A Checker checks the kinds of values, and keeps the first mistake. After one its
// methods return values that are of the right kind, but mean nothing.
type Checker struct {
	Scope Scope
	Err   error
}

// Failf notes a mistake.
func (c *Checker) Failf(format string, args ...any) { c.Fail(fmt.Errorf(format, args...)) }

// Fail notes a mistake, unless err is nil.
func (c *Checker) Fail(err error) {
	if c.Err == nil {
		c.Err = err
	}
}

// SampleNumber stands in where nothing better is known.
const SampleNumber = 3.0

// NumberSample returns a variable, as a sample for [Checker.As].
func NumberSample(n float64) Value { return Value{Kind: NumberKind, Number: At(&n)} }

// BoolSample is [NumberSample] for a bool.
func BoolSample(b bool) Value { return Value{Kind: BoolKind, Bool: At(&b)} }

// TextSample is [NumberSample] for a text.
func TextSample(s string) Value { return Value{Kind: TextKind, Text: At(&s)} }

// As returns v, which must be of the sample's kind. The sample stands in for an unknown name.
func (c *Checker) As(v, sample Value) Value {
	if v.IsBroken() {
		return sample
	}
	name := v.Name
	if v.Kind == UnknownKind {
		v = c.Scope.StandIn(name, sample)
		v.Name = name
	}
	switch {
	case v.Kind == sample.Kind:
		return v
	case sample.Kind == ColorKind && v.Kind == TextKind && v.Constant:
		named, err := c.Scope.Color(v.Text.Get())
		c.Fail(err)
		return Fixed(Color, named)
	}
	c.Failf("{%.80s} is a %s value, but a %s value is needed", name, cmp.Or(v.Kind, "nil"), sample.Kind)
	return sample
}

// Note tells the scope of those values that are unknown, and will stay so.
func (c *Checker) Note(values ...Value) {
	for _, v := range values {
		if v.Kind == UnknownKind && !v.IsBroken() {
			c.Scope.Untyped(v.Name)
		}
	}
}

// Number returns the reader of v, which must be a number.
func (c *Checker) Number(v Value) func() float64 {
	return c.As(v, NumberSample(SampleNumber)).Number.Get
}

// Bool returns the reader of v, which must be a bool. Its stand-in is false.
func (c *Checker) Bool(v Value) func() bool { return c.As(v, BoolSample(false)).Bool.Get }

// Text returns the reader of v, which must be a text. Its stand-in is its name.
func (c *Checker) Text(v Value) func() string { return c.As(v, TextSample(v.Name)).Text.Get }

// Point returns the reader of v, which must be a point.
func (c *Checker) Point(v Value) func() mgl32.Vec2 {
	return c.As(v, Value{Kind: PointKind, Point: At(new(mgl32.Vec2))}).Point.Get
}

// List returns v, which must be a list. Its stand-in has three unknown items.
func (c *Checker) List(v Value) *List {
	sample := &List{
		Len: func() int { return 3 },
		At:  func(func() int) Value { return Unknown(v.Name + "[]") },
	}
	return c.As(v, Value{Kind: ListKind, List: sample}).List
}

// Count checks that there are from least to most arguments, and returns at least the least.
func (c *Checker) Count(arguments []Value, least, most int) []Value {
	switch given := len(arguments); {
	case given >= least && given <= most:
		return arguments
	case least == most:
		c.Failf("want %d in the brackets, not %d", least, given)
	default:
		c.Failf("want at least %d in the brackets, not %d", least, given)
	}
	return slices.Repeat([]Value{NumberSample(0)}, least)
}

// Field returns a field of a record, or the x or y of a point.
func (c *Checker) Field(of Value, name string) Value {
	var field Value
	switch {
	case of.Kind == UnknownKind:
		return Unknown(of.Name + "." + name)
	case of.Kind == RecordKind && slices.Contains(of.Record.Names, name):
		field = of.Record.Field(name)
	case of.Kind == PointKind && name == "x":
		field = coordinate(of.Point, 0)
	case of.Kind == PointKind && name == "y":
		field = coordinate(of.Point, 1)
	case of.Kind == RecordKind:
		c.Failf("{%.80s} has no field %.80q%s", of.Name, name, spelling.Suggest(name, of.Record.Names))
	default:
		c.Failf("{%.80s} is a %s value, which has no field %.80q", of.Name, cmp.Or(of.Kind, "nil"), name)
	}
	field.Name = of.Name + "." + name
	field.Steps += of.Steps + 1
	return field
}

func coordinate(point Var[mgl32.Vec2], axis int) Value {
	v := Number(func() float64 { return float64(point.Get()[axis]) })
	v.Single = true
	if point.Set != nil {
		v.Number.Set = func(n float64) {
			p := point.Get()
			p[axis] = float32(n)
			point.Set(p)
		}
	}
	return v
}

// alike returns the values as one kind: that of the first which is known, or colour if any is one.
func (c *Checker) alike(values ...Value) []Value {
	sample := NumberSample(SampleNumber)
	for _, v := range slices.Backward(values) {
		if v.Kind != UnknownKind && sample.Kind != ColorKind {
			sample = v
		}
	}
	if sample.Kind == "" {
		sample = NumberSample(0)
	}
	alike := make([]Value, len(values))
	for i, v := range values {
		if v.Kind == UnknownKind {
			alike[i] = c.As(v, c.standInLike(sample))
		} else {
			alike[i] = c.As(v, sample)
		}
	}
	return alike
}

// standInLike returns a variable that starts as like is now.
func (c *Checker) standInLike(like Value) Value {
	if like.Kind == NumberKind {
		return NumberSample(SampleNumber)
	}
	return c.Copy(like).Value
}
