package game

import (
	"errors"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Machine runs a state graph or stack as a component. Its errors come back from
// the world's step, and it is stopped when its actor dies. Make one with [NewMachine].
//
// A graph is validated before it starts. States that no leg leads to are
// allowed, since Goto may.
type Machine struct {
	machine machine
	valid   bool
}

// machine is a state.Machine of any owner.
type machine interface {
	state.Hasher
	state.Inspectable
	StampWith(clock func() state.Ticks)
	Advance(dt state.Ticks) error
	Current() string
	Stop()
}

// NewMachine returns a component that runs m.
func NewMachine[O any](m state.Machine[O]) *Machine {
	if isNil(m) {
		return new(Machine)
	}
	return &Machine{machine: m}
}

// Current returns the name of the running state, or "" if there is none.
func (m *Machine) Current() string {
	if m.machine == nil {
		return ""
	}
	return m.machine.Current()
}

// Update advances the machine.
func (m *Machine) Update(a *Actor, dt state.Ticks) {
	if !m.valid {
		if err := m.validate(); err != nil {
			a.fail(err)
			return
		}
		m.valid = true
	}
	a.fail(m.machine.Advance(dt))
}

func (m *Machine) validate() error {
	if m.machine == nil {
		return errors.New("a Machine has no graph or stack: give one to NewMachine")
	}
	graph, ok := m.machine.(interface{ Validate() error })
	if !ok {
		return nil
	}
	err := graph.Validate()
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		err = errors.Join(slices.DeleteFunc(joined.Unwrap(), func(fault error) bool { return errors.Is(fault, state.ErrUnreachable) })...)
	}
	return err
}

// Attach gives the machine the run's clock. The first update starts it.
func (m *Machine) Attach(a *Actor) {
	m.valid = false
	if m.machine != nil {
		m.machine.StampWith(a.world.clock)
	}
}

// Detach stops the machine.
func (m *Machine) Detach(*Actor) {
	if m.machine != nil {
		m.machine.Stop()
	}
}

// Hash adds the machine's states and timers.
func (m *Machine) Hash(h *state.Hash) {
	if m.machine != nil {
		m.machine.Hash(h)
	}
}
