package state

import (
	"errors"
	"fmt"
)

// Stack runs states that interrupt each other. Only the top one gets updates
// and events, and when it leaves by any leg it is popped.
//
// Inside a callback Push, Pop and Reset are queued, and any error comes from
// the call that ran the callback.
type Stack[O any] struct {
	engine[O]
	visits []*visit[O] // bottom first
}

// NewStack returns an empty stack whose states are handed owner.
func NewStack[O any](owner O) *Stack[O] {
	return &Stack[O]{engine: engine[O]{owner: owner}}
}

// Push puts the top state to sleep and enters next.
func (s *Stack[O]) Push(name string, next State[O]) error {
	return s.change(name, next, "push", func() { s.running().sleep(s.owner) })
}

// Reset exits every state, top first, and enters next.
func (s *Stack[O]) Reset(name string, next State[O]) error {
	return s.change(name, next, "reset", s.exitAll)
}

func (s *Stack[O]) change(name string, next State[O], by string, makeRoom func()) error {
	if next == nil {
		return fmt.Errorf("state %q is nil", name)
	}
	return s.request(s, func() Result {
		from := s.Current()
		makeRoom()
		s.visits = append(s.visits, &visit[O]{name: name, state: next})
		s.announce(from, by, name)
		s.enterState(next)
		return Stay()
	})
}

// Pop exits the top state and wakes the one below. Popping the last state is
// [ErrLastState], and leaves it running.
func (s *Stack[O]) Pop() error { return s.request(s, func() Result { return s.pop("pop") }) }

// Stop exits every state, top first, and leaves the stack empty.
func (s *Stack[O]) Stop() { s.stop(s) }

func (s *Stack[O]) halt() {
	if len(s.visits) > 0 {
		from := s.Current()
		s.exitAll()
		s.announce(from, "stop", "")
	}
}

// Advance gives dt ticks to the top state.
func (s *Stack[O]) Advance(dt Ticks) error { return s.advance(s, dt).err }

// Len returns the number of stacked states.
func (s *Stack[O]) Len() int { return len(s.visits) }

// Current returns the name of the top state, or "" if the stack is empty.
func (s *Stack[O]) Current() string {
	if top := s.running(); top != nil {
		return top.name
	}
	return ""
}

// NextWake returns the ticks until the top state next needs an advance.
func (s *Stack[O]) NextWake() Ticks {
	if top := s.running(); top != nil {
		return nextWake(top.state)
	}
	return Never
}

// Hash adds every stacked state, its timer, and what it adds as a [Hasher].
func (s *Stack[O]) Hash(h *Hash) {
	h.Int(int64(len(s.visits)))
	for _, v := range s.visits {
		v.hash(h)
	}
}

func (s *Stack[O]) running() *visit[O] {
	if len(s.visits) == 0 {
		return nil
	}
	return s.visits[len(s.visits)-1]
}

func (s *Stack[O]) prepare() Result {
	if len(s.visits) == 0 {
		return Fail(errEmptyStack)
	}
	return Stay()
}

var errEmptyStack = errors.New("stack has no state")

func (s *Stack[O]) leave(leg Leg) Result {
	name, err := s.running().legName(leg)
	if err != nil {
		return Fail(err)
	}
	return s.pop(name)
}

func (s *Stack[O]) pop(by string) Result {
	from := s.Current()
	switch len(s.visits) {
	case 0:
		return Fail(errEmptyStack)
	case 1:
		return Fail(fmt.Errorf("state %q: %w", from, ErrLastState))
	}
	s.exitTop()
	s.announce(from, by, s.Current())
	s.running().wake(s.owner)
	return Stay()
}

func (s *Stack[O]) exitTop() {
	s.running().state.Exit(s.owner)
	s.visits[len(s.visits)-1] = nil
	s.visits = s.visits[:len(s.visits)-1]
}

func (s *Stack[O]) exitAll() {
	for len(s.visits) > 0 {
		s.exitTop()
	}
}

func (v *visit[O]) sleep(owner O) {
	if sleeper, ok := v.sleeper(); ok {
		sleeper.Sleep(owner)
	}
}

func (v *visit[O]) wake(owner O) {
	if sleeper, ok := v.sleeper(); ok {
		sleeper.Wake(owner)
	}
}

func (v *visit[O]) sleeper() (Sleeper[O], bool) {
	if v == nil {
		return nil, false
	}
	sleeper, ok := v.state.(Sleeper[O])
	return sleeper, ok
}

// OnTransition adds a hook that sees each transition, after the old state has
// exited and before the new one enters.
func (s *Stack[O]) OnTransition(hook func(Transition)) { s.hooks = append(s.hooks, hook) }

// StampWith is part of [Machine].
func (s *Stack[O]) StampWith(clock func() Ticks) { s.history.clock = clock }
