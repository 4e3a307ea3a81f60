package markup

import (
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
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

// form returns all of the syntax that is the same for any T.
func (s *syntax[T]) form() *form {
	return &form{
		choices: s.choices, verbatim: s.verbatim, optional: s.optional, kind: s.kind, usual: s.usual, ofNumbers: s.numbers != nil,
		check: func(text string) error {
			_, err := s.parse(text)
			return err
		},
		takes: func(v expr.Value) bool { return s.of != nil && s.of(v) != nil },
	}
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
			e.failIn(a, withBracesHint(e, a, s.kind, err))
			return source[T]{}
		}
	}
	return s.bound(e, a, text)
}

// bound takes text that has holes.
func (s syntax[T]) bound(e *Element, a attribute, text string) (result source[T]) {
	c := e.checker(a)
	switch holes := s.form().read(e, a, c, text); {
	case c.Err != nil:
	case holes.value != nil:
		result = source[T]{s.of(*holes.value), holes.value.Constant, holes.value.Reads}
	case holes.numbers != nil:
		get := holes.numbers.get
		result = source[T]{func() T { return s.numbers(get(), holes.numbers.unit) }, holes.numbers.constant, holes.numbers.reads}
	case holes.text != nil:
		result = s.ofText(e, a, c, holes.text)
	}
	if c.Err != nil {
		e.failIn(a, c.Err)
		return source[T]{}
	}
	return result
}

// mostRemembered is how many texts an attribute keeps the meaning of.
const mostRemembered = 256

// ofText parses each text that v takes. Those that are known now are checked now.
func (s syntax[T]) ofText(e *Element, a attribute, c *expr.Checker, v *expr.Value) source[T] {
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
		e.warnOfText(a, text, err)
	}
	return value
}
