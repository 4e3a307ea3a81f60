package markup

import (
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
