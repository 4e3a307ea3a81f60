package game

import (
	"fmt"

	"github.com/tickhud/tickhud/state"
)

// Machine runs a state graph or stack as a component. Its errors come back from
// the world's step, and it is stopped when its actor dies.
type Machine struct{ machine machine }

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
func NewMachine[O any](m state.Machine[O]) *Machine { return &Machine{m} }

// Current returns the name of the running state.
func (m *Machine) Current() string { return m.machine.Current() }

// Update advances the machine.
func (m *Machine) Update(a *Actor, dt state.Ticks) {
	if err := m.machine.Advance(dt); err != nil {
		a.World().Fail(fmt.Errorf("actor %q: %w", a.Name, err))
	}
}

// Attach gives the machine the run's clock. The first update starts it.
func (m *Machine) Attach(a *Actor) { m.machine.StampWith(a.world.clock) }

// Detach stops the machine.
func (m *Machine) Detach(*Actor) { m.machine.Stop() }

// Hash adds the machine's states and timers.
func (m *Machine) Hash(h *state.Hash) { m.machine.Hash(h) }
