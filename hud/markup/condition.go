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
		if strings.Contains(quoted, right[:1]) {
			e.Fail(attribute, errors.New("a condition is one comparison: bind a Bool for more"))
		}
		return compare(e, attribute, e.value(attribute, left, TextVar(&quoted)).text.get, operator, func() string { return quoted })
	}
	a, b := e.operand(attribute, left), e.operand(attribute, right)
	if a.single || b.single { // or a float32 of 0.1 would differ from 0.1
		narrow := func(v Value) func() float32 { return func() float32 { return float32(v.number.get()) } }
		return compare(e, attribute, narrow(a), operator, narrow(b))
	}
	return compare(e, attribute, a.number.get, operator, b.number.get)
}

func (e *Element) operand(attribute, text string) Value {
	if n, err := parseNumber(text); err == nil {
		return NumberVar(&n)
	}
	return e.value(attribute, text, NumberVar(new(sampleNumber)))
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
