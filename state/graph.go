package state

import (
	"errors"
	"fmt"
	"slices"
)

var errNoEntry = errors.New("graph has no entry state")

// Graph runs states that are linked by their legs. It is itself a [State], so
// it can be part of another graph or of a [Stack]; its legs are then the exits
// from [Graph.AddExit].
type Graph[O any] struct {
	engine[O]
	nodes   []*Node[O]
	exits   []string
	entry   *Node[O]
	current *Node[O] // nil until the graph starts; an exit once it is over
}

// Node is a state's place in a [Graph], or one of the graph's exits.
type Node[O any] struct {
	visit[O] // state is nil for an exit
	graph    *Graph[O]
	links    map[Leg]*Node[O]
	exit     Leg
}

// NewGraph returns an empty graph whose states are handed owner.
func NewGraph[O any](owner O) *Graph[O] {
	return &Graph[O]{engine: engine[O]{owner: owner}}
}

// Add gives the graph a state. The first one is the entry, unless
// [Graph.SetEntry] names another. Names must differ.
func (g *Graph[O]) Add(name string, s State[O]) *Node[O] {
	node := g.newNode(name)
	node.Replace(s)
	if g.entry == nil {
		g.entry = node
	}
	return node
}

// AddExit gives the graph a leg of its own, numbered in order of adding. The
// graph is over when it follows a link to the returned node.
func (g *Graph[O]) AddExit(name string) *Node[O] {
	node := g.newNode(name)
	node.exit = Leg(len(g.exits))
	g.exits = append(g.exits, name)
	return node
}

func (g *Graph[O]) newNode(name string) *Node[O] {
	node := &Node[O]{visit: visit[O]{name: name}, graph: g}
	g.nodes = append(g.nodes, node)
	return node
}

// SetEntry chooses the state in which the graph starts.
func (g *Graph[O]) SetEntry(node *Node[O]) { g.entry = node }

// Node returns the state or exit of that name, or nil.
func (g *Graph[O]) Node(name string) *Node[O] {
	if i := slices.IndexFunc(g.nodes, func(n *Node[O]) bool { return n.name == name }); i >= 0 {
		return g.nodes[i]
	}
	return nil
}

// Link makes a leg of the node's state lead to next, in place of any earlier
// link. It returns n, so that calls can be chained.
func (n *Node[O]) Link(leg Leg, next *Node[O]) *Node[O] {
	if n.links == nil {
		n.links = map[Leg]*Node[O]{}
	}
	n.links[leg] = next
	return n
}

// Leg returns the number of the state's leg of that name, or -1.
func (n *Node[O]) Leg(name string) Leg {
	if n.state == nil {
		return -1
	}
	return Leg(slices.Index(n.state.Legs(), name))
}

// Replace puts another state in the node and keeps its links. If the node is
// running, the old state exits and the new one enters.
func (n *Node[O]) Replace(s State[O]) {
	if s == nil {
		s = &Func[O]{OnUpdate: func(O, Ticks) Result { return Fail(errors.New("the state is nil")) }}
	}
	g := n.graph
	if g == nil || g.current != n {
		n.state = s
		return
	}
	// An error in the new state comes back from the next advance.
	_ = g.request(g, func() Result {
		if g.current != n {
			n.state = s
			return Stay()
		}
		from := g.exitCurrent()
		n.state = s
		return g.enter(from, "goto", n)
	})
}

// Advance lets dt ticks pass, first entering the entry state if need be. A
// graph that is over does nothing.
func (g *Graph[O]) Advance(dt Ticks) error { return g.advance(g, dt).err }

// Goto moves to a node without following a leg. Inside a callback it is queued,
// and any error comes from the call that ran the callback.
func (g *Graph[O]) Goto(node *Node[O]) error {
	if !g.owns(node) {
		return errors.New("cannot go to a node that is not in the graph")
	}
	return g.request(g, func() Result { return g.enter(g.exitCurrent(), "goto", node) })
}

// Stop exits the running state. The next advance starts from the entry again.
func (g *Graph[O]) Stop() { g.stop(g) }

