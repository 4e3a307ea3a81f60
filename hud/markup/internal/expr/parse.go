package expr

import (
	"slices"
	"strings"
)

// The limits of one expression, or one list of statements.
const (
	longest = 4096
	deepest = 32
	// mostSteps counts the expressions that it names too, so names cannot double its work without end.
	mostSteps = 4096
)

// A parser reads by recursive descent, and checks and compiles as it goes.
type parser struct {
	*Checker
	source string
	next   token
	end    int // of the token before next
	depth  int
}

func newParser(c *Checker, source string) *parser {
	p := &parser{Checker: c, source: source}
	if len(source) > longest {
		p.Failf("it is longer than the limit of %d bytes", longest)
	}
	p.take()
	return p
}

// Expression returns the value of source.
func (c *Checker) Expression(source string) Value {
	p := newParser(c, source)
	v := p.expression()
	p.finish()
	return v
}

// take returns the next token and moves on. After a mistake the source seems to have ended.
func (p *parser) take() token {
	taken := p.next
	p.end = taken.end
	p.next = token{start: p.end, end: p.end}
	if p.Err == nil {
		next, err := scan(p.source, p.end, p.Scope.OddNames())
		p.Fail(err)
		if err == nil {
			p.next = next
		}
	}
	return taken
}

func (p *parser) at(symbols ...string) bool {
	return p.next.kind == symbolToken && slices.Contains(symbols, p.next.text)
}

func (p *parser) expect(symbol string) {
	if !p.at(symbol) {
		p.unexpected(symbol)
	}
	p.take()
}

func (p *parser) finish() {
	if p.next.kind != endToken {
		p.unexpected("an operator")
	}
}

func (p *parser) unexpected(wanted string) {
	switch {
	case p.next.kind == endToken:
		p.Failf("want %s at the end", wanted)
	case p.at("="):
		p.Failf("compare with ==, !=, <, <=, > or >=")
	case p.at("&", "|"):
		p.Failf(`join conditions with "and" or "or"`)
	case p.at("?"):
		p.Failf("choose with if(condition, this, that)")
	default:
		p.Failf("want %s at %.20q", wanted, p.source[p.next.start:])
	}
}

// made completes the result of an operation that began at start.
func (p *parser) made(v Value, start int, operands ...Value) Value {
	if v.Kind == UnknownKind {
		return v
	}
	v.Name = p.source[start:max(start, p.end)]
	v.Steps++
	v.Constant = len(operands) > 0
	v.Reads = NoReads()
	for _, operand := range operands {
		v.Reads = v.Reads.And(operand.Reads)
		v.Steps += operand.Steps
		v.Constant = v.Constant && operand.Constant
	}
	if v.Steps > mostSteps {
		p.Failf("with all that it names, it takes more than the limit of %d steps", mostSteps)
		return Broken()
	}
	return v
}

func (p *parser) expression() Value { return p.nested(p.disjunction) }

func (p *parser) nested(parse func() Value) Value {
	if p.depth == deepest {
		p.Failf("it is nested deeper than the limit of %d", deepest)
		return NumberSample(0)
	}
	p.depth++
	defer func() { p.depth-- }()
	return parse()
}

func (p *parser) disjunction() Value { return p.chain(p.conjunction, p.logic, "or") }
func (p *parser) conjunction() Value { return p.chain(p.negation, p.logic, "and") }
func (p *parser) comparison() Value {
	return p.chain(p.sum, p.compare, "==", "!=", "<", "<=", ">", ">=")
}
func (p *parser) sum() Value     { return p.chain(p.product, p.arithmetic, "+", "-") }
func (p *parser) product() Value { return p.chain(p.signed, p.arithmetic, "*", "/", "%") }

// chain reads operands with any of the operators between them, from left to right.
func (p *parser) chain(operand func() Value, apply func(operator string, a, b Value) Value, operators ...string) Value {
	start := p.next.start
	left := operand()
	for p.at(operators...) {
		operator := p.take().text
		right := operand()
		left = p.made(apply(operator, left, right), start, left, right)
	}
	return left
}

