package markup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
)

// A form is a [syntax] without its type. Go compiles generic code again for each of dozens
// of types, so whatever can be is done here.
type form struct {
	choices            []string
	verbatim, optional bool
	kind               expr.Kind
	usual              float64

	ofNumbers bool                    // it can be made of numbers
	check     func(text string) error // parses one that has no holes
	takes     func(v expr.Value) bool // as it is
}

// holes are what an attribute that has some comes to. Unless there is a mistake, one of them is set.
type holes struct {
	value   *expr.Value // that the syntax takes as it is
	numbers *numbers
	text    *expr.Value // to be parsed
}

// numbers are those of an attribute, each of which may be a hole.
type numbers struct {
	get      func() []float64
	unit     string
	constant bool
	reads    expr.Reads
}

func (f *form) read(e *Element, a attribute, c *expr.Checker, text string) holes {
	var v expr.Value
	if expression, whole := reference(text); whole && expr.IndexUnquoted(expression, ":") < 0 {
		v = c.Expression(expression)
	} else if f.ofNumbers {
		return holes{numbers: f.readNumbers(c, text)}
	} else {
		v = e.interpolation(a, c, text, f.optional)
	}
	if v.Kind == expr.UnknownKind && f.kind != "" {
		v = c.As(v, f.sample(e))
	}
	isText := v.Kind == expr.TextKind
	switch {
	case c.Err != nil:
	case f.takes(v):
		return holes{value: &v}
	case v.Kind == expr.NumberKind && f.ofNumbers:
		return holes{numbers: numbersOf(c, []expr.Value{v}, "")}
	case v.Kind == expr.NumberKind && f.kind == "" && f.choices == nil:
		v = e.interpolation(a, c, text, false)
		return holes{text: &v}
	case f.kind == "", isText && (len(v.Choices) > 0 || f.kind == expr.PictureKind):
		v = c.As(v, f.textSample(v))
		return holes{text: &v}
	default:
		c.As(v, f.sample(e))
	}
	return holes{}
}

// sample returns what stands in for an unknown value.
func (f *form) sample(e *Element) expr.Value {
	switch f.kind {
	case expr.BoolKind:
		return expr.BoolSample(false)
	case expr.PointKind:
		return expr.Value{Kind: f.kind, Point: expr.At(&mgl32.Vec2{float32(f.usual), float32(f.usual)})}
	case expr.ColorKind:
		return expr.Fixed(expr.Color, e.context.look.Accent)
	case expr.PictureKind:
		return expr.Value{Kind: f.kind, Picture: expr.Var[*sprite.Texture]{Get: e.builder.standInPicture}}
	}
	return expr.NumberSample(f.usual)
}

func (f *form) textSample(v expr.Value) expr.Value {
	if len(f.choices) > 0 {
		return expr.TextSample(f.choices[0])
	}
	if f.verbatim {
		return expr.TextSample(v.Name)
	}
	return expr.TextSample("")
}

// mostNumbers is how many an attribute may have.
const mostNumbers = 4

// readNumbers takes text such as "{x} 0" or "{share}%".
func (f *form) readNumbers(c *expr.Checker, text string) *numbers {
	var parts []expr.Value
	var unit, example string
	for _, word := range words(text) {
		if len(parts) == mostNumbers {
			c.Failf("it has more than %d numbers", mostNumbers)
			break
		}
		end := len(word)
		if word[0] == '{' {
			end = holeLength(word)
			parts = append(parts, c.Expression(strings.Trim(word[:end], "{}")))
			word = "1" + word[end:]
			end = 1
		} else {
			n, err := expr.ParseNumber(word)
			c.Fail(err)
			parts = append(parts, expr.Fixed(expr.Number, n))
		}
		unit = word[end:]
		example += " " + word
	}
	c.Fail(f.check(strings.TrimSpace(example)))
	return numbersOf(c, parts, unit)
}

func numbersOf(c *expr.Checker, parts []expr.Value, unit string) *numbers {
	n := &numbers{unit: unit, constant: true, reads: expr.NoReads()}
	getters := make([]func() float64, len(parts))
	for i, part := range parts {
		getters[i] = c.Number(part)
		n.constant = n.constant && part.Constant
		n.reads = n.reads.And(part.Reads)
	}
	values := make([]float64, len(parts))
	n.get = func() []float64 {
		for i, get := range getters {
			values[i] = get()
		}
		return values
	}
	return n
}

// withBracesHint takes the mistake of an attribute that has no holes.
func withBracesHint(e *Element, a attribute, kind expr.Kind, err error) error {
	if kind == "" || kind == expr.PictureKind {
		return err
	}
	// Looking a name up would make a stand-in of it.
	names := strings.FieldsFunc(a.Value, func(r rune) bool { return !expr.IsName(string(r)) })
	isValue := func(name string) bool {
		_, _, found := resolver{e, a}.find(name)
		return found
	}
	if strings.ContainsAny(a.Value, "=<>!(") || slices.ContainsFunc(names, isValue) {
		return errors.New("a value or an expression goes in braces")
	}
	return err
}

func (e *Element) warnOfText(a attribute, text string, err error) {
	e.warnIn(a, fmt.Errorf("it has become %.80q: %w", text, err))
}
