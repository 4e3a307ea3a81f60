package state

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Mermaid returns the graph as a Mermaid state diagram. Nested graphs are drawn
// inside their state.
func (g *Graph[O]) Mermaid() string { return g.diagram(mermaid()) }

// DOT returns the graph in Graphviz's language. Nested graphs are drawn as
// clusters beside their state.
func (g *Graph[O]) DOT() string { return g.diagram(dot()) }

// A notation holds the formats of a diagram's lines. Their arguments are a
// node's id, a quoted name, and a second id.
type notation struct {
	head, foot        string
	state, exit       string
	entry, link       string
	openSub, closeSub string
	quote             func(string) string
}

func mermaid() notation {
	escapes := strings.NewReplacer(`#`, "#35;", `"`, "#34;", ":", "#58;", ";", "#59;", "<", "#60;", "\n", " ")
	return notation{
		head:     "stateDiagram-v2\n",
		state:    `state "%[2]s" as %[1]s`,
		exit:     "state \"%[2]s\" as %[1]s\n%[1]s --> [*]",
		entry:    "[*] --> %[1]s",
		link:     "%[1]s --> %[3]s: %[2]s",
		openSub:  "state %[1]s {",
		closeSub: "}",
		quote:    escapes.Replace,
	}
}

func dot() notation {
	return notation{
		head:     "digraph {\n",
		foot:     "}\n",
		state:    "%[1]s [label=%[2]s]",
		exit:     "%[1]s [label=%[2]s shape=doublecircle]",
		entry:    "%[1]s_entry [shape=point]\n%[1]s_entry -> %[1]s",
		link:     "%[1]s -> %[3]s [label=%[2]s]",
		openSub:  "subgraph cluster_%[1]s { label=%[2]s",
		closeSub: "}",
		quote:    strconv.Quote,
	}
}

func (g *Graph[O]) diagram(n notation) string {
	var out strings.Builder
	out.WriteString(n.head)
	g.write(&out, n, "s", nil)
	return out.String() + n.foot
}

func (g *Graph[O]) write(out *strings.Builder, n notation, prefix string, outer []*Graph[O]) {
	outer = append(outer, g)
	indent := strings.Repeat("    ", len(outer))
	id := func(node *Node[O]) string { return prefix + strconv.Itoa(slices.Index(g.nodes, node)) }
	put := func(format string, node *Node[O], name string, to *Node[O]) {
		for line := range strings.SplitSeq(fmt.Sprintf(format, id(node), n.quote(name), id(to)), "\n") {
			out.WriteString(indent + line + "\n")
		}
	}
	for _, node := range g.nodes {
		if node.state == nil {
			put(n.exit, node, node.name, nil)
			continue
		}
		put(n.state, node, node.name, nil)
		if sub, ok := node.state.(nested[O]); ok && !slices.Contains(outer, sub.inner()) {
			put(n.openSub, node, node.name, nil)
			sub.inner().write(out, n, id(node)+"_", outer)
			out.WriteString(indent + n.closeSub + "\n")
		}
	}
	if g.owns(g.entry) {
		put(n.entry, g.entry, "", nil)
	}
	for _, node := range g.nodes {
		if node.state == nil {
			continue
		}
		for leg, name := range node.state.Legs() {
			if next := node.links[Leg(leg)]; g.owns(next) {
				put(n.link, node, name, next)
			}
		}
	}
}
