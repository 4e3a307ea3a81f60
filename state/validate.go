package state

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// nested is a graph inside a graph, or a state that embeds one.
type nested[O any] interface{ inner() *Graph[O] }

func (g *Graph[O]) inner() *Graph[O] { return g }

// ErrUnreachable is wrapped by [Graph.Validate] for a state that only [Graph.Goto] can lead to.
var ErrUnreachable = errors.New("cannot be reached")

// Validate finds, without running anything, a missing entry, loose legs, links
// from legs that do not exist, repeated names and states that no leg leads to,
// in nested graphs too. It returns all of them, joined.
func (g *Graph[O]) Validate() error { return errors.Join(g.faults(nil)...) }

func (g *Graph[O]) faults(outer []*Graph[O]) []error {
	if slices.Contains(outer, g) {
		return []error{errors.New("graph contains itself")}
	}
	var faults []error
	if !g.owns(g.entry) {
		faults = append(faults, errNoEntry)
	}
	reached := map[*Node[O]]bool{}
	g.reach(g.entry, reached)
	for _, node := range g.nodes {
		if g.Node(node.name) != node {
			faults = append(faults, fmt.Errorf("two states are named %q", node.name))
		}
		if !reached[node] && len(reached) > 0 {
			faults = append(faults, fmt.Errorf("state %q %w", node.name, ErrUnreachable))
		}
		if node.state != nil {
			faults = append(faults, node.faults(append(outer, g))...)
		}
	}
	return faults
}

func (n *Node[O]) faults(outer []*Graph[O]) []error {
	var faults []error
	for leg, name := range n.state.Legs() {
		if !n.graph.owns(n.links[Leg(leg)]) {
			faults = append(faults, looseLeg(n.name, name))
		}
	}
	for _, leg := range slices.Sorted(maps.Keys(n.links)) {
		if _, err := n.legName(leg); err != nil {
			faults = append(faults, err)
		}
	}
	if sub, ok := n.state.(nested[O]); ok {
		for _, err := range sub.inner().faults(outer) {
			faults = append(faults, fmt.Errorf("state %q: %w", n.name, err))
		}
	}
	return faults
}

func (g *Graph[O]) reach(node *Node[O], reached map[*Node[O]]bool) {
	if !g.owns(node) || reached[node] {
		return
	}
	reached[node] = true
	for _, next := range node.links {
		g.reach(next, reached)
	}
}
