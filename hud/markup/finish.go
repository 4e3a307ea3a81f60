package markup

import (
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// finish reports what nobody has asked for.
func (e *Element) finish() {
	e.checkAttributes()
	e.checkChildren()
}

func (e *Element) checkAttributes() {
	b := e.builder
	misspelt := false
	for i, a := range e.written {
		twin := func(other attribute) bool { return other.Name == a.Name && other.of == a.of }
		switch {
		case b.givenUp():
			return
		case !e.checkAttribute(a):
			misspelt = true
		case a.of.Name != "class" && slices.ContainsFunc(e.written[:i], twin):
			b.fail(a.scope, a.Faultf("<%s> has the attribute %q twice", a.of.Name, a.Name))
		}
	}
	if misspelt {
		return
	}
	for _, name := range e.asked.missing {
		b.fail(e.scope, e.node.Faultf("<%s> needs the attribute %q", e.node.Name, name))
	}
}

func (e *Element) checkAttribute(a attribute) (valid bool) {
	valid = slices.Contains(e.asked.attributes, a.Name)
	if !valid && !e.builder.givenUp() {
		hint := spelling.Suggest(a.Name, slices.Concat(e.asked.attributes, e.asked.parameters))
		e.builder.fail(a.scope, a.Faultf("%s has no attribute %.80q%s", e.describeFor(a), a.Name, hint))
	}
	return valid
}

// describeFor names the element in a message about an attribute, which may be written elsewhere.
func (e *Element) describeFor(a attribute) string {
	if a.of.Name == "class" && e.node.Name != "class" {
		return fmt.Sprintf("the <%s> at %v has this class, and", e.node.Name, e.node.Position)
	}
	return "<" + a.of.Name + ">"
}

func (e *Element) checkChildren() {
	b := e.builder
	for _, child := range e.children {
		if b.givenUp() || slices.Contains(e.asked.parts, b.definitions.expanded(child.Name)) || e.asked.holdsWidgets && b.isWidget(child.Name) {
			continue
		}
		valid := e.asked.parts
		if e.asked.holdsWidgets {
			valid = append(b.definitions.widgetNames(), valid...)
		}
		b.fail(child.scope, child.Faultf("<%s> cannot hold a <%.80s>%s", e.node.Name, child.Name, spelling.Suggest(child.Name, valid)))
	}
}
