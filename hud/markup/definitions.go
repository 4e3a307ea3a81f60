package markup

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

// definitions are the elements and the classes that a file can use.
type definitions struct {
	widgets   map[string]func(*Element) hud.Widget
	templates map[string]*template
	classes   map[string]*document.Node
	// changed are the names of the attributes that any look or tween has. Only those become properties.
	changed      map[string]bool
	hasVariables bool
	readsPointer bool // perhaps
	// hasPassword keeps the texts of all variables out of the hash, as a statement may copy it to any.
	hasPassword bool
}

func newDefinitions(options Options) definitions {
	d := definitions{
		widgets:   containers(),
		templates: map[string]*template{},
		classes:   map[string]*document.Node{},
		changed:   map[string]bool{"angle": true}, // which "turn" changes
	}
	maps.Copy(d.widgets, displays())
	maps.Copy(d.widgets, controls())
	maps.Copy(d.widgets, options.Widgets)
	return d
}

func (d *definitions) widgetNames() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(d.widgets)), maps.Keys(d.templates))
}

// expanded returns the element that one of that name becomes.
func (d *definitions) expanded(name string) string {
	if t := d.templates[name]; t != nil {
		return t.becomes
	}
	return name
}

// define reads the templates and the classes, and reports whether widgets can be made with them.
func (b *builder) define(root *Element) (ok bool) {
	b.definitions.survey(root.node)
	for _, part := range root.partsNamed("class") {
		b.defineClass(part)
	}
	parts := root.partsNamed("template")
	templates := make([]*template, len(parts))
	for i, part := range parts {
		templates[i] = b.declareTemplate(part)
	}
	for i, part := range parts {
		templates[i].read(part)
	}
	return len(b.faults.all) == 0 && b.checkExpansion(root.node, templates)
}

func (d *definitions) survey(n *document.Node) {
	d.hasVariables = d.hasVariables || n.Name == "var"
	d.hasPassword = d.hasPassword || n.Attribute("password").Name != ""
	d.readsPointer = d.readsPointer || slices.ContainsFunc(n.Attributes, func(a document.Attribute) bool { return strings.Contains(a.Value, "pointer") })
	if n.Name == "tween" || slices.Contains(lookNames(), n.Name) {
		for _, a := range n.Attributes {
			for _, name := range propertiesOf(a.Name) {
				d.changed[name] = true
			}
		}
	}
	for _, child := range n.Children {
		d.survey(child)
	}
}

func (b *builder) defineClass(e *Element) {
	e.require("name")
	b.schema.noteChanges(e)
	name := literal(e, "name", "", parseName)
	a, _ := e.find("name")
	if other := b.definitions.classes[name]; other != nil {
		e.failIn(a, takenBy("<class>", other, a, "name"))
	} else if name != "" {
		b.definitions.classes[name] = e.node
	}
	for _, a := range e.written {
		e.asked.attributes = append(e.asked.attributes, a.Name) // each use checks them
		if a.Name == "id" || a.Name == "class" {
			e.failIn(a, errors.New("a class cannot give that"))
		}
	}
	e.checkAttributes()
}

// readClasses gives the element what its classes have and it lacks. A later class comes before an earlier one.
func (e *Element) readClasses() {
	e.ask("class", nil)
	var parts []placed
	for _, a := range e.written {
		if a.Name != "class" {
			continue
		}
		for _, class := range slices.Backward(e.classesIn(a)) {
			p := placed{Node: class, scope: e.scope}
			e.written = append(e.written, slices.DeleteFunc(attributesOf(p), func(a attribute) bool { return a.Name == "name" })...)
			parts = append(e.childrenOf(p), parts...)
			e.spendText(len(class.Attributes) + len(class.Children))
		}
	}
	e.children = append(parts, e.children...)
}

func (e *Element) classesIn(a attribute) (classes []*document.Node) {
	const mostClasses = 32
	a, present := a.substituted()
	if !present {
		return nil
	}
	all := among(e.builder.definitions.classes)
	check := stringSyntax()
	check.parse = func(text string) (string, error) {
		names := strings.Fields(text)
		if len(names) > mostClasses {
			return "", fmt.Errorf("it has more than %d classes", mostClasses)
		}
		for _, name := range names {
			class, err := all(name)
			if err != nil {
				return "", err
			}
			if !slices.Contains(e.asked.classes, class) {
				e.asked.classes = append(e.asked.classes, class)
			}
		}
		return text, nil
	}
	for name := range strings.FieldsSeq(settle(e, check.source(e, a), "")) {
		classes = append(classes, e.builder.definitions.classes[name])
	}
	return classes
}

// checkOtherClasses looks at the names of the attributes of the classes that a bound "class" may yet give.
func (e *Element) checkOtherClasses() {
	for _, class := range e.asked.classes {
		for _, a := range attributesOf(placed{Node: class, scope: e.scope}) {
			e.checkAttribute(a)
		}
	}
}