func (g *Graph[O]) halt() {
	if from := g.exitCurrent(); from != "" {
		g.announce(from, "stop", "")
	}
}

// Current returns the name of the running state or, if the graph is over, of
// the exit that it took. It is "" before the start.
func (g *Graph[O]) Current() string {
	if g.current == nil {
		return ""
	}
	return g.current.name
}

// Over reports whether the graph has reached one of its exits.
func (g *Graph[O]) Over() bool { return g.current != nil && g.current.state == nil }

// Elapsed returns the ticks that the running state has used since it entered.
func (g *Graph[O]) Elapsed() Ticks {
	if g.current == nil {
		return 0
	}
	return g.current.elapsed
}

// NextWake returns the ticks until the graph next needs an advance: 0 before
// it has started, and Never once it is over.
func (g *Graph[O]) NextWake() Ticks {
	switch {
	case g.current == nil:
		return 0
	case g.Over():
		return Never
	}
	return nextWake(g.current.state)
}

// Hash adds the running state, its timer, and what it adds as a [Hasher].
func (g *Graph[O]) Hash(h *Hash) {
	if g.current != nil {
		g.current.hash(h)
	}
}

// Legs returns the names of the graph's exits.
func (g *Graph[O]) Legs() []string { return g.exits }

// Enter starts the graph as a state of another machine, whose owner it takes on.
func (g *Graph[O]) Enter(owner O) {
	g.Stop()
	g.owner = owner
	g.busy = true
	defer func() { g.busy = false }()
	g.prepare() // the update that follows reports a missing entry, and runs the queue
}

// Update advances the graph as a state of another machine.
func (g *Graph[O]) Update(_ O, dt Ticks) Result { return g.advance(g, dt) }

// Exit stops the graph as a state of another machine.
func (g *Graph[O]) Exit(O) { g.Stop() }

// Sleep passes a stack's notice on to the running state.
func (g *Graph[O]) Sleep(owner O) { g.running().sleep(owner) }

// Wake passes a stack's notice on to the running state.
func (g *Graph[O]) Wake(owner O) { g.running().wake(owner) }

func (g *Graph[O]) owns(node *Node[O]) bool { return node != nil && node.graph == g }

func (g *Graph[O]) running() *visit[O] {
	if g.current == nil || g.Over() {
		return nil
	}
	return &g.current.visit
}

func (g *Graph[O]) prepare() Result {
	switch {
	case g.Over():
		return Leave(g.current.exit, 0)
	case g.current != nil:
		return Stay()
	case !g.owns(g.entry):
		return Fail(errNoEntry)
	}
	return g.enter("", "start", g.entry)
}

func (g *Graph[O]) leave(leg Leg) Result {
	if g.Over() { // a queued Goto went to an exit
		return Leave(g.current.exit, 0)
	}
	name, err := g.current.legName(leg)
	if err != nil {
		return Fail(err)
	}
	next := g.current.links[leg]
	if !g.owns(next) {
		return Fail(looseLeg(g.current.name, name))
	}
	return g.enter(g.exitCurrent(), name, next)
}

func (g *Graph[O]) exitCurrent() (name string) {
	if running := g.running(); running != nil {
		running.state.Exit(g.owner)
		name = running.name
	}
	g.current = nil
	return name
}

func (g *Graph[O]) enter(from, by string, next *Node[O]) Result {
	g.current, next.elapsed = next, 0
	g.announce(from, by, next.name)
	if g.Over() {
		return Leave(next.exit, 0)
	}
	g.enterState(next.state)
	return Stay()
}

func looseLeg(state, leg string) error {
	return fmt.Errorf("state %q, leg %q: %w", state, leg, ErrLooseLeg)
}

// OnTransition adds a hook that sees each transition, after the old state has
// exited and before the new one enters.
func (g *Graph[O]) OnTransition(hook func(Transition)) { g.hooks = append(g.hooks, hook) }

// StampWith is part of [Machine].
func (g *Graph[O]) StampWith(clock func() Ticks) { g.history.clock = clock }
