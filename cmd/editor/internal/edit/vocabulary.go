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
func New(p *source.Project) *Editor {
	stock := markup.Elements()
	class := stock["class"]
	class.Parts = []string{"disabled", "drag", "drop", "droppable", "enter", "focus", "graph", "hover", "leave", "press", "when"}
	stock["class"] = class
	return &Editor{p, stock}
}

// definitions returns the elements of a name at the top of all files.
func (ed *Editor) definitions(name string) (all []*source.Element) {
	for _, f := range ed.Files() {
		if f.Root == nil {
			continue
		}
		for _, e := range f.Root.Children {
			if e.Name == name {
				all = append(all, e)
			}
		}
	}
	return all
}

// templates returns those of all files, by name.
func (ed *Editor) templates() map[string]*source.Element {
	all := map[string]*source.Element{}
	for _, e := range ed.definitions("template") {
		all[Value(e, "name")] = e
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
	if inSample(e) || e.Parent == nil && e.Name != "hud" {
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
	if e.Name != "class" {
		changed = slices.DeleteFunc(slices.Clone(changed), func(a markup.AttributeSpec) bool { return !changeable(a) })
	}
	return withAttributes(spec, changed)
}

func inSample(e *source.Element) bool { return within(e, "sample") }

// within reports whether e is, or is in, an element of a name.
func within(e *source.Element, name string) bool {
	return e != nil && (e.Name == name || within(e.Parent, name))
}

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
	for e != nil && (e.Parent == nil || inSample(e) || !ed.specOf(e.Name, ed.templates()).Widget) {
		e = e.Parent
	}
	return e
}

// Addable returns the names of what can be added in or after an element: widgets, and then its own parts and those of what it is in.
func (ed *Editor) Addable(e *source.Element) (widgets, parts []string) {
	if inSample(e) {
		return nil, []string{"item", "let"}
	}
	templates := ed.templates()
	all := slices.Concat(slices.Sorted(maps.Keys(ed.stock)), slices.Sorted(maps.Keys(templates)))
	widgets = slices.DeleteFunc(all, func(name string) bool { return !ed.specOf(name, maps.Clone(templates)).Widget })
	if within(e, "template") {
		parts = append(parts, "slot")
	}
	for ; e != nil; e = e.Parent {
		for _, part := range ed.Spec(e).Parts {
			if !slices.Contains(parts, part) && (part != "exit" || isState(e)) {
				parts = append(parts, part)
			}
		}
	}
	return widgets, parts
}

// Summary tells an element from others of its name.
func Summary(e *source.Element) string {
	if id := Value(e, "id"); id != "" {
		return "#" + id
	}
	for _, name := range [...]string{"name", "text", "title", "each", "src", "value", "class", "test", "anchor"} {
		if value := Value(e, name); value != "" && (name == "text" || name == "title") {
			return cmp.Or(withoutTags(value), value)
		} else if value != "" {
			return value
		}
	}
	return ""
}

// withoutTags leaves out what is in square brackets, but for the indexes in holes.
func withoutTags(text string) string {
	var inTag, inHole bool
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		inHole = (inHole || r == '{') && r != '}'
		dropped := inTag || r == '[' && !inHole
		inTag = dropped && (r != ']' || inHole)
		if dropped {
			return -1
		}
		return r
	}, text))
}

// Title names an element in a message.
func Title(e *source.Element) string { return cmp.Or(Value(e, "id"), "<"+e.Name+">") }

// TemplateOf returns the one that e is written in, or nil.
func TemplateOf(e *source.Element) *source.Element {
	for e != nil && e.Name != "template" {
		e = e.Parent
	}
	return e
}

// Samples returns the lines of all <sample>s.
func (ed *Editor) Samples() string {
	var lines []string
	for _, e := range ed.definitions("sample") {
		if e.File.Err == nil {
			lines = append(lines, e.File.Lines()[e.Line-1:e.EndLine]...)
		}
	}
	return strings.Join(lines, "\n")
}
