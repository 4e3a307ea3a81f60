package inspector

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/hud/inspector/internal/layered"
	"github.com/tickhud/tickhud/state"
)

// none is the index of no state or leg.
const none = layered.None

// A chart is a diagram's copy of a machine's structure.
type chart struct {
	states    []chartState
	legs      []chartLeg // by state, and after those the arrows that are no legs
	byName    map[string]int
	entryName string // as reported
	entry     int
	stack     bool
}

type chartState struct {
	name, note   string
	exit, nested bool
	reachable    bool
	firstLeg     int
	legCount     int
}

// A chartLeg is a leg, the arrow into the entry state, or one between the states of a stack.
type chartLeg struct {
	name, target string
	from, to     int
	fixed        bool // it is no leg, so it has no label and cannot be dragged
}

func newChart(m *state.MachineReport) chart {
	c := chart{byName: make(map[string]int, len(m.States)), entryName: m.Entry, entry: none, stack: m.Stack}
	for i, s := range slices.Backward(m.States) {
		c.byName[s.Name] = i
	}
	for i, s := range m.States {
		c.states = append(c.states, chartState{
			name: s.Name, note: s.Note, exit: s.Exit, nested: s.Nested,
			firstLeg: len(c.legs), legCount: len(s.Legs),
		})
		for _, leg := range s.Legs {
			c.legs = append(c.legs, chartLeg{name: leg.Name, target: leg.To, from: i, to: c.state(leg.To)})
		}
	}
	switch {
	case m.Stack:
		for i := 1; i < len(c.states); i++ {
			c.legs = append(c.legs, chartLeg{from: i - 1, to: i, fixed: true})
		}
	case len(m.States) > 0:
		c.entry = c.state(cmp.Or(m.Entry, m.States[0].Name))
	}
	if c.entry != none {
		c.legs = append(c.legs, chartLeg{from: none, to: c.entry, fixed: true})
	}
	c.markReachable(none)
	return c
}

// markReachable follows the legs from the entry, and from the current state, to which
// the program may have jumped. Without an entry, every state counts as reachable.
func (c *chart) markReachable(current int) {
	for i := range c.states {
		c.states[i].reachable = c.entry == none
	}
	c.reach(c.entry)
	c.reach(current)
}

func (c *chart) reach(index int) {
	if index == none || c.states[index].reachable {
		return
	}
	c.states[index].reachable = true
	for _, leg := range c.legsOf(index) {
		c.reach(leg.to)
	}
}

// matches reports whether m has the same structure, without allocating.
func (c *chart) matches(m *state.MachineReport) bool {
	if len(m.States) != len(c.states) || m.Entry != c.entryName || m.Stack != c.stack {
		return false
	}
	for i := range m.States {
		own, s := &c.states[i], &m.States[i]
		if s.Name != own.name || s.Note != own.note || s.Exit != own.exit || s.Nested != own.nested {
			return false
		}
		if !slices.EqualFunc(c.legsOf(i), s.Legs, func(a chartLeg, b state.LegReport) bool { return a.name == b.Name && a.target == b.To }) {
			return false
		}
	}
	return true
}

// isEditOf reports whether c has the states of an earlier chart, give or take one.
func (c *chart) isEditOf(earlier *chart) bool {
	shared := 0
	for _, s := range c.states {
		if earlier.state(s.name) != none {
			shared++
		}
	}
	return shared > 0 && shared >= max(len(c.states), len(earlier.states))-1
}

// state returns the index of the first state of that name, or none.
func (c *chart) state(name string) int {
	if index, ok := c.byName[name]; ok && name != "" {
		return index
	}
	return none
}

func (c *chart) legsOf(index int) []chartLeg {
	s := &c.states[index]
	return c.legs[s.firstLeg:][:s.legCount]
}

// leg returns the index of a state's leg, or none.
func (c *chart) leg(stateName, name string) int {
	from := c.state(stateName)
	if from == none {
		return none
	}
	for i, leg := range c.legsOf(from) {
		if leg.name == name {
			return c.states[from].firstLeg + i
		}
	}
	return none
}

// taken returns the arrow that a transition followed, or none.
func (c *chart) taken(t state.Transition) int {
	if t.From == "" && t.By == "start" && c.entry != none {
		return len(c.legs) - 1
	}
	if leg := c.leg(t.From, t.By); leg != none && c.legs[leg].target == t.To {
		return leg
	}
	return none
}
