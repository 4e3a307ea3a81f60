package markup

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// A template is an element of the file's own.
type template struct {
	node     *document.Node
	name     string
	needs    []string
	defaults []attribute
	body     *document.Node
	slots    map[string]bool

	becomes  string // the name of the element that it is in the end
	size     int    // in elements, once it is known
	counting bool   // its size is being worked out
}

// partNames are the stock elements that are no widgets, and that a widget may hold.
func partNames() []string {
	return append(lookNames(), "template", "class", "slot", "include", "sample", "catalog", "var", "let", "theme", "skin", "graph", "tooltip", "option", "page", "screen",
		"wait", "tween", "play", "call", "exit", "style", "key", "item")
}

func (b *builder) declareTemplate(e *Element) *template {
	e.require("name")
	t := &template{node: e.node, name: literal(e, "name", "", parseWord), slots: map[string]bool{}}
	a, _ := e.find("name")
	switch other := b.definitions.templates[t.name]; {
	case t.name == "":
	case other != nil:
		e.failIn(a, takenBy("<template>", other.node, a, "name"))
	case slices.Contains(partNames(), t.name):
		e.failIn(a, errors.New("a stock element has that name"))
	default:
		// It may take a stock widget's name, so that a new one never breaks a file.
		b.definitions.templates[t.name] = t
	}
	return t
}

func (t *template) read(e *Element) {
	t.needs = strings.Fields(e.raw("needs"))
	for _, name := range t.needs {
		if _, err := parseWord(name); err != nil {
			e.Fail("needs", err)
		}
	}
	for _, a := range e.written {
		if a.Name != "name" && a.Name != "needs" {
			t.defaults = append(t.defaults, a)
			e.asked.attributes = append(e.asked.attributes, a.Name)
		}
	}
	bodies := slices.DeleteFunc(slices.Clone(e.children), isVariable)
	e.checkAttributes()
	if len(bodies) != 1 {
		e.Fail("", errors.New("it must hold one element, which may be a <group> of more"))
		return
	}
	t.body = bodies[0].Node
	t.findSlots(e, t.body)
	if name := t.body.Name; !e.builder.isKnown(name) {
		e.builder.fail(nil, t.body.Faultf("<template> cannot hold a <%.80s>%s", name, spelling.Suggest(name, e.builder.definitions.widgetNames())))
	}
}

// isKnown reports whether a template can be made of an element of that name.
func (b *builder) isKnown(name string) bool {
	parts := append(lookNames(), "page", "screen", "option", "tooltip", "graph", "wait", "tween", "play", "call")
	return b.definitions.templates[name] != nil || b.isWidget(name) || slices.Contains(parts, name)
}

func (t *template) findSlots(e *Element, n *document.Node) {
	if n.Name == "slot" {
		name := n.Attribute("name").Value
		if t.slots[name] {
			e.builder.fail(nil, n.Faultf("<%s> has that <slot> twice", t.name))
		}
		if extra := slices.IndexFunc(n.Attributes, func(a document.Attribute) bool { return a.Name != "name" }); extra >= 0 {
			e.builder.fail(nil, n.Faultf(`<slot> has no attribute %.80q; did you mean "name"?`, n.Attributes[extra].Name))
		}
		t.slots[name] = true
	}
	for _, child := range n.Children {
		t.findSlots(e, child)
	}
}

// checkExpansion refuses templates that hold themselves, or would make too many elements, before any is used.
func (b *builder) checkExpansion(root *document.Node, templates []*template) (ok bool) {
	for _, t := range templates {
		b.sizeOfTemplate(t, t.node)
	}
	size := 1
	for _, child := range root.Children {
		if child.Name == "template" || len(b.faults.all) > 0 {
			continue
		}
		size += b.sizeOf(child)
		if size > b.spent.limits.Elements {
			b.fail(nil, child.Faultf("with its templates, %s", b.spent.limits.TooMany()))
		}
	}
	return len(b.faults.all) == 0
}

// sizeOf stops counting just beyond the limit.
func (b *builder) sizeOf(n *document.Node) int {
	size := 1
	if t := b.definitions.templates[n.Name]; t != nil {
		size = b.sizeOfTemplate(t, n)
	}
	for _, child := range n.Children {
		size = min(size+b.sizeOf(child), b.spent.limits.Elements+1)
	}
	return size
}

