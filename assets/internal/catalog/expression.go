package catalog

import (
	"fmt"
	"strconv"
	"strings"
)

// An expression is a function of the count n, in the part of C that gettext
// allows. It has no loops, and dividing by zero gives zero.
type expression = func(n uint64) uint64

// An operator is binary. Those of a higher level bind more tightly.
type operator struct {
	sign  string
	level int
	apply func(a, b uint64) uint64
}

// operators lists longer signs before those that they start with.
func operators() []operator {
	return []operator{
		{"||", 1, func(a, b uint64) uint64 { return truth(a != 0 || b != 0) }},
		{"&&", 2, func(a, b uint64) uint64 { return truth(a != 0 && b != 0) }},
		{"==", 3, func(a, b uint64) uint64 { return truth(a == b) }},
		{"!=", 3, func(a, b uint64) uint64 { return truth(a != b) }},
		{"<=", 4, func(a, b uint64) uint64 { return truth(a <= b) }},
		{">=", 4, func(a, b uint64) uint64 { return truth(a >= b) }},
		{"<", 4, func(a, b uint64) uint64 { return truth(a < b) }},
		{">", 4, func(a, b uint64) uint64 { return truth(a > b) }},
		{"+", 5, func(a, b uint64) uint64 { return a + b }},
		{"-", 5, func(a, b uint64) uint64 { return a - b }},
		{"*", 6, func(a, b uint64) uint64 { return a * b }},
		{"/", 6, func(a, b uint64) uint64 { return a / max(b, 1) * truth(b != 0) }},
		{"%", 6, func(a, b uint64) uint64 { return a % max(b, 1) }},
	}
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// An expressionParser keeps its first error, after which it takes no more text.
type expressionParser struct {
	rest      string
	operators []operator
	err       error
}

func parseExpression(text string) (expression, error) {
	p := expressionParser{rest: strings.TrimSpace(text), operators: operators()}
	e := p.choice()
	if p.rest != "" {
		p.fail("an operator")
	}
	return e, p.err
}

func (p *expressionParser) fail(wanted string) {
	switch {
	case p.err != nil:
	case p.rest == "":
		p.err = fmt.Errorf("ends where it needs %s", wanted)
	default:
		p.err = fmt.Errorf("has %.12q where it needs %s", p.rest, wanted)
	}
	p.rest = ""
}

func (p *expressionParser) at(sign string) bool { return strings.HasPrefix(p.rest, sign) }

func (p *expressionParser) take(sign string) {
	if !p.at(sign) {
		p.fail(strconv.Quote(sign))
		return
	}
	p.rest = strings.TrimSpace(p.rest[len(sign):])
}

func (p *expressionParser) choice() expression {
	condition := p.binary(1)
	if !p.at("?") {
		return condition
	}
	p.take("?")
	yes := p.choice()
	p.take(":")
	no := p.choice()
	return func(n uint64) uint64 {
		if condition(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

// binary reads operands that are joined by operators of that level or a higher one.
func (p *expressionParser) binary(level int) expression {
	result := p.operand()
	for {
		op := p.nextOperator()
		if op.level < level {
			return result
		}
		p.take(op.sign)
		left := result
		right := p.binary(op.level + 1)
		result = func(n uint64) uint64 { return op.apply(left(n), right(n)) }
	}
}

func (p *expressionParser) nextOperator() operator {
	for _, op := range p.operators {
		if p.at(op.sign) {
			return op
		}
	}
	return operator{}
}

func (p *expressionParser) operand() expression {
	switch {
	case p.at("n"):
		p.take("n")
		return func(n uint64) uint64 { return n }
	case p.at("!"):
		p.take("!")
		negated := p.operand()
		return func(n uint64) uint64 { return truth(negated(n) == 0) }
	case p.at("("):
		p.take("(")
		inner := p.choice()
		p.take(")")
		return inner
	}
	digits := leading(p.rest, "0123456789", len(p.rest))
	value, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		p.fail("n or a number")
		return nil
	}
	p.take(digits)
	return func(uint64) uint64 { return value }
}

// leading returns the start of text that is made of those bytes, up to a length.
func leading(text, set string, most int) string {
	text = text[:min(len(text), most)]
	return text[:len(text)-len(strings.TrimLeft(text, set))]
}
