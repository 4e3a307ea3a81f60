package markup

import (
	"errors"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/state"
)

// A variable is one of a file's own.
type variable struct {
	name, start string // as they are written
	store       *expr.Store
}

func isVariable(p placed) bool { return p.Name == "var" || p.Name == "let" }

// readVariables reads <var> and <let>, whose names hold in the element and all under it.
func (e *Element) readVariables() {
	e.asked.parts = append(e.asked.parts, "var", "let")
	if slices.ContainsFunc(e.children, isVariable) {
		e.enterScope(e.scope.inner())
	}
	e.defineVariables()
}

// enterScope moves all that was in the element's scope to another.
func (e *Element) enterScope(inner *scope) {
	for i := range e.written {
		if e.written[i].scope == e.scope {
			e.written[i].scope = inner
		}
	}
	for i := range e.children {
		if e.children[i].scope == e.scope {
			e.children[i].scope = inner
		}
	}
	e.scope = inner
}

func (e *Element) defineVariables() {
	for _, part := range e.partsNamed("var", "let") {
		part.require("name")
		part.require("value")
		name := literal(part, "name", "", parseWord)
		a, present := part.find("value")
		switch {
		case name == "" || !present:
		case e.scope.names[name] != nil:
			part.Fail("name", errors.New("that name is taken"))
		case part.node.Name == "let":
			e.scope.names[name] = &definition{value: part.valueOf(a)}
		default:
			e.scope.names[name] = &definition{value: e.newVariable(part, name, a).store.Value}
		}
		part.finish()
	}
	e.children = slices.DeleteFunc(e.children, isVariable)
}

func (e *Element) newVariable(part *Element, name string, a attribute) *variable {
	start := part.valueOf(a)
	c := part.checker(a)
	if start.Kind == expr.UnknownKind { // the uses of the variable will tell a tool what to make up
		return &variable{store: &expr.Store{Value: start}}
	}
	v := &variable{name: name, start: a.Value, store: c.Copy(start)}
	if old := e.builder.heirlooms.take(e, v); old != nil && c.Err == nil {
		c.Assign(v.store.Value, old.store.Value)()
	}
	if c.Err != nil {
		part.failIn(a, c.Err)
		return v
	}
	e.made.variables = append(e.made.variables, v)
	e.onReuse(v.store.Reset)
	return v
}

// heirlooms are the variables of elements that are being made again. One that is
// written as before keeps its value.
type heirlooms map[heirloom][]*variable

type heirloom struct {
	name, start, within string
	kind                expr.Kind
	row                 *row
}

func heirloomsOf(top *Element) heirlooms {
	all := heirlooms{}
	top.walk(func(e *Element) {
		for _, v := range e.made.variables {
			key := heirloom{v.name, v.start, e.nearestID(), v.store.Kind, e.context.row}
			all[key] = append(all[key], v)
		}
	})
	return all
}

// nearestID tells apart the uses of a template.
func (e *Element) nearestID() string {
	for ; e != nil; e = e.parent {
		if a, present := e.find("id"); present {
			return a.Value
		}
	}
	return ""
}

// take returns nil if there was none like v.
func (h heirlooms) take(e *Element, v *variable) *variable {
	key := heirloom{v.name, v.start, e.nearestID(), v.store.Kind, e.context.row}
	waiting := h[key]
	if len(waiting) == 0 {
		return nil
	}
	h[key] = waiting[1:]
	return waiting[0]
}

// A variableHasher is a hidden object that brings a file's variables into its HUD's hash.
type variableHasher struct {
	hud.Object
	root *Element
}

func newVariableHasher(root *Element) *variableHasher {
	h := &variableHasher{root: root}
	h.Init(h)
	h.SetHidden(true)
	return h
}

func (v *variableHasher) Hash(h *state.Hash) {
	v.root.walk(func(e *Element) {
		for _, each := range e.made.variables {
			each.store.Hash(h, e.builder.definitions.hasPassword)
		}
	})
}
