package state

import (
	"errors"
	"math"
)

// State is one stage in the life of an owner of type O. It never names its
// successor: it says which of its legs it leaves by, and a [Graph] says where
// that leg leads.
//
// A state may also be a [Handler], a [Waker], a [Sleeper] or a [Hasher].
type State[O any] interface {
	// Legs names the ways out. A name's index is its Leg.
	Legs() []string
	Enter(owner O)
	// Update lets dt ticks pass. It is also called with 0 right after a
	// transition, so that a state that takes no time is left at once.
	Update(owner O, dt Ticks) Result
	Exit(owner O)
}

// Leg is the number of one way out of a state.
type Leg int

// Done is the first leg, and the only one of states that simply finish.
const Done Leg = 0

// Result is a state's answer to an update or an event. The zero Result stays.
type Result struct {
	leaves bool
	leg    int32 // not a Leg, so that a Result is small enough to stay in registers
	unused Ticks
	err    error
}

// Stay keeps the state, which has used all of its ticks.
func Stay() Result { return Result{} }

// Leave ends the state by a leg. The unused ticks go to the next state.
func Leave(leg Leg, unused Ticks) Result {
	return Result{leaves: true, leg: int32(min(max(leg, math.MinInt32), math.MaxInt32)), unused: unused}
}

// Fail keeps the state and makes its machine return err. Fail(nil) stays.
func Fail(err error) Result { return Result{err: err} }

// Handler is a state that takes events of type E from [Send].
type Handler[O, E any] interface {
	// Handle also reports whether the state consumed the event.
	Handle(owner O, event E) (result Result, consumed bool)
}

// Waker is a state that knows how long it can be left alone. Other states are
// taken to need every tick.
type Waker interface {
	// NextWake returns the ticks until an update next changes something, or Never.
	NextWake() Ticks
}

// Sleeper is a state that wants to know when a [Stack] covers and uncovers it.
type Sleeper[O any] interface {
	Sleep(owner O)
	Wake(owner O)
}

// Transition describes one change of state, for the hooks of a machine.
type Transition struct {
	// Tick counts all the ticks that the machine has been given.
	Tick Ticks
	// From is empty when the machine starts, and To when it stops.
	From, To string
	// By is the name of the leg, or "start", "goto", "stop", "push", "pop" or "reset".
	By string
}

// Errors that a machine wraps, adding the state and the leg.
var (
	ErrLooseLeg     = errors.New("leg is not linked")
	ErrEndlessCycle = errors.New("endless cycle that takes no time")
	ErrLastState    = errors.New("cannot pop the last state")
)

func nextWake[O any](s State[O]) Ticks {
	if waker, ok := s.(Waker); ok {
		return max(waker.NextWake(), 0)
	}
	return 1
}
