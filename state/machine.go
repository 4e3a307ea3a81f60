package state

import (
	"errors"
	"fmt"
)

// Machine is a [Graph] or a [Stack].
type Machine[O any] interface {
	Waker
	Hasher
	Inspectable
	// Advance lets dt ticks pass.
	Advance(dt Ticks) error
	// Current returns the name of the running state, or "" if there is none.
	Current() string
	// Stop exits the states that have been entered.
	Stop()
	// StampWith has the transitions in its [Report], and in those of graphs nested
	// in it, stamped by clock: for a machine that starts late or is not given
	// every tick. With nil they carry the machine's own ticks.
	StampWith(clock func() Ticks)

	core() *engine[O]
	// running returns nil if no state is running.
	running() *visit[O]
	// prepare enters a first state, if that is still to do.
	prepare() Result
	// leave takes a leg of the running state. The answer leaves only if the
	// machine as a whole is over.
	leave(leg Leg) Result
}

// A visit is one stay in a state.
type visit[O any] struct {
	name    string
	state   State[O]
	elapsed Ticks
}

func (v *visit[O]) legName(leg Leg) (string, error) {
	legs := v.state.Legs()
	if leg < 0 || int(leg) >= len(legs) {
		return "", fmt.Errorf("state %q has no leg %d: its legs are %q", v.name, leg, legs)
	}
	return legs[leg], nil
}

func (v *visit[O]) hash(h *Hash) {
	h.Text(v.name)
	h.Int(int64(v.elapsed))
	if hasher, ok := v.state.(Hasher); ok {
		hasher.Hash(h)
	}
}

// maxInstantChanges is how many changes may follow each other on one tick
// before they count as an endless cycle.
const maxInstantChanges = 10_000

// engine is what graphs and stacks share: the loop that hands ticks from state
// to state, and the queue that keeps callbacks from overlapping.
type engine[O any] struct {
	owner    O
	now      Ticks
	busy     bool // a callback may be running
	due      bool // the running state has not had an update since it began or woke
	queue    []func() Result
	stopping func() Result
	last     Transition
	hooks    []func(Transition)

	history history
}

func (e *engine[O]) core() *engine[O] { return e }

func (e *engine[O]) announce(from, by, to string) {
	e.due = true
	e.last = Transition{Tick: e.now, From: from, To: to, By: by}
	e.history.add(e.last)
	for _, hook := range e.hooks {
		hook(e.last)
	}
}

func (e *engine[O]) advance(m Machine[O], dt Ticks) Result {
	switch {
	case dt < 0:
		return Fail(fmt.Errorf("cannot advance by %d ticks", dt))
	case e.busy:
		return Fail(errors.New("cannot advance a machine from one of its own callbacks"))
	}
	e.busy = true
	defer e.release()
	e.due = true
	if result := m.prepare(); result.leaves || result.err != nil {
		return result.with(dt)
	}
	return e.settle(m, Stay(), dt)
}

// request makes a change at once or, inside a callback, after it.
func (e *engine[O]) request(m Machine[O], change func() Result) error {
	e.queue = append(e.queue, change)
	if e.busy {
		return nil
	}
	e.busy = true
	defer e.release()
	return e.settle(m, Stay(), 0).err
}

// settle acts on result, and then runs queued changes and updates until a state
// stays with all ticks used.
func (e *engine[O]) settle(m Machine[O], result Result, left Ticks) Result {
	for instant := 0; instant < maxInstantChanges; instant++ {
		if result.leaves {
			result = m.leave(Leg(result.leg))
		}
		switch running := m.running(); {
		case result.err != nil || result.leaves:
			return result.with(left)
		case len(e.queue) > 0:
			change := e.queue[0]
			e.queue = append(e.queue[:0], e.queue[1:]...)
			result = change()
		case e.due && running != nil:
			e.due = false
			result = running.state.Update(e.owner, left)
			if result.err != nil {
				result.err = fmt.Errorf("state %q: %w", running.name, result.err)
			}
			if used := left - min(max(result.unused, 0), left); used > 0 {
				running.elapsed += used
				e.now += used
				left -= used
				instant = 0
			}
		default:
			return Stay().with(left)
		}
	}
	return Fail(fmt.Errorf("state %q, leg %q: %w", e.last.From, e.last.By, ErrEndlessCycle)).with(left)
}

// release ends a call, and drops the changes that are still queued. It is
// deferred, so that the machine takes calls again after a callback has panicked.
func (e *engine[O]) release() {
	e.busy = false
	e.queue = e.queue[:0]
}

func (r Result) with(unused Ticks) Result {
	r.unused = unused
	return r
}

// stop runs m's halt at once or, inside a callback, after it. What the exiting
// states ask of the machine is dropped.
func (e *engine[O]) stop(m interface {
	Machine[O]
	halt()
}) {
	if e.stopping == nil { // it is kept, as the rows of a long list stop in every frame of a scroll
		e.stopping = func() Result {
			queued := len(e.queue)
			m.halt()
			e.queue = e.queue[:queued]
			return Stay()
		}
	}
	_ = e.request(m, e.stopping) // this change cannot fail
}

// Send offers an event to the running state of m, or to the innermost one if
// graphs are nested, and reports whether it was consumed. An event that is sent
// from one of the machine's own callbacks is queued, and counts as not consumed.
func Send[O, E any](m Machine[O], event E) (consumed bool, err error) {
	if e := m.core(); e.busy {
		queued := event // only this copy escapes to the heap
		e.queue = append(e.queue, func() Result {
			result, _ := offer(m, queued)
			return result
		})
		return false, nil
	}
	result, consumed := deliver(m, event)
	return consumed, result.err
}

func deliver[O, E any](m Machine[O], event E) (result Result, consumed bool) {
	e := m.core()
	if m.running() == nil {
		if result := e.advance(m, 0); result.leaves || result.err != nil {
			return result, false
		}
	}
	e.busy = true
	defer e.release()
	result, consumed = offer(m, event)
	return e.settle(m, result, 0), consumed
}

func offer[O, E any](m Machine[O], event E) (result Result, consumed bool) {
	running := m.running()
	if running == nil {
		return Stay(), false
	}
	switch s := running.state.(type) {
	case Handler[O, E]:
		result, consumed = s.Handle(m.core().owner, event)
	case Machine[O]:
		result, consumed = deliver(s, event)
	}
	if result.err != nil {
		result.err = fmt.Errorf("state %q: %w", running.name, result.err)
	}
	return result, consumed
}
