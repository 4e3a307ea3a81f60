package markup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// mostStates bounds the checks of one graph, which take the square of its size.
const mostStates = 1024

// A behaviour is what the states of one widget share, in nested graphs too.
type behaviour struct {
	owner        hud.Widget
	takesPresses bool
}

// A vertex is a state or an exit, with what the checks need to know of it.
type vertex struct {
	name    string
	element *Element
	node    *state.Node[*hud.Object]
	legs    []string
	next    []*vertex   // in the order of legs
	stock   *stockState // nil for other states, of which nothing is known
}

func (e *Element) readGraph(owner hud.Widget) {
	part := e.part("graph")
	if part == nil {
		return
	}
	graph := (&behaviour{owner: owner}).graph(part, false)
	part.finish(owner)
	owner.Base().SetGraph(graph)
	e.builder.graphs = append(e.builder.graphs, Graph{graph, e.Text("id", "<"+e.node.name+">"), part.node.line})
}

func (h *behaviour) graph(e *Element, nested bool) *state.Graph[*hud.Object] {
	b, graph := e.builder, state.NewGraph(h.owner.Base())
	faultsBefore := len(b.faults)
	vertices, byName := declare(e, nested)
	var entry *vertex
	for _, v := range vertices {
		if v.element.node.name == "exit" {
			v.node = graph.AddExit(v.name)
			continue
		}
		s := h.state(v.element, func(name string) bool { return byName[name] != nil })
		v.stock, _ = s.(*stockState)
		v.node, v.legs, entry = graph.Add(v.name, s), s.Legs(), cmp.Or(entry, v)
	}
	for _, v := range vertices {
		v.link(byName)
		v.element.finish(h.owner)
	}
	if entry = read(e, "entry", entry, stateAmong(byName)); entry != nil {
		graph.SetEntry(entry.node)
	} else if len(e.node.children) == len(vertices) {
		e.Fail("", errors.New("it has no state"))
	}
	// Other mistakes would make sound states look unreachable.
	if len(b.faults) == faultsBefore && !b.givenUp() && len(e.node.children) == len(vertices) {
		checkReach(vertices, entry)
		checkCycles(vertices)
	}
	return graph
}

// declare finds the states and their names, so that a leg may lead to a later one.
func declare(e *Element, nested bool) (vertices []*vertex, byName map[string]*vertex) {
	b, byName := e.builder, map[string]*vertex{}
	e.parts = append(slices.Collect(maps.Keys(b.options.States)), "wait", "tween", "play", "call", "graph")
	if nested {
		e.parts = append(e.parts, "exit")
	}
	for _, child := range e.node.children {
		if !slices.Contains(e.parts, child.name) {
			if !b.options.StandIns || !isOwn(child.name) {
				continue // for finish to report
			}
			e.parts = append(e.parts, child.name)
		}
		if len(vertices) == mostStates {
			e.Fail("", fmt.Errorf("it has more than %d states", mostStates))
			break
		}
		v := &vertex{element: b.element(child)}
		v.element.require("name")
		if v.name = read(v.element, "name", "", parseName); byName[v.name] != nil {
			v.element.Fail("name", fmt.Errorf("the state on line %d has that name too", byName[v.name].element.node.line))
		} else if v.name != "" {
			byName[v.name] = v
		}
		vertices = append(vertices, v)
	}
	return vertices, byName
}

func (h *behaviour) state(e *Element, isState func(name string) bool) state.State[*hud.Object] {
	create := e.builder.options.States[e.node.name]
	switch {
	case e.node.name == "graph":
		return h.graph(e, true)
	case !isOwn(e.node.name):
		return h.stock(e)
	case create == nil:
		return standInState(e, isState)
	}
	if s := create(e); s != nil {
		return s
	}
	e.Fail("", errors.New("the program made no state for it"))
	return new(state.Func[*hud.Object])
}

func stateAmong(byName map[string]*vertex) func(string) (*vertex, error) {
	return func(name string) (*vertex, error) {
		if v := byName[name]; v != nil {
			return v, nil
		}
		return nil, fmt.Errorf("the graph has no such state%s", suggest(name, slices.Collect(maps.Keys(byName))))
	}
}

// link follows the attribute that has each leg's name.
func (v *vertex) link(byName map[string]*vertex) {
	for leg, name := range v.legs {
		if !v.element.has(name) {
			v.element.Fail("", fmt.Errorf(`leg %q of state %q is loose: add %s="..." with the next state`, name, v.name, name))
		} else if next := read(v.element, name, nil, stateAmong(byName)); next != nil {
			v.node.Link(state.Leg(leg), next.node)
			v.next = append(v.next, next)
		}
	}
}

func checkReach(vertices []*vertex, entry *vertex) {
	reached := map[*vertex]bool{}
	var visit func(*vertex)
	visit = func(v *vertex) {
		if !reached[v] {
			reached[v] = true
			for _, next := range v.next {
				visit(next)
			}
		}
	}
	visit(entry)
	for _, v := range vertices {
		if !reached[v] {
			v.element.Fail("", fmt.Errorf("no leg leads from %q to state %q", entry.name, v.name))
		}
	}
}

func checkCycles(vertices []*vertex) {
	for _, start := range vertices {
		for leg, name := range start.legs {
			if start.stock == nil || !start.stock.leavesOnEntering(name) {
				continue
			}
			names := []string{start.name}
			v := start.next[leg]
			for ; v != start && v.passesOn(name) && len(names) < len(vertices); v = v.next[state.Done] {
				names = append(names, v.name)
			}
			if v == start {
				start.element.Fail(name, fmt.Errorf("%s → %s is an %w", strings.Join(names, " → "), start.name, state.ErrEndlessCycle))
				return
			}
		}
	}
}

// passesOn reports whether v is done at once, and leaves the cause of a leg as it was.
func (v *vertex) passesOn(leg string) bool {
	mayClear := leg == "met" && v.element.node.name == "call"
	return v.stock != nil && v.stock.leavesOnEntering("done") && !mayClear
}
