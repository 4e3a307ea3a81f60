package markup

import (
	"errors"
	"image/color"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Element is one element of a file, as it is handed to the function that makes
// its widget or state. The attributes that the function asks for are the valid
// ones, so it should ask for all of them each time.
//
// Any attribute may be an expression. The Bind methods follow it. The others return
// its present value, and the function is called again, for a new widget, when that changes.
//
// Methods return no errors: a mistake is noted and fails the load, and meanwhile
// the fallback is returned.
type Element struct {
	builder *builder
	parent  *Element
	owner   *Element // the widget's, if this is a part of one, such as a state; otherwise itself
	source  placed   // what the parent holds: the node, or the use of a template
	given   []placed // parts that the parent adds to it

	node     *document.Node
	scope    *scope
	context  context
	written  []attribute // the first of a name counts
	children []placed

	// guesses is set if it reads what a tool has made up, which brings out no mistake of the file's.
	guesses bool

	asked asked
	made  made
}

// A placed node has the scope that its names are in.
type placed struct {
	*document.Node
	scope   *scope
	slotted bool // it has been given to a template
}

// An attribute is one of an element's own, or of a template's use, or of a class.
type attribute struct {
	document.Attribute
	of    *document.Node
	scope *scope
}

// context is what an element has from those around it, wherever they are written.
type context struct {
	look     *hud.Theme // whose colours have names
	keyArt   map[input.Control]*sprite.Texture
	player   int
	screens  *screens // the innermost, or nil
	row      *row     // the innermost, or nil
	scrolled bool     // it is in a <scroll>
	sampled  bool     // it is in a <sample>
	veil     *veil    // the innermost, or nil
	depth    int
}

func (c *context) artOf(control input.Control) *sprite.Texture { return c.keyArt[control] }

// asked is what the maker of an element has shown to be valid in it.
type asked struct {
	attributes   []string
	parameters   []string         // of the templates that it has come through
	classes      []*document.Node // that it has, or may get
	parts        []string
	holdsWidgets bool
	missing      []string
	// fixed is set where nothing can change after the reading, as in a theme.
	fixed bool
}

// begin gives e the attributes and the children of p.
func (e *Element) begin(p placed) {
	e.node = p.Node
	e.scope = p.scope
	e.written = append(e.written, attributesOf(p)...)
	e.children = append(e.childrenOf(p), e.children...)
}

func attributesOf(p placed) []attribute {
	all := make([]attribute, 0, len(p.Attributes))
	for _, a := range p.Attributes {
		if !p.slotted || a.Name != "slot" {
			all = append(all, attribute{a, p.Node, p.scope})
		}
	}
	return all
}

// newPart returns the element of a child that is no widget. It must be finished.
func (e *Element) newPart(p placed) *Element {
	part := &Element{builder: e.builder, parent: e, owner: e.owner, source: p, context: e.context}
	part.context.depth++
	part.asked.fixed = e.asked.fixed
	part.begin(p)
	e.made.children = append(e.made.children, part)
	part.spend(1)
	return part
}

func (e *Element) object() *hud.Object { return e.made.widget.Base() }

// errGivenUp is for mistakes that will not be reported, to spare working out their messages.
var errGivenUp = errors.New("there are too many mistakes")

// Fail notes a mistake in an attribute or, with "", in the element.
func (e *Element) Fail(attribute string, err error) {
	if a, present := e.find(attribute); present {
		e.failIn(a, err)
	} else {
		e.builder.fail(e.scope, e.node.Faultf("<%s>: %v", e.node.Name, err))
	}
}

func (e *Element) failIn(a attribute, err error) {
	e.builder.fail(a.scope, a.Faultf("<%s> %s=%.80q: %v", a.of.Name, a.Name, a.Value, err))
}

// warn is Fail for what the game's values have brought about, which is no reason to refuse the file.
func (e *Element) warn(name string, err error) {
	if a, present := e.find(name); present {
		e.warnIn(a, err)
	}
}

func (e *Element) warnIn(a attribute, err error) {
	if e.inTrial() || e.guesses {
		return
	}
	b := e.builder
	loaded := b.loaded
	b.loaded = true
	e.failIn(a, err)
	b.loaded = loaded
}

// substituted returns the argument, if a is just a template's parameter. An empty one counts as absent.
func (a attribute) substituted() (_ attribute, present bool) {
	for {
		argument := a.scope.argumentIn(a.Value)
		if argument == nil {
			return a, true
		}
		a = *argument
		if a.Value == "" {
			return a, false
		}
	}
}

func (e *Element) find(name string) (_ attribute, present bool) {
	for _, a := range e.written {
		if a.Name != name {
			continue
		}
		if a, present := a.substituted(); present {
			return a, true
		}
	}
	return attribute{}, false
}

// ask makes an attribute valid, and finds it. choices are for the schema.
func (e *Element) ask(name string, choices []string) (_ attribute, present bool) {
	e.asked.attributes = append(e.asked.attributes, name)
	e.builder.schema.noteAttribute(e, name, choices)
	return e.find(name)
}

func (e *Element) has(name string) bool {
	_, present := e.ask(name, nil)
	return present
}

// raw returns an attribute as it is written, or "".
func (e *Element) raw(name string) string {
	a, _ := e.ask(name, nil)
	return a.Value
}

func (e *Element) require(name string) {
	e.builder.schema.noteRequired(e, name)
	if !e.has(name) {
		e.asked.missing = append(e.asked.missing, name)
	}
}

// Text returns an attribute with its holes filled. In a file of version 1 it returns it as it is written.
func (e *Element) Text(attribute, fallback string) string {
	if a, present := e.ask(attribute, nil); present && e.builder.version == 1 {
		return a.Value
	}
	return read(e, attribute, fallback, stringSyntax())
}

// Number returns an attribute that is a number.
func (e *Element) Number(attribute string, fallback float64) float64 {
	return read(e, attribute, fallback, numberSyntax())
}

// Bool returns an attribute that is "true" or "false".
func (e *Element) Bool(attribute string, fallback bool) bool {
	return read(e, attribute, fallback, boolSyntax())
}

// Color returns an attribute that is a colour: "#f80", or one of the theme's by name.
func (e *Element) Color(attribute string, fallback color.NRGBA) color.NRGBA {
	return read(e, attribute, fallback, e.colorSyntax())
}

// Span returns an attribute that is a length of time: "0.5s", "120ms" or "30t".
func (e *Element) Span(attribute string, fallback state.Span) state.Span {
	return read(e, attribute, fallback, spanSyntax())
}

// Children makes the widgets that the element holds. Unless it is called, the
// element may hold none.
func (e *Element) Children() []hud.Widget {
	var widgets []hud.Widget
	for _, child := range e.widgetNodes() {
		widgets = append(widgets, e.newWidget(child, nil).made.widget)
	}
	return widgets
}

func (e *Element) widgetNodes() (nodes []placed) {
	e.asked.holdsWidgets = true
	e.builder.schema.noteWidgets(e)
	for _, child := range e.children {
		if e.builder.isWidget(child.Name) {
			nodes = append(nodes, child)
		}
	}
	return nodes
}

// partsNamed returns the children of those names, which are not widgets. Each must be finished.
func (e *Element) partsNamed(names ...string) (parts []*Element) {
	e.asked.parts = append(e.asked.parts, names...)
	e.builder.schema.offerParts(e, names)
	for _, child := range e.children {
		if slices.Contains(names, e.builder.definitions.expanded(child.Name)) && !e.builder.spent.exhausted {
			part := e.newPart(child)
			part.expandTemplates()
			parts = append(parts, part)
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
		e.builder.fail(parts[1].scope, parts[1].node.Faultf("<%s> can hold only one <%s>", e.node.Name, name))
	}
	return parts[0]
}
