package hud

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tickhud/tickhud/hud/semantic"
)

// Accessible is a widget that says what it is, for [HUD.Semantics].
type Accessible interface {
	// Semantics returns node with the widget's role, and any name, value, range and state, filled
	// in. node already holds what the HUD knows. The role "none" leaves the widget out.
	Semantics(node semantic.Node) semantic.Node
}

// SetName says what a user would call the object, as for a button that has only an icon.
func (o *Object) SetName(name string) {
	if name != o.name && o.tree.attached && o.tree.hud.narrator != nil {
		o.tree.hud.narrator.noteChange(o)
	}
	o.name = name
}

// Semantics yields each visible object that means something to a user, with its
// node, parents first. It keeps nothing from one call to the next.
//
// A widget that is not [Accessible] is a "button" if it can be clicked, "text" if
// it has some, and a "group" if it has a name, a trap or can take the focus.
//
// A name is the first there is of: that from [Object.SetName], the widget's own,
// its first text, the text that comes just before it, and its description.
func (h *HUD) Semantics() iter.Seq2[*Object, semantic.Node] {
	h.ensureRoot()
	return func(yield func(*Object, semantic.Node) bool) {
		h.revalidate()
		h.root.walkSemantics(0, "", yield)
	}
}

// walkSemantics is given the text that comes just before o, if the node before is
// only text. It returns the same for what comes after o.
func (o *Object) walkSemantics(depth int, label string, yield func(*Object, semantic.Node) bool) (next string, more bool) {
	node := o.semantics(label)
	told := node.Role != "" && node.Role != "none"
	if told {
		node.Depth = depth
		node.Bounds = o.seenArea()
		depth++
		label = ""
		if !yield(o, node) {
			return "", false
		}
	}
	for _, child := range o.readingOrder() {
		if !child.Visible() {
			continue
		}
		label, more = child.walkSemantics(depth, label, yield)
		if !more {
			return "", false
		}
	}
	switch {
	case node.Role == "text":
		return node.Name, true
	case told:
		return "", true
	}
	return label, true
}

// readingOrder returns the children. A custom layout may put them in any order,
// as a list does that recycles its rows, so there their slots decide.
func (o *Object) readingOrder() []*Object {
	switch o.box.layout.(type) {
	case nil, Row, Column, Grid, Wrap:
		return o.Children()
	}
	return slices.SortedStableFunc(slices.Values(o.Children()), func(a, b *Object) int {
		from, to := o.MirrorRect(a.Slot()).Min, o.MirrorRect(b.Slot()).Min
		return cmp.Or(cmp.Compare(from[vertical], to[vertical]), cmp.Compare(from[horizontal], to[horizontal]))
	})
}

// semantics returns a node with no role for an object that only holds others.
func (o *Object) semantics(label string) semantic.Node {
	node := o.ownSemantics()
	text := o.firstText(node.Value)
	switch {
	case node.Role != "":
	case o.Clickable():
		node.Role = "button"
		text = cmp.Or(text, o.firstTextWithin())
	case text != "":
		node.Role = "text"
	case o.name != "" || o.Trap() != NoTrap || o.Focusable():
		node.Role = "group"
		text = o.firstTextWithin()
	}
	if o.hinted() == o {
		node.Description = cmp.Or(node.Description, o.hint.ownSemantics().Name)
	}
	node.Name = cmp.Or(o.name, node.Name, text, label, node.Description)
	return node
}

// ownSemantics returns what the object's status and its widget say.
func (o *Object) ownSemantics() semantic.Node {
	node := semantic.Node{
		ID: o.ID,
		State: semantic.State{
			Disabled:  !o.Enabled(),
			Focusable: o.Focusable() && o.tree.hud.reaches(o),
			Focused:   o.Focused(),
			Modal:     o.Trap() == Modal,
		},
	}
	if widget, ok := o.widget.(Accessible); ok {
		return widget.Semantics(node)
	}
	return node
}

// firstText passes over empty texts, and over one that only shows the value.
func (o *Object) firstText(value string) string {
	for _, t := range o.texts {
		if content := t.String(); content != "" && content != value {
			return content
		}
	}
	return ""
}

// firstTextWithin prefers words to the lettering of a picture, such as the "B" on a prompt.
func (o *Object) firstTextWithin() (lettering string) {
	for next := range o.All() {
		switch text := next.firstText(""); {
		case text == "" || !next.Visible():
		case next.ownSemantics().Role == "img":
			lettering = cmp.Or(lettering, text)
		default:
			return text
		}
	}
	return lettering
}
