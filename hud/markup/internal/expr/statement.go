package expr

import "strings"

// Statements returns what runs the calls and assignments of source, which has semicolons between them.
func (c *Checker) Statements(source string) func() {
	p := newParser(c, source)
	run := p.statements()
	if p.next.kind != endToken {
		p.unexpected("a semicolon")
	}
	return run
}

func (p *parser) statements() func() {
	steps := []func(){p.Scope.Statement(p.statement())}
	for p.at(";") {
		p.take()
		if p.next.kind != endToken {
			steps = append(steps, p.Scope.Statement(p.statement()))
		}
	}
	return sequence(steps)
}

// conditional reads if(condition, statements) or if(condition, statements, statements).
func (p *parser) conditional() Value {
	p.take()
	p.expect("(")
	holds := p.Bool(p.operand())
	p.expect(",")
	then := p.statements()
	otherwise := func() {}
	if p.at(",") {
		p.take()
		otherwise = p.statements()
	}
	p.expect(")")
	return Effect(func() {
		if holds() {
			then()
		} else {
			otherwise()
		}
	})
}

func (p *parser) statement() func() {
	if p.next.kind != nameToken {
		p.unexpected("an action or a variable")
		return nil
	}
	after, _ := scan(p.source, p.next.end, nil) // take reports what is wrong with it
	switch {
	case p.next.text == "if" && after.text == "(":
		return p.nested(p.conditional).Effect
	case after.kind == endToken || after.kind == symbolToken && strings.Contains("(;,)", after.text):
		return p.action()
	}
	return p.assignment()
}

func (p *parser) action() func() {
	name := p.take()
	action, err := p.Scope.Action(name.text)
	p.Fail(err)
	return p.call(name, action, p.operand).Effect
}

func (p *parser) assignment() func() {
	to := p.postfix()
	if !p.at("=", "+=", "-=") {
		p.unexpected("= or brackets")
		return nil
	}
	operator := p.take().text[:1]
	from := p.operand()
	if operator != "=" {
		from = p.arithmetic(operator, to, from)
	}
	if to.Kind == UnknownKind && from.Kind == UnknownKind {
		p.Note(to, from)
		return func() {} // other uses will tell their kinds
	}
	if to.Kind == UnknownKind {
		to = p.As(to, p.standInLike(from))
	}
	if p.Err != nil {
		return nil
	}
	p.Scope.Assigned(to, from)
	return p.Assign(to, from)
}

func (p *parser) operand() Value {
	v := p.expression()
	if p.Err != nil {
		return v
	}
	return p.Scope.Operand(p.Checker, v)
}