func (b *builder) sizeOfTemplate(t *template, use *document.Node) int {
	if t.counting {
		b.fail(nil, use.Faultf("<%s> is used inside its own template, which would never end", t.name))
	} else if t.size == 0 {
		t.counting = true
		t.size = b.sizeOf(t.body)
		t.becomes = b.definitions.expanded(t.body.Name)
		t.counting = false
	}
	return t.size
}

// expandTemplates turns the use of a template into the template's widget. That gets
// the attributes that are no parameters, and the looks, the graphs and their kin.
func (e *Element) expandTemplates() {
	for !e.builder.spent.exhausted {
		t := e.builder.definitions.templates[e.node.Name]
		if t == nil {
			return
		}
		e.readVariables() // those of the use are for what it gives to the template
		inner := e.builder.names.globals.withOwnIDs()
		inner.row = e.context.row
		inner.use = &placed{Node: e.node, scope: e.scope}
		e.passArguments(t, inner)
		e.fillSlots(t, inner)
		variables := slices.DeleteFunc(e.childrenOf(placed{Node: t.node, scope: inner}), func(p placed) bool { return p.Node == t.body })
		e.begin(placed{Node: t.body, scope: inner})
		given := e.children
		e.children = variables
		e.defineVariables() // before a repeat could take them for those of its rows
		e.children = given
		e.context.depth++
		e.spend(0)
	}
}

func (e *Element) passArguments(t *template, inner *scope) {
	for _, a := range t.defaults {
		a.scope = e.builder.names.globals
		inner.names[a.Name] = &definition{argument: &a}
	}
	for _, name := range t.needs {
		inner.names[name] = nil
	}
	e.spendText(len(inner.names))
	for _, a := range slices.Backward(e.written) {
		if _, isParameter := inner.names[a.Name]; isParameter {
			inner.names[a.Name] = &definition{argument: &a}
		}
	}
	e.written = slices.DeleteFunc(e.written, func(a attribute) bool { return inner.names[a.Name] != nil })
	for _, name := range t.needs {
		if inner.names[name] == nil {
			e.builder.fail(e.scope, e.node.Faultf("<%s> needs the attribute %q", t.name, name))
			inner.names[name] = &definition{value: expr.Broken()}
		}
	}
	// For the message about an attribute that is neither a parameter nor the widget's.
	e.asked.parameters = slices.AppendSeq(e.asked.parameters, maps.Keys(inner.names))
}

func (e *Element) fillSlots(t *template, inner *scope) {
	inner.slots = map[string][]placed{}
	passed := append(lookNames(), "graph", "theme", "tooltip")
	var kept []placed
	for _, child := range e.children {
		slot := ""
		if !child.slotted {
			slot = child.Attribute("slot").Value
		}
		switch {
		case slot == "" && slices.Contains(passed, e.builder.definitions.expanded(child.Name)):
			kept = append(kept, child)
		case t.slots[slot]:
			child.slotted = true
			inner.slots[slot] = append(inner.slots[slot], child)
		case slot == "":
			e.builder.fail(child.scope, child.Faultf("<%s> cannot hold a <%.80s>: its template has no <slot>", t.name, child.Name))
		default:
			hint := spelling.Suggest(slot, slices.Collect(maps.Keys(t.slots)))
			e.builder.fail(child.scope, child.Faultf("<%s> has no slot %.80q%s", t.name, slot, hint))
		}
	}
	e.children = kept
}

// childrenOf puts what a template has been given in the place of each <slot>, or else what that holds.
func (e *Element) childrenOf(p placed) []placed {
	children := make([]placed, 0, len(p.Children))
	for _, child := range p.Children {
		next := placed{Node: child, scope: p.scope}
		if child.Name != "slot" || p.scope.slots == nil {
			children = append(children, next)
		} else if given := p.scope.slots[child.Attribute("name").Value]; len(given) > 0 {
			children = append(children, e.context.row.adopt(given)...)
		} else {
			children = append(children, e.childrenOf(next)...)
		}
	}
	return children
}
