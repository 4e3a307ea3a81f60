package markup

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// Element is one element of a file, as it is handed to the function that makes
// its widget or state. The attributes that the function asks for are the valid
// ones, so it should ask for all of them each time.
//
// Methods return no errors: a mistake is noted and fails the load, and meanwhile
// the fallback is returned.
type Element struct {
	builder *builder
	node    *node

	attributes   []string // that have been asked for
	parts        []string // names of the children that have been asked for
	holdsWidgets bool
	missing      []string
	bindings     []func(hud.Widget)
}

// Fail notes a mistake in an attribute or, with "", in the element.
func (e *Element) Fail(attribute string, err error) {
	if a := e.node.attribute(attribute); a.name != "" {
		e.builder.failf(a.line, "<%s> %s=%.80q: %v", e.node.name, a.name, a.value, err)
	} else {
		e.builder.failf(a.line, "<%s>: %v", e.node.name, err)
	}
}

func (e *Element) lookUp(attribute string) (text string, present bool) {
	e.attributes = append(e.attributes, attribute)
	a := e.node.attribute(attribute)
	return a.value, a.name != ""
}

func (e *Element) has(attribute string) bool {
	_, present := e.lookUp(attribute)
	return present
}

func (e *Element) require(attribute string) {
	if !e.has(attribute) {
		e.missing = append(e.missing, attribute)
	}
}

// read returns an attribute as parse understands it.
func read[T any](e *Element, attribute string, fallback T, parse func(string) (T, error)) T {
	text, present := e.lookUp(attribute)
	if !present || e.builder.givenUp() {
		return fallback
	}
	value, err := parse(strings.TrimSpace(text))
	if err != nil {
		if _, bound := reference(text); bound {
			err = fmt.Errorf("it cannot be bound to a value: %w", err)
		}
		e.Fail(attribute, err)
		return fallback
	}
	return value
}

// Text returns an attribute as it is written.
func (e *Element) Text(attribute, fallback string) string {
	if text, present := e.lookUp(attribute); present {
		return text
	}
	return fallback
}

// Number returns an attribute that is a number.
func (e *Element) Number(attribute string, fallback float64) float64 {
	return read(e, attribute, fallback, parseNumber)
}

// Bool returns an attribute that is "true" or "false".
func (e *Element) Bool(attribute string, fallback bool) bool {
	return read(e, attribute, fallback, parseBool)
}

// Color returns an attribute that is a colour: "#f80", or one of the theme's by name.
func (e *Element) Color(attribute string, fallback color.NRGBA) color.NRGBA {
	return read(e, attribute, fallback, e.builder.parseColor)
}

// Span returns an attribute that is a length of time: "0.5s", "120ms" or "30t".
func (e *Element) Span(attribute string, fallback state.Span) state.Span {
	return read(e, attribute, fallback, parseSpan)
}

// Action returns the action that an attribute names or, without one, a function that does nothing.
func (e *Element) Action(attribute string) func() {
	nothing, actions := func() {}, e.builder.options.Actions
	return read(e, attribute, nothing, func(name string) (func(), error) {
		if action := actions[name]; action != nil {
			return action, nil
		}
		if isName(name) && e.builder.standIn("action", name) {
			return nothing, nil
		}
		return nil, fmt.Errorf("the program has no such action%s", suggest(name, slices.Collect(maps.Keys(actions))))
	})
}

// Children makes the widgets that the element holds. Unless it is called, the
// element may hold none.
func (e *Element) Children() []hud.Widget {
	e.holdsWidgets = true
	var widgets []hud.Widget
	for _, child := range e.node.children {
		if e.builder.isWidget(child.name) {
			widgets = append(widgets, e.builder.widget(child))
		}
	}
	return widgets
}

// partsNamed returns the children of that name, which are not widgets. Each must be finished.
func (e *Element) partsNamed(name string) (parts []*Element) {
	e.parts = append(e.parts, name)
	for _, child := range e.node.children {
		if child.name == name {
			parts = append(parts, e.builder.element(child))
		}
	}
	return parts
}

// part returns the only child of that name, or nil.
func (e *Element) part(name string) *Element {
	parts := e.partsNamed(name)
	if len(parts) == 0 {
		return nil
	}
	if len(parts) > 1 {
		e.builder.failf(parts[1].node.line, "<%s> can hold only one <%s>", e.node.name, name)
	}
	return parts[0]
}

// finish has owner follow the element's bindings, and reports what nobody has asked for.
func (e *Element) finish(owner hud.Widget) {
	for _, bind := range e.bindings {
		bind(owner)
	}
	e.checkAttributes()
	e.checkChildren()
}

func (e *Element) checkAttributes() {
	b, n := e.builder, e.node
	misspelt := false
	for i, a := range n.attributes {
		switch {
		case b.givenUp():
			return
		case !slices.Contains(e.attributes, a.name):
			b.failf(a.line, "<%s> has no attribute %.80q%s", n.name, a.name, suggest(a.name, e.attributes))
			misspelt = true
		case slices.ContainsFunc(n.attributes[:i], func(other attribute) bool { return other.name == a.name }):
			b.failf(a.line, "<%s> has the attribute %q twice", n.name, a.name)
		}
	}
	if !misspelt && len(e.missing) > 0 {
		b.failf(n.line, "<%s> needs the attribute %q", n.name, e.missing[0])
	}
}

func (e *Element) checkChildren() {
	b := e.builder
	for _, child := range e.node.children {
		switch {
		case b.givenUp(), slices.Contains(e.parts, child.name), e.holdsWidgets && b.isWidget(child.name):
		case child.name == "graph" && b.isWidget(e.node.name):
			b.failf(child.line, "<%s> has a behaviour of its own: give the <graph> to a <group> around it", e.node.name)
		case e.holdsWidgets:
			b.failf(child.line, "<%s> cannot hold a <%.80s>%s", e.node.name, child.name, suggest(child.name, append(b.widgetNames(), e.parts...)))
		default:
			b.failf(child.line, "<%s> cannot hold a <%.80s>%s", e.node.name, child.name, suggest(child.name, e.parts))
		}
	}
}
