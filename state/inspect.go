package state

// Inspectable is a pointer to something that a debugger can show: a machine, a
// widget, an actor.
type Inspectable interface {
	// Inspect adds to the report, and must change nothing else.
	Inspect(r *Report)
}

// Describer is a state, a component or a widget that adds values or machines to
// the report of the thing that it belongs to. It is not an [Inspectable], since
// many embed that thing, and would then describe it without end.
type Describer interface {
	// Describe must change nothing but the report.
	Describe(r *Report)
}

// Report is what an [Inspectable] says of itself. One that is reset and filled
// again allocates nothing.
type Report struct {
	// Kind says what sort of thing it is, and Name which one. Either may be empty.
	Kind, Name string
	// Outline holds the corners of its bounds as they are drawn, in order round
	// the edge and in the host's units. It is zero for a thing with no place.
	Outline [4][2]float32
	// Hidden is set if neither it nor its parts are drawn.
	Hidden bool
	Values []Value
	// Machines holds each machine before those that are nested in it.
	Machines []MachineReport
	// Parts are the things that it holds, bottom first.
	Parts []Inspectable
}

// Value is one named fact in a [Report].
type Value struct {
	Name string
	// Text is the value or, if there are Numbers, their format, with %d and %.2f for verbs.
	Text    string
	Numbers []float64
}

// MachineReport describes a [Graph] or a [Stack].
type MachineReport struct {
	// Within names the state that the machine is, if it is nested.
	Within string
	Stack  bool
	// Entry names the state in which a graph starts.
	Entry string
	// States are in order of adding, or bottom first.
	States []StateReport
	// History holds the last eight transitions, oldest first.
	History []Transition
	// Now is the time on the clock that stamps History.
	Now Ticks
}

// StateReport describes one state of a machine, or one exit of a graph.
type StateReport struct {
	Name    string
	Current bool
	// Elapsed is the ticks that it has used since it last entered.
	Elapsed Ticks
	Legs    []LegReport
	// Exit is set for an exit, and Nested for a state that is itself a graph.
	Exit, Nested bool
	// Note is a few words for a diagram to show under the name. Machines leave it empty.
	Note string
}

// LegReport describes one way out of a state in a graph.
type LegReport struct {
	Name string
	// To is empty if the leg is loose.
	To string
}

// Reset empties the report, and keeps its memory.
func (r *Report) Reset() {
	clear(r.Parts)
	*r = Report{Values: r.Values[:0], Machines: r.Machines[:0], Parts: r.Parts[:0]}
}

// Add adds a [Value]: r.Add("mood", "calm"), or r.Add("health", "%d of %d", 3, 5).
func (r *Report) Add(name, text string, numbers ...float64) {
	v := extend(&r.Values)
	*v = Value{name, text, append(v.Numbers[:0], numbers...)}
}

// extend adds an element that may be an old one, so that its slices can be used again.
func extend[T any](list *[]T) *T {
	if n := len(*list); n < cap(*list) {
		*list = (*list)[:n+1]
	} else {
		*list = append(*list, *new(T))
	}
	return &(*list)[len(*list)-1]
}

// Inspect adds the graph, and its running state if that is a graph or a [Describer].
func (g *Graph[O]) Inspect(r *Report) {
	m := g.report(r, false)
	if g.owns(g.entry) {
		m.Entry = g.entry.name
	}
	for _, node := range g.nodes {
		s := node.report(m, node == g.current)
		if node.state == nil {
			continue
		}
		for leg, name := range node.state.Legs() {
			report := LegReport{Name: name}
			if next := node.links[Leg(leg)]; g.owns(next) {
				report.To = next.name
			}
			s.Legs = append(s.Legs, report)
		}
	}
	if running := g.running(); running != nil {
		running.inspectState(r)
	}
}

// Inspect adds the stack, and each of its states that is a graph or a [Describer].
func (s *Stack[O]) Inspect(r *Report) {
	m := s.report(r, true)
	for _, v := range s.visits {
		v.report(m, v == s.running())
	}
	for _, v := range s.visits {
		v.inspectState(r)
	}
}

func (e *engine[O]) report(r *Report, stack bool) *MachineReport {
	m := extend(&r.Machines)
	*m = MachineReport{Stack: stack, States: m.States[:0], History: e.history.appendTo(m.History[:0]), Now: e.now}
	if e.history.clock != nil {
		m.Now = e.history.clock()
	}
	return m
}

func (v *visit[O]) report(m *MachineReport, current bool) *StateReport {
	s := extend(&m.States)
	*s = StateReport{Name: v.name, Current: current, Elapsed: v.elapsed, Legs: s.Legs[:0], Exit: v.state == nil}
	_, s.Nested = v.state.(nested[O])
	return s
}

func (v *visit[O]) inspectState(r *Report) {
	const mostMachines = 256 // a graph may hold itself
	first := len(r.Machines)
	if sub, ok := v.state.(nested[O]); ok && first < mostMachines {
		sub.inner().Inspect(r)
	}
	if describer, ok := v.state.(Describer); ok && first < mostMachines {
		describer.Describe(r)
	}
	if len(r.Machines) > first {
		r.Machines[first].Within = v.name
	}
}
