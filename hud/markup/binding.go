package markup

import (
	"errors"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// follow calls apply now, so that the first frame is right; in the first advance, in
// case the program has changed the widget since; and whenever what get gives has changed.
func follow[T comparable](e *Element, get func() T, apply func(T)) {
	source[T]{get: get}.follow(e, apply)
}

func (s source[T]) follow(e *Element, apply func(T)) {
	get := s.get
	last := get()
	apply(last)
	applied := false
	e.watchReads(s.reads, func() {
		if now := get(); now != last || !applied {
			last = now
			applied = true
			apply(now)
		}
	})
}

// given calls apply with an attribute, if the element has it, and again whenever it
// changes. Looks and tweens can change it only if the element has it.
func given[T comparable](e *Element, name string, s syntax[T], apply func(T)) {
	propertyOf[T]{syntax: s, apply: apply}.read(e, name)
}

// givenOr is [given] for an attribute whose value is known where it is not written.
func givenOr[T comparable](e *Element, name string, usual T, s syntax[T], apply func(T)) {
	propertyOf[T]{syntax: s, apply: apply, base: usual, known: true}.read(e, name)
}

// givenField is [givenOr] for a field of something that is applied as a whole.
func givenField[T comparable](e *Element, name string, field *T, s syntax[T], apply func()) {
	givenOr(e, name, *field, s, func(value T) {
		*field = value
		apply()
	})
}

// BindNumber calls apply with an attribute, if the element has it. If that is an
// expression, as in "{speed}", it does so again whenever the value changes.
func (e *Element) BindNumber(attribute string, apply func(float64)) {
	given(e, attribute, numberSyntax(), apply)
}

// BindBool is [Element.BindNumber] for a condition, as in "{lives > 0}".
func (e *Element) BindBool(attribute string, apply func(bool)) {
	given(e, attribute, boolSyntax(), apply)
}

// BindColor is [Element.BindNumber] for a colour.
func (e *Element) BindColor(attribute string, apply func(color.NRGBA)) {
	given(e, attribute, e.colorSyntax(), apply)
}

// flag is [givenOr] for a condition that does not hold unless it is written.
func flag(e *Element, name string, apply func(bool)) { givenOr(e, name, false, boolSyntax(), apply) }

// A control is the part of a widget that the user changes.
type control[T comparable] struct {
	shown    func() T
	show     func(T)
	onChange func(func(T))
}

// variableIn returns the variable that an attribute names, for a widget to write to.
// Its Set is nil if there is none.
func variableIn[T comparable](e *Element, name string, sample expr.Value, of func(expr.Value) expr.Var[T]) (v expr.Var[T], bound bool) {
	value, bound := e.bound(name, sample)
	if !bound {
		return v, false
	}
	v = of(value)
	set := v.Set
	if set == nil {
		e.Fail(name, errors.New("a control writes to its value, so the program must bind a variable"))
		return v, true
	}
	v.Set = func(value T) {
		e.context.row.locate()
		set(value)
	}
	return v, true
}

// output returns what writes to the variable that an attribute names, or does nothing.
func output[T comparable](e *Element, name string, sample expr.Value, of func(expr.Value) expr.Var[T]) func(T) {
	v, bound := variableIn(e, name, sample, of)
	if !bound && e.has(name) {
		e.Fail(name, errors.New("want a variable in braces"))
	}
	if v.Set == nil {
		return func(T) {}
	}
	return v.Set
}

// tie keeps a control and a variable the same, whichever changes. It compares
// the two, and not the variable with its past, so that a game can undo an edit.
func (c control[T]) tie(e *Element, v expr.Var[T]) {
	c.onChange(v.Set)
	follow(e, func() [2]T { return [2]T{v.Get(), c.shown()} }, func(pair [2]T) {
		if pair[0] != pair[1] && !e.made.audited.pinned {
			c.show(pair[0])
		}
	})
}

// connect reads a control's "value" and "on-change". of picks the variable out of a value.
func (c control[T]) connect(e *Element, sample expr.Value, of func(expr.Value) expr.Var[T], parse func(string) (T, error)) {
	c.hold(e, sample, of, parse)
	action := e.Action("on-change")
	c.onChange(func(T) { action() })
}

// hold reads only the "value".
func (c control[T]) hold(e *Element, sample expr.Value, of func(expr.Value) expr.Var[T], parse func(string) (T, error)) {
	switch v, bound := variableIn(e, "value", sample, of); {
	case v.Set != nil:
		c.tie(e, v)
	case !bound:
		start := literal(e, "value", c.shown(), parse)
		if e.has("value") {
			c.show(start)
		}
		e.onReuse(func() { c.show(start) })
	}
}

func numberOf(v expr.Value) expr.Var[float64]   { return v.Number }
func truthOf(v expr.Value) expr.Var[bool]       { return v.Bool }
func textOf(v expr.Value) expr.Var[string]      { return v.Text }
func pointOf(v expr.Value) expr.Var[mgl32.Vec2] { return v.Point }
