package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud/markup"
)

// starter returns an element as it is first added: one that loads, and can be seen.
func starter(name string) string {
	return map[string]string{
		"label":    `<label text="Label"/>`,
		"button":   `<button text="Button"/>`,
		"checkbox": `<checkbox text="Checkbox"/>`,
		"toggle":   `<toggle text="Toggle"/>`,
		"gauge":    `<gauge value="0.7"/>`,
		"meter":    `<meter value="0.7" width="120" height="16"/>`,
		"segments": `<segments count="5" value="3"/>`,
		"image":    `<image src="picture.png"/>`,
		"panel":    `<panel width="160" height="100"/>`,
		"box":      `<box width="100" height="100" fill="accent"/>`,
		"window":   `<window title="Window" width="240" height="160"/>`,
		"prompt":   `<prompt keys="E PadX"/>`,
		"marker":   "<marker at=\"200 200\">\n  <label text=\"Marker\"/>\n</marker>",
		"repeat":   "<repeat each=\"3\">\n  <label text=\"Row {index}\"/>\n</repeat>",
		"tabs":     "<tabs>\n  <page title=\"First\"/>\n  <page title=\"Second\"/>\n</tabs>",
		"screens":  "<screens>\n  <screen name=\"first\"/>\n</screens>",
		"dropdown": "<dropdown>\n  <option text=\"First\"/>\n  <option text=\"Second\"/>\n</dropdown>",
		"radio":    "<radio>\n  <option text=\"First\"/>\n  <option text=\"Second\"/>\n</radio>",
		"graph":    "<graph>\n  <wait name=\"idle\"/>\n</graph>",
		"when":     `<when test="{true}"/>`,
	}[name]
}

// Usual returns what an attribute is given as it is added.
func Usual(a markup.AttributeSpec) string {
	switch a.Kind {
	case "bool":
		return "true"
	case "number", "integer":
		return strconv.FormatFloat(min(max(1, a.Min), a.Max), 'f', -1, 64)
	case "extent":
		return "100"
	case "pair":
		if a.Name == "scale" {
			return "1"
		}
		return "0 0"
	case "insets":
		return "8"
	case "color":
		return "accent"
	case "anchor":
		return "center"
	case "time":
		return "0.2s"
	case "picture":
		return "picture.png"
	case "text":
		return "Text"
	}
	if len(a.Choices) > 0 {
		return a.Choices[0]
	}
	return a.Name
}

// Add adds an element inside another if that can hold it, and else after that.
func (ed *Editor) Add(near *source.Element, name string) (added *source.Element, err error) {
	if near.Name == "graph" && slices.Contains(ed.stock["graph"].Parts, name) {
		return ed.AddState(near, nil, name)
	}
	spec := ed.specOf(name, ed.templates())
	xml := starter(name)
	if xml == "" || ed.templates()[name] != nil {
		xml = "<" + name
		for _, a := range spec.Attributes {
			if a.Required {
				xml += fmt.Sprintf(` %s="%s"`, a.Name, Usual(a))
			}
		}
		xml += "/>"
	}
	position := -1
	for ; near != nil; near = near.Parent {
		if around := ed.Spec(near); spec.Widget && around.HoldsWidgets || slices.Contains(around.Parts, name) {
			return ed.Insert(near, position, xml)
		}
		position = placeOf(near) + 1
	}
	return nil, fmt.Errorf("nothing here can hold a <%s>", name)
}

// placeOf returns -1 for a root.
func placeOf(e *source.Element) int {
	if e.Parent == nil {
		return -1
	}
	return slices.Index(e.Parent.Children, e)
}

// Copy duplicates an element, and gives the copy ids and a name of its own.
func (ed *Editor) Copy(e *source.Element) (copied *source.Element, err error) {
	err = ed.Do("duplicate "+Title(e), func() error {
		copied, err = ed.Duplicate(e)
		if err != nil {
			return err
		}
		if name := Value(e, "name"); name != "" && !ed.Spec(e).Widget {
			err = ed.SetAttribute(copied, "name", freeName(e.Parent, name))
		}
		return cmp.Or(err, ed.renumber(copied))
	})
	return copied, err
}

func (ed *Editor) renumber(e *source.Element) (err error) {
	if id := Value(e, "id"); id != "" && !inSample(e) {
		err = ed.SetAttribute(e, "id", numbered(id, ed.hasID))
	}
	for _, child := range e.Children {
		err = cmp.Or(err, ed.renumber(child))
	}
	return err
}

func (ed *Editor) hasID(id string) bool {
	var within func(e *source.Element) bool
	within = func(e *source.Element) bool { return Value(e, "id") == id || slices.ContainsFunc(e.Children, within) }
	return slices.ContainsFunc(ed.Files(), func(f *source.File) bool { return f.Root != nil && within(f.Root) })
}

// freeName returns one that no child of parent has.
func freeName(parent *source.Element, name string) string {
	return numbered(name, func(name string) bool { return childNamed(parent, name) != nil })
}

// numbered returns name or, if that is taken, the first of name2, name3 and so on that is not.
func numbered(name string, taken func(string) bool) string {
	stem := strings.TrimRight(name, "0123456789")
	for n := 2; taken(name); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

func childNamed(parent *source.Element, name string) *source.Element {
	for _, child := range parent.Children {
		if Value(child, "name") == name {
			return child
		}
	}
	return nil
}

// Delete removes an element. The legs that led to a state then lead to where that went when it was done.
func (ed *Editor) Delete(e *source.Element) error {
	if e.Parent == nil {
		return errors.New("a file needs its <hud>")
	}
	return ed.Do("delete "+Title(e), func() error {
		var err error
		if next := Value(e, "done"); isState(e) && next != "" && next != Value(e, "name") {
			err = ed.redirect(e.Parent, Value(e, "name"), next)
		}
		return cmp.Or(err, ed.Remove(e))
	})
}

// Shift moves an element up or down among its siblings.
func (ed *Editor) Shift(e *source.Element, by int) error {
	to := placeOf(e) + by
	if e.Parent == nil || to < 0 || to >= len(e.Parent.Children) {
		return nil
	}
	return ed.Move(e, e.Parent, to)
}

// Lift moves an element out of its parent, to just after that.
func (ed *Editor) Lift(e *source.Element) error {
	if e.Parent == nil || e.Parent.Parent == nil {
		return nil
	}
	return ed.Move(e, e.Parent.Parent, placeOf(e.Parent)+1)
}

// Nest moves an element to the end of the sibling before it.
func (ed *Editor) Nest(e *source.Element) error {
	if placeOf(e) < 1 {
		return nil
	}
	into := e.Parent.Children[placeOf(e)-1]
	if spec := ed.Spec(into); !slices.Contains(spec.Parts, e.Name) && !(spec.HoldsWidgets && ed.Spec(e).Widget) {
		return fmt.Errorf("a <%s> cannot hold a <%s>", into.Name, e.Name)
	}
	return ed.Move(e, into, -1)
}

// Set changes an attribute, as one of a run of changes to it. A state's legs follow its name.
func (ed *Editor) Set(e *source.Element, name, value string) error {
	return ed.Continue(name+" of "+Title(e), func() error {
		var err error
		if name == "name" && isState(e) && childNamed(e.Parent, value) == nil {
			err = ed.redirect(e.Parent, Value(e, "name"), value)
		}
		return cmp.Or(err, ed.SetAttribute(e, name, value))
	})
}
