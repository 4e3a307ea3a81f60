package markup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
	"github.com/tickhud/tickhud/state"
)

// mostStates bounds the checks of one graph, which take the square of its size.
const mostStates = 1024

// A behaviour is what the states of one graph share, in nested graphs too.
type behaviour struct {
	owner *Element
	// runner has the graph. It is the widget, unless that needs its own for something else.
	runner       *hud.Object
	takesPresses bool
	// heard has the signals of each value that a state waits on.
	heard map[string]*signals
}

// graphs are those of a file, for tools.
type graphs struct {
	all    []Graph
	listed map[*document.Node]bool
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

// readGraphs gives the first graph to the widget if that is free. Others run beside the widget's own.
func (e *Element) readGraphs(free bool) {
	// A widget with no graph takes presses by itself.
	free = free && (e.builder.version == 1 || !e.object().Clickable())
	for _, part := range e.partsNamed("graph") {
		h := &behaviour{owner: e, runner: e.object()}
		if !free {
			h.runBeside()
		}
		free = false
		graph := h.graph(part, false)
		part.finish()
		h.runner.SetGraph(graph)
		part.made.content = h.runner
		e.builder.graphs.list(part.node, Graph{graph, cmp.Or(e.made.id, "<"+e.node.Name+">"), part.node.Line})
	}
}

func (g *graphs) list(n *document.Node, graph Graph) {
	if g.listed == nil {
		g.listed = map[*document.Node]bool{}
	}
	if !g.listed[n] {
		g.listed[n] = true
		g.all = append(g.all, graph)
	}
}

// runBeside passes the widget's events on as signals.
func (h *behaviour) runBeside() {
	h.runner = h.owner.sidecar()
	h.owner.object().Observe(func(e hud.Event) {
		switch {
		case e.Kind == hud.Enter:
			h.runner.Signal(enterSignal)
		case e.Kind == hud.Leave:
			h.runner.Signal(leaveSignal)
		case e.Kind == hud.Press:
			h.runner.Signal(pressSignal)
		case e.Kind == hud.Release && e.Inside:
			h.runner.Signal(clickSignal)
		}
	})
}

func (h *behaviour) graph(e *Element, nested bool) *state.Graph[*hud.Object] {
	b := e.builder
	graph := state.NewGraph(h.owner.object())
	faultsBefore := b.faults.count
	vertices, byName := declare(e, nested)
	var entry *vertex
	for _, v := range vertices {
		if v.element.node.Name == "exit" {
			v.node = graph.AddExit(v.name)
			continue
		}
		s := h.state(v.element, func(name string) bool { return byName[name] != nil })
		v.stock, _ = s.(*stockState)
		v.node = graph.Add(v.name, s)
		v.legs = s.Legs()
		entry = cmp.Or(entry, v)
	}
	for _, v := range vertices {
		v.link(byName)
		v.element.finish()
	}
	entry = literal(e, "entry", entry, stateAmong(byName))
	if entry != nil {
		graph.SetEntry(entry.node)
	} else if len(e.children) == len(vertices) {
		e.Fail("", errors.New("it has no state"))
	}
	// Other mistakes would make sound states look unreachable.
	if b.faults.count == faultsBefore && !b.givenUp() && len(e.children) == len(vertices) {
		checkReach(vertices, entry)
		checkCycles(vertices)
	}
	return graph
}

// declare finds the states and their names, so that a leg may lead to a later one.
func declare(e *Element, nested bool) (vertices []*vertex, byName map[string]*vertex) {
	b := e.builder
	byName = map[string]*vertex{}
	kinds := append(slices.Collect(maps.Keys(b.options.States)), "wait", "tween", "play", "call", "graph")
	if nested || b.schema != nil {
		kinds = append(kinds, "exit")
	}
	if len(e.children) > mostStates {
		e.Fail("", fmt.Errorf("it has more than %d states", mostStates))
		e.children = e.children[:mostStates]
	}
	for _, child := range e.children {
		if b.options.StandIns && isOwn(child.Name) {
			kinds = append(kinds, child.Name)
		}
	}
	for _, part := range e.partsNamed(kinds...) {
		part.require("name")
		v := &vertex{element: part, name: literal(part, "name", "", parseName)}
		if other := byName[v.name]; other != nil {
			a, _ := part.find("name")
			part.failIn(a, takenBy("state", other.element.node, a, "name"))
		} else if v.name != "" {
			byName[v.name] = v
		}
		vertices = append(vertices, v)
	}
	return vertices, byName
}

func (h *behaviour) state(e *Element, isState func(name string) bool) state.State[*hud.Object] {
	create := e.builder.options.States[e.node.Name]
	switch {
	case e.node.Name == "graph":
		return h.graph(e, true)
	case !isOwn(e.node.Name):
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
		return nil, fmt.Errorf("the graph has no such state%s", spelling.Suggest(name, slices.Collect(maps.Keys(byName))))
	}
}

// link follows the attribute that has each leg's name.
func (v *vertex) link(byName map[string]*vertex) {
	for leg, name := range v.legs {
		if !v.element.has(name) {
			v.element.Fail("", fmt.Errorf(`leg %q of state %q is loose: add %s="..." with the next state`, name, v.name, name))
		} else if next := literal(v.element, name, nil, stateAmong(byName)); next != nil {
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
	mayClear := leg == "met" && v.element.node.Name == "call"
	return v.stock != nil && v.stock.leavesOnEntering("done") && !mayClear
}
