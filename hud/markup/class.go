package markup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/document"
)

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
