package markup

import (
	"cmp"
	"errors"
	"strings"
)

// condition understands "name", "!name", and a comparison of two numbers or of
// text with 'quoted text'.
func (e *Element) condition(attribute, expression string) func() bool {
	if name, negated := strings.CutPrefix(expression, "!"); !strings.ContainsAny(name, "=!<>") {
		// The stand-in makes the condition false, so that nothing starts hidden or disabled.
		get := e.value(attribute, strings.TrimSpace(name), BoolVar(new(negated))).truth.get
		return func() bool { return get() != negated }
	}
	at := strings.IndexAny(expression, "=!<>")
	rest := strings.TrimLeft(expression[at:], "=!<>")
	left, operator, right := strings.TrimSpace(expression[:at]), expression[at:len(expression)-len(rest)], strings.TrimSpace(rest)
	if len(right) >= 2 && strings.Contains(`'"`, right[:1]) && strings.HasSuffix(right, right[:1]) {
		quoted := right[1 : len(right)-1]
		return compare(e, attribute, e.value(attribute, left, TextVar(&quoted)).text.get, operator, func() string { return quoted })
	}
	return compare(e, attribute, e.operand(attribute, left), operator, e.operand(attribute, right))
}

func (e *Element) operand(attribute, text string) func() float64 {
	if n, err := parseNumber(text); err == nil {
		return func() float64 { return n }
	}
	return e.value(attribute, text, NumberVar(new(sampleNumber))).number.get
}

func compare[T cmp.Ordered](e *Element, attribute string, left func() T, operator string, right func() T) func() bool {
	switch operator {
	case "==":
		return func() bool { return left() == right() }
	case "!=":
		return func() bool { return left() != right() }
	case "<":
		return func() bool { return left() < right() }
	case "<=":
		return func() bool { return left() <= right() }
	case ">":
		return func() bool { return left() > right() }
	case ">=":
		return func() bool { return left() >= right() }
	}
	e.Fail(attribute, errors.New("compare with ==, !=, <, <=, > or >="))
	return func() bool { return false }
}
