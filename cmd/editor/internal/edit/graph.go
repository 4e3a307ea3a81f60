package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/state"
)

func isState(e *source.Element) bool { return e.Parent != nil && isGraph(e.Parent) }

func isGraph(e *source.Element) bool { return e.Name == "graph" && e.Parent != nil && !inSample(e) }

// GraphOf returns the graph that e is a state of, or is, or else the first that it or its widget holds. It may be nil.
func (ed *Editor) GraphOf(e *source.Element) *source.Element {
	switch {
	case isState(e):
		return e.Parent
	case isGraph(e):
		return e
	}
	for _, holder := range [...]*source.Element{e, cmp.Or(ed.WidgetOf(e), e)} {
		if i := slices.IndexFunc(holder.Children, isGraph); i >= 0 {
			return holder.Children[i]
		}
	}
	return nil
}

// State returns nil if the graph has none of that name.
func State(graph *source.Element, name string) *source.Element { return childNamed(graph, name) }

// StateNames returns those of a graph.
func StateNames(graph *source.Element) (names []string) {
	for _, s := range graph.Children {
		names = append(names, Value(s, "name"))
	}
	return names
}

// legsOf returns those that a state has, linked or not, in the order in which they are written.
func (ed *Editor) legsOf(s *source.Element) (legs []string) {
	possible := ed.possibleLegs(s)
	for _, a := range s.Attributes {
		if slices.Contains(possible, a.Name) {
			legs = append(legs, a.Name)
		}
	}
	var needed []string
	switch {
	case s.Name == "graph":
		needed = possible
	case s.Name == "tween" || s.Name == "call" || s.Name == "play" || s.Name == "wait" && has(s, "for"):
		needed = []string{"done"}
	}
	if has(s, "until") {
		needed = append(needed, "met")
	}
	return append(legs, slices.DeleteFunc(needed, func(leg string) bool { return has(s, leg) })...)
}

func (ed *Editor) possibleLegs(s *source.Element) (legs []string) {
	for _, inner := range s.Children {
		if s.Name == "graph" && inner.Name == "exit" {
			legs = append(legs, Value(inner, "name"))
		}
	}
	spec := ed.specOf(s.Name, ed.templates())
	for _, a := range spec.Attributes {
		if a.Kind == "state" && a.Name != "entry" {
			legs = append(legs, a.Name)
		}
	}
	if strings.Contains(s.Name, ".") { // only the game knows its legs
		for _, a := range s.Attributes {
			if a.Name != "name" && State(s.Parent, a.Value) != nil {
				legs = append(legs, a.Name)
			}
		}
	}
	return legs
}

// SpareLegs returns those that a state could have, and has not.
func (ed *Editor) SpareLegs(s *source.Element) []string {
	if !isState(s) {
		return nil
	}
	present := ed.legsOf(s)
	return slices.DeleteFunc(ed.possibleLegs(s), func(leg string) bool { return slices.Contains(present, leg) })
}

// Machine describes a graph as it is written, whether or not that loads.
func (ed *Editor) Machine(graph *source.Element) state.MachineReport {
	m := state.MachineReport{Entry: Value(graph, "entry")}
	for _, s := range graph.Children {
		report := state.StateReport{
			Name: Value(s, "name"), Exit: s.Name == "exit", Nested: s.Name == "graph",
			Note: strings.TrimSpace(s.Name + " " + cmp.Or(Value(s, "for"), Value(s, "on"))),
		}
		for _, leg := range ed.legsOf(s) {
			report.Legs = append(report.Legs, state.LegReport{Name: leg, To: Value(s, leg)})
		}
		m.States = append(m.States, report)
	}
	return m
}

// redirect has all that leads to one state lead to another.
func (ed *Editor) redirect(graph *source.Element, from, to string) (err error) {
	if Value(graph, "entry") == from {
		err = ed.SetAttribute(graph, "entry", to)
	}
	for _, s := range graph.Children {
		for _, leg := range ed.legsOf(s) {
			if Value(s, leg) == from {
				err = cmp.Or(err, ed.SetAttribute(s, leg, to))
			}
		}
	}
	return err
}

// AddLeg gives a state a leg, and whatever that needs. It leads back to the state, unless it is taken
// for as long as something holds, and so would be for ever: then it leads to another, which may be new.
func (ed *Editor) AddLeg(s *source.Element, leg string) error {
	return ed.Do(fmt.Sprintf("leg %s of %s", leg, Value(s, "name")), func() error {
		var err error
		if name, value := ed.causeOf(s, leg); name != "" && !has(s, name) {
			err = ed.SetAttribute(s, name, value)
		}
		to := s
		lasts := slices.Contains([]string{"met", "focus", "blur", "show", "hide", "enter", "leave"}, leg)
		if states := s.Parent.Children; lasts {
			to = states[(placeOf(s)+1)%len(states)]
		}
		err = cmp.Or(err, ed.SetAttribute(s, leg, Value(to, "name")))
		if err == nil && lasts && to == s {
			_, err = ed.AddState(s.Parent, s, "tween")
		}
		return err
	})
}

// causeOf returns the attribute that a leg goes with, if there is one, and a value to start with.
func (ed *Editor) causeOf(s *source.Element, leg string) (name, value string) {
	switch leg {
	case "done":
		if s.Name == "wait" {
			return "for", "1s"
		}
	case "met":
		return "until", "{false}"
	case "fired":
		return "on", "{event}"
	case "changed", "rose", "fell":
		if widget := ed.WidgetOf(s); widget != nil && IsBound(Value(widget, "value")) {
			return "on", Value(widget, "value")
		}
		return "on", "{value}"
	}
	return "", ""
}

// AddState adds a state of a kind, such as "tween", on the last leg of another, so that it can be reached
// at once. If that is nil or an exit, it is the last of the graph that has legs to give.
func (ed *Editor) AddState(graph, after *source.Element, kind string) (added *source.Element, err error) {
	if after == nil || after.Name == "exit" {
		after = nil
		for _, s := range graph.Children {
			if s.Name != "exit" {
				after = s
			}
		}
	}
	name := freeName(graph, kind)
	next := name
	position := -1
	var leg string
	if after != nil {
		position = placeOf(after) + 1
		leg = "done"
		if legs := ed.legsOf(after); len(legs) > 0 {
			leg = legs[len(legs)-1]
		}
		next = cmp.Or(Value(after, leg), Value(after, "name"))
	}
	rest := map[string]string{"tween": ` for="0.2s"`, "wait": ` for="1s"`, "call": ` action="action"`, "play": ` src="strip.png"`}[kind]
	xml := fmt.Sprintf(`<%s name="%s"%s/>`, kind, name, rest)
	if kind == "graph" {
		xml = fmt.Sprintf("<graph name=\"%s\">\n  <wait name=\"wait\" for=\"1s\" done=\"done\"/>\n  <exit name=\"done\"/>\n</graph>", name)
	}
	err = ed.Do("add "+name, func() error {
		added, err = ed.Insert(graph, position, xml)
		if err == nil && kind != "exit" {
			err = ed.SetAttribute(added, "done", next)
		}
		if err == nil && after != nil && len(ed.legsOf(after)) == 0 {
			err = ed.AddLeg(after, leg)
		}
		if err == nil && after != nil {
			err = ed.SetAttribute(after, leg, name)
		}
		return err
	})
	return added, err
}
