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

// A syntax is a way in which attributes are written.
type syntax[T comparable] struct {
	// parse reads one that has no holes.
	parse func(text string) (T, error)
	// choices are all that parse takes, if those are few.
	choices []string
	// verbatim keeps the spaces around it.
	verbatim bool
	// optional is for the name of an asset, of which there is none while a hole in that is empty.
	optional bool

	// kind is that of a value which can be all of such an attribute. Without one it is text, which is parsed.
	kind expr.Kind
	// usual stands in for an unknown number, or for both sides of a point.
	usual float64
	// of reads a value of some kinds. It is nil, or returns nil, for numbers and texts.
	of func(v expr.Value) func() T
	// numbers, if it is set, makes one of numbers that may each be a hole, and the unit after them.
	numbers func(n []float64, unit string) T
	// compile, if it is set, takes the place of all of the above.
	compile func(e *Element, a attribute) source[T]

	// mix is nil for what jumps.
	mix func(from, to T, t float32) T
}

// A source gives the present value of an attribute.
type source[T comparable] struct {
	get      func() T // nil after a mistake
	constant bool
	reads    expr.Reads
}

func fixed[T comparable](value T) source[T] {
	return source[T]{func() T { return value }, true, expr.NoReads()}
}

// sourceFrom takes a get that reads v and nothing else.
func sourceFrom[T comparable](v expr.Value, get func() T) source[T] {
	return source[T]{get, v.Constant, v.Reads}
}

// sourceOf returns one that is of no use if e lacks the attribute.
func sourceOf[T comparable](e *Element, name string, s syntax[T]) source[T] {
	noteSyntax(e, name, &s)
	a, present := e.ask(name, s.choices)
	if !present {
		return source[T]{}
	}
	return s.source(e, a)
}

func (s syntax[T]) source(e *Element, a attribute) source[T] {
	e.spendText(len(a.Value))
	if e.builder.givenUp() {
		return source[T]{}
	}
	if s.compile != nil {
		return s.compile(e, a)
	}
	text := a.Value
	if !s.verbatim {
		text = strings.TrimSpace(text)
	}
	hasHoles := strings.Contains(text, "{")
	if !hasHoles || e.builder.version == 1 && !s.verbatim { // in which a file's name may have braces
		value, err := s.parse(text)
		if err == nil {
			return fixed(value)
		}
		if !hasHoles {
			e.failIn(a, s.withBracesHint(e, a, err))
			return source[T]{}
		}
	}
	c := e.checker(a)
	result := s.bound(e, a, c, text)
	if c.Err != nil {
		e.failIn(a, c.Err)
		return source[T]{}
	}
	return result
}

// withBracesHint takes the mistake of an attribute that has no holes.
func (s syntax[T]) withBracesHint(e *Element, a attribute, err error) error {
	if s.kind == "" || s.kind == expr.PictureKind {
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

// bound takes text that has holes.
func (s syntax[T]) bound(e *Element, a attribute, c *expr.Checker, text string) source[T] {
	var v expr.Value
	if expression, whole := reference(text); whole && expr.IndexUnquoted(expression, ":") < 0 {
		v = c.Expression(expression)
	} else if s.numbers != nil {
		return s.ofNumbers(c, text)
	} else {
		v = e.interpolation(a, c, text, s.optional)
	}
	if v.Kind == expr.UnknownKind && s.kind != "" {
		v = c.As(v, s.sample(e))
	}
	if s.of != nil {
		if get := s.of(v); get != nil {
			return sourceFrom(v, get)
		}
	}
	isText := v.Kind == expr.TextKind
	switch {
	case c.Err != nil:
	case v.Kind == expr.NumberKind && s.numbers != nil:
		return s.ofParts(c, []expr.Value{v}, "")
	case v.Kind == expr.NumberKind && s.kind == "" && s.choices == nil:
		return s.ofText(e, a, c, e.interpolation(a, c, text, false))
	case s.kind == "", isText && (len(v.Choices) > 0 || s.kind == expr.PictureKind):
		return s.ofText(e, a, c, c.As(v, s.textSample(v)))
	default:
		c.As(v, s.sample(e))
	}
	return source[T]{}
}

// sample returns what stands in for an unknown value.
func (s syntax[T]) sample(e *Element) expr.Value {
	switch s.kind {
	case expr.BoolKind:
		return expr.BoolSample(false)
	case expr.PointKind:
		return expr.Value{Kind: s.kind, Point: expr.At(&mgl32.Vec2{float32(s.usual), float32(s.usual)})}
	case expr.ColorKind:
		return expr.Fixed(expr.Color, e.context.look.Accent)
	case expr.PictureKind:
		return expr.Value{Kind: s.kind, Picture: expr.Var[*sprite.Texture]{Get: e.builder.standInPicture}}
	}
	return expr.NumberSample(s.usual)
}

func (s syntax[T]) textSample(v expr.Value) expr.Value {
	if len(s.choices) > 0 {
		return expr.TextSample(s.choices[0])
	}
	if s.verbatim {
		return expr.TextSample(v.Name)
	}
	return expr.TextSample("")
}

// mostNumbers is how many an attribute may have.
const mostNumbers = 4

// ofNumbers takes text such as "{x} 0" or "{share}%".
func (s syntax[T]) ofNumbers(c *expr.Checker, text string) source[T] {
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
	if _, err := s.parse(strings.TrimSpace(example)); err != nil {
		c.Fail(err)
	}
	return s.ofParts(c, parts, unit)
}

func (s syntax[T]) ofParts(c *expr.Checker, parts []expr.Value, unit string) source[T] {
	getters := make([]func() float64, len(parts))
	constant := true
	reads := expr.NoReads()
	for i, part := range parts {
		reads = reads.And(part.Reads)
		getters[i] = c.Number(part)
		constant = constant && part.Constant
	}
	numbers := make([]float64, len(parts))
	return source[T]{constant: constant, reads: reads, get: func() T {
		for i, get := range getters {
			numbers[i] = get()
		}
		return s.numbers(numbers, unit)
	}}
}

// mostRemembered is how many texts an attribute keeps the meaning of.
const mostRemembered = 256

// ofText parses each text that v takes. Those that are known now are checked now.
func (s syntax[T]) ofText(e *Element, a attribute, c *expr.Checker, v expr.Value) source[T] {
	meanings := map[string]T{}
	for _, text := range v.Choices {
		if _, known := meanings[text]; !known && text != "" {
			value, err := s.parse(text)
			c.Fail(err)
			meanings[text] = value
		}
	}
	get := v.Text.Get
	var lastText string
	var last T
	return source[T]{constant: v.Constant, get: func() T {
		text := get()
		if text == lastText {
			return last
		}
		value, known := meanings[text]
		if !known && text != "" {
			value = s.parseOrWarn(e, a, text)
			if len(meanings) >= mostRemembered {
				clear(meanings)
			}
			meanings[text] = value
		}
		lastText = text
		last = value
		return value
	}}
}

func (s syntax[T]) parseOrWarn(e *Element, a attribute, text string) T {
	value, err := s.parse(text)
	if err != nil {
		e.warnIn(a, fmt.Errorf("it has become %.80q: %w", text, err))
	}
	return value
}
