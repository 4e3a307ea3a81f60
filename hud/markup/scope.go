package markup

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// A scope is the names that hold at one place in a file. It follows the text: a
// template sees its parameters and the top of the file, and not where it is used.
type scope struct {
	parent *scope
	names  map[string]*definition
	ids    *ids
	row    *row // that its elements are made for
	// use and slots belong to the template that the scope is in, if any.
	use   *placed
	slots map[string][]placed
}

// inner returns a scope for more names.
func (s *scope) inner() *scope {
	return &scope{parent: s, names: map[string]*definition{}, ids: s.ids, row: s.row, use: s.use, slots: s.slots}
}

// withOwnIDs returns a scope for elements that may be made many times.
func (s *scope) withOwnIDs() *scope {
	inner := s.inner()
	inner.ids = &ids{outer: s.ids}
	return inner
}

// lookUp returns nil for a name that is not the file's own.
func (s *scope) lookUp(name string) *definition {
	for ; s != nil; s = s.parent {
		if d := s.names[name]; d != nil {
			return d
		}
	}
	return nil
}

func (s *scope) allNames() (all []string) {
	for ; s != nil; s = s.parent {
		all = slices.AppendSeq(all, maps.Keys(s.names))
	}
	return all
}

// A definition is a variable, a row's record, or a template's parameter.
type definition struct {
	value expr.Value
	// argument is set for a parameter. It is taken as it is written wherever it is all
	// of an attribute, and becomes a value only if an expression names it.
	argument *attribute
	compiled bool
}

func (d *definition) valueFor(e *Element) expr.Value {
	if d.argument != nil && !d.compiled {
		d.compiled = true
		d.value = e.valueOf(*d.argument)
	}
	return d.value
}

// argumentIn returns what the parameter that is all of text has been given, or nil.
func (s *scope) argumentIn(text string) *attribute {
	if name, ok := reference(text); ok {
		if d := s.lookUp(name); d != nil {
			return d.argument
		}
	}
	return nil
}

// ids are those of a file, or of one use of a template, or of one row.
type ids struct {
	outer    *ids
	elements map[string]*Element
}

// find returns nil if there is no such element among these, nor in a template that one of them is a use of.
func (i *ids) find(id string) *Element {
	if e := i.elements[id]; e != nil && !e.made.disposed {
		return e
	}
	if first, rest, dotted := strings.Cut(id, "."); dotted {
		if use := i.find(first); use != nil && use.scope.ids != i {
			return use.scope.ids.find(rest)
		}
	}
	return nil
}

// findAround looks at the outer ids too.
func (i *ids) findAround(id string) *Element {
	for ; i != nil; i = i.outer {
		if e := i.find(id); e != nil {
			return e
		}
	}
	return nil
}

func (i *ids) suggest(id string) string {
	var all []string
	for ; i != nil; i = i.outer {
		all = slices.AppendSeq(all, maps.Keys(i.elements))
	}
	return spelling.Suggest(id, all)
}

// readID gives the element the id from its template, and that from the template's use.
func (e *Element) readID() {
	e.ask("id", nil)
	for _, a := range slices.Backward(e.written) {
		if a.Name != "id" {
			continue
		}
		among := a.scope.ids
		a, present := a.substituted()
		id, err := parseName(strings.TrimSpace(a.Value))
		other := among.elements[id]
		switch {
		case !present:
		case err != nil:
			e.failIn(a, err)
		case other != nil && other != e && !other.made.disposed:
			e.failIn(a, takenBy("<"+other.node.Name+">", other.node, a, "id"))
		default:
			if among.elements == nil {
				among.elements = map[string]*Element{}
			}
			among.elements[id] = e
			e.object().ID = id
			e.made.id = id
		}
	}
}

// takenBy returns the mistake of a name in a that other has already.
func takenBy(what string, other *document.Node, a attribute, kind string) error {
	if other.File != a.File {
		return fmt.Errorf("the %s at %v has that %s too", what, other.Position, kind)
	}
	return fmt.Errorf("the %s on line %d has that %s too", what, other.Line, kind)
}

func parseName(text string) (string, error) {
	if !expr.IsName(text) {
		return "", errors.New("want a name of letters, digits, dots, dashes and underscores")
	}
	return text, nil
}

// parseWord takes a name that an expression can use.
func parseWord(text string) (string, error) {
	if expr.IsOdd(text) || strings.Contains(text, ".") {
		return "", errors.New("want a name of letters, digits, dashes and underscores, that starts with a letter")
	}
	return text, nil
}
