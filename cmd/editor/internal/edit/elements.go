package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
)

// Blank reports whether the main file has nothing but spaces.
func (ed *Editor) Blank() bool {
	return !slices.ContainsFunc(ed.Files()[0].Lines(), func(line string) bool { return strings.TrimSpace(line) != "" })
}

// Start gives a blank file its root.
func (ed *Editor) Start() error {
	return ed.Do("start a HUD", func() error { return ed.ReplaceLine(ed.Files()[0], 1, "<hud version=\"2\">\n</hud>\n") })
}

// Add adds an element inside another if that can hold it, and else after that.
func (ed *Editor) Add(near *source.Element, name string) (added *source.Element, err error) {
	if slices.Contains(ed.stock["graph"].Parts, name) {
		switch {
		case isState(near) && near.Name != "graph":
			return ed.AddState(near.Parent, near, name)
		case isGraph(near):
			return ed.AddState(near, nil, name)
		}
	}
	parent := near
	position := -1
	for parent != nil && !ed.canHold(parent, name) {
		position = placeOf(parent) + 1
		parent = parent.Parent
	}
	if parent == nil {
		return nil, fmt.Errorf("nothing here can hold a <%s>", name)
	}
	s := starters()[name]
	if ed.templates()[name] != nil || inSample(parent) {
		s = starter{}
	}
	err = ed.Do("add <"+name+">", func() error {
		added, err = ed.Insert(parent, position, s.xml(name))
		if err != nil {
			return err
		}
		return ed.complete(added)
	})
	return added, err
}

// complete gives a new element, and its parent, what they do not load without.
func (ed *Editor) complete(e *source.Element) (err error) {
	if inSample(e) {
		return nil
	}
	for _, a := range ed.Spec(e).Attributes {
		if a.Required && e.Name != "hotkey" {
			err = cmp.Or(err, ed.require(e, a.Name))
		}
	}
	switch e.Name {
	case "catalog":
		return cmp.Or(err, ed.require(e.Parent, "language"))
	case "drag":
		return cmp.Or(err, ed.require(e.Parent, "drag"))
	}
	return cmp.Or(err, ed.renameIfTaken(e))
}

// canHold reports whether one more element of a name may be put in another.
func (ed *Editor) canHold(e *source.Element, name string) bool {
	spec := ed.Spec(e)
	isWidget := ed.specOf(name, ed.templates()).Widget
	switch {
	case inSample(e):
		return !isWidget
	case name == "slot":
		return spec.HoldsWidgets && within(e, "template")
	case isWidget && (e.Name == "template" || e.Name == "repeat"): // which have one
		return !slices.ContainsFunc(e.Children, func(child *source.Element) bool { return ed.Spec(child).Widget })
	}
	return isWidget && spec.HoldsWidgets || slices.Contains(spec.Parts, name)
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
		return cmp.Or(ed.renameIfTaken(copied), ed.renumber(copied))
	})
	return copied, err
}

// renameIfTaken gives a definition or a state a name that none of its siblings has.
func (ed *Editor) renameIfTaken(e *source.Element) error {
	name := Value(e, "name")
	taken := func(name string) bool {
		return slices.ContainsFunc(e.Parent.Children, func(other *source.Element) bool { return other != e && Value(other, "name") == name })
	}
	if a, _ := Find(ed.Spec(e), "name"); name == "" || ed.Spec(e).Widget || a.Kind == "choice" || e.Name == "key" || !taken(name) {
		return nil
	}
	return ed.SetAttribute(e, "name", numbered(name, taken))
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
	var uses func(e *source.Element) bool
	uses = func(e *source.Element) bool { return Value(e, "id") == id || slices.ContainsFunc(e.Children, uses) }
	return slices.ContainsFunc(ed.Files(), func(f *source.File) bool { return f.Root != nil && uses(f.Root) })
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
	// It passes what cannot hold it, as a widget does the tabs around its page.
	for outer := e.Parent; outer.Parent != nil; outer = outer.Parent {
		if ed.canHold(outer.Parent, e.Name) {
			return ed.Move(e, outer.Parent, placeOf(outer)+1)
		}
	}
	return fmt.Errorf("nothing around it can hold a <%s>", e.Name)
}

// Nest moves an element to the end of the sibling before it.
func (ed *Editor) Nest(e *source.Element) error {
	if placeOf(e) < 1 {
		return nil
	}
	into := e.Parent.Children[placeOf(e)-1]
	if !ed.canHold(into, e.Name) {
		return fmt.Errorf("that <%s> cannot take a <%s>", into.Name, e.Name)
	}
	return ed.Move(e, into, -1)
}

// Set changes an attribute, as one of a run of changes to it. A state's legs follow its name.
func (ed *Editor) Set(e *source.Element, name, value string) error {
	return ed.Continue(name+" of "+Title(e), func() error {
		var err error
		if name == "name" && isState(e) && value != Value(e, name) {
			if value == "" || childNamed(e.Parent, value) != nil { // its legs would be lost
				return errors.New("each state needs a name of its own")
			}
			err = ed.redirect(e.Parent, Value(e, "name"), value)
		}
		return cmp.Or(err, ed.SetAttribute(e, name, value))
	})
}