func (p *parser) negation() Value {
	if !p.at("not", "!") {
		return p.comparison()
	}
	start := p.take().start
	operand := p.nested(p.negation)
	// The stand-in makes the condition false, so that nothing starts hidden or disabled.
	get := p.As(operand, BoolSample(true)).Bool.Get
	return p.made(Bool(func() bool { return !get() }), start, operand)
}

func (p *parser) signed() Value {
	if !p.at("-", "+") {
		return p.postfix()
	}
	sign := p.take()
	operand := p.nested(p.signed)
	factor := wholeNumber(1)
	if sign.text == "-" {
		factor = wholeNumber(-1)
	}
	return p.made(p.arithmetic("*", operand, factor), sign.start, operand)
}

func wholeNumber(n float64) Value {
	v := Fixed(Number, n)
	v.Whole = n == float64(int64(n))
	return v
}

func (p *parser) postfix() Value {
	start := p.next.start
	v := p.primary()
	for {
		switch {
		case p.at("["):
			p.take()
			index := p.expression()
			p.expect("]")
			item := p.item(v, index)
			v = p.made(item, start, v, index)
			if !item.Reads.None() { // the address of a variable follows the index by itself
				v.Reads = item.Reads
			}
		case p.next.kind == nameToken && p.next.start == p.end && p.next.text[0] == '.':
			v = p.fields(v, strings.Split(p.take().text[1:], "."))
		default:
			return v
		}
	}
}

func (p *parser) fields(v Value, names []string) Value {
	for _, name := range names {
		v = p.Field(v, name)
	}
	return v
}

func (p *parser) primary() Value {
	first := p.next
	var v Value
	switch {
	case first.kind == nameToken:
		return p.named()
	case p.at("("):
		p.take()
		v = p.expression()
		p.expect(")")
		return v
	case first.kind == numberToken:
		n, _ := ParseNumber(first.text) // scan has tried it
		v = wholeNumber(n)
	case first.kind == textToken:
		v = Fixed(Text, first.text)
	case first.kind == colorToken:
		c, err := p.Scope.Color(first.text)
		p.Fail(err)
		v = Fixed(Color, c)
	case p.at("true", "false"):
		v = Fixed(Bool, first.text == "true")
	default:
		p.unexpected("a value")
		return NumberSample(0)
	}
	p.take()
	v.Name = p.source[first.start:first.end]
	return v
}

func (p *parser) named() Value {
	name := p.take()
	if p.at("(") {
		return p.call(name, p.function(name.text), p.expression)
	}
	v, fields, err := p.Scope.Find(name.text)
	if err != nil {
		p.Fail(err)
		return NumberSample(0)
	}
	if v.Kind != UnknownKind {
		v.Name = name.text
		for _, field := range slices.Backward(fields) {
			v.Name = strings.TrimSuffix(v.Name, "."+field)
		}
	}
	return p.fields(v, fields)
}

// call reads the arguments, if there are any, and hands them to f.
func (p *parser) call(name token, f Function, argument func() Value) Value {
	var arguments []Value
	if p.at("(") {
		p.take()
		for p.Err == nil && !p.at(")") {
			if len(arguments) > 0 {
				p.expect(",")
			}
			arguments = append(arguments, argument())
		}
		p.expect(")")
	}
	if p.Err != nil {
		return NumberSample(0)
	}
	inner := Checker{Scope: p.Scope}
	result := f(&inner, arguments)
	if inner.Err != nil {
		p.Failf("%.80s: %w", name.text, inner.Err)
	}
	made := p.made(result, name.start, arguments...)
	if len(arguments) == 0 || builtIn(name.text) == nil { // the host's may read more than their arguments
		made.Constant = false
		made.Reads = Reads{}
	}
	return made
}
