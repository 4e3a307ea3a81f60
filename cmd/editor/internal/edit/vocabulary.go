// Package edit is what a designer's gestures mean for the text of a HUD file.
package edit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud/markup"
)

// An Editor changes one project. Each of its edits is one step of undo.
type Editor struct {
	*source.Project
	stock map[string]markup.ElementSpec
}

// New returns the editor of a project.
func New(p *source.Project) *Editor { return &Editor{p, markup.Elements()} }

// templates returns those of all files, by name.
func (ed *Editor) templates() map[string]*source.Element {
	all := map[string]*source.Element{}
	for _, f := range ed.Files() {
		if f.Root == nil {
			continue
		}
		for _, e := range f.Root.Children {
			if e.Name == "template" {
				all[Value(e, "name")] = e
			}
		}
	}
	return all
}

// Value returns an attribute, or "".
func Value(e *source.Element, name string) string {
	value, _ := e.Attribute(name)
	return value
}

func has(e *source.Element, name string) bool {
	_, present := e.Attribute(name)
	return present
}

// IsBound reports whether an attribute's value has an expression.
func IsBound(value string) bool { return strings.Contains(value, "{") }

// Spec returns what an element may have. The use of a template has its parameters, and
// what its body may have; a look or a tween also has the attributes of its widget.
func (ed *Editor) Spec(e *source.Element) markup.ElementSpec {
	if inSample(e) {
		return markup.ElementSpec{}
	}
	spec := ed.specOf(e.Name, ed.templates())
	if !spec.Changes {
		return spec
	}
	changed := ed.stock["label"].Attributes // for a class, or a target that is elsewhere
	if owner := ed.WidgetOf(e); owner != nil && !has(e, "target") {
		changed = ed.Spec(owner).Attributes
	}
	return withAttributes(spec, changed)
}

func inSample(e *source.Element) bool { return e != nil && (e.Name == "sample" || inSample(e.Parent)) }

// specOf takes each template out of the map as it follows it, so that one which holds itself ends.
func (ed *Editor) specOf(name string, templates map[string]*source.Element) markup.ElementSpec {
	t := templates[name]
	if t == nil && strings.Contains(name, ".") { // the game's own
		return ed.stock["group"]
	} else if t == nil {
		return ed.stock[name]
	}
	delete(templates, name)
	var body markup.ElementSpec
	if i := slices.IndexFunc(t.Children, func(e *source.Element) bool { return e.Name != "var" && e.Name != "let" }); i >= 0 {
		body = ed.specOf(t.Children[i].Name, templates)
	}
	spec := markup.ElementSpec{Widget: body.Widget, HoldsWidgets: holds(t, "slot"), Parts: body.Parts, Changes: body.Changes}
	for _, need := range strings.Fields(Value(t, "needs")) {
		spec.Attributes = append(spec.Attributes, markup.AttributeSpec{Name: need, Kind: "other", Required: true})
	}
	for _, a := range t.Attributes {
		if a.Name != "name" && a.Name != "needs" {
			spec.Attributes = append(spec.Attributes, markup.AttributeSpec{Name: a.Name, Kind: "other"})
		}
	}
	return withAttributes(spec, body.Attributes)
}

func holds(e *source.Element, name string) bool {
	return e.Name == name || slices.ContainsFunc(e.Children, func(child *source.Element) bool { return holds(child, name) })
}

// withAttributes adds those that spec lacks, as optional ones.
func withAttributes(spec markup.ElementSpec, more []markup.AttributeSpec) markup.ElementSpec {
	spec.Attributes = slices.Clone(spec.Attributes)
	for _, a := range more {
		if _, known := Find(spec, a.Name); !known {
			a.Required = false
			spec.Attributes = append(spec.Attributes, a)
		}
	}
	return spec
}

// Find returns one of the kind "other" for an attribute that spec lacks.
func Find(spec markup.ElementSpec, name string) (a markup.AttributeSpec, known bool) {
	if i := slices.IndexFunc(spec.Attributes, func(a markup.AttributeSpec) bool { return a.Name == name }); i >= 0 {
		return spec.Attributes[i], true
	}
	return markup.AttributeSpec{Name: name, Kind: "other"}, false
}

// WidgetOf returns the widget that e is, or is a part of, or nil.
func (ed *Editor) WidgetOf(e *source.Element) *source.Element {
	for e != nil && !ed.specOf(e.Name, ed.templates()).Widget {
		e = e.Parent
	}
	return e
}

// Addable returns the names of what can be added in or after an element: widgets, and then its own parts.
func (ed *Editor) Addable(e *source.Element) (widgets, parts []string) {
	all := slices.Concat(slices.Sorted(maps.Keys(ed.stock)), slices.Sorted(maps.Keys(ed.templates())))
	widgets = slices.DeleteFunc(all, func(name string) bool { return !ed.specOf(name, ed.templates()).Widget })
	return widgets, slices.Sorted(slices.Values(ed.Spec(e).Parts))
}

// Summary tells an element from others of its name.
func Summary(e *source.Element) string {
	if id := Value(e, "id"); id != "" {
		return "#" + id
	}
	for _, name := range [...]string{"name", "text", "title", "each", "src", "value", "class", "test", "anchor"} {
		if value := Value(e, name); value != "" {
			return value
		}
	}
	return ""
}

// Title names an element in a message.
func Title(e *source.Element) string { return cmp.Or(Value(e, "id"), "<"+e.Name+">") }
