package markup

import (
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// read returns an attribute that the widget cannot change. If it is bound, the
// widget is made again whenever its value changes.
func read[T comparable](e *Element, name string, fallback T, s syntax[T]) T {
	return settle(e, sourceOf(e, name, s), fallback)
}

// settle returns the present value, and has the widget made again when that changes.
func settle[T comparable](e *Element, from source[T], fallback T) T {
	if from.get == nil {
		return fallback
	}
	value := from.get()
	if !from.constant {
		e.guard(func() {
			if now := from.get(); now != value && now == now { // NaN would differ each time
				e.owner.made.outdated = true
			}
		})
	}
	return value
}

// literal returns an attribute that has to be written out, such as a name.
func literal[T any](e *Element, name string, fallback T, parse func(string) (T, error)) T {
	e.builder.schema.noteKind(e, name, kindOf[T]())
	a, present := e.ask(name, nil)
	if !present || e.builder.givenUp() {
		return fallback
	}
	value, err := parse(strings.TrimSpace(a.Value))
	if err == nil {
		return value
	}
	if _, bound := reference(a.Value); bound {
		err = fmt.Errorf("it cannot be bound to a value: %w", err)
	}
	e.failIn(a, err)
	return fallback
}

// valueOf returns an attribute that may be of any kind, as a variable's value is.
func (e *Element) valueOf(a attribute) expr.Value {
	e.spendText(len(a.Value))
	c := e.checker(a)
	var v expr.Value
	switch expression, whole := reference(a.Value); {
	case whole && expr.IndexUnquoted(expression, ":") < 0:
		v = c.Expression(expression)
	case strings.Contains(a.Value, "{"):
		v = e.interpolation(a, c, a.Value, false)
	default:
		v = e.plainValue(a.Value)
	}
	if c.Err != nil {
		e.failIn(a, c.Err)
		return expr.Broken()
	}
	return v
}

// plainValue takes text with no holes for a number, a bool, a colour or a point, if it looks like one.
func (e *Element) plainValue(text string) expr.Value {
	trimmed := strings.TrimSpace(text)
	if padded := len(trimmed) > 1 && trimmed[0] == '0' && !strings.ContainsAny(trimmed, ". "); padded || strings.HasPrefix(trimmed, "+") {
		return expr.Fixed(expr.Text, text) // such as "007" or "+5", which a number would not show
	}
	if n, err := expr.ParseNumber(trimmed); err == nil {
		return expr.Fixed(expr.Number, n)
	}
	if trimmed == "true" || trimmed == "false" {
		return expr.Fixed(expr.Bool, trimmed == "true")
	}
	if c, err := parseHexColor(trimmed); err == nil {
		return expr.Fixed(expr.Color, c)
	}
	if p, err := parsePair(trimmed); err == nil {
		return expr.Fixed(expr.Point, p)
	}
	return expr.Fixed(expr.Text, text)
}

// bound returns the value that an attribute names, if it is one hole.
func (e *Element) bound(name string, sample expr.Value) (v expr.Value, ok bool) {
	e.builder.schema.noteKind(e, name, "value")
	a, _ := e.ask(name, nil)
	expression, ok := reference(a.Value)
	if !ok {
		return v, false
	}
	e.spendText(len(a.Value))
	c := e.checker(a)
	v = c.As(c.Expression(expression), sample)
	if c.Err != nil {
		e.failIn(a, c.Err)
		return sample, true
	}
	return v, true
}
